"""Calls to action in the copy itself."""

import re
from dataclasses import dataclass

from critbench.text.document import Document, Span
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import copy_spans
from critbench.text.words import words_of

_ACTIONS = {entry.split()[0] for entry in ENGLISH.entries("action")}
_PLAIN_ACTIONS = ENGLISH.words("plain_action")
_INVITATION = ENGLISH.cues("calls_to_action")
_CLAUSE = re.compile(
    r"(?:^|[,;:~|(\[>\"^.!?]| - | (?:and|or|so|then) )"
    r"[ \"'\[(^>]*+(?:(?:please|just|simply|now|so|then|go) )*(?=([a-z]+))"
)
_ADDRESS = re.compile(r"https?://|www\.|\w\.(?:com|org|net|io|co|app|example)\b|\d{3}[ -]\d{3}")
_BUTTON = re.compile(
    r"\[(?! ?(?:your|name|first|company|insert|product|brand|image|logo|photo|date))[^\]]{2,60}\]|\w *-?>\W*$"
)
_PLACE = ENGLISH.cues("place_to_act")
_PROMPT = re.compile(r"\b(?:now|today|here|below|online|free|us|ours?|yours?|link|app|store|more|code)\b")
_AS_A_NOUN = re.compile(r"\w+ (?:\w+ )?(?:is|are|was|were|has|have)\b|\w+ of\b|\w+ to (?:finish|end)\b")
_LABELS = {"cta", "button", "action", "link"}
_BLANK = re.compile(
    r"\W*(?:none|n/?a|tb[dc]|to (?:come|follow|be)|insert|add (?:a |your )?cta|cta|no cta|\W*$)"
)


@dataclass(frozen=True, slots=True)
class Call:
    """A line that asks the reader to act. It is not `certain` when it could be only a slogan."""

    start: int
    end: int
    text: str
    certain: bool


def calls_to_action(document: Document, deliverable: bool = False) -> list[Call]:
    """The lines of copy that ask the reader to do something. Talk about a call to action is not one."""
    calls = []
    for span in copy_spans(document, deliverable):
        certain = _asks_for_action(document, span)
        if certain is not None:
            calls.append(Call(span.start, span.end, document.source[span.start : span.end], certain))
    return calls


def _asks_for_action(document: Document, span: Span) -> bool | None:
    folded = document.folded[span.start : span.end]
    sentence = document.sentence_at(span.start)
    if sentence is None or _BLANK.match(folded):
        return None
    block = sentence.block
    label = block.label or (
        block.parent.text if block.parent and block.parent.index == block.index - 1 else ""
    )
    if (len(label) < 30 and _LABELS.intersection(words_of(label))) or _INVITATION.search(folded):
        return True
    if _ADDRESS.search(folded) or (_BUTTON.search(folded) and folded.endswith(">")):
        return True
    destination = bool(_BUTTON.search(folded))
    verdict = False if destination or block.kind == "code" else None
    for clause in _CLAUSE.finditer(folded):
        rest = folded[clause.end() : clause.end() + 80]
        if clause[1] in _ACTIONS and not _AS_A_NOUN.match(rest):
            words = words_of(rest)
            plain = words[0] in _PLAIN_ACTIONS or " ".join(words[:2]) in _PLAIN_ACTIONS
            if (
                destination
                or _PLACE.search(rest)
                or (plain and (clause.start() == 0 or _PROMPT.search(rest) or "," not in clause[0]))
            ):
                return True
            verdict = False
    return verdict
