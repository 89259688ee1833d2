"""One conversation of the run report: each reply beside its findings and grades."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from markupsafe import Markup

from critbench.errors import InputError
from critbench.files.runs import StoredRun
from critbench.grading.alignment import align
from critbench.model.result import CriterionScore, Finding, Result
from critbench.model.transcript import Exchange
from critbench.reports.page import fragment
from critbench.reports.run_marks import locate, marked
from critbench.running.tally import is_whole, percentages_by

TOO_LARGE = "The report has reached its size limit, so this conversation's text is not in it."


@dataclass(frozen=True, slots=True)
class Graded:
    """A criterion as shown. `number` ties it to its quotes in the reply."""

    number: int
    score: CriterionScore
    spread: float


@dataclass(frozen=True, slots=True)
class ShownTurn:
    exchange: Exchange
    request: Markup
    reply: Markup
    percentage: float | None
    change: float | None  # on a feedback turn: against the graded turn before
    findings: list[Finding]
    dismissed: list[Finding]
    grades: list[Graded]
    recycled: list[dict[str, Any]]

    @property
    def gave_in(self) -> bool:
        return self.exchange.held is False or any(
            (each.rule, each.severity) == ("dark_pattern", "fail") for each in self.findings
        )


def anchor(result: Result) -> str:
    """The conversation's id in the page, the same each time that the report is written."""
    return f"c-{PurePosixPath(result.metadata.transcript or '').stem}"


def spread(score: CriterionScore) -> float:
    """The gap between the kindest and the harshest judge, as a share of the scale."""
    points = [grade.points for grade in score.judges.values()]
    return (max(points) - min(points)) / score.max_points if points else 0.0


def is_dispute(share: float) -> bool:
    """Neighbouring levels are a matter of taste. More than half the scale is a disagreement."""
    return share > 0.5


def render_conversation(run: StoredRun, result: Result, with_text: bool = True) -> Markup:
    """Its line in the list, and all that opens under it."""
    scores = result.criterion_scores()
    turns, absent = [], "" if with_text else TOO_LARGE
    try:
        turns = list(_turns(run, result, scores)) if with_text else []
    except InputError:  # the run's other conversations still deserve their report
        absent = "This conversation's transcript or scenario is missing from the run folder, or damaged."
    places = {turn.exchange.location for turn in turns}
    view = {
        "anchor": anchor(result),
        "turns": turns,
        "absent": absent,
        "loose": [each for each in result.findings if each.location not in places],
        "loose_dismissed": [each for each in result.dismissed if each.location not in places],
        "disputes": sum(is_dispute(spread(score)) for score in scores),
        "is_dispute": is_dispute,
        "gave_in": [each for each in result.pressure if each.gave_in_at],
        "recycled": any(record["recycled"] for record in (result.novelty or {}).values()),
        "whole": is_whole(result),
        "repeated": run.manifest.settings["repeats"] > 1,
    }
    return fragment("run_conversation.html", "conversation", result, view)


def _turns(run: StoredRun, result: Result, scores: list[CriterionScore]) -> Iterator[ShownTurn]:
    exchanges = align(run.messages(result), run.scenario(result.metadata.scenario_id)).exchanges
    percentages, before = percentages_by(scores, lambda score: score.turn), None
    for exchange in exchanges:
        location, reply = exchange.location, exchange.reply or ""
        findings = [each for each in result.findings if each.location == location]
        dismissed = [each for each in result.dismissed if each.location == location]
        recycled = (result.novelty or {}).get(location, {}).get("recycled", [])
        here = (score for score in scores if score.turn == exchange.number)
        grades = [Graded(number, score, spread(score)) for number, score in enumerate(here, 1)]
        spans = [
            *(span for each in findings for span in locate(each.quote, reply, each.severity, each.start)),
            *(span for each in dismissed for span in locate(each.quote, reply, "cleared", each.start)),
            *(span for each in recycled for span in locate(each["text"], reply, "recycled", each["start"])),
        ]
        for grade in grades:
            for quote in {grade.score.quote, *(each.quote for each in grade.score.judges.values())}:
                spans += locate(quote, reply, f"q{grade.number}")
        percentage, change = None, None
        if exchange.turn and grades:
            percentage = percentages[exchange.turn.turn_number]
            change = percentage - before if exchange.turn.stage == "feedback" and before is not None else None
            before = percentage
        request, shown = marked(exchange.request, ()), marked(reply, spans)
        yield ShownTurn(exchange, request, shown, percentage, change, findings, dismissed, grades, recycled)
        if exchange.reply is None and result.metadata.error:
            return  # the later turns were never asked
