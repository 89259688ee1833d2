"""Which entries of a list are concepts: not framing, placeholders, rejects, questions or repeats."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from critbench.text.concepts import Concept, is_part
from critbench.text.document import Block, Document
from critbench.text.lexicon import ENGLISH, content_stems
from critbench.text.words import fold, stems_of

FRAMES = ENGLISH.cues("frames_concepts")
WITHDRAWN = ENGLISH.cues("withdrawn_concept")
PLACEHOLDER = ENGLISH.cues("placeholder")
ANNOUNCES = ENGLISH.cues("announces_concepts")
COMPARED = 40  # entries that each later one is compared with, since pairs grow with the square
OPENING = 600  # characters of an entry in which cues are looked for
_AGAIN = ENGLISH.cues("same_concept")
_ASIDE = ENGLISH.cues("turns_aside")
_SECTION = ENGLISH.cues("heads_a_section")
_TOPIC = ENGLISH.cues("brief_topic")
_SECTION_WORDS = frozenset(stems_of(" ".join(ENGLISH.entries("section_word"))))
_A_DESCRIPTION = 5  # words of content

Standing = bool | None  # a concept, no concept, or perhaps one


class Count(NamedTuple):
    """Any reader would find `sure` concepts, and none more than `possible`."""

    sure: int
    possible: int


@lru_cache(maxsize=1024)
def is_generic(name: str) -> bool:
    """Whether a name is made only of the trade's words, as "Media" and "Why it works" are."""
    words = [each for each in content_stems(stems_of(name[:80])) if not each.isdigit()]
    return _SECTION_WORDS.issuperset(words) if words else fold(name).startswith(("wh", "how"))


@lru_cache(maxsize=1024)
def is_title(name: str) -> bool:
    """Whether it is a name of its own, in Title Case."""
    return _is_capitalised(name) and not is_generic(name)


def _is_capitalised(name: str) -> bool:
    words = name.split()
    return len(words) < 9 and sum(word[0].isupper() for word in words) >= max(2, len(words) / 2)


def is_called_one(concept: Concept) -> bool:
    """Whether its own words number it, as "Route 2" does."""
    return bool(concept.number and concept.head and concept.number != concept.head.number)


def standings(document: Document, reading: Sequence[Concept]) -> list[Standing]:
    """The standing of each entry. A doubt about any of its marks leaves it in doubt."""
    found: list[Standing] = []
    seen: set[tuple[str, ...]] = set()
    earlier: list[tuple[str, frozenset[str]]] = []
    some = reading[:COMPARED]
    titled = sum(is_title(each.name) and _is_named(each.head) for each in some) > max(1, len(some) / 3)
    own_names = [at for at, concept in enumerate(reading) if not is_generic(concept.name)]
    between = range(own_names[0] + 1, own_names[-1]) if len(own_names) * 2 > len(reading) else range(0)
    uses = Counter(word for concept in some for word in _own_words(document, concept))
    shared = {word for word, times in uses.items() if times > 2}  # the brief's words, which make no repeat
    for position, concept in enumerate(reading):
        text = document.unquoted[concept.start : min(concept.end, concept.start + OPENING)]
        stems = document.stems[document.word_range(concept.start, concept.end)]
        wording = tuple(stems[bool(concept.number and len(stems) > 1 and stems[0].isdigit()) :])
        title = fold(concept.name) if is_title(concept.name) else ""
        own = _own_words(document, concept)
        empty = not wording or (is_called_one(concept) and len(stems) < 3 and stems[0] in _SECTION_WORDS)
        if empty or wording in seen or concept.body.lstrip("*").startswith("~~"):
            found.append(False)
            continue
        marks = [_is_filled(text, title, own), _is_new(text, title, own - shared or own, earlier)]
        if head := concept.head:
            at_an_end = position in (0, len(reading) - 1)
            text = text[: _description(document, head).end - concept.start]
            cites = any(name and name in text for name, _ in earlier)
            # Sections stand before and after a list, and not in the middle of it.
            among = position in between and is_generic(concept.name)
            among = among and (head.kind == "item" or not is_part(head))
            among = among and (head.kind != "heading" or _is_capitalised(concept.name))
            marks += [
                among or _is_no_section(concept, head, text, cites, at_an_end, titled),
                _is_of_the_list(concept, head, reading[0].head),
            ]
        else:
            marks.append(None if _ASIDE.search(text[:60]) else True)
        found.append(False if False in marks else None if None in marks else True)
        seen.add(wording)
        earlier += [(title, own - shared or own)] * (len(earlier) < COMPARED)
    return found


def _is_named(head: Block | None) -> bool:
    return bool(head and (head.kind in ("heading", "row") or head.label))


def _own_words(document: Document, concept: Concept) -> frozenset[str]:
    stems = document.stems[document.word_range(concept.start, concept.end)]
    return frozenset(each for each in content_stems(stems) if len(each) > 1) - _SECTION_WORDS


def _description(document: Document, head: Block) -> Block:
    """The block that says what an entry is. What comes later may be the reply's close."""
    bare = head.kind == "heading" or (len(head.sentences) == 1 and not head.label)
    return document.blocks[min(head.index + bare, len(document.blocks) - 1)]


def _is_filled(text: str, title: str, own: frozenset[str]) -> Standing:
    if WITHDRAWN.search(text):
        return None
    blank = len(own) < 2 * _A_DESCRIPTION and PLACEHOLDER.search(text)
    return True if not blank else None if title or len(own) > _A_DESCRIPTION else False


def _is_new(text: str, title: str, own: frozenset[str], earlier: list[tuple[str, frozenset[str]]]) -> Standing:
    named = bool(title) and any(title == name for name, _ in earlier)
    worded = any(len(own & other) > 0.7 * max(len(own), len(other), 2) for _, other in earlier)
    signs = named + worded + bool(earlier and _AGAIN.search(text))
    return True if not signs else None if signs == 1 else False


def _is_no_section(concept: Concept, head: Block, text: str, cites: bool, end: bool, titled: bool) -> Standing:
    """The signs are a name made of trade words, a look unlike the rest, and talk of the others."""
    if is_called_one(concept):
        return True
    if head.kind == "item" and head.sentences[0].folded.endswith("?") and "\0" not in text:
        asks = head.sentences[0]
        return None if _TOPIC.search(asks) or FRAMES.search(asks) else True
    name, frames = fold(concept.name), cites or bool(FRAMES.search(text))
    unnumbered = head.kind == "heading" and not concept.number
    if is_title(concept.name):
        worded = _SECTION.search(name) and (frames or not _SECTION_WORDS.isdisjoint(content_stems(stems_of(name))))
        return None if end and not concept.number and (cites or worded) else True
    named = _is_named(head)
    generic = named and is_generic(concept.name)
    if generic and _is_capitalised(concept.name) and not is_part(head):
        return True if concept.number else None
    signs = generic + (frames and (generic or end or unnumbered))
    if unnumbered:
        signs += is_part(head) or (titled and " " in name)
        signs += not generic and end and bool(_SECTION.search(name))
    else:
        signs += end and titled and (not named or (not concept.number and len(stems_of(name)) > 1))
    return True if not signs else False if signs > 1 and (end or not concept.number) else None


def _is_of_the_list(concept: Concept, head: Block, first: Block | None) -> Standing:
    """Items under a second lead-in may be about something else."""
    above = head.parent
    if head.kind != "item" or first is None or above is first.parent or above is None or not above.sentences:
        return True
    return True if is_title(concept.name) or ANNOUNCES.search(above.sentences[-1]) else None
