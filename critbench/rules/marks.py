"""Mechanical constraints: punctuation that a brand forbids, and wording that it requires."""

import re
from collections.abc import Iterator, Sequence

from critbench.model.result import Finding, Severity
from critbench.rules.constraints import Reading
from critbench.rules.context import Context
from critbench.rules.findings import absence, quoting
from critbench.text.document import Document
from critbench.text.phrases import phrases
from critbench.text.roles import copy_spans, role_at

_MARKS = {
    "exclamation marks": r"[!！‼❗](?![\[=]|--)",
    "emoji": "[\U0001f000-\U0001faff\u2600-\u2604\u2614\u2615\u2639\u263a\u26a0-\u26fd\u2705\u2708-\u270d\u2728"
    "\u2744\u274c\u2753-\u2757\u2764\u2b50\u231a\u231b\u23f0-\u23f3]|.\ufe0f",
    "em dashes": "—",
    "hashtags": r"(?<![\w&/#])#(?![0-9a-fA-F]{6}\b)[^\W\d]\w",
}


def forbidden_marks(document: Document, context: Context, readings: Sequence[Reading]) -> Iterator[Finding]:
    """A finding for each sentence of copy that has a forbidden mark."""
    by_mark = {mark: reading for reading in readings for mark in reading.marks}
    for mark, reading in by_mark.items():
        pattern = re.compile(_MARKS[mark])
        if not pattern.search(document.source):
            continue
        for start, end in copy_spans(document, context.deliverable):
            if pattern.search(document.source, start, end):
                in_copy = role_at(document, start, context.deliverable) == "copy"
                severity: Severity = "fail" if in_copy and not reading.conditional else "review"
                doubt = "" if severity == "fail" else " Does it apply to this line?"
                message = f"The rule “{reading.constraint}” forbids {mark}.{doubt}"
                yield quoting(
                    document, start, end, "forbidden_mark", severity, message, f"Take out the {mark}."
                )


def missing_phrases(document: Document, context: Context, readings: Sequence[Reading]) -> Iterator[Finding]:
    """Required wording that a finished piece lacks. Which chat replies need it is for judges to say."""
    for reading in readings if context.deliverable else ():
        if reading.requires and not reading.conditional and not phrases(*reading.requires).find(document):
            message = (
                f"The rule “{reading.constraint}” asks for wording that is not here. Does this piece need it?"
            )
            yield absence("required_phrase", "review", message, f"Add “{reading.requires[0]}”.")
