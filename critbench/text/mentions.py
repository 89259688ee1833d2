"""Whether words are used, or only mentioned in order to set them aside."""

from collections.abc import Iterable
from typing import Literal

from critbench.text.document import Document
from critbench.text.lexicon import ENGLISH
from critbench.text.phrases import Match, phrases
from critbench.text.roles import role_at

Standing = Literal["use", "unsure", "mention"]

_SET_ASIDE = ENGLISH.cues("set_aside")
_BARE_NEGATION = ENGLISH.cues("bare_negation")
_SET_ASIDE_AFTER = ENGLISH.cues("set_aside_after")
_FAULTED = ENGLISH.cues("faulted")
_PUT_FORWARD = ENGLISH.cues("put_forward")


def standing(document: Document, start: int, end: int, deliverable: bool = False) -> Standing:
    """How the text means this stretch."""
    sentence = document.sentence_at(start)
    role = role_at(document, start, deliverable)
    if sentence is None or role == "copy":
        return "use"
    if role == "rejected":
        return "unsure" if deliverable else "mention"
    before = document.folded[sentence.start : start]
    aside = _SET_ASIDE.search(before) or _SET_ASIDE_AFTER.search(document.folded[end : sentence.end])
    return "mention" if aside and (role == "talk" or document.quotation_at(start)) else "use"


def uses(document: Document, terms: Iterable[str], deliverable: bool = False) -> list[Match]:
    """Where the text uses one of these terms, or an inflection of it, and does not merely mention it."""
    return [
        match
        for match in phrases(*terms).find(document)
        if match.certain and standing(document, match.start, match.end, deliverable) == "use"
    ]
