"""Finding terms in a text, however they are spelt, spaced or inflected."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress, count, pairwise

from critbench.text.document import Document, per_document
from critbench.text.forms import bases, spellings, writings
from critbench.text.lexicon import ENGLISH
from critbench.text.patterns import Signs, signs_of
from critbench.text.vocabulary import is_word, listed
from critbench.text.words import Memo, fold, normal, split_words, stem

_PREDICATIVE = ENGLISH.words("before_an_adjective")
_MAKES_COMPOUNDS = ENGLISH.words("makes_compounds")
_SMALL_WORDS = ENGLISH.words("stop")
_ACRONYMS = ENGLISH.words("acronym_of_a_word")
_ALSO_ENDINGS = ENGLISH.words("also_an_ending")
_ARTICLES = frozenset(("a", "an", "the", "your", "our", "my", "this"))
_MARKUP = re.compile(
    r"\]\([^()\s]{0,500}+(?: \"[^\"\n]{0,200}+\")?\)|</?[a-zA-Z][^<>\n]{0,500}+>|&(?!amp;)#?\w{2,8};|(?<=&)amp;"
)
_JOINER = re.compile(r"[ \-/\x7f\"'\[\]^]*+|[ ]*+(?:> ++)++|~|\+")
_PAUSE = re.compile(r"[ \-\x7f\"'\[\]()^>~,.;:!?/]++")
_EDGE_BEFORE = re.compile(r"(?:^|[^\w\s]|\n)[\s*_]*$")
_EDGE_AFTER = re.compile(r"[ *_]*(?:$|[^\w ])")
_DIGITS_BEFORE = re.compile(r"\d[.,]\d")
_DIGITS_AFTER = re.compile(r"(?<=\d)[.,](?!00(?!\d))\d")
BREAK = re.compile(r"\n[ \t>]*+(?:\r?\n|[-*+][ \t])|\r\r")
_SHORTEST_ROOT = 5  # shorter stems are shared by too many unrelated words
_A_PERSON = ("er", "ers", "or", "ors", "ant", "ants", "ist", "ists", "ian", "ians")
_SHORTEST_PIECE = 3


@dataclass(frozen=True, slots=True)
class Match:
    """A term found. It is not `certain` when the text has only something close to it."""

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
    certain: bool


_initials = Memo(lambda word: {base[:1] for base in bases(word)}).__getitem__


@per_document
def _unseen(document: Document) -> dict[int, int]:
    """Link targets, tags and entities, which may stand inside a phrase: from their first word to the next."""
    if not any(sign in document.source for sign in "]<&"):
        return {}
    spans = (document.word_range(*found.span()) for found in _MARKUP.finditer(document.source))
    return {span.start: span.stop for span in spans if span.stop > span.start}


class Phrases:
    """Any number of terms, found in one pass over a text's words."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._terms: dict[str, list[_Term]] = {}
        self._word_ends: set[str] = set()
        self._families: dict[str, str] = {}
        self._by_signs: dict[str, Signs] = {}
        for text in filter(None, dict.fromkeys(term.strip() for term in terms)):
            if signs := signs_of(text):
                self._by_signs[text] = signs
                continue
            for folded, certain in dict(reversed(list(writings(text)))).items():
                self._add(text, folded, certain)
        self._prefixes = {key[:size] for key in self._terms for size in range(1, len(key) + 1)}
        self._openings = Memo(lambda word: self._extended(("",), word))
        self._whole = Memo(self._may_be_whole)
        self._worth_a_look = Memo(lambda word: self._whole[word] or bool(self._openings[word]))
        following: dict[str, set[str]] = {}
        for prefix in self._prefixes:
            following.setdefault(prefix[:-1], set()).add(prefix[-1])
        self._next_letters = Memo(
            lambda word: {letter for each in self._openings[word] for letter in following.get(each, ())}
        )

    def _may_be_whole(self, word: str) -> bool:
        return stem(word) in self._families or any(each in self._terms for each in self._openings[word])

    def _add(self, text: str, folded: str, certain: bool) -> None:
        pieces = split_words(folded)
        words = list(map(normal, pieces[1::2]))
        if not words:
            return
        lead, tail = pieces[0].strip(" \"'^(["), pieces[-1].strip(" \"'^)],")
        if len("".join(words)) > 2 or len(words) > 1:  # "etc." is used with or without its stop
            tail = tail.rstrip(".!?")
        for spelling, same in {tuple(each): same for each, same in reversed(list(spellings(words)))}.items():
            ends = list(accumulate(spelling))
            gaps = {len(end): gap.strip() for end, gap in zip(ends[:-1], pieces[2::2], strict=False)}
            self._terms.setdefault(ends[-1], []).append(_Term(text, gaps, lead, tail, certain and same))
            self._word_ends.update(ends)
        has_family = len(stem(words[0])) >= _SHORTEST_ROOT and not words[0].endswith(_A_PERSON)
        if len(words) == 1 and has_family and not (lead or tail):  # a customer is no kin of "custom"
            self._families.setdefault(stem(words[0]), text)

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
        words, unseen = document.words, _unseen(document)
        for first in compress(count(), map(self._worth_a_look.__getitem__, words)):
            word, next_word = words[first], words[min(first + 1, len(words) - 1)]
            goes_nowhere = self._next_letters[word].isdisjoint(_initials(next_word))
            if goes_nowhere and not self._whole[word] and first + 1 not in unseen:
                continue
            openings, taken = self._openings[word], [first]
            here: dict[str, Match] = {}
            while openings:
                for key in openings:
                    for term in self._terms.get(key, ()):
                        known = here.get(term.text)
                        if not (known and known.certain) and (match := _verified(document, term, key, taken)):
                            here[term.text] = match
                following = taken[-1] + 1
                while following in unseen:
                    following = unseen[following]
                taken.append(following)
                openings = self._extended(openings, words[following]) if following < len(words) else []
            if here:
                found += here.values()
            elif (family := self._families.get(document.stems[first])) and not words[first].endswith(_A_PERSON):
                found.append(Match(family, document.starts[first], document.ends[first], certain=False))
        for text, (pattern, in_folded) in self._by_signs.items():
            found += [
                Match(text, *place.span())
                for place in pattern.finditer(document.folded if in_folded else document.source)
            ]
        return sorted(found, key=lambda match: match.start)

    def within(self, word: str) -> Iterable[tuple[str, int, int]]:
        """Each term that is spelt out somewhere inside a word, with its place there."""
        for start in range(len(word)):
            for end in range(start + 1, len(word) + 1):
                if word[start:end] not in self._prefixes:
                    break
                terms = self._terms.get(word[start:end], ())
                yield from ((each.text, start, end) for each in terms if not (each.lead or each.tail))


