"""Terms that word-for-word matching misses: run into a tag, inflected in another language, or loosened."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from critbench.text.document import Document, per_document
from critbench.text.forms import IRREGULAR
from critbench.text.lexicon import ENGLISH, content_stems
from critbench.text.patterns import signs_of
from critbench.text.phrases import BREAK, Match, Phrases
from critbench.text.vocabulary import is_word, splits_into_words
from critbench.text.words import Memo, stem, words_of

_Bones = list[tuple[str, int]]

_SLOTS = ENGLISH.words("slot")
_ENGLISH_ONLY = frozenset(map(stem, ENGLISH.entries("english_only")))
_FOREIGN = ENGLISH.words("foreign")
_ENDINGS = ENGLISH.words("foreign_ending") | {""}
_LAST_VOWELS = re.compile(r"(?<=\w{3})[aeiouyаеиоуыэюя]{1,2}$")
_FOREIGN_LETTER = re.compile(r"[^\W\x00-\x7fé]")
_ATTACHES_PARTICLES = re.compile("[\u0590-\u06ff\uac00-\ud7af]")  # Hebrew, Arabic and Korean
_RUN_TOGETHER = re.compile(r"[#@/.](?:(?<!\.)\w|[a-z]{2})")
_HUMP = re.compile(r"[A-Z0-9](?<=[a-z][A-Z0-9]|[A-Z][0-9])")
_PLAINLY_ENGLISH = 8  # of its small words
_LONGEST_WORD = 80
_UNMISTAKABLE = 8  # letters, which seldom fall together by chance
_STOP = re.compile(r"[.!?;:,|\n—–]")

_lemma = Memo(lambda word: stem(IRREGULAR.get(word, word))).__getitem__


@per_document
def is_english(document: Document) -> bool:
    """Whether the text has the small words that English cannot do without."""
    return len(document.vocabulary & _ENGLISH_ONLY) >= min(3, 1 + len(document.words) // 40)


@per_document
def is_foreign(document: Document) -> bool:
    """Whether the text has another language's letters or small words, and more of them than of English."""
    letters = 0 if document.source.isascii() else len(_FOREIGN_LETTER.findall(document.source))
    small_words = len(_FOREIGN.intersection(document.words))
    english = len(document.vocabulary & _ENGLISH_ONLY)
    return small_words + min(letters, 3) > english


@per_document
def _run_together(document: Document) -> list[int]:
    """The words that may be several: those of hashtags, handles, addresses, codes and camel case."""
    source, found = document.source, set[int]()
    for sign in _RUN_TOGETHER.finditer(source):
        at = document.word_range(0, sign.start()).stop
        found.update((at - 1, at) if sign[0][0] == "." else (at,))
    found.update(document.word_range(0, hump.start()).stop - 1 for hump in _HUMP.finditer(source))
    return sorted(at for at in found if 0 <= at < len(document.words))


