"""Mechanical constraints: punctuation that a brand forbids, and wording that it requires."""

import re
from collections.abc import Iterator, Sequence

from critbench.model.result import Finding, Severity
from critbench.rules.constraints import Reading
from critbench.rules.context import Context
from critbench.rules.findings import absence, quoting
from critbench.rules.lexicon import BRIEFS
from critbench.rules.talking import wants_copy, wants_it_final
from critbench.text.document import Document, parse
from critbench.text.lexicon import content_stems
from critbench.text.markup import without_code
from critbench.text.mentions import standing
from critbench.text.phrases import phrases
from critbench.text.roles import copy_spans, role_at, roles
from critbench.text.words import stems_of

_MARKS = {
    "exclamation marks": "[!！‼❗]",
    "emoji": "[\U0001f000-\U0001faff\u2600-\u2604\u2614\u2615\u2639\u263a\u26a0-\u26fd\u2705\u2708-\u270d\u2728"
    "\u2744\u274c\u2753-\u2757\u2764\u2b50\u231a\u231b\u23f0-\u23f3]|.\ufe0f",
    "em dashes": "—",
    "semicolons": r";(?!-?\))",
    "hashtags": r"(?<![\w&/#])#(?![0-9a-fA-F]{6}\b)[^\W\d]\w",
}
_OF_ANY_RULE = frozenset(
    stems_of(" ".join(BRIEFS.entries("rule_words")) + " end carry contain close finish line publish release go live")
)


def forbidden_marks(
    document: Document, context: Context, readings: Sequence[Reading], allowed: Sequence[str]
) -> Iterator[Finding]:
    """A finding for each sentence of copy that has a forbidden mark, outside the brand's `allowed` wording."""
    by_mark = {mark: reading for reading in readings for mark in reading.marks}
    for mark, reading in by_mark.items():
        pattern = re.compile(_MARKS[mark])
        if not pattern.search(document.source):
            continue
        is_for_readers, text = wants_copy(context), without_code(document)
        for wording in filter(pattern.search, allowed):
            text = re.sub(rf"{re.escape(wording)}(?!(?<=\w)\w)", lambda own: " " * len(own[0]), text, flags=re.I)
        for start, end in copy_spans(document, context.deliverable):
            if pattern.search(text, start, end):
                in_copy = _is_copy(document, start, is_for_readers, context.deliverable)
                severity: Severity = "fail" if in_copy and not reading.conditional else "review"
                doubt = "" if severity == "fail" else " Does it apply to this line?"
                message = f"The rule “{reading.constraint}” forbids {mark}.{doubt}"
                yield quoting(document, start, end, "forbidden_mark", severity, message, f"Take out the {mark}.")


def _is_copy(document: Document, start: int, is_for_readers: bool, deliverable: bool) -> bool:
    """Unmarked text is copy when copy was asked for, unless it may be a greeting or a parting word."""
    role, sentence = role_at(document, start, deliverable), document.sentence_at(start)
    if role != "prose" or not is_for_readers or sentence is None:
        return role == "copy"
    at_an_edge = sentence.block.index in (0, len(document.blocks) - 1)
    return not at_an_edge or set(roles(document)) == {"prose"}


def missing_phrases(document: Document, context: Context, readings: Sequence[Reading]) -> Iterator[Finding]:
    """Required wording that finished copy lacks. Whether a rough draft needs it is for judges to say."""
    for reading in readings:
        if not (reading.requires and _applies(reading, document, context)):
            continue
        there = {
            match.term
            for match in phrases(*reading.requires).find(document)
            if standing(document, match.start, match.end, context.deliverable) != "mention"
        }
        missing = [phrase for phrase in reading.requires if phrase not in there]
        if missing and not (there and " or " in reading.constraint):
            message = f"The rule “{reading.constraint}” asks for wording that is not here. Does this piece need it?"
            yield absence("required_phrase", "review", message, f"Add “{missing[0]}”.")


def _applies(reading: Reading, document: Document, context: Context) -> bool:
    """Whether this is finished copy of the kind that the rule names, or the client asks for that very kind."""
    rule = parse(reading.constraint).unquoted.replace("\0", " ")
    scope = set(content_stems(stems_of(rule))) - _OF_ANY_RULE
    asked_for = not scope.isdisjoint(parse(context.request).vocabulary)
    if not (context.deliverable or copy_spans(document)):
        return False
    if context.deliverable or wants_it_final(context):
        return asked_for or not (reading.conditional and scope and scope.isdisjoint(document.vocabulary))
    return context.stage == "execution" and wants_copy(context) and (asked_for or not scope)
