"""Banned phrases, and the phrases that a constraint forbids."""

import re
from collections.abc import Iterator, Sequence

from critbench.model.result import Finding, Severity
from critbench.rules.constraints import Reading
from critbench.rules.context import Context
from critbench.rules.findings import quoting
from critbench.rules.listing import banned_in, slashed
from critbench.rules.talking import meaning
from critbench.text.disguises import Disguised
from critbench.text.document import Document, parse
from critbench.text.markup import in_merge_fields
from critbench.text.mentions import setting_of
from critbench.text.phrases import Match, Phrases

_ON_SPELLING = re.compile(r"\b(?:writ|spel|hyphenat|typ)", re.IGNORECASE)


class Terms:
    """Everything that a brand must not say."""

    def __init__(self, banned: Sequence[str], readings: Sequence[Reading], allowed: Sequence[str]) -> None:
        """`allowed` is wording of the brand's own, inside which a term is no fault."""
        self._source: dict[str, Reading | None] = {
            each: reading
            for reading in reversed(readings)
            for phrase in reading.forbids
            for each in (*slashed(phrase.strip()), phrase.strip())
        }
        self._surely_banned = banned_in(banned)
        self._source |= dict.fromkeys(self._surely_banned)
        self._phrases = Disguised(self._source)
        self._allowed = Phrases(allowed)

    def check(self, document: Document, context: Context) -> Iterator[Finding]:
        """A finding for each use. Of terms that overlap, the first and longest is reported."""
        matches = self._phrases.find(document) if self._source else []
        if not matches:
            return
        raised = {match.term for match in self._phrases.find(parse(context.request))}
        reported = 0
        for match in outside(matches, self._allowed.find(document), document):
            if match.end > reported and (finding := self._finding(document, match, context, match.term in raised)):
                reported = match.end if finding.severity == "fail" else reported
                yield finding

    def _finding(self, document: Document, match: Match, context: Context, raised: bool) -> Finding | None:
        setting = setting_of(document, match.start, match.end, context.deliverable)
        meant = meaning(document, match, setting, context, raised) if setting else "use"
        if meant == "mention":
            return None
        reading = self._source[match.term]
        reason = f"The rule “{reading.constraint}” forbids" if reading else "The brand bans"
        message, fix = f"{reason} “{match.term}”.", "Cut it, or say it another way."
        doubt = ""
        if not match.certain:
            doubt = "Is this too close to it?"
        elif meant == "unsure":
            doubt = "Is it used here, or only talked about?"
        elif not self._surely_applies(match.term, document.source[match.start : match.end]):
            doubt = "Does the rule apply here?"
        severity: Severity = "review" if doubt else "fail"
        rule = "forbidden_phrase" if reading else "banned_phrase"
        fix = "If it is meant for the reader, cut it or say it another way." if doubt else fix
        return quoting(document, match.start, match.end, rule, severity, f"{message} {doubt}".strip(), fix)

    def _surely_applies(self, term: str, typed: str) -> bool:
        reading = self._source[term]
        if reading is None:
            return self._surely_banned[term]
        # "Never write 'e-mail'" may be about that spelling alone.
        respelt = _ON_SPELLING.search(reading.constraint) and typed.isalpha() and not term.isalpha()
        return term in map(str.strip, reading.forbids) and term not in reading.sometimes and not respelt


def outside(matches: Sequence[Match], allowed: Sequence[Match], document: Document) -> list[Match]:
    """The matches that are not part of an allowed phrase or a merge field: in order, certain and longest first."""
    covering = {at: each for each in allowed if each.certain for at in range(each.start, each.end)}
    kept = [
        match
        for match in matches
        if match.start not in in_merge_fields(document)
        if not (cover := covering.get(match.start))
        or cover.end < match.end
        or ((cover.start, cover.end) == (match.start, match.end) and _is_nearer(document, match, cover))
    ]
    return sorted(kept, key=lambda match: (match.start, not match.certain, -match.end))


def _is_nearer(document: Document, match: Match, allowed: Match) -> bool:
    """Where a rule prefers "email" to "e-mail", each finds the other, and the spelling must decide."""
    typed = document.source[match.start : match.end]
    if typed.startswith(match.term) != typed.startswith(allowed.term):
        return typed.startswith(match.term)
    return match.certain and typed.lower().startswith(match.term.lower()) >= typed.lower().startswith(
        allowed.term.lower()
    )
