"""A PDF page's text. A PDF need not store spaces, so they are inferred, and wide letter-spacing misleads that."""

import re
from statistics import median_low
from typing import Any

from pypdfium2 import raw

_LINE_END_HYPHEN = re.compile("[\x02\ufffe]")
_LINE = re.compile(r"[^\r\n]+")
_MAYBE_FOOTNOTE_MARK = re.compile(r"(?<=[^\W\d]{3})(?:\d|T(?=M\b))")
_BETWEEN_WORDS = re.compile(r"(?<=\w)(?: |\r\n)(?=\w)")
_SAMPLED_PAIRS = 5
# As shares of the type's height.
_TRACKED, _FAR_APART, _WORD_SPACE, _SMALLER = 0.04, 1.0, 0.14, 0.9
_NEXT_CELL, _NEXT_PARAGRAPH = 1.0, 0.5
_BREAK = "\0"


def page_blocks(letters: Any) -> list[str]:
    """The text, cut where the layout suggests that another cell or paragraph begins."""
    handle = letters.raw
    codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(letters.count_chars()))
    text = "".join(chr(code) if 0 < code <= 0x10FFFF else "\ufffd" for code in codes)
    false_spaces = {index for line in _LINE.finditer(text) for index in _false_spaces(letters, text, *line.span())}
    shown = list(text)
    for between in _BETWEEN_WORDS.finditer(text):
        if _stand_apart(letters, text, between.start() - 1, between.end()):
            shown[between.start()] = _BREAK
    for index in false_spaces:
        shown[index] = ""
    for mark in _MAYBE_FOOTNOTE_MARK.finditer(text):
        if _height(letters, mark.start()) < _SMALLER * _height(letters, mark.start() - 1):
            shown[mark.start()] = f" {mark[0]}"
    # An emoji comes as two halves.
    text = "".join(shown).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _LINE_END_HYPHEN.sub("-\n", text).split(_BREAK)


def _stand_apart(letters: Any, text: str, last: int, first: int) -> bool:
    if text[last + 1] == " ":
        is_inferred = raw.FPDFText_IsGenerated(letters.raw, last + 1) == 1
        return is_inferred and _gap(letters, last, first) > _NEXT_CELL
    if text[first].islower():  # the sentence runs on, however wide the leading
        return False
    low, high = sorted((_height(letters, last), _height(letters, first)))
    leading = letters.get_charbox(last, loose=True)[1] - letters.get_charbox(first, loose=True)[3]
    return bool(low < _SMALLER * high or abs(leading) > _NEXT_PARAGRAPH * high)


def _false_spaces(letters: Any, text: str, start: int, end: int) -> list[int]:
    """The inferred spaces of a line that are no wider than the gaps between its other letters."""
    inner = range(start + 1, end - 1)
    inferred = {at for at in inner if text[at] == " " and raw.FPDFText_IsGenerated(letters.raw, at) == 1}
    if not inferred:
        return []
    neighbours = [(at, at + 1 + (at + 1 in inferred)) for at in range(start, end - 1)]
    pairs = [(left, right) for left, right in neighbours if text[left].isalpha() and text[right].isalpha()]
    if len(pairs) < 2:
        return []
    # A few pairs rule out nearly every line, and all of them settle the rest.
    for measured in (pairs[:_SAMPLED_PAIRS], pairs):
        usual = median_low(_gap(letters, *pair) for pair in measured)
        if not _TRACKED < usual < _FAR_APART:
            return []
    return [at for at in inferred if _gap(letters, at - 1, at + 1) < usual + _WORD_SPACE]


def _height(letters: Any, index: int) -> float:
    _, bottom, _, top = letters.get_charbox(index, loose=True)
    return float(top - bottom)


def _gap(letters: Any, first: int, second: int) -> float:
    _, bottom, right, top = letters.get_charbox(first, loose=True)
    return float((letters.get_charbox(second, loose=True)[0] - right) / max(top - bottom, 1))
