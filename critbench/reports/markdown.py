"""A study's outline as Markdown, in which no name, answer or reason can become markup."""

import re
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from critbench.reports.outline import Outline, Section
from critbench.reports.terminal import plain

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#!$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?:^\d+)(?=[.)] )", re.IGNORECASE)
_MARK = re.compile(r"<mark[^>]*>(.*?)</mark>", re.DOTALL)


def as_markdown(outline: Outline) -> Iterator[str]:
    blocks = [
        f"# {_inline(outline.title)}",
        *map(_inline, outline.conclusion),
        *(f"> {_inline(note)}" for note in outline.notes),
        *(block for section in outline.sections for block in _section(section)),
        "## Method",
        _inline(outline.method),
    ]
    return (f"{block}\n\n" for block in blocks)


def _section(section: Section) -> Iterator[str]:
    if not (section.rows or section.lines or section.excerpts):
        return
    yield f"## {_inline(section.title)}"
    if section.rows:
        rule = "|".join("--:" if index in section.numbers else "---" for index in range(len(section.header)))
        yield "\n".join([_row(section.header), f"|{rule}|", *map(_row, section.rows)])
    yield from map(_inline, section.lines)
    for excerpt in section.excerpts:
        yield f"### {_inline(excerpt.title)}"
        for label, text in excerpt.texts.items():
            yield f"{_inline(label)}:"
            yield _fenced(text)


def _row(cells: Sequence[object]) -> str:
    return f"| {' | '.join(map(_inline, cells))} |"


def _inline(text: object) -> str:
    line = plain(" ".join(str(text).split())).plain
    return _MARKUP.sub(lambda found: f"{found[0]}\\" if found[0].isdigit() else f"\\{found[0]}", line)


def _fenced(text: str) -> str:
    """What the page highlights stands between ⟦ and ⟧."""
    if isinstance(text, Markup):
        text = Markup(_MARK.sub(r"⟦\1⟧", str(text))).unescape()
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{plain(text).plain}\n{fence}"
