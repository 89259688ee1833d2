"""How a constraint in plain words is read: what it forbids, what it requires, and what is left to judges."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from critbench.rules.lexicon import BRIEFS
from critbench.text.document import Document, Span
from critbench.text.lexicon import Cues
from critbench.text.words import words_of

Force = Literal["forbids", "requires", "prefers"]

_FORBIDS = BRIEFS.cues("forbids")
_REQUIRES = BRIEFS.cues("requires")
_PREFERS = BRIEFS.cues("prefers")
_FORBIDS_AFTER = BRIEFS.cues("forbids_after")
_REQUIRES_AFTER = BRIEFS.cues("requires_after")
_ALLOWS_AFTER = BRIEFS.cues("allows_after")
_CONDITION = BRIEFS.cues("condition")
_NOT_WORDING = BRIEFS.cues("not_wording")
_UNQUOTED = BRIEFS.cues("unquoted_words")
_MARK = BRIEFS.cues("mark")
_FILLER = BRIEFS.words("rule_words")
_MARK_NAMES = {"excl": "exclamation marks", "emoj": "emoji", "em": "em dashes", "hash": "hashtags"}
_LIST_ONLY = re.compile(r'(?:[ ,/&()]|""|\b(?:or|and|nor)\b)*')


@dataclass(frozen=True)
class Reading:
    """One constraint as the rules understand it."""

    constraint: str
    forbids: tuple[str, ...] = ()
    sometimes: tuple[str, ...] = ()  # those of `forbids` that come with a condition, so a use is `review`
    requires: tuple[str, ...] = ()
    prefers: tuple[str, ...] = ()  # wording that it allows or suggests
    marks: tuple[str, ...] = ()  # punctuation that it forbids
    prose: bool = True  # it says more than the rules can check
    conditional: bool = False

    @property
    def sentence(self) -> str:
        """The reading, for a user."""
        always = [f"“{phrase}”" for phrase in self.forbids if phrase not in self.sometimes]
        doubtful = [f"“{phrase}”" for phrase in self.sometimes]
        (doubtful if self.conditional else always).extend(self.marks)
        parts = [f"forbids {_listed(always)}"] if always else []
        if doubtful:
            parts.append(f"sends {_listed(doubtful)} to review, as it applies only in some cases")
        if self.requires:
            wanted = _listed([f"“{phrase}”" for phrase in self.requires])
            looked_for = "" if self.conditional else ", which the gate looks for in each piece"
            parts.append(f"asks for {wanted}{looked_for}")
        if not parts:
            return "Forbids no exact words, so only judges can check it."
        said = "; ".join(parts)
        return f"{said[0].upper()}{said[1:]}{'; the rest is for judges' if self.prose else ''}."


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def read_constraint(constraint: str) -> Reading:
    """Each quoted phrase takes its force from the nearest governing word in its clause."""
    text = Document(constraint.replace("`", '"'))
    by_force: dict[Force | None, list[str]] = {"forbids": [], "requires": [], "prefers": [], None: []}
    sometimes, marks, unread = [], [], []
    conditional = False
    for clause in _clauses(text):
        outline = text.unquoted[clause.start : clause.end]
        hedged = bool(_CONDITION.search(outline.replace("\0", "")))
        conditional |= hedged
        spans = [span for span in text.quotations if clause.start <= span.start < clause.end]
        for span in spans or _unquoted_words(outline, clause.start):
            quoted = bool(spans)
            before = text.unquoted[clause.start : span.start - quoted].replace("\0", "")
            after = text.unquoted[span.end + quoted : clause.end].replace("\0", "")
            phrase = constraint[span.start : span.end].strip()
            phrase = phrase.rstrip(",;").removesuffix("." if clause.end - span.end < 3 else "") or phrase
            force = _force(before, after)
            by_force[force] += [phrase] if phrase else []
            if force == "forbids" and (hedged or _NOT_WORDING.search(before)):
                sometimes.append(phrase)
            outline = (
                outline[: span.start - clause.start].ljust(span.end - clause.start)
                + outline[span.end - clause.start :]
            )
        for mark in _MARK.every(outline):
            if _force(outline[: mark.start()], outline[mark.end() :]) == "forbids":
                marks.append(next(name for key, name in _MARK_NAMES.items() if mark[0].startswith(key)))
                outline = outline.replace(mark[0], " " * len(mark[0]))
        unread += [word for word in words_of(outline) if word not in _FILLER]
    checked = by_force["forbids"] or marks
    return Reading(
        constraint,
        forbids=tuple(by_force["forbids"]),
        sometimes=tuple(sometimes),
        requires=tuple(by_force["requires"]),
        prefers=tuple(by_force["prefers"]),
        marks=tuple(dict.fromkeys(marks)),
        prose=bool(
            not checked or unread or sometimes or conditional or by_force["requires"] or by_force[None]
        ),
        conditional=conditional,
    )


def _clauses(text: Document) -> Iterator[Span]:
    start = 0
    for stop in re.finditer(r"(?<!e\.g)(?<!i\.e)[.;](?: |$)|$", text.unquoted):
        if stop.start() > start:
            yield Span(start, stop.start())
        start = stop.end()


def _unquoted_words(outline: str, offset: int) -> list[Span]:
    """The short list after "the words" or "never say"."""
    found = _UNQUOTED.search(outline)
    if not found:
        return []
    items = re.finditer(
        r"(?:^|,|\b(?:or|and|nor)\b)(?: *(?:or|and)\b)? *(.+?)(?= *(?:,|\b(?:or|and|nor)\b|$))",
        outline[found.end() :],
    )
    spans = []
    for item in items:
        words = item[1].split()
        if not 0 < len(words) <= 3 or _NO_PHRASE.intersection(words):
            break
        spans.append(Span(offset + found.end() + item.start(1), offset + found.end() + item.end(1)))
    return spans


_NO_PHRASE = BRIEFS.words("not_a_phrase")


def _force(before: str, after: str) -> Force | None:
    """What the words around a phrase do with it."""
    listing = _LIST_ONLY.match(after)
    rest = after[listing.end() if listing else 0 :]
    if _ALLOWS_AFTER.search(rest):
        return "prefers"
    if _FORBIDS_AFTER.search(rest):
        return "forbids"
    if _REQUIRES_AFTER.search(rest):
        return "requires"
    governors: list[tuple[int, int, Force]] = []
    forces: tuple[tuple[Force, Cues], ...] = (
        ("prefers", _PREFERS),
        ("requires", _REQUIRES),
        ("forbids", _FORBIDS),
    )
    for force, cues in forces:
        governors += [(found.end(), -found.start(), force) for found in cues.every(before)]
    return max(governors)[2] if governors else None
