"""The labelled parts of a piece of copy: its subject line, headline, body and so on."""

import re

from critbench.text.document import Block, Document, Span
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import role_of_label, roles
from critbench.text.words import stems_of

_A_VERSION = re.compile(r"\b(?:news?|after|final)\b", re.IGNORECASE)
_SYNONYMS = [[stems_of(name) for name in line.split(" = ")] for line in ENGLISH.sections["same_part"]]
_ONE_LINE = {tuple(stems_of(name)) for name in ENGLISH.entries("one_line_part")}


def labelled_parts(document: Document, name: str) -> list[Span]:
    """The text under each label, heading or table column of this name or one that means the same."""
    wanted = stems_of(name)
    names = next((group for group in _SYNONYMS if wanted in group), [wanted])
    one_line = any(tuple(each) in _ONE_LINE for each in names)
    spans: list[Span] = []
    columns: list[bool] = []
    for block in document.blocks:
        if block.kind == "row":
            spans += _cells(block, names, columns)
        elif _is_named(_title(block), names):
            spans += _text_under(document, block, one_line)
    return spans


def _title(block: Block) -> str:
    return block.label or (block.text[:80] if block.kind == "heading" else "")


def _is_named(label: str, names: list[list[str]]) -> bool:
    stems = [each for each in stems_of(label.partition("(")[0]) if len(each) > 1 and not each.isdigit()]
    while stems[-1:] in (["option"], ["copi"], ["text"]) and stems not in names and len(stems) > 1:
        stems.pop()
    return any(stems[-len(name) :] == name for name in names) and role_of_label(label) != "rejected"


def _cells(row: Block, names: list[list[str]], columns: list[bool]) -> list[Span]:
    """Cells under a header of that name, or beside a first cell of it. `columns` carries the header on."""
    cells = row.text.split("|")
    if not (row.parent and row.parent.kind == "row"):
        columns[:] = [_is_named(cell[:80], names) for cell in cells]
        return []
    first = row.text.startswith("|")
    wanted = {first + 1} if _is_named(cells[first][:80], names) else {n for n, on in enumerate(columns) if on}
    by_column = ([each for each in row.sentences if each.column == column] for column in sorted(wanted))
    return [Span(cell[0].start, cell[-1].end) for cell in by_column if cell]


def _starts_another_part(label: str) -> bool:
    """ "New" and "New headline" do. "Good news" and "New flavour" only open a line."""
    return role_of_label(_A_VERSION.sub("", label).strip() or label) is not None


def _text_under(document: Document, head: Block, one_line: bool) -> list[Span]:
    spans = [Span(head.body_start, head.end)] if head.label and head.body.strip("*_ ") else []
    if spans and one_line:
        return spans
    for index in range(head.index + 1, len(document.blocks)):
        block = document.blocks[index]
        if not block.sentences or block.kind == "heading" or _starts_another_part(block.label):
            break
        if block.spaced and spans and roles(document)[block.sentences[0].index] == "talk":
            break
        if one_line and spans and block.kind != "item":
            break
        spans.append(Span(block.start, block.end))
    return spans if one_line or not spans else [Span(spans[0].start, spans[-1].end)]
