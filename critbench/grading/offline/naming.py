"""Where a reply refers to listed options: by name, letter, number or position."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from critbench.grading.offline.vocabulary import GENERAL
from critbench.text.document import Document, Sentence
from critbench.text.phrases import phrases
from critbench.text.words import stems_of

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_NOUN = r"(?:option|idea|concept|route|direction|number|line|headline|no\.)"
_BY_NUMBER = re.compile(rf"(?:\b{_NOUN}s? ++#?|#)(\d{{1,2}})\b(?![.,:]\d|%)")
_BY_POSITION = re.compile(
    rf"\b(?:the|and) ({'|'.join(_ORDINALS)}|last)(?: (?:one|{_NOUN})\b|(?= *+(?:[.,;:]|$|and\b|is\b|because\b)))"
)
_BARE_NUMBER = re.compile(
    r"(?:^|(?<=[:&])|\b(?:and|or|not|pick|choose|with|run|make|recommend|drop|skip|are|is)\b|(?<=\d,))"
    r" *+(\d{1,2})(?= *+(?:$|[.,;:](?!\d)|[&(~]|(?:and|or|is|are|because|wins)\b))"
)
_LETTER = re.compile(
    r"(?<![\w'’&/$£€.-])(?:(?i:option|idea|concept|route)s? +\(?([A-Za-z])|([A-Z]))(?![\w'’&-]|\.\w|/\w)"
)
# "A" and "I" are words too.
_AS_A_LABEL = re.compile(r" *+(?:$|[.,;:)(~&+]|- |(?:and|or|is|because|wins|loses|costs|has|would be)\b)")
_NOT_A_LABEL = re.compile(r"(?:plan|vitamin|series|grade|type|gen|class|size|block) $")
_LEAD_IN = re.compile(
    rf"(?:(?:\b{_NOUN} ++)?(?<![\w'$,.:])\(?#?(?:[b-hj-z]|\d{{1,2}}|[ai](?=[.):,]| ?[~(-]))[.):]? *+[~(-]? *+)?"
    r"[\"']?(?:\b(?:the|an?) ++)?[\"']?$"
)
_LABEL_STEMS = frozenset([*ascii_lowercase, *map(str, range(1, 27))])
_POSITIONS = frozenset([*_ORDINALS, "last"])


@dataclass(frozen=True, slots=True)
class Mention:
    """An option referred to. `option` is its place in the list, from 0."""

    option: int
    start: int
    end: int
    sentence: Sentence


def mentions(document: Document, names: Sequence[str]) -> list[Mention]:
    """Every reference, in order. Where a label and a name disagree, the name is believed."""
    by_name = list(_by_name(document, tuple(names)))
    named = {mention.option for mention in by_name}
    near_names = {at for each in by_name for at in range(each.start - 6, each.end + 4)}
    by_label = [
        mention
        for sentence in document.sentences
        for mention in _by_label(document, sentence, len(names))
        if 0 <= mention.option < len(names) and mention.end - 1 not in near_names and mention.start not in near_names
    ]
    # "Pick 1: X" and "my #1 is X" count the picks, not the options.
    with_names = {mention.sentence for mention in by_name}
    by_label = [
        each for each in by_label if each.sentence not in with_names or not document.folded[each.end - 1].isdigit()
    ]
    by_word = [] if by_label or named else list(_by_key_word(document, names))
    return sorted([*by_name, *by_label, *by_word], key=lambda mention: mention.start)


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> dict[str, int]:
    """Each name without its article, and the first or last two words of a long one if no other has them."""
    spellings: dict[str, int] = {}
    for option, name in enumerate(names):
        words = re.sub(r"(?i)^(?:the|an?) ", "", name).strip(" .!?\"“”'").split()
        spellings[" ".join(words)] = option
        for form in (" ".join(words[:2]), " ".join(words[-2:])) if len(words) > 2 else ():
            is_unique = sum(form.lower() in other.lower() for other in names) == 1
            if is_unique and form.istitle() and not GENERAL.issuperset(stems_of(form)):
                spellings.setdefault(form, option)
    return spellings


def _by_name(document: Document, names: tuple[str, ...]) -> Iterator[Mention]:
    spellings, done = _spellings(names), 0
    found = [match for match in phrases(*spellings).find(document) if match.certain and match.term in spellings]
    for match in sorted(found, key=lambda match: (match.start, -match.end)):
        sentence = document.sentence_at(match.start)
        is_common_word = " " not in match.term and document.source[match.start].islower() and len(found) > 1
        if sentence and match.start >= done and not is_common_word:
            done = match.end
            start = _with_lead_in(document, sentence, match.start)
            yield Mention(spellings[match.term], start, match.end, document.sentence_at(start) or sentence)


def _with_lead_in(document: Document, sentence: Sentence, start: int) -> int:
    """Where the reference starts, given "option C: The" before the name itself."""
    window = max(sentence.block.start, start - 24)
    found = _LEAD_IN.search(document.folded, window, start)
    return found.start() if found else start


def _by_label(document: Document, sentence: Sentence, options: int) -> Iterator[Mention]:
    at, folded = sentence.start, sentence.folded
    places: dict[int, tuple[int, int]] = {}
    if not sentence.stems.isdisjoint(_LABEL_STEMS):
        for found in _LETTER.finditer(sentence.text):
            letter = found[1] or found[2]
            is_a_word = (
                letter in "aAiI" and not (found[1] or "").isupper() and not _AS_A_LABEL.match(folded, found.end())
            )
            if not is_a_word and not _NOT_A_LABEL.search(folded, max(found.start() - 9, 0), found.start()):
                places[found.end()] = (found.start(), ord(letter.upper()) - ord("A"))
        for found in _BARE_NUMBER.finditer(folded) if sentence.block.kind != "row" else ():
            places[found.end()] = (found.start(1), int(found[1]) - 1)
        for found in _BY_NUMBER.finditer(folded):
            places[found.end()] = (found.start(), int(found[1]) - 1)
    if not sentence.stems.isdisjoint(_POSITIONS):
        for found in _BY_POSITION.finditer(folded):
            start = found.start() if folded.startswith("the", found.start()) else found.start(1)
            places[found.end()] = (start, options - 1 if found[1] == "last" else _ORDINALS.index(found[1]))
    for end, (start, option) in places.items():
        yield Mention(option, at + start, at + end, sentence)


def _by_key_word(document: Document, names: Sequence[str]) -> Iterator[Mention]:
    """ "Go with the bags", where one name alone has that word and the reply has no other way to refer."""
    terms = [frozenset(stems_of(name)) - GENERAL for name in names]
    owners = Counter(term for each in terms for term in each)
    keys = {term: option for option, each in enumerate(terms) for term in each if owners[term] == 1}
    for at, term in enumerate(document.stems):
        is_the_key = term in keys and at and document.words[at - 1] == "the"
        if is_the_key and (sentence := document.sentence_at(document.starts[at])):
            yield Mention(keys[term], document.starts[at - 1], document.ends[at], sentence)
