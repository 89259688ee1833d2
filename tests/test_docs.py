"""The examples in the README and the docs, run top to bottom as a reader would.

A block marked `live` needs a model or the reader's own files, so only its options or syntax are checked.
A block whose first line is `# NAME.ext` is saved under that name.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.main import get_command

from critbench.cli.app import build_app
from critbench.cli.reference import reference
from tests.cases import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)( live)?\n(.*?)^```$", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^(?:uv run )?critbench (.*?)(?:\s+# (?:exits (\d))?.*)?$", re.MULTILINE)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if "```" in text_of(page)], ids=lambda page: page.name)
def test_the_examples_work(page, cli):
    for folder in ("scenarios", "transcripts", "examples"):
        shutil.copytree(ROOT / folder, folder)
    commands, names = get_command(build_app()).commands, {}
    for language, live, body in BLOCK.findall(text_of(page)):
        if language == "python":
            code = compile(body, page.name, "exec")
            if not live:
                exec(code, names)
        elif language == "sh":
            for line, exits in COMMAND.findall(body.replace("\\\n", " ")):
                name, *arguments = shlex.split(line)
                if live:
                    known = {option for parameter in commands[name].params for option in parameter.opts}
                    assert {word for word in arguments if word.startswith("--")} <= known, line
                else:
                    outcome = cli(name, *arguments)
                    assert outcome.code == int(exits or 0), f"{line}\n{outcome.err}"
        elif named := re.match(r"# (\S+\.\w+)\b.*\n", body):
            Path(named[1]).write_text(body[named.end() :], encoding="utf-8")
            if language == "yaml":
                assert cli("validate", named[1]).err == ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", BLOCK.sub("", text_of(page))):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


def test_the_command_reference_is_current():
    assert text_of(ROOT / "docs/commands.md") == reference(), (
        "run: python -m critbench.cli.reference > docs/commands.md"
    )