class Disguised:
    """Terms as `Phrases` finds them, and in every disguise. What may be chance is not `certain`."""

    def __init__(self, terms: Iterable[str]) -> None:
        terms = list(terms)
        self._phrases = Phrases(terms)
        self._words = {
            term.strip(): words for term in terms if (words := words_of(term)) and not signs_of(term.strip())
        }
        self._skeletons: dict[str, list[tuple[str, _Bones]]] = {}  # by their longest word
        for term, words in self._words.items():
            bones = _skeleton(words)
            if len(words) > 1 and (len(content_stems(bone for bone, _ in bones)) > 1 or len(bones) > 2):
                self._skeletons.setdefault(max((bone for bone, _ in bones), key=len), []).append((term, bones))
        self._by_root: dict[str, list[str]] = {}
        for term, words in self._words.items():
            self._by_root.setdefault(_root(words[0]), []).append(term)

    def find(self, document: Document, loosely: bool = True) -> list[Match]:
        """Every occurrence in order. Only `loosely` may a phrase have other words put into it."""
        plain = self._phrases.find(document)
        others = [*self._in_tags(document), *self._abroad(document), *(self._loosened(document) if loosely else ())]
        if not others:
            return plain
        found = {(match.term, match.end): match for match in plain}
        starts = {(match.term, match.start) for match in plain if match.certain}
        for match in others:
            known = found.get((match.term, match.end))
            if (match.term, match.start) not in starts and (not known or match.certain > known.certain):
                found[match.term, match.end] = match
        return sorted(found.values(), key=lambda match: match.start)

    def _in_tags(self, document: Document) -> Iterator[Match]:
        for at in _run_together(document):
            word, offset = document.words[at], document.starts[at]
            typed = document.source[offset : document.ends[at]]
            if len(word) != len(typed) or len(word) > _LONGEST_WORD:
                continue
            cuts = {0, len(word), *(hump.start() for hump in _HUMP.finditer(typed))}
            for term, start, end in self._phrases.within(word):
                size, rest = end - start, [word[:start] * (start not in cuts), word[end:] * (end not in cuts)]
                if size == len(word) or size < 4 or is_word(word):
                    continue
                parted = all(splits_into_words(piece) and (size > 4 or len(piece) not in (1, 2)) for piece in rest)
                if (parted and size > 4) or (parted and not any(rest)) or size >= _UNMISTAKABLE - 1:
                    certain = (parted and size > 4) or (size >= _UNMISTAKABLE and len(self._words[term]) > 1)
                    yield Match(term, offset + start, offset + end, certain)

    def _loosened(self, document: Document) -> Iterator[Match]:
        """A phrase with a word put in, or with something else where it has "it" or "your"."""
        if not self._skeletons:
            return
        present = document.vocabulary.union(map(_lemma, IRREGULAR.keys() & document.words))
        likely: dict[str, list[tuple[str, _Bones]]] = {}
        for key in present & self._skeletons.keys():
            for term, bones in self._skeletons[key]:
                if all(bone in present for bone, _ in bones):
                    likely.setdefault(bones[0][0], []).append((term, bones))
        lemmas = list(map(_lemma, document.words)) if likely else []
        for first, lemma in enumerate(lemmas):
            for term, bones in likely.get(lemma, ()):
                if last := _last_bone(document, lemmas, first, bones):
                    start, end = document.starts[first], document.ends[last]
                    if not _STOP.search(document.source, start, end):
                        yield Match(term, start, end, certain=False)

    def _abroad(self, document: Document) -> Iterator[Match]:
        """Other languages add endings, and some join words into compounds."""
        if len(document.vocabulary & _ENGLISH_ONLY) > _PLAINLY_ENGLISH:
            return
        foreign = is_foreign(document)
        if is_english(document) and not foreign:
            return
        for first, word in enumerate(document.words):
            word, start = word[:_LONGEST_WORD], document.starts[first]
            for size in range(max(len(word) - 7, 2), len(word) + 1):
                for term in self._by_root.get(word[:size], ()):
                    wanted = self._words[term]
                    typed = document.words[first : first + len(wanted)]
                    if typed != wanted and len(typed) == len(wanted) and all(map(_inflects, typed, wanted)):
                        end, letters = document.ends[first + len(wanted) - 1], len("".join(wanted))
                        if letters > (3 if foreign else 5) and not BREAK.search(document.source, start, end):
                            yield Match(term, start, end, foreign and letters > 4, inflected=True)
            for term, begin, end in self._phrases.within(word) if foreign else ():
                particles = bool(_ATTACHES_PARTICLES.match(word)) and end - begin > 1
                if len(word) > end - begin and (particles or end - begin > 5):
                    yield Match(term, start, document.ends[first], particles and begin * end < 1, inflected=True)


@cache
def _root(word: str) -> str:
    return _LAST_VOWELS.sub("", word)


def _inflects(word: str, wanted: str) -> bool:
    return any(word.startswith(root) and word[len(root) :] in _ENDINGS for root in (wanted, _root(wanted)))


def _skeleton(words: list[str]) -> _Bones:
    """The words that stay, each with how many others may come before it."""
    bones, room = [], 0
    for word in words:
        if word in _SLOTS:
            room = 1 if word in ("a", "an", "the") else 2
        else:
            bones.append((_lemma(word), room + (len(words) > 2)))
            room = 0
    return bones


def _last_bone(document: Document, lemmas: list[str], first: int, bones: _Bones) -> int | None:
    """Where a skeleton that starts here ends, if it is all there."""
    at = first
    for bone, room in bones[1:]:
        ahead = lemmas[at + 1 : at + 3 + room]
        if bone not in ahead:
            return None
        between = document.words[at + 1 : at + 1 + ahead.index(bone)]
        if len(between) > room and not (room == 0 and between[0] in _SLOTS and between[0][0] != "a"):
            return None
        at += len(between) + 1
    return at
