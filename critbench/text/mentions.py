"""Whether words are used, or only mentioned in order to set them aside.

Three things decide it: where the words stand (copy or talk), whether they are held up as words (in quotation
marks, or after "the word"), and the nearest verb that governs them ("dropped", "went with").
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from critbench.text.document import Document, Sentence, Span
from critbench.text.lexicon import ENGLISH
from critbench.text.phrases import Match, phrases
from critbench.text.roles import Role, marked_roles, role_at, speaks_of_the_work
from critbench.text.words import words_of

Standing = Literal["use", "unsure", "mention"]
Governor = Literal["dropped", "negated", "faulted", "attributed", "offered"]

_SET_ASIDE = ENGLISH.cues("set_aside")
_BARE_NEGATION = ENGLISH.cues("bare_negation")
_SET_ASIDE_AFTER = ENGLISH.cues("set_aside_after")
_FAULTED = ENGLISH.cues("faulted")
_FAULTED_BEFORE = ENGLISH.cues("faulted_before")
_PUT_FORWARD = ENGLISH.cues("put_forward")
_ATTRIBUTED = ENGLISH.cues("attributed")
_TURN = ENGLISH.cues("turn")
_AS_WORDS = ENGLISH.cues("as_words")
_EDITING = ENGLISH.cues("editing")
_OF_THE_RULES = ENGLISH.cues("of_the_rules")
_REACH_ENDS = ENGLISH.cues("reach_ends")
_UNDONE = re.compile(
    r"(?:n't|\bnot|\bnever|\bno|cannot|\bhard to|impossible to) (?:\w+ly |bring myself to |want to |to )?$"
)
_EXCHANGE = re.compile(r"replac|swap|chang|trad|switch|reword|soften")
_IN_EXCHANGE = re.compile(r"\S.* (?:with|for|to|into|by)\b|^ *(?:in|with|for|to|by)\b|>")
_FILLER = ENGLISH.words("about_words")
_COPY_VOICE = re.compile(
    r"^\W*(?:don't |never |no |not |\w+(?<!ed)(?<!ing)(?<!s) )(?:the |your |more )?$|\b(?:we|you|our)\b"
)
_KEPT = re.compile(
    r"\b(?:keep|kep|leav|left|tak|took|edit|cut)\w* "
    r"(?:(?:the|any|all|words?|names?|mentions?|of|and|or) |[\w\"]+,? (?=or|and)|\"\",? )*$"
)
_OUT = re.compile(r"(?:,? (?:(?:and|or) )?(?:\"\"|\w+)){0,3}? (?:out|off)\b(?! (?:for|to|on (?!purpose)))")
_WINDOW = 240
_REACH = 7  # telling words between a verb and what it governs


@dataclass(frozen=True, slots=True)
class Setting:
    """What surrounds a stretch of text. In `before` and `after`, other quotations are emptied."""

    sentence: Sentence
    role: Role
    quotation: Span | None
    named: bool  # held up as words
    before: str
    after: str
    governor: Governor | None
    distance: int  # words between the governor and the stretch


def setting_of(document: Document, start: int, end: int, deliverable: bool = False) -> Setting | None:
    """How a stretch is set in its sentence. None in a text without sentences."""
    quotation = document.quotation_at(start)
    outer = Span(quotation.start - 1, max(quotation.end + 1, end)) if quotation else Span(start, end)
    sentence, closing = document.sentence_at(outer.start), document.sentence_at(outer.end - 1)
    if sentence is None or closing is None:
        return None
    opening, block = max(sentence.start, outer.start - _WINDOW), sentence.block
    if opening < block.body_start <= outer.start and block.label.count(" ") < 2:
        opening = max(opening, document.folded.rfind(":", opening, block.body_start))  # a name governs nothing
    before = document.unquoted[opening : outer.start].replace("\0", "")
    after = document.unquoted[outer.end : min(closing.end, outer.end + _WINDOW)].replace("\0", "")
    role = role_at(document, outer.start, deliverable)
    emphasised = role == "talk" and document.source[start - 1 : start] in ("*", "_", "`")
    if quotation:
        named = quotation.end - quotation.start <= end - start + 12
    else:
        named = emphasised or bool(_AS_WORDS.search(before[-80:]))
    governor, distance = _governor(before, after)
    return Setting(sentence, role, quotation, named, before, after, governor, distance)


def _governor(before: str, after: str) -> tuple[Governor | None, int]:
    turns = [found.end() for found in _TURN.every(before)]
    clause = before[max([before.rfind(";") + 1, *turns]) :]
    aside = max(_SET_ASIDE.every(clause), key=lambda found: found.end(), default=None)
    if aside and (reach := _reach(clause, aside)) is not None:
        return "dropped", reach
    rest = after[: min([len(after), *(found.start() for found in _TURN.every(after))])].partition(";")[0]
    if _KEPT.search(clause[-80:]) and _OUT.match(rest):
        return "dropped", 0
    if (found := _SET_ASIDE_AFTER.search(rest)) and (distance := _words(rest[: found.start()])) <= _REACH:
        return "dropped", distance
    if _BARE_NEGATION.search(clause[-60:]):
        return "negated", 0
    if (found := _FAULTED.search(rest)) and not _UNDONE.search(rest[: found.start()]):
        return "faulted", _words(rest[: found.start()])
    if _FAULTED_BEFORE.search(clause[-60:]):
        return "faulted", 0
    if _ATTRIBUTED.search(clause[-80:]):
        return "attributed", 0
    offered = _PUT_FORWARD.search(clause[-30:]) or _is_presented(clause, after)
    return ("offered" if offered or (aside and _EXCHANGE.match(aside[0])) else None), 0


def _is_presented(before: str, after: str) -> bool:
    """After an arrow, or after a colon with no verb of its own to follow."""
    lead = before.rstrip()[-1:]
    return lead == ">" or (lead == ":" and not re.match(r"[^.~(]*\b(?:is|are|was|were)\b", after))


def _reach(clause: str, verb: re.Match[str]) -> int | None:
    """How far the verb is from the end of the clause, if it governs what comes there."""
    gap = clause[verb.end() :]
    if _UNDONE.search(clause[: verb.start()]) or _REACH_ENDS.search(gap):
        return None
    if _EXCHANGE.match(verb[0]) and _IN_EXCHANGE.search(gap):
        return None
    if verb[0].startswith(("instead", "rather", "in place")) and re.search(r",(?! *(?:or|and)\b)", gap):
        return None
    *listed, last = (_words(item) for item in re.split(r",|/|\b(?:or|and|nor)\b", gap))
    distance = last + sum(size for size in listed if size > 2)
    return distance if distance <= _REACH else None


def _words(text: str) -> int:
    return sum(word not in _FILLER for word in words_of(text))


def standing(document: Document, start: int, end: int, deliverable: bool = False) -> Standing:
    """How the text means this stretch."""
    if not deliverable and is_struck_out(document, start, end):
        return "mention"
    setting = setting_of(document, start, end, deliverable)
    return standing_in(document, setting, deliverable) if setting else "use"


def is_struck_out(document: Document, start: int, end: int) -> bool:
    """Whether Markdown draws a line through this stretch."""
    before = document.source[max(start - _WINDOW, 0) : start].rpartition("\n")[2]
    return before.count("~~") % 2 == 1 and "~~" in document.source[end : end + _WINDOW]


def standing_in(document: Document, setting: Setting, deliverable: bool = False) -> Standing:
    """How the text means a stretch that is set like this."""
    governor, role = setting.governor, setting.role
    held_up = setting.named or setting.quotation is not None
    if role == "rejected":
        replaces = governor == "offered" and bool(re.search(r'""|>', setting.before))
        return "use" if replaces else "unsure" if deliverable else "mention"
    spoken_of = setting.named and (role == "talk" or (role == "prose" and _words(setting.before + setting.after) > 0))
    if governor == "offered" or (governor is None and not spoken_of):
        return "use"
    editing = bool(_EDITING.search(f'{setting.before}""{setting.after}'))
    if role == "copy":
        # Only a writer's aside can excuse words in the copy itself.
        if held_up and editing and governor in ("dropped", "negated"):
            return "unsure" if deliverable else "mention"
        return "use"
    if held_up:
        if governor is None:
            nearby = document.sentences[max(setting.sentence.index - 1, 0) : setting.sentence.index + 2]
            return "mention" if any(map(_OF_THE_RULES.search, nearby)) else "unsure"
        reported = governor == "dropped" and setting.named and not _COPY_VOICE.search(setting.before)
        return "mention" if role == "talk" or editing or reported else "unsure"
    noted = marked_roles(document)[setting.sentence.index] == "talk"
    if governor == "dropped" and editing and setting.distance <= 1:
        return "mention" if role == "talk" else "unsure"
    if role == "talk" and (noted or speaks_of_the_work(document, setting.sentence)):
        return "unsure"
    return "use"


def uses(document: Document, terms: Iterable[str], deliverable: bool = False) -> list[Match]:
    """Where the text uses one of these terms, or an inflection of it, and does not merely mention it."""
    return [
        match
        for match in phrases(*terms).find(document)
        if match.certain and standing(document, match.start, match.end, deliverable) == "use"
    ]
