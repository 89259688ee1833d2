"""Finding terms in a text, however they are spelt, spaced or inflected."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress, count

from critbench.text.document import Document, per_document
from critbench.text.lexicon import ENGLISH
from critbench.text.words import Memo, fold, normal, split_words, stem

_NOT_INFLECTED = ENGLISH.words("not_inflected")
_GRADABLE = ENGLISH.words("gradable")
_IRREGULAR = {form: forms.split()[0] for forms in ENGLISH.entries("irregular") for form in forms.split()[1:]}
_ENDING = re.compile(r"(.{2,}?)(ies|ied|iest|ier|ily|ally|es|s|ed|ing|est|er|ly)")
_OTHER_ENDING = re.compile(r"(?:[aeiouy]{1,2}[snmrx]?|[аеиоуыэюя]{1,2}(?:[мхв]|го|м[иу])?)$")
_ENGLISH_ONLY = frozenset(map(stem, ENGLISH.entries("english_only")))
_PREDICATIVE = ENGLISH.words("before_an_adjective")
_ELIDED = re.compile(r"(?:[ldjmnstc]|qu|dell|all|un)'(?=\w{3})")
_JOINER = re.compile(r"[ \-/\x7f]*+|[ ]*+(?:> ++)++|~")
_BREAK = re.compile(r"\n[ \t>]*+(?:\r?\n|[-*+][ \t])|\r\r")
_SHORTEST_ROOT = 5  # shorter stems are shared by too many unrelated words
_A_PERSON = ("er", "ers", "or", "ors", "ant", "ants", "ist", "ists", "ian", "ians")
_SHORTEST_PIECE = 3


@dataclass(frozen=True, slots=True)
class Match:
    """A term found. It is not `certain` when the text has only a word of the same family."""

    term: str
    start: int
    end: int
    certain: bool = True
    inflected: bool = False


@dataclass(frozen=True, slots=True)
class _Term:
    text: str
    gaps: dict[int, str]  # the punctuation after so many letters
    lead: str
    tail: str


def _bases(word: str) -> tuple[str, ...]:
    """The word, and those that it may be an inflection of."""
    bare = _ELIDED.sub("", word.removesuffix("'s"), count=1) if "'" in word else word
    bases = [word, bare, _IRREGULAR.get(bare, bare)]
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


_root = Memo(lambda word: word[:3] + _OTHER_ENDING.sub("", word[3:])).__getitem__


@per_document
def is_english(document: Document) -> bool:
    """Whether the text has the small words that English cannot do without."""
    return len(document.vocabulary & _ENGLISH_ONLY) >= min(3, 1 + len(document.words) // 40)


def _spellings(words: list[str]) -> Iterator[list[str]]:
    """A term's words as typed, and as they might as well have been typed."""
    yield words
    *rest, last = words
    if len("".join(words)) > 5:
        yield [word.replace("'", "").replace("iz", "is") for word in words]
    if last.endswith("s") and "'" not in last and len(last) > 4:
        yield from ([*rest, base] for base in bases(last)[1:] if not last.endswith("ings"))
    if not rest and last.endswith("ed") and len(last) > 6:  # curated and curate; short ones drift apart
        yield from ([base] for base in bases(last)[1:] if len(base) > 5)
    if rest and last.endswith("er") and len(last) > 5:
        yield [*rest, last[:-2] + "ing"]
    if rest and last.endswith("ing") and len(last) > 6:
        yield [*rest, last[:-3] + "er"]


