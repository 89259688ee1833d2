"""The forms that a word or a term may take: inflections, and other ways of writing it."""

import re
from collections.abc import Iterator
from itertools import product

from critbench.text.lexicon import ENGLISH
from critbench.text.words import Memo, fold

_NOT_INFLECTED = ENGLISH.words("not_inflected")
_GRADABLE = ENGLISH.words("gradable")
IRREGULAR = {form: forms.split()[0] for forms in ENGLISH.entries("irregular") for form in forms.split()[1:]}
_ENDING = re.compile(r"(.{2,}?)(ies|ied|iest|ier|ily|ally|es|s|ed|ing|est|er|ly)")
_ATTACHED = re.compile(r"^(?:[ldjmnstc]|qu|dell|all|un)'(?=\w{3})|'s$|(?<=\w{4})'(?!t$)\w+$")
_SAME = {way: ways.split(" = ") for ways in ENGLISH.entries("same_as") for way in ways.split(" = ")}
_HAS_OTHER_WAYS = re.compile(rf"%|(?<![\w'.,])(?:{'|'.join(sorted(_SAME, key=len, reverse=True))})(?![\w']|[.,]\d)")
_OTHER_SIDE_OF_THE_ATLANTIC = [
    (re.compile(spelling), other)
    for spelling, other in (
        (r"(?<=\w{3})our", "or"),
        (r"(?<=\w\w[lvbmn])or", "our"),
        (r"(?<=\w\w[tb])re\b", "er"),
        (r"(?:(?<=cent)|(?<=fib)|(?<=theat))er\b", "re"),
    )
]
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _bases(word: str) -> tuple[str, ...]:
    """The word, and those that it may be an inflection of."""
    bare = _ATTACHED.sub("", word) if "'" in word else word
    bases = [word, bare, IRREGULAR.get(bare, bare)]
    if bare.endswith("ings"):
        bare = bare[:-1]
    if bare not in _NOT_INFLECTED and not bare.endswith("ss") and (found := _ENDING.fullmatch(bare)):
        root, ending = found.groups()
        roots = [root + "y", root + "ie"] if ending[0] == "i" and ending != "ing" else [root]
        if ending == "es":
            roots = [root + "e", *([root] if root.endswith(("s", "x", "z", "ch", "sh", "o")) else [])]
        elif ending in ("ed", "ing", "est", "er"):
            # A short root that ends in one vowel and one consonant would have doubled it: caring is not car.
            roots = [] if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", root) else roots
            roots += [root + "e", *([root[:-1]] if root[-1] == root[-2] else [])]
        elif ending in ("ly", "ally"):
            roots += [root + "le", root + "al"]
        bases += [each for each in roots if len(each) > 2 and (ending[-2:] != "er" or each in _GRADABLE)]
    return tuple(dict.fromkeys([*bases, *(base.replace("iz", "is") for base in bases if len(base) > 5)]))


bases = Memo(_bases).__getitem__


def writings(term: str) -> Iterator[tuple[str, bool]]:
    """A term folded, then written in other ways, each with whether it is surely the same term.

    A ban on "color" or on "don't" alone may be a ban on that spelling, so there another one is not.
    """
    folded = fold(term)
    yield folded, True
    if not term.isascii():
        yield fold(term.lower().translate(_UMLAUTS)), True
    for found in _HAS_OTHER_WAYS.finditer(folded):
        if folded[: found.start()].strip(". ") == "no":  # "No. 1" is not "no one"
            continue
        if found[0] != folded:
            yield from ((f"{folded[: found.start()]} {way} {folded[found.end() :]}", True) for way in _SAME[found[0]])
        elif len(folded) > 3 and folded.isalpha():
            yield from ((way, False) for way in _SAME[folded])
    for spelling, other in _OTHER_SIDE_OF_THE_ATLANTIC:
        yield spelling.sub(other, folded), not folded.isalpha()


def spellings(words: list[str]) -> Iterator[tuple[list[str], bool]]:
    """A term's words as typed and with other endings, each with whether it is surely the same term."""
    yield words, True
    *rest, last = words
    if len("".join(words)) > 5:
        yield [word.replace("'", "").replace("iz", "is") for word in words], True
    if last.endswith("s") and len(last) > (6 if "'" in last else 4) and not last.endswith("ings"):
        yield from (([*rest, base], True) for base in bases(last)[1:])
    if not rest and last.endswith("ed") and len(last) > 6:  # curated and curate; short ones drift apart
        yield from (([base], True) for base in bases(last)[1:] if len(base) > 5)
    if rest and last.endswith("er") and len(last) > 5:
        yield [*rest, last[:-2] + "ing"], True
    if rest and last.endswith("ing") and len(last) > 6:
        yield [*rest, last[:-3] + "er"], True
    if len(words) > 2:  # in a pair the ending is part of the sense: "limited time" is not "limit time"
        for at, word in enumerate(words):
            yield from (([*words[:at], base, *words[at + 1 :]], True) for base in bases(word)[1:])
        for opening, closing in product(bases(words[0])[1:], bases(last)[1:]):
            yield [opening, *words[1:-1], closing], True
    elif rest and words[0].endswith("s"):
        yield from (([base, last], False) for base in bases(words[0])[1:])
