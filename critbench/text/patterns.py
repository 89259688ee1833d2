"""Terms that are found by their signs and not by their words: symbols, grades and wildcards."""

import re
from typing import NamedTuple

from critbench.text.words import fold, words_of

_GRADE = re.compile(r"\w{1,2}(?:\*|[^\w\s\x00-\x7f\u2000-\u206f\u20a0-\u20cf£¥]\ufe0f?)+")
_WILDCARD = re.compile(r"((?<=\w{3})\*(?!\S))|( \* )|((?:(?<!\w)[xXnN]+|^)%)")
_STANDS_FOR = (r"\w*", r"(?: +[\w'-]+){1,3}? +", r"\d+ ?%")


class Signs(NamedTuple):
    pattern: re.Pattern[str]
    in_folded: bool  # whether it is for folded text


def signs_of(term: str) -> Signs | None:
    """None for a term of ordinary words."""
    if not words_of(term) or term == "&" or _GRADE.fullmatch(term):  # A* and 5★ are nothing without their sign
        typed = re.escape(term.rstrip("\ufe0f") or term).replace(r"\*", r"\\?\*")
        # A star that closes emphasis is none.
        whole = rf"(?<![\w*]){typed}(?!\*(?!\*))|(?<=\*\*){typed}(?=\*\*)" if term[0].isalnum() else typed
        return Signs(re.compile(whole, re.IGNORECASE), in_folded=False)
    if term.startswith("*") or not _WILDCARD.search(term):
        return None
    pattern, done = "", 0
    for wildcard in _WILDCARD.finditer(term):
        pattern += _literally(term[done : wildcard.start()]) + _STANDS_FOR[(wildcard.lastindex or 1) - 1]
        done = wildcard.end()
    return Signs(re.compile(rf"(?<!\w){pattern}{_literally(term[done:])}(?!\w)"), in_folded=True)


def _literally(text: str) -> str:
    return "[ -]*".join(map(re.escape, re.split("[ -]", fold(text))))
