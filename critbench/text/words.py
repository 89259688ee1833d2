"""Spelling made comparable: folded text, words and stems."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import Stemmer  # type: ignore[import-not-found]

Value = TypeVar("Value")
SILENT = "\x7f"  # in folded text: an accent typed apart, a soft hyphen or a zero-width mark
_MEMO_LIMIT = 200_000
_LOOKALIKES = {
    "'": "‘’‚‛ʼ′´",
    '"': "“”„‟«»″「」『』",
    "-": "‐‑‒−",
    "~": "–—―",
    " ": "*_`\t\r\n\x0b\x0c\\",
    ".": "…。।",
    ",": "、،",
    "?": "؟",
    ">": "→➔➡⇒›",
    "^": "™℠\ufe0f" + SILENT,
    "o": "øØ",
    "l": "łŁ",
    "i": "ı",
    "x": "×",
}
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"


class Memo(dict[str, Value]):
    """A bounded cache that `map` can read at the speed of a dict."""

    def __init__(self, compute: Callable[[str], Value]) -> None:
        self.compute = compute

    def __missing__(self, key: str) -> Value:
        if len(self) > _MEMO_LIMIT:
            self.clear()
        value = self[key] = self.compute(key)
        return value


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code)
        category = unicodedata.category(char)
        parts = unicodedata.normalize("NFKD", char)
        if category == "Cf" or 0x300 <= code <= 0x36F:
            plain = SILENT
        elif category[0] in "LMN":
            accented = all(0x300 <= ord(mark) <= 0x36F for mark in parts[1:])
            plain = (parts[0] if accented else char).lower()[0]
        elif category[0] == "Z":
            plain = " "
        else:
            plain = "$" if category == "Sc" else parts[0] if parts.isascii() else "^"
        self[code] = plain
        return plain


_FOLDING = _Folding({ord(char): plain for plain, chars in _LOOKALIKES.items() for char in chars})
_ASCII_FOLDING = "".join(_FOLDING[code] for code in range(128)).encode().ljust(256)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def fold(text: str) -> str:
    """Lower case without accents or emphasis, of the same length, so offsets still index the source.

    Quotes are straight, long dashes are `~`, currencies `$`, arrows `>`, and other symbols `^`.
    """
    folded = text.encode("ascii", "replace").translate(_ASCII_FOLDING).decode()
    if text.isascii():
        return folded
    pieces: list[str] = []
    done = 0
    for run in _NOT_ASCII.finditer(text):
        pieces += (folded[done : run.start()], run[0].translate(_FOLDING))
        done = run.end()
    return "".join(pieces) + folded[done:]


@cache
def _word_pattern(only_ascii: bool) -> re.Pattern[str]:
    if only_ascii:
        return re.compile(r"([a-z0-9][a-z0-9\x7f]*+(?:'[a-z][a-z0-9\x7f]*+)*+|&)")
    letter = rf"[^\x00-/:-`{{-~{_UNSPACED}]"
    # In scripts without spaces each character stands as a word, so that a term is found inside a run.
    return re.compile(rf"([{_UNSPACED}]|(?!\x7f){letter}++(?:'{letter}++)*+|&)")


def split_words(folded: str) -> list[str]:
    """Gaps and words by turns, beginning and ending with a gap."""
    return _word_pattern(folded.isascii()).split(folded)


def _normal(word: str) -> str:
    if word.isascii():
        return "and" if word == "&" else word.replace(SILENT, "")
    whole = unicodedata.normalize("NFKC", word.replace(SILENT, "")).casefold()
    return whole.replace("æ", "ae").replace("œ", "oe")


normal: Callable[[str], str] = Memo(_normal).__getitem__
# A stemmer is not thread-safe, and costs next to nothing to make.
stem: Callable[[str], str] = Memo(lambda word: str(Stemmer.Stemmer("english", 0).stemWord(word))).__getitem__


def words_of(text: str) -> list[str]:
    """The normalised words of any text."""
    return list(map(normal, split_words(fold(text))[1::2]))


def stems_of(text: str) -> list[str]:
    """The stems of any text's words."""
    return list(map(stem, words_of(text)))
