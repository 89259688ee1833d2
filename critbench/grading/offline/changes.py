"""The changes that a client's feedback asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from critbench.grading.offline.drafts import supplied_copy
from critbench.grading.offline.vocabulary import GRAMMAR, LEXICON, Terms, stems_in
from critbench.text.concepts import NUMBER_WORDS
from critbench.text.document import Document, Sentence, per_document
from critbench.text.roles import marked_roles
from critbench.text.words import stems_of, words_of

# `open` is an addition described by its effect. `cited` is wording or a figure that the client brings up with
# no verb that rules know.
Kind = Literal["add", "remove", "keep", "open", "cited", "limit", "shorter", "longer", "looser", "calmer", "plainer"]

_MANNERS: tuple[Kind, ...] = ("shorter", "longer", "looser", "calmer", "plainer")
_OPEN_ENDED, _PRAISE, _PART = map(LEXICON.cues, ("open_ended", "praise", "names_a_part"))
_PLACE, _EDITING = LEXICON.cues("places_in_a_part"), stems_in("editing")
_CITED = re.compile(r'"{3,}|\$ ?\d[\d.,]*|\b0\d{2,4}[ -]\d[\d -]{4,8}\d')


@dataclass(frozen=True)
class Change:
    """One thing asked for. `phrase` is wording that the client quoted; otherwise `terms` stand for it."""

    kind: Kind
    asked: str  # in the client's words
    terms: Terms = frozenset()
    phrase: str = ""
    part: str | None = None
    limit: int = 0
    unit: str = "word"


@per_document
def changes_asked(request: Document) -> list[Change]:
    """Each change, in order. A draft that the client pasted is not read as a request."""
    pasted = {span.end for span in supplied_copy(request) if not request.quotation_at(span.start)}
    # Quoted wording is no instruction, whatever verbs it has.
    masked = list(request.folded)
    for start, end in request.quotations:
        masked[start - 1 : end + 1] = '"' * (end - start + 2)
    unquoted, found = "".join(masked), dict[object, Change]()
    for sentence, role in zip(request.sentences, marked_roles(request), strict=True):
        is_draft = sentence.end in pasted or (role == "copy" and sentence.block.quoted)
        for start, end in () if is_draft else _clauses(unquoted, sentence):
            for change in _changes(unquoted[start:end], request.source[start:end]):
                found.setdefault((change.kind, change.terms, change.phrase, change.part), change)
    has_limit = any(change.kind == "limit" and change.part in (None, "body") for change in found.values())
    return [change for change in found.values() if not (has_limit and change.kind == "shorter")]


@cache
def _clause_end() -> re.Pattern[str]:
    verbs, subjects = ("|".join(LEXICON.entries(name)) for name in ("change_verb", "clause_subject"))
    joint = r"(?: ++(?:and|but|then|also|please))*+ ++(?:\(?\d\) ?)?"
    return re.compile(rf"(?:[,:~]| and| but| then| plus){joint}(?=(?:{verbs})\b)|[,:]{joint}(?=(?:{subjects})\b)|; ")


def _clauses(unquoted: str, sentence: Sentence) -> Iterator[tuple[int, int]]:
    start = sentence.start
    for cut in _clause_end().finditer(unquoted, sentence.start, sentence.end):
        # "The joke is flat, drop it" names its object only once.
        if not LEXICON.cues("refers_back").search(unquoted[cut.end() : min(cut.end() + 40, sentence.end)]):
            yield start, cut.start()
            start = cut.end()
    yield start, sentence.end


def _changes(clause: str, source: str) -> Iterator[Change]:
    """`clause` is `source` folded, with its quotations masked."""
    asked = source.strip(" .,;*")
    if limit := _wants("limit", clause):
        most = _amount(limit["limit"]) - bool(limit.groupdict().get("strict"))
        part = _PART.search(clause)
        unit = "word" if "word" in limit[0] else "character"
        yield Change("limit", asked, part=part[0] if part else None, limit=most, unit=unit)
    elif manners := [kind for kind in _MANNERS if _wants(kind, clause)]:
        yield from (Change(kind, asked) for kind in manners)
    else:
        yield from _edits(clause, source, asked)


def _wants(what: str, clause: str) -> re.Match[str] | None:
    return LEXICON.cues(f"wants_{what}").search(clause)


def _edits(clause: str, source: str, asked: str) -> Iterator[Change]:
    place = _PLACE.search(clause)
    part = place["part"] if place else None

    def change(kind: Kind, start: int, end: int) -> Change:
        if quoted := re.search('"{3,}', clause[start:end]):
            phrase = source[start + quoted.start() + 1 : start + quoted.end() - 1].strip(" .,")
            return Change(kind, asked, frozenset(stems_of(phrase)) - GRAMMAR, phrase, part)
        why = LEXICON.cues("explains_why").search(clause[start:end])
        stems = stems_of(source[start : start + why.start() if why and why.start() else end])
        return Change(kind, asked, frozenset(stems) - GRAMMAR - _EDITING, part=part)

    for what in ("kept", "swap", "removal", "addition", "gone"):
        if found := _wants(what, clause):
            sides = {side: found.span(side) for side, text in found.groupdict().items() if text}
            if what == "swap" and (named := _PART.search(found["old"])):
                part = named[0]
            if "old" in sides:
                yield change("remove", *sides["old"])
            if "new" in sides:
                is_open = (
                    what == "addition" and _OPEN_ENDED.search(found["new"]) and not re.search(r'[\d"]', found["new"])
                )
                yield change("keep" if what == "kept" else "open" if is_open else "add", *sides["new"])
            return
    if not _PRAISE.search(clause):
        yield from (change("cited", *cited.span()) for cited in _CITED.finditer(clause))


def _amount(text: str) -> int:
    if text.isdigit():
        return int(text)
    return 100 if "hundred" in text else sum(NUMBER_WORDS[word] for word in words_of(text))