class Phrases:
    """Any number of terms, found in one pass over a text's words."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._terms: dict[str, list[_Term]] = {}
        self._word_ends: set[str] = set()
        self._families: dict[str, str] = {}
        self._abroad: dict[str, list[tuple[str, list[str]]]] = {}
        self._symbols: list[str] = []
        for text in dict.fromkeys(term.strip() for term in terms):
            self._add(text)
        self._prefixes = {key[:size] for key in self._terms for size in range(1, len(key) + 1)}
        self._openings = Memo(lambda word: self._extended(("",), word))
        self._worth_a_look = Memo(lambda word: bool(self._openings[word]) or stem(word) in self._families)

    def _add(self, text: str) -> None:
        pieces = split_words(fold(text))
        words = list(map(normal, pieces[1::2]))
        if not words or text == "&":
            self._symbols += [text] if text else []
            return
        lead, tail = pieces[0].strip(" \"'^(["), pieces[-1].strip(" \"'^)],")
        if len("".join(words)) > 2:  # "etc." is used with or without its stop
            tail = tail.rstrip(".!?")
        for spelling in {tuple(each): None for each in _spellings(words)}:
            ends = list(accumulate(spelling))
            gaps = {len(end): gap.strip() for end, gap in zip(ends[:-1], pieces[2::2], strict=False)}
            self._terms.setdefault(ends[-1], []).append(_Term(text, gaps, lead, tail))
            self._word_ends.update(ends)
        has_family = len(stem(words[0])) >= _SHORTEST_ROOT and not words[0].endswith(_A_PERSON)
        if len(words) == 1 and has_family and not (lead or tail):  # a customer is no kin of "custom"
            self._families.setdefault(stem(words[0]), text)
        if not (lead or tail) and len(words[-1]) > _SHORTEST_ROOT:
            self._abroad.setdefault(_root(words[0]), []).append((text, list(map(_root, words))))

    def _extended(self, openings: Iterable[str], word: str) -> list[str]:
        return [
            longer
            for opening in openings
            for base in bases(word)
            if (longer := opening + base) in (self._prefixes if base == word else self._word_ends)
        ]

    def find(self, document: Document) -> list[Match]:
        """Every occurrence in order. Whether it is a use is for `mentions.standing` to say."""
        found: list[Match] = []
        words = document.words
        for first in compress(count(), map(self._worth_a_look.__getitem__, words)):
            before, openings, last = len(found), self._openings[words[first]], first
            while openings:
                for key in openings:
                    for term in self._terms.get(key, ()):
                        match = _verified(document, term, key, first, last)
                        if match and not any(other.term == term.text for other in found[before:]):
                            found.append(match)
                last += 1
                openings = self._extended(openings, words[last]) if last < len(words) else []
            if len(found) == before and (family := self._families.get(document.stems[first])):
                if words[first].endswith(_A_PERSON):
                    continue
                found.append(Match(family, document.starts[first], document.ends[first], certain=False))
        if self._abroad and not is_english(document):
            found = self._with_other_endings(document, found)
        for symbol in self._symbols:
            places = re.finditer(re.escape(symbol.rstrip("\ufe0f") or symbol), document.source)
            found += [Match(symbol, *place.span()) for place in places]
        return sorted(found, key=lambda match: match.start)

    def _with_other_endings(self, document: Document, found: list[Match]) -> list[Match]:
        """Other languages inflect for gender and case, mostly by changing a word's last vowel."""
        known = {(match.term, match.start) for match in found if match.certain}
        roots = list(map(_root, document.words))
        for first, root in enumerate(roots):
            for term, wanted in self._abroad.get(root, ()):
                start, last = document.starts[first], first + len(wanted) - 1
                if roots[first : last + 1] == wanted and (term, start) not in known:
                    end = document.ends[last]
                    if not _BREAK.search(document.source, start, end):
                        found.append(Match(term, start, end, len("".join(wanted)) > 7, inflected=True))
        return found


def _verified(document: Document, term: _Term, key: str, first: int, last: int) -> Match | None:
    """The match, if what stands between and around its words allows it."""
    folded, words = document.folded, document.words[first : last + 1]
    start, end = document.starts[first], document.ends[last]
    gaps = [folded[document.ends[at] : document.starts[at + 1]] for at in range(first, last)]
    for gap in gaps:
        if not _JOINER.fullmatch(gap) and gap.strip() not in term.gaps.values():
            return None
    if gaps and _BREAK.search(document.source, start, end):
        return None
    # A space may part a solid term only into real pieces: "a head" is not "ahead".
    spaced = len(words) > len(term.gaps) + 1 and any(" " in gap for gap in gaps)
    if spaced and min(map(len, words)) < _SHORTEST_PIECE:
        return None
    if key.isdigit() and len(words) != len(term.gaps) + 1:
        return None
    if not folded.endswith(term.lead, 0, start):
        return None
    if term.tail:
        after = end + (folded[end : end + 1] == " " and term.tail == "%")
        if not folded.startswith(term.tail, after):
            return None
        end = after + len(term.tail)
    inflected = "".join(words).removesuffix("'s") != key
    # The singular of "patients" is another word in "they are patient".
    adjective = (
        first
        and term.text.lower() == f"{key}s" == f"{words[0]}s"
        and document.words[first - 1] in _PREDICATIVE
    )
    return Match(term.text, start - len(term.lead), end, not adjective, inflected)


@lru_cache(maxsize=1024)
def phrases(*terms: str) -> Phrases:
    """A matcher for these terms, built once."""
    return Phrases(terms)
