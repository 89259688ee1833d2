"""The findings on one piece, each with its place in the file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from critbench.files.documents import Piece
from critbench.gating.typesetting import AsRead, as_read, set_apart
from critbench.model.result import Finding
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook
from critbench.text.disguises import is_foreign
from critbench.text.document import parse

# What matters in text that travels with the copy. Its tone and its deadlines do not.
_TERM_RULES = ("banned_phrase", "competitor")
_PHRASE_RULES = (*_TERM_RULES, "forbidden_phrase")
_LINK_ADDRESS = re.compile(r"""(?:\]\(|\b(?:href|src)=["'])[^\s()"'\]]*\Z""")
_LONGEST_ADDRESS = 500
_NOT_COPY = "It is not in the copy, but whoever gets the file can see it."
_PLACES_NAMED = 6


class Checked(NamedTuple):
    findings: list[Finding]
    is_foreign: bool  # so its pressure tactics went unread


@dataclass(frozen=True)
class Checker:
    """One brand's hard rules, under one brief."""

    rulebook: Rulebook
    brief: str
    review_pictures: bool = False

    def rule_findings(self, text: str) -> list[Finding]:
        return self.rulebook.check(text, Context(earlier=(self.brief,) if self.brief else (), deliverable=True))

    def check(self, piece: Piece, judged: list[Finding] | None = None) -> Checked:
        """What the rules find in the piece's text. `judged` is their first look, as judges have settled it."""
        return Checked(self._on_copy(piece, judged), piece.is_copy and is_foreign(parse(piece.text)))

    def _on_copy(self, piece: Piece, judged: list[Finding] | None) -> list[Finding]:
        if not piece.has_text:
            return []
        text = piece.text
        findings = self.rule_findings(text) if judged is None else judged
        if view := as_read(text):
            again = self.rule_findings(view.text)
            still_missing = {found.message for found in again if not found.quote}
            findings = [one for one in findings if one.rule != "required_phrase" or one.message in still_missing]
            findings += _revealed(text, view, again, findings)
        if view := set_apart(piece):
            again = [found for found in self.rule_findings(view.text) if found.rule in _PHRASE_RULES]
            why = "It touches other letters in the source, but may be shown apart from them."
            findings = [*findings, *(_doubted(one, why) for one in _revealed(text, view, again, findings))]
        if piece.is_copy:
            return [_in_its_place(found, piece) for found in findings]
        return [_doubted(found, "This may be a label and not copy.") for found in findings if found.quote]

    def around_copy(self, piece: Piece) -> Iterator[Finding]:
        """What was not read, and forbidden terms in comments and links."""
        for gap in piece.unread:
            yield Finding(rule="unread", severity="review", message=gap.reason, location=gap.location, fix=gap.fix)
        if self.review_pictures and (pictures := [one for one in piece.unseen if one[1] != "script"]):
            message = f"{unseen_lines(pictures)[0]}."
            yield Finding(rule="unread", severity="review", message=message, fix="Check them by eye.")
        for aside in dict.fromkeys(piece.asides):
            for found in self.rule_findings(aside.text):
                if found.rule in _TERM_RULES:
                    doubt = _doubted(found, _NOT_COPY)
                    yield doubt.model_copy(update={"location": aside.location, "start": None})


def _revealed(text: str, view: AsRead, in_view: list[Finding], known: list[Finding]) -> Iterator[Finding]:
    """The findings that only this view of the text could show, with their quotes from the text itself."""
    covered = {(one.rule, (one.start or 0) + at) for one in known for at in range(len(one.quote))}
    for found in in_view:
        if found.start is None:
            continue
        span = found.start, found.start + len(found.quote)
        start, end = view.source_span(*span)
        is_new = all((found.rule, at) not in covered for at in range(start, end))
        if is_new and _with_edges(text, start, end) != _with_edges(view.text, *span):
            yield found.model_copy(update={"start": start, "quote": text[start:end]})


def _with_edges(text: str, start: int, end: int) -> tuple[bool, str, bool]:
    return text[start - 1 : start].isalnum(), text[start:end], text[end : end + 1].isalnum()


def _in_its_place(finding: Finding, piece: Piece) -> Finding:
    """A phrase is no certain fault in a link's address, or where the layout parts its words."""
    start = finding.start
    if start is None or finding.severity != "fail" or finding.rule not in _PHRASE_RULES:
        return finding
    if piece.spans_a_break(start, start + len(finding.quote)):
        return _doubted(finding, "Its words may belong to separate cells or paragraphs.")
    if _LINK_ADDRESS.search(piece.text, max(0, start - _LONGEST_ADDRESS), start):
        return _doubted(finding, _NOT_COPY)
    return finding


def _doubted(finding: Finding, why: str) -> Finding:
    return finding.model_copy(update={"severity": "review", "message": f"{finding.message} {why}"})


def placed(findings: Iterable[Finding], piece: Piece) -> list[Finding]:
    """Findings on the piece's text, with the place of each in the file."""
    return [
        finding.model_copy(
            update={"location": "" if finding.start is None else piece.locate(finding.start), "turn": None}
        )
        for finding in findings
    ]


def unseen_lines(unseen: list[tuple[str, str]]) -> list[str]:
    """The pictures, films and scripts of a piece, in one line. Empty where it has none."""
    if not unseen:
        return []
    kinds = [(kind, len(list(group))) for kind, group in groupby(sorted(kind for _, kind in unseen))]
    counted = " and ".join(f"{count} {kind}{'s' * (count > 1)}" for kind, count in kinds)
    places = list(dict.fromkeys(re.sub(r", layout$", "", place) for place, _ in unseen))
    more = f" and {len(places) - _PLACES_NAMED} more" if len(places) > _PLACES_NAMED else ""
    return [f"Any words in {counted} were not read ({'; '.join(places[:_PLACES_NAMED])}{more})"]