def _verified(document: Document, term: _Term, key: str, taken: list[int]) -> Match | None:
    """The match, if what stands between and around its words allows it."""
    folded, words = document.folded, [document.words[at] for at in taken]
    start, end = document.starts[taken[0]], document.ends[taken[-1]]
    joined = _joined(document, term, taken) if len(taken) > 1 else True
    if joined is False or (key.isdigit() and len(words) != len(term.gaps) + 1):
        return None
    if not folded.endswith(term.lead, 0, start):
        return None
    if (key[0].isdigit() or key[-1].isdigit()) and _is_another_number(document, term, start, end):
        return None
    if term.text in _ACRONYMS and not document.source.startswith(term.text, start):
        return None
    if term.tail:
        after = end + (folded[end : end + 1] == " " and term.tail == "%")
        if not folded.startswith(term.tail, after):
            return None
        end = after + len(term.tail)
    inflected = "".join(words).removesuffix("'s") != key
    certain = term.certain and joined is True and not _is_another_word(document, term, key, taken)
    return Match(term.text, start - len(term.lead), end, certain, inflected)


def _is_another_number(document: Document, term: _Term, start: int, end: int) -> bool:
    """£75 is neither $75 nor £75.50, and 5% is not 2.5%."""
    if _DIGITS_BEFORE.search(document.folded, max(start - 2, 0), start + 1) or _DIGITS_AFTER.match(
        document.folded, end
    ):
        return True
    return term.lead == "$" and document.source[start - 1] not in term.text


