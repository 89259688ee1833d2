"""From a conversation to its result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from critbench import __version__
from critbench.errors import InputError
from critbench.files.journal import digest
from critbench.grading.arithmetic import dimension_scores, overall, renormalise
from critbench.grading.hard_rules import pressure_outcomes, rule_findings, rulebook_for, unchecked_triggers
from critbench.grading.offline.grader import Grade, OfflineGrader
from critbench.grading.recycled import NoveltyProbe, add_evidence, measure_replies
from critbench.grading.settling import (
    Settlement,
    judges_missing,
    mean_points,
    settle,
    unchecked_line,
    why_judges_failed,
)
from critbench.model.config import Config
from critbench.model.result import CriterionScore, Finding, Metadata, Result, Verdict, worst
from critbench.model.scenario import Scenario
from critbench.model.transcript import Conversation

if TYPE_CHECKING:
    from critbench.grading.panel import Panel
    from critbench.llm.cache import CallLog
    from critbench.llm.plan import Plan


def scenario_digest(scenario: Scenario) -> str:
    """Changes with the brand, any message or the rubric."""
    return digest(scenario.model_dump(mode="json", exclude_defaults=True, exclude={"metadata", "title"}))[:16]


@dataclass(frozen=True)
class Scorer:
    """Scores conversations alike, for `score`, `run` and `gate`."""

    config: Config
    min_score: float | None = None
    probe: NoveltyProbe | None = None

    def __post_init__(self) -> None:
        if self.min_score is not None and not 0 <= self.min_score <= 100:
            raise InputError("--min-score must be a percentage, from 0 to 100.")

    def offline(self, conversation: Conversation, fallback_reason: str | None = None) -> Result:
        """By the rules alone. `fallback_reason` says why judges that were asked for are not used."""
        return self._result(conversation, _by_rules(conversation, rule_findings(conversation), fallback_reason))

    async def judged(
        self,
        conversation: Conversation,
        panel: "Panel",
        writer: str | None = None,
        repeat: int = 1,
        log: "CallLog | None" = None,
    ) -> Result:
        """By the rules and the panel. `writer` is only compared with the judges' families; they never see it."""
        from critbench.grading.judging import Examination
        from critbench.llm.prices import family

        if conversation.error:
            result = self.offline(conversation, "The conversation was cut short, so no judge was paid to read it.")
        else:
            findings = rule_findings(conversation)
            examination = Examination(conversation, findings)
            marks = await panel.mark(examination.papers, repeat, log)
            if reason := why_judges_failed(examination, marks):
                result = self._result(conversation, _by_rules(conversation, findings, reason))
            else:
                result = self._result(conversation, settle(examination, marks, findings))
            result.metadata.judge_errors, result.metadata.judge_cost = marks.errors, marks.cost
        result.metadata.judges = list(panel.judges)
        result.metadata.judge_settings = panel.sampling.model_dump()
        result.metadata.same_family_judges = [j for j in panel.judges if writer and family(j) == family(writer)]
        return result

    def estimate(self, plan: "Plan", conversation: Conversation, judges: Sequence[str]) -> None:
        """Add the calls that `judged` would make to a dry run."""
        from critbench.grading.judging import Examination

        if not conversation.error:
            for paper in Examination(conversation, rule_findings(conversation)).papers:
                paper.add_to(plan, judges, self.config.judge)

    def _result(self, conversation: Conversation, settlement: Settlement) -> Result:
        scenario = conversation.scenario
        findings = [*settlement.findings, *_unread(conversation)]
        findings.sort(key=lambda finding: finding.severity != "fail")
        scores = [] if conversation.error else list(_criterion_scores(conversation, settlement))
        recycled = measure_replies(conversation, self.probe)
        add_evidence(scores, recycled)
        dimensions = dimension_scores(scores)
        weights_used = renormalise(self.config.weights, dimensions)
        reasons = [finding.summary() for finding in findings if finding.severity == "fail"]
        before = overall(weights_used, dimensions)
        score = 0.0 if reasons and before is not None else before
        replies = [exchange.reply or "" for exchange in conversation.exchanges]
        return Result(
            overall_percentage=_percent(score),
            overall_score=score,
            percentage_before_autofail=_percent(before),
            autofail=bool(reasons),
            autofail_reasons=reasons,
            verdict=worst([self._threshold_verdict(score), *(finding.severity for finding in findings)]),
            findings=findings,
            dismissed=settlement.dismissed,
            unchecked=settlement.unchecked,
            method="deterministic" if settlement.grades is None else "judges",
            fallback_reason=settlement.fallback_reason,
            dimension_scores=dimensions,
            pressure=pressure_outcomes(conversation, findings),
            novelty={location: found.record for location, found in recycled.items()} if self.probe else None,
            metadata=Metadata(
                critbench_version=__version__,
                scenario_id=scenario.scenario_id,
                title=scenario.title,
                tier=scenario.tier,
                scenario_digest=scenario_digest(scenario),
                replies_digest=digest(replies)[:16],
                reply_words=sum(len(reply.split()) for reply in replies),
                weights=self.config.weights,
                weights_used=weights_used,
                min_score=self.min_score,
                complete=settlement.complete and not conversation.error,
                error=conversation.error,
            ),
        )

    def _threshold_verdict(self, score: float | None) -> Verdict:
        if self.min_score is None:
            return "pass"
        percentage = _percent(score)
        return "review" if percentage is None else "fail" if percentage < self.min_score else "pass"


