"""Markdown or plain text as blocks. Copy is written in lines, so a line is a block unless it only wraps.

A CommonMark parser would merge `Subject:` and `Body:` lines, and gives no offsets within a line.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

BlockKind = Literal["paragraph", "heading", "item", "quote", "row", "code", "rule"]
BOLD_HEADING = 7  # the level of a line that is all in bold

_LINE = re.compile(
    r"(?P<indent>[ \t\xa0\ufeff]*+)(?P<quote>(?:>[ \t]*+)++)?"
    r"(?:(?P<rule>(?:[-*_=—─][ \t]*+){3,}+(?![^\r\n]))|(?P<fence>```|~~~)|(?P<hashes>#{1,6})[ \t]++)?"
    r"(?P<marker>(?:\*\*)?\(?(?P<number>\d{1,3})(?:[.)](?:\*\*)?[ \t]++|\ufe0f?\u20e3[ \t]*+)"
    r"|[-*+–—][ \t]++|[•◦▪‣·●][ \t]*+)?"
    r"(?P<text>[^\r\n]*+)(?:\r\n|\r|\n|\Z)"
)
_LABEL = re.compile(
    r"[^\w\"“*\[]{0,4}(?:(?:\*\*|__)(?P<bold>[^*\n]{1,90}?)"
    r"(?::(?:\*\*|__)|(?:\*\*|__)(?: ?\([^)\n]{1,50}\))?(?::|\s[-–—]\s|[–—])|(?<=\.)\*\*(?=\s))"
    r"|[*_\[]{0,2}(?P<plain>\w(?:[^:.!?\"“|*\n]|(?<=\d)[.:](?=\d)|(?<=\b[a-z])\.){0,59})[*_]{0,2}:[*_]{0,2}(?=\s|$))\s*"
)
_ALL_BOLD = re.compile(r"[^\w*]{0,4}(\*\*|__)[^*\n]{1,120}\1(?: ?\*?\([^)\n]{1,60}\)\*?)?:?")
_TABLE_RULE = re.compile(r"[|:\s]*+-[-|:\s]*+")
_LABEL_WORDS = 7


@dataclass(slots=True, eq=False)
class Sentence:
    """A sentence, a label or a table cell. `first` and `last` slice the document's words."""

    start: int
    end: int
    text: str
    folded: str
    first: int
    last: int
    stems: frozenset[str]
    block: "Block" = field(repr=False)
    index: int
    column: int = 0


@dataclass(slots=True, eq=False)
class Block:
    """One line of the source, without its list, quote or heading marker."""

    kind: BlockKind
    start: int
    end: int
    text: str = ""
    index: int = 0
    depth: int = 0  # list nesting, from 1; a line that continues an item has the item's
    number: int | None = None  # of a numbered item or heading
    level: int = 0  # of a heading
    quoted: bool = False  # in a block quote, whatever its kind
    spaced: bool = False  # after a blank line
    label: str = ""  # "Subject" in "**Subject:** Hello"
    body_start: int = 0  # where the text after the label starts
    parent: "Block | None" = field(default=None, repr=False)  # its item, lead-in, heading or header row
    sentences: tuple[Sentence, ...] = field(default=(), repr=False)

    @property
    def body(self) -> str:
        """The text after any label."""
        return self.text[self.body_start - self.start :]

    @property
    def leads_in(self) -> bool:
        """Whether it ends in a colon, and so introduces what follows."""
        return self.text.rstrip("*_ ").endswith(":")

    @property
    def cells(self) -> list[str]:
        """A table row's cells."""
        return [cell.strip() for cell in self.text.strip("|").split("|")]


def read_blocks(source: str) -> list[Block]:
    """The blocks in order, each with its label and parent."""
    blocks: list[Block] = []
    indents: list[int] = []
    fenced, spaced = False, True
    for line in _LINE.finditer(source):
        indent, quote, rule, fence, hashes, marker, number, text = line.groups()
        text, last = text.rstrip(), None if spaced else blocks[-1]
        if fence and fence not in text:
            fenced, spaced = not fenced, True
            if len(text) < 12:  # no more than a language's name
                continue
        if rule and last and last.kind == "paragraph" and rule[0] == "=":
            last.kind, last.level = "heading", 1
        elif not text and not rule:
            spaced = True
        elif last and "|" in text and _TABLE_RULE.fullmatch(text):
            last.kind = "row"
        elif last and not (marker or hashes) and _wraps(last, text):
            last.end = line.start("text") + len(text)
        else:
            block = Block("paragraph", line.start("text"), line.start("text") + len(text), text, len(blocks))
            block.quoted, block.spaced, block.number = bool(quote), spaced, int(number) if number else None
            if marker or not indent:
                width = len(indent.expandtabs(4))
                while indents and indents[-1] >= width - 1:
                    indents.pop()
                indents += [width] if marker and not hashes else []
            block.depth = len(indents)
            if rule:
                block.kind = "rule"
            elif fenced:
                block.kind = "code"
            elif hashes or (not (marker or quote or indents) and _ALL_BOLD.fullmatch(text)):
                block.kind, block.level = "heading", len(hashes) if hashes else BOLD_HEADING
            elif text.startswith("|") or (last and last.kind == "row" and "|" in text):
                block.kind = "row"
            elif marker or quote:
                block.kind = "item" if marker else "quote"
            blocks.append(block)
            spaced = False
    for block in blocks:
        block.text = source[block.start : block.end]
        _label(block)
    _nest(blocks)
    return blocks


def _wraps(last: Block, text: str) -> bool:
    return (
        text[:1].islower()
        and last.kind in ("paragraph", "item", "quote")
        and last.end - last.start > 30
        and not _LABEL.match(text)
    )


def _label(block: Block) -> None:
    block.body_start = block.start
    if block.kind != "row" and (found := _LABEL.match(block.text)):
        label = (found["bold"] or found["plain"]).strip(" *_:")
        if found["bold"] or label.count(" ") < _LABEL_WORDS:
            block.label, block.body_start = label, block.start + found.end()


def _nest(blocks: list[Block]) -> None:
    headings: list[Block] = []
    items: list[Block] = []
    lead: Block | None = None
    previous: Block | None = None
    for block in blocks:
        while items and items[-1].depth >= block.depth + (block.kind != "item"):
            items.pop()
        if block.kind == "heading":
            while headings and headings[-1].level >= block.level:
                headings.pop()
            lead = None
        elif block.kind == "rule" and previous is not lead:
            lead = None
            headings = [heading for heading in headings if heading.level < BOLD_HEADING]
        elif block.kind == "paragraph" and block.spaced and not items and previous is not lead:
            lead = None
        block.parent = items[-1] if items else lead or (headings[-1] if headings else None)
        if block.kind == "row" and previous and previous.kind == "row" and not block.spaced:
            block.parent = previous.parent if previous.parent and previous.parent.kind == "row" else previous
        if block.kind == "heading":
            headings.append(block)
        elif block.kind == "item":
            items.append(block)
        elif block.kind == "paragraph" and block.leads_in and not items:
            block.parent, lead = headings[-1] if headings else None, block
        previous = block
