"""A piece of copy: its words, where each lies in its file, and what could not be read."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

_NEWLINE = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = " \t\r\n\u00a0\u200b\u200c\u200d\u2060\ufeff"
_LETTER = re.compile(r"[^\W\d_]")


class Passage(NamedTuple):
    """A paragraph, cell or line."""

    location: str
    text: str
    before: str = "\n\n"  # what parts it from the passage before
    stands_apart: bool = False  # laid out as if it did not follow on from the passage before


class Gap(NamedTuple):
    """Something that very likely holds copy, and was not read."""

    location: str
    reason: str
    fix: str = "Check it by eye."


def embedded_file(place: str) -> Gap:
    return Gap(place, "A file is embedded here, and was not read.", "Check it by eye, or save it as its own file.")


def only_pictures(place: str = "") -> Gap:
    return Gap(place, "There is artwork here and no live copy. Any words in it were not read.")


def full_page_picture(place: str) -> Gap:
    return Gap(place, "A picture fills this page, and any words in it were not read.")


def has_words(text: str) -> bool:
    return bool(_LETTER.search(text))


@dataclass
class Piece:
    """What gets one verdict. Fill it before asking for its `text`."""

    source: str
    location: str = ""
    passages: list[Passage] = field(default_factory=list)
    asides: list[Passage] = field(default_factory=list)  # sent with the copy, but not copy: comments, links
    unread: list[Gap] = field(default_factory=list)
    unseen: list[tuple[str, str]] = field(default_factory=list)  # (place, kind) of what could hold words
    is_copy: bool = True  # False for a spreadsheet's title and header rows
    header: list[str] = field(default_factory=list)  # on a header row: the columns' names
    row: tuple[str, int] | None = None  # the sheet's name and the row's number

    def add(self, location: str, text: str, aside: bool = False, may_run_on: bool = False) -> None:
        """Add a paragraph, unless it is blank. Its indent goes, or Markdown would take it for code."""
        if text.strip(_INVISIBLE):
            lines = _NEWLINE.sub("\n", text).strip().split("\n")
            before = "\n" if may_run_on else "\n\n"
            passage = Passage(location, "\n".join(line.strip() for line in lines), before, may_run_on)
            (self.asides if aside else self.passages).append(passage)

    @property
    def name(self) -> str:
        return f"{self.source}, {self.location}" if self.location else self.source

    @property
    def has_text(self) -> bool:
        return any(passage.text.strip(_INVISIBLE) for passage in self.passages)

    @cached_property
    def text(self) -> str:
        whole = "".join(passage.before + passage.text for passage in self.passages)
        return whole[len(self.passages[0].before) :] if self.passages else ""

    @cached_property
    def starts(self) -> list[int]:
        """Where each passage starts in `text`."""
        pairs = zip(self.passages, self.passages[1:], strict=False)
        return [0, *accumulate(len(passage.text) + len(following.before) for passage, following in pairs)]

    def spans_a_break(self, start: int, end: int) -> bool:
        """Whether these characters of `text` run from one passage into another that stands apart."""
        entered = self.passages[bisect_right(self.starts, start) : bisect_right(self.starts, end - 1)]
        return any(passage.stands_apart for passage in entered)

    def locate(self, offset: int) -> str:
        """The place in the file of a character of `text`."""
        return self.passages[bisect_right(self.starts, offset) - 1].location