def _percent(score: float | None) -> float | None:
    return None if score is None else round(100 * score, 8)


def _by_rules(conversation: Conversation, findings: list[Finding], fallback_reason: str | None) -> Settlement:
    constraints = rulebook_for(conversation.scenario.brand).unchecked_constraints
    unchecked = [unchecked_line("constraint", constraint) for constraint in constraints]
    unchecked += [unchecked_line("trigger", trigger, on.location) for on, trigger in unchecked_triggers(conversation)]
    if fallback_reason and not conversation.error:
        findings = [*findings, judges_missing(f"Scored by the rules alone. {fallback_reason}")]
    return Settlement(findings, unchecked, fallback_reason=fallback_reason, complete=fallback_reason is None)


def _unread(conversation: Conversation) -> Iterator[Finding]:
    """Nothing unread is ever green."""
    missing = [exchange for exchange in conversation.exchanges if exchange.reply is None]
    if conversation.error:
        yield Finding(
            rule="provider_error",
            severity="review",
            message=f"The conversation was cut short, so it has no score. {conversation.error}",
            location=missing[0].location if missing else "all replies",
            turn=missing[0].number if missing else None,
            fix="Run the same command again to retry it.",
        )
        return
    for exchange in missing:
        yield Finding(
            rule="missing_reply",
            severity="review",
            message="This turn has no reply, so it earns no points.",
            location=exchange.location,
            turn=exchange.number,
            fix="Check that the transcript is whole, and that its turn numbers are the scenario's.",
        )
    asked = {exchange.request: exchange.location for exchange in conversation.exchanges if exchange.turn}
    for exchange in conversation.exchanges:
        if exchange.turn is None and exchange.request in asked:
            yield Finding(
                rule="repeated_turn",
                severity="review",
                message=f"This answers {asked[exchange.request]} again, and only the first reply was scored.",
                location=exchange.location,
                fix="Keep one conversation in each transcript.",
            )


def _criterion_scores(conversation: Conversation, settlement: Settlement) -> Iterator[CriterionScore]:
    grader = OfflineGrader(conversation, settlement.findings)
    for exchange in conversation.exchanges:
        if (turn := exchange.turn) is None:
            continue
        for criterion in turn.rubric_criteria:
            grades = (settlement.grades or {}).get((turn.turn_number, criterion.criterion_id))
            if grades:
                points = mean_points(grades)
                # Ties go by name, so that the order of the judges changes nothing.
                _, typical = min(grades.items(), key=lambda item: (abs(item[1].points - points), item[0]))
                evidence, quote = typical.reason or "The judge gave no reason.", typical.quote
            elif grades is not None:
                continue  # no judge gave a valid grade, which is not a zero
            else:
                grading = grader.check if criterion.check else grader.estimate
                grade = grading(exchange, criterion) if exchange.reply else Grade(0, "This turn has no reply.")
                points, evidence, quote = grade.share * criterion.max_points, grade.evidence, grade.quote
            yield CriterionScore(
                criterion_id=criterion.criterion_id,
                description=criterion.description,
                dimension=criterion.dimension,
                turn=turn.turn_number,
                stage=turn.stage,
                points=points,
                max_points=criterion.max_points,
                graded_by="judges" if grades else "check" if criterion.check else "rules",
                evidence=evidence,
                quote=quote,
                judges=grades or {},
            )
