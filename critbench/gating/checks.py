"""The findings on one piece, each with its place in the file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from critbench.files.documents import Piece
from critbench.gating.typesetting import as_read
from critbench.model.result import Finding
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook

# What matters in text that travels with the copy. Its tone and its deadlines do not.
_TERM_RULES = ("banned_phrase", "competitor")
_PLACES_NAMED = 6


@dataclass(frozen=True)
class Checker:
    """One brand's hard rules, under one brief."""

    rulebook: Rulebook
    brief: str
    review_pictures: bool

    def rule_findings(self, text: str) -> list[Finding]:
        return self.rulebook.check(
            text, Context(earlier=(self.brief,) if self.brief else (), deliverable=True)
        )

    def on_copy(self, piece: Piece) -> list[Finding]:
        """What the rules find in the piece's text."""
        if not piece.has_text:
            return []
        findings = self.with_second_look(piece.text, self.rule_findings(piece.text))
        if piece.is_copy:
            return findings
        return [_doubted(found, "This may be a label and not copy.") for found in findings if found.quote]

    def with_second_look(self, text: str, findings: list[Finding]) -> list[Finding]:
        """The findings, put right where markup or typesetting has broken up a phrase."""
        view = as_read(text)
        if view is None:
            return findings
        again = self.rule_findings(view.text)
        still_missing = {found.message for found in again if not found.quote}
        kept = [one for one in findings if one.rule != "required_phrase" or one.message in still_missing]
        known = {
            (one.rule, at) for one in kept for at in range(one.start or 0, (one.start or 0) + len(one.quote))
        }
        for found in again:
            if found.start is not None:
                start, end = view.source_span(found.start, found.start + len(found.quote))
                is_new = all((found.rule, at) not in known for at in range(start, end))
                if is_new and text[start:end] != found.quote:
                    kept.append(found.model_copy(update={"start": start, "quote": text[start:end]}))
        return kept

    def around_copy(self, piece: Piece) -> Iterator[Finding]:
        """What was not read, and forbidden terms in comments and links."""
        for gap in piece.unread:
            yield Finding(
                rule="unread", severity="review", message=gap.reason, location=gap.location, fix=gap.fix
            )
        if self.review_pictures and (pictures := [one for one in piece.unseen if one[1] != "script"]):
            message = f"{unseen_lines(pictures)[0]}."
            yield Finding(rule="unread", severity="review", message=message, fix="Check them by eye.")
        for aside in dict.fromkeys(piece.asides):
            for found in self.rule_findings(aside.text):
                if found.rule in _TERM_RULES:
                    doubt = _doubted(found, "It is not in the copy, but whoever gets the file can see it.")
                    yield doubt.model_copy(update={"location": aside.location, "start": None})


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
