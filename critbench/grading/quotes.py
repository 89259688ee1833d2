"""Finding a judge's quote in the text that it graded."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from unicodedata import combining, normalize

_GAP = re.compile(r"\[?(?:\.{3}|…)\]?")
_RUN = re.compile(r"[^\W_]+")
_SHORTEST_FRAGMENT = 4  # letters; fewer are evidence only as a whole word
_SHORTEST_PIECE = 6  # letters on each side of an ellipsis; fewer could be found in any text


def _letters(run: str) -> str:
    if run.isascii():
        return run.lower()
    return "".join(letter for letter in normalize("NFKD", run.casefold()) if not combining(letter))


@lru_cache(maxsize=64)
def _skeleton(text: str) -> tuple[str, list[int], list[tuple[int, int]]]:
    """The text's letters and digits, where each word starts among them, and its span in the text."""
    found = list(_RUN.finditer(text))
    words = [_letters(word[0]) for word in found]
    return "".join(words), [0, *accumulate(map(len, words))], [word.span() for word in found]


def find_quote(quote: str, text: str) -> tuple[int, int] | None:
    """The quote's span. Case, spacing, punctuation, Markdown and an ellipsis may differ; the words may not."""
    quote = quote.strip()
    if not quote:
        return None
    if len(quote) < _SHORTEST_FRAGMENT and quote.isascii() and quote.isalnum():
        return _whole_word(quote, text)
    if (start := text.find(quote)) >= 0:
        return start, start + len(quote)
    pieces = [letters for piece in _GAP.split(quote) if (letters := "".join(map(_letters, _RUN.findall(piece))))]
    if not pieces or (len(pieces) > 1 and min(map(len, pieces)) < _SHORTEST_PIECE):
        return None
    if len(pieces[0]) < _SHORTEST_FRAGMENT and pieces[0].isascii():
        return _whole_word(pieces[0], text)
    letters, starts, spans = _skeleton(text)
    first, end = letters.find(pieces[0]), 0
    for piece in pieces:
        if (at := letters.find(piece, end)) < 0:
            return None
        end = at + len(piece)
    return spans[bisect_right(starts, first) - 1][0], spans[bisect_right(starts, end - 1) - 1][1]


def _whole_word(letters: str, text: str) -> tuple[int, int] | None:
    spelt = r"[\W_]{0,3}".join(letters)
    found = re.search(rf"(?<![^\W_])(?<!\w['’]){spelt}(?![^\W_])", text, re.IGNORECASE)
    return found.span() if found else None