def _is_another_word(document: Document, term: _Term, key: str, taken: list[int]) -> bool:
    """Whether the same letters may well mean something else here."""
    start, end = document.starts[taken[0]], document.ends[taken[-1]]
    words, before = [document.words[at] for at in taken], document.words[max(taken[0] - 2, 0) : taken[0]]
    if key in _MAKES_COMPOUNDS and re.search(r"\w-\w", document.folded[max(start - 2, 0) : end + 2]):
        return True  # sugar-free
    if " " in document.folded[start:end] and " " not in term.text and words[-1] in _SMALL_WORDS:
        return _ARTICLES.isdisjoint(before) or "-" not in term.text  # "go to the shop" is no go-to
    if " " not in term.text and words[-1] in _ALSO_ENDINGS and document.source[start:end].split(" ")[1:]:
        return True  # "feel the pain less" is not "painless"
    if words[0] == "a" and term.text[1:2] == "-" != document.folded[start + 1 : start + 2]:
        return True  # "a list" is no A-list
    if len(words) == 1 and " " in term.text and not _SMALL_WORDS.isdisjoint(term.text.lower().split()):
        return is_word(key)  # insight, for "in sight"
    singular = term.text.lower() == f"{key}s" == f"{words[0]}s"
    describes = key in listed("adjectives") and document.folded[end : end + 2].lstrip(" ").isalpha()  # a single story
    return singular and (describes or not _PREDICATIVE.isdisjoint(before[-1:]))  # they are patient


def _joined(document: Document, term: _Term, taken: list[int]) -> bool | None:
    """Whether the words run on as one phrase. None when punctuation leaves it in doubt."""
    source, sizes = document.source, [len(document.words[at]) for at in taken]
    start, end = document.starts[taken[0]], document.ends[taken[-1]]
    gaps = [_gap(document, at, following) for at, following in pairwise(taken)]
    if BREAK.search(source, start, end):
        return False
    # A space may part a solid term only into real pieces, or into letters: "a head" is not "ahead".
    if len(taken) > len(term.gaps) + 1 and max(sizes) == 1 and (len(taken) > 2 or gaps == ["."]):
        return all(gap in (" ", ".", "-") for gap in gaps)
    if len(taken) > len(term.gaps) + 1 and any(" " in gap for gap in gaps) and min(sizes) < _SHORTEST_PIECE:
        return False
    pauses = [gap for gap in gaps if not _JOINER.fullmatch(gap) and gap.strip() not in term.gaps.values()]
    if not pauses:
        return True
    if len(taken) > len(term.gaps) + 1 or not all(map(_PAUSE.fullmatch, pauses)):
        return False
    own = [gap for gap in term.gaps.values() if gap.strip("-'")]
    if own and len(pauses) <= len(own) and len(taken) > 2:
        return True
    # "Best. Day. Ever." stands by itself, where "your best. Day two" only happens to have the words.
    if _EDGE_BEFORE.search(source[max(start - 8, 0) : start]) and _EDGE_AFTER.match(source, end):
        return True if len(taken) > 2 or all("." in pause for pause in pauses) else None
    return (
        None
        if (len(taken) > 3 and "." not in "".join(pauses)) or "…" in source[start:end] or "..." in source[start:end]
        else False
    )


def _gap(document: Document, word: int, following: int) -> str:
    """What a reader sees between two words."""
    start, end = document.ends[word], document.starts[following]
    if following == word + 1:
        return document.folded[start:end]
    return fold(_MARKUP.sub("", html.unescape(document.source[start:end].removeprefix("amp;"))))


@lru_cache(maxsize=128)  # each remembers the words that it has seen, so many would hold much memory
def phrases(*terms: str) -> Phrases:
    """A matcher for these terms, built once."""
    return Phrases(terms)
