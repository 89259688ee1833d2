"""The command reference. `python -m critbench.cli.reference > docs/commands.md` writes it."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from typer.main import get_command

from critbench.cli.app import build_app
from critbench.cli.models import CallOptions, JudgeOptions, WriterOptions

_GROUPS = {"Model calls": CallOptions, "Judges": JudgeOptions, "Writer": WriterOptions}
_OPENING = """\
# Commands

Generated from the command line by `python -m critbench.cli.reference`. With `--json`, a command prints one document
on stdout, and its notes on stderr. No command asks a question when stdin is not a terminal."""


def reference() -> str:
    """Every command's options, with those that several share listed once."""
    commands: dict[str, Any] = vars(get_command(build_app()))["commands"]
    sections, shared = [_OPENING], {}
    for name, command in commands.items():
        own, groups = {parameter.name: parameter for parameter in command.params}, []
        for title, group in _GROUPS.items():
            if all(field.name in own for field in fields(group)):
                shared[title] = [own.pop(field.name) for field in fields(group)]
                groups.append(f"[{title.lower()}](#{title.lower().replace(' ', '-')})")
        also = [f"Also the options for: {', '.join(groups)}."] if groups else []
        sections += [f"## {name}", command.help, _table(own.values()), *also]
    for title in _GROUPS:
        sections += [f"## {title}", _table(shared[title])]
    return "\n\n".join(sections) + "\n"


def _table(parameters: Iterable[Any]) -> str:
    rows = ["| Option | Meaning |", "|---|---|"]
    for each in parameters:
        if each.param_type_name == "argument":
            typed = (each.metavar or each.name).upper()
        else:
            typed = ", ".join(each.opts) + ("" if each.is_flag else f" {each.metavar or 'N'}")
        default = f" Default: `{each.default}`." if str(each.default) not in ("None", "False", "") else ""
        cells = (f"`{typed}`", f"{each.help or ''}{default}")
        rows.append("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |")
    return "\n".join(rows)


if __name__ == "__main__":
    print(reference(), end="")
