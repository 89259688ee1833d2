"""Telling a sheet's title and header from its copy, where nobody has named the columns."""

import re
from collections import Counter

from critbench.files.sheets import Line, Sheet
from critbench.files.tables import MAX_TITLE_ROWS

ADDED_COLUMNS = ("CritBench verdict", "CritBench findings", "CritBench score")  # in a checked copy
_COLUMN_WORDS = frozenset(
    "ad alt asset audience author body button campaign caption category channel comment concept content copy "  # noqa: SIM905
    "creative cta date day deliverable desc description draft email final format group hashtag header headline "
    "hook id idea item keyword label language line link market message name no note number option owner path "
    "piece placement platform post preheader preview primary product ref script sku slogan sms social status "
    "strapline subhead subject tagline text title tweet type url variant version week "
    "texte titre titel texto titulo título testo tekst".split()
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_NOTE = re.compile(r"\([^()]*\)")
_LABEL_WORDS, _LABEL_LENGTH = 5, 60
_TITLES_OVER_ONE_COLUMN = 2


def find_header(sheet: Sheet) -> Line | None:
    """The header, if the sheet has one. The rows above it are its title."""
    top = sheet.lines[:MAX_TITLE_ROWS]
    if checked_before := next((line for line in top if ADDED_COLUMNS[0] in line.cells), None):
        return checked_before
    widths = Counter(_width(line) for line in top)
    usual = max(widths, key=lambda width: (widths[width] * min(width, 3), width), default=0)
    candidates = []
    for index, line in enumerate(top):
        if _width(line) >= min(usual, 2) and _are_labels([cell for cell in line.cells if cell]):
            candidates.append(line)
        if _width(line) >= usual and (usual > 1 or index >= _TITLES_OVER_ONE_COLUMN):
            break
    return max(candidates, key=_width, default=None)


def names_columns(cells: list[str]) -> bool:
    """Whether most of these cells are the usual names of columns."""
    labels = [_WORD.findall(cell.lower()) for cell in cells]
    return sum(bool(words) and all(map(_is_column_word, words)) for words in labels) * 2 > len(cells)


def _is_column_word(word: str) -> bool:
    return word in _COLUMN_WORDS or word.removesuffix("s") in _COLUMN_WORDS


def _width(line: Line) -> int:
    return sum(map(bool, line.cells))


def _are_labels(cells: list[str]) -> bool:
    if any(len(cell) > _LABEL_LENGTH or cell.endswith("!") or cell.isdigit() for cell in cells):
        return False
    labels = [_WORD.findall(_NOTE.sub("", cell).lower()) for cell in cells]
    if any(len(words) > _LABEL_WORDS for words in labels):
        return False
    known = [list(map(_is_column_word, words)) for words in labels]
    if len(cells) == 1:
        return bool(known[0]) and all(known[0])
    return sum(map(any, known)) * 2 > len(cells) or all(
        len(words) <= 1 or all(k) for words, k in zip(labels, known, strict=True)
    )
