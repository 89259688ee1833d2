"""The changes that a client's feedback asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from critbench.grading.offline.drafts import supplied_copy
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, LEXICON, Terms, stems_in
from critbench.text.concepts import NUMBER_WORDS
from critbench.text.document import Document, Sentence, per_document
from critbench.text.roles import marked_roles
from critbench.text.words import stems_of, words_of

Kind = Literal["add", "remove", "keep", "limit", "shorter", "longer", "looser", "calmer", "plainer", "open"]

_MANNERS: tuple[Kind, ...] = ("shorter", "longer", "looser", "calmer", "plainer")
_WANTS = {
    kind: LEXICON.cues(f"wants_{kind}")
    for kind in (*_MANNERS, "swap", "removal", "addition", "kept", "limit")
}
_OPEN_ENDED, _EDITING = LEXICON.cues("open_ended"), stems_in("editing")
_VERBS = "|".join(LEXICON.entries("change_verb"))
_CLAUSE_END = re.compile(
    rf"(?:[,;:~]| and| but| then| plus)(?: ++(?:and|but|then|also|please))*+ ++(?:\(?\d\) ?)?(?=(?:{_VERBS})\b)|; "
)
_PART = re.compile(rf"\b(?:{'|'.join(LEXICON.entries('part'))})\b")
_PLACE = re.compile(rf"\b(?:in|into|to|from|of|on|for) the ({_PART.pattern})|^\W*(?:the )?({_PART.pattern})")
_WHY = re.compile(
    r",? (?:because|since|so that|as it|as they|if it's there|if you|which|it's|it is|"
    r"they're)\b.*|, (?:so|as|we|it|they) .*| ~.*"
)
_QUOTED = re.compile(r"\"([^\"]{1,200})\"|(?<!\w)'([^\"]{2,200}?)'(?!\w)")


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
    found: dict[object, Change] = {}
    for sentence, role in zip(request.sentences, marked_roles(request), strict=True):
        if role != "copy" and sentence.end not in pasted:
            for start, end in _clauses(request, sentence):
                for change in _changes(request.folded[start:end], request.source[start:end].strip(" .,;")):
                    found.setdefault((change.kind, change.terms, change.phrase, change.part), change)
    has_limit = any(change.kind == "limit" and change.part in (None, "body") for change in found.values())
    return [change for change in found.values() if not (has_limit and change.kind == "shorter")]


def _clauses(request: Document, sentence: Sentence) -> Iterator[tuple[int, int]]:
    start = sentence.start
    for cut in _CLAUSE_END.finditer(request.folded, sentence.start, sentence.end):
        if not request.quotation_at(cut.start()):
            yield start, cut.start()
            start = cut.end()
    yield start, sentence.end


def _changes(clause: str, asked: str) -> Iterator[Change]:
    unquoted = _QUOTED.sub(lambda quoted: '"' * len(quoted[0]), clause)
    if limit := _WANTS["limit"].search(unquoted):
        most = _amount(limit["limit"]) - bool(limit.groupdict().get("strict"))
        part = _PART.search(unquoted)
        unit = "word" if "word" in limit[0] else "character"
        yield Change("limit", asked, part=part[0] if part else None, limit=most, unit=unit)
        return
    if manners := [kind for kind in _MANNERS if _WANTS[kind].search(unquoted)]:
        yield from (Change(kind, asked) for kind in manners)
        return
    place = _PLACE.search(unquoted)
    part_name = (place[1] or place[2]) if place else None
    for cue in ("swap", "kept", "removal", "addition"):
        found = _WANTS[cue].search(unquoted)
        if found is None or (cue == "kept" and re.search(r"\b(?:out|off)\b", unquoted)):
            continue
        sides = {side: clause[slice(*found.span(side))] for side, text in found.groupdict().items() if text}
        if "old" in sides:
            if "new" in sides and (named := _PART.search(sides["old"])) and '"' not in sides["old"]:
                part_name = named[0]
            yield _content("remove", sides["old"], asked, part_name)
        if "new" in sides:
            vague = (
                cue == "addition"
                and _OPEN_ENDED.search(sides["new"])
                and not re.search(r"[\d\"]", sides["new"])
            )
            yield _content(
                "keep" if cue == "kept" else "open" if vague else "add", sides["new"], asked, part_name
            )
        return


def _amount(text: str) -> int:
    words = words_of(text)
    return (
        int(text)
        if text.isdigit()
        else 100
        if "hundred" in words
        else sum(map(NUMBER_WORDS.__getitem__, words))
    )


def _content(kind: Kind, text: str, asked: str, part: str | None) -> Change:
    if quoted := _QUOTED.search(text):
        phrase = (quoted[1] or quoted[2]).strip(" .,")
        return Change(kind, asked, frozenset(stems_of(phrase)) - GRAMMAR, phrase, part)
    return Change(kind, asked, frozenset(stems_of(_WHY.sub("", text))) - GRAMMAR - _EDITING, part=part)


def telling(terms: Terms) -> Terms:
    """The terms that best show a change: particular words and figures, where there are any."""
    return frozenset(term for term in terms if term not in GENERAL or term.isdigit()) or terms
