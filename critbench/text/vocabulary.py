"""Which words are ordinary English. A word that is not listed may still be one."""

import re
from functools import cache, lru_cache
from pathlib import Path

from critbench.text.forms import bases
from critbench.text.lexicon import ENGLISH, Lexicon

_COMMON = Lexicon(Path(__file__).parent / "data", "common")
_SUFFIX = re.compile(r"(.{3,}?)(?:e?y|ful|less|ness|ish|able|ment|ers?|ous|ive|ion|al)")


@cache
def listed(section: str) -> frozenset[str]:
    """The `adjectives`, or the `others`."""
    return frozenset(" ".join(_COMMON.sections[section]).split())


@cache
def _words() -> frozenset[str]:
    return listed("adjectives").union(listed("others"), *map(ENGLISH.words, ("stop", "number_word", "ordinal")))


def is_word(word: str) -> bool:
    """Whether it is listed, or is an inflection of a listed word. A noun with -ly on it is a coinage."""
    known = listed("adjectives") if word.endswith("ly") else _words()
    return word in _words() or not known.isdisjoint(bases(word))


def may_be_a_word(word: str) -> bool:
    """Whether it is a word, or is built from one as English builds them: "crumbly", "roaster"."""
    found = _SUFFIX.fullmatch(word)
    root = found[1] if found else word
    return is_word(word) or not _words().isdisjoint((root, root + "e", re.sub(r"(.)\1$", r"\1", root)))


@lru_cache(maxsize=4096)
def splits_into_words(letters: str, most: int = 4) -> bool:
    """Whether letters that run together are up to so many ordinary words. No letters at all are."""
    if not letters or letters.isdigit() or is_word(letters):
        return True
    heads = (size for size in range(2, min(len(letters), 14)) if most > 1 and is_word(letters[:size]))
    return any(splits_into_words(letters[size:], most - 1) for size in heads)
