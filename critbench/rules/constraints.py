"""How a constraint in plain words is read: what it forbids, what it requires, and what is left to judges."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from critbench.rules.lexicon import BRIEFS
from critbench.text.document import Document, Span
from critbench.text.lexicon import Cues
from critbench.text.words import fold, words_of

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
_NO_PHRASE = BRIEFS.words("not_a_phrase")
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
    sometimes: list[str] = []
    marks: list[str] = []
    unread, conditional = False, False
    for clause in _clauses(text):
        outline = text.unquoted[clause.start : clause.end].replace("\0", "")
        hedged = bool(_CONDITION.search(outline))
        conditional |= hedged
        for phrase, before, after in _phrases(text, clause):
            force = _force(before, after)
            by_force[force].append(phrase)
            if force == "forbids" and (hedged or _NOT_WORDING.search(before)):
                sometimes.append(phrase)
            outline = outline if '"' in outline else outline.replace(fold(phrase), " ")
        for mark in _MARK.every(outline):
            if _force(mark.string[: mark.start()], mark.string[mark.end() :]) == "forbids":
                marks.append(next(name for start, name in _MARK_NAMES.items() if mark[0].startswith(start)))
                outline = outline.replace(mark[0], " ")
        unread |= not _FILLER.issuperset(words_of(outline))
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


def _phrases(text: Document, clause: Span) -> Iterator[tuple[str, str, str]]:
    """Each phrase that a clause holds up, with the words before and after it."""
    quoted = [span for span in text.quotations if clause.start <= span.start < clause.end]
    margin = 1 if quoted else 0
    for start, end in quoted or _unquoted_words(text.folded[clause.start : clause.end], clause.start):
        # A comma or a last stop inside the quotation marks is the sentence's own.
        phrase = text.source[start:end].strip().rstrip(",;").removesuffix("." if clause.end - end < 3 else "")
        before, after = text.unquoted[clause.start : start - margin], text.unquoted[end + margin : clause.end]
        if phrase:
            yield phrase, before.replace("\0", ""), after.replace("\0", "")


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
