"""Copy as a reader takes it in, where markup or typesetting has come between the letters of a phrase."""

import html
import re
from bisect import bisect_right
from dataclasses import dataclass

from critbench.files.documents import Piece

# Each way opens with one of a few characters, and the search is quick only if the pattern says so first.
_INTERRUPTIONS = re.compile(
    r"[<&\[\]!\x1b\\\u00ad\u2010\n-](?i:"
    r"(?<=<)(?P<tag>/?(?:a|b|i|u|em|strong|span|font|mark|small|sup|sub|nobr|wbr)\b[^<>\n]{0,400}>)"
    r"|(?<=<)(?P<line_break>br ?/?>)"
    r"|(?<=&)(?P<entity>(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});)"
    r"|(?P<link_start>(?:(?<=!)\[|(?<=\[))(?=[^\[\]\n]{1,400}\]\())|(?<=\])(?P<link_end>\([^()\s]{0,2000}\))"
    r"|(?<=\x1b)(?P<terminal_style>\[[\d;]{0,40}m)"
    r"|(?<=\\)(?P<escape>(?=[-+.'&]))"
    r"|(?<=[^\W\d][-\u00ad\u2010])(?P<hyphenation>\n(?=[^\W\d]))"
    r"|(?<=[\w,%]\n)(?P<wrap>(?-i:(?=[a-z\d£$€]|[A-Z]{2}))))"
)
_LETTER_SPACING = re.compile(r" (?<=[^\W\d] )(?<!\S\S )[^\W\d](?: [^\W\d])+(?!\w)")


@dataclass(frozen=True)
class AsRead:
    """The text without the interruptions."""

    text: str
    marks: list[tuple[int, int]]  # after each change: an offset here, and the same place in the source

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        return self._in_source(start), self._in_source(end - 1) + 1

    def _in_source(self, offset: int) -> int:
        here, there = self.marks[bisect_right(self.marks, offset, key=lambda mark: mark[0]) - 1]
        return there + offset - here


def as_read(source: str) -> AsRead | None:
    """None where nothing interrupts the copy."""
    edits = [(*found.span(), _shown_for(found)) for found in _INTERRUPTIONS.finditer(source)]
    spaces = (at for found in _LETTER_SPACING.finditer(source) for at in range(*found.span(), 2))
    return _edited(source, sorted([*edits, *((at, at + 1, "") for at in spaces)]))


def set_apart(piece: Piece) -> AsRead | None:
    """The text with a space wherever two HTML elements touch, since a style sheet may part them."""
    joints = (start for start, passage in zip(piece.starts, piece.passages, strict=True) if not passage.before)
    return _edited(piece.text, [(at, at, " ") for at in joints if piece.text[at - 1 : at + 1].isalnum()])


def _edited(source: str, edits: list[tuple[int, int, str]]) -> AsRead | None:
    parts, marks, length, done = [], [(0, 0)], 0, 0
    for start, end, replacement in edits:
        if start < done:  # letter-spacing inside a tag
            continue
        parts += [source[done:start], replacement]
        length, done = length + start - done + len(replacement), end
        marks.append((length, done))
    return AsRead("".join([*parts, source[done:]]), marks) if parts else None


def _shown_for(found: re.Match[str]) -> str:
    if found.lastgroup == "entity":
        return html.unescape(found[0])
    return " " if found.lastgroup in ("line_break", "wrap") else ""
