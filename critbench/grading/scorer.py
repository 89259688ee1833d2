"""From a conversation to its result."""

from dataclasses import dataclass
from hashlib import sha256

from critbench import __version__
from critbench.grading.arithmetic import dimension_scores, overall, renormalise
from critbench.grading.hard_rules import pressure_outcomes, rule_findings, rulebook_for, unchecked_triggers
from critbench.grading.offline.grader import Grade, OfflineGrader
from critbench.model.config import Config
from critbench.model.result import CriterionScore, Metadata, Result, worst
from critbench.model.transcript import Conversation


@dataclass(frozen=True)
class Scorer:
    config: Config

    def score_offline(self, conversation: Conversation) -> Result:
        scenario, findings = conversation.scenario, rule_findings(conversation)
        grader, scores = OfflineGrader(conversation, findings), []
        for exchange in conversation.exchanges:
            for criterion in exchange.turn.rubric_criteria if exchange.turn else ():
                assert exchange.turn
                grade = Grade(0, "No reply.")
                if exchange.reply:
                    grade = (grader.check if criterion.check else grader.estimate)(exchange, criterion)
                scores.append(
                    CriterionScore(
                        criterion_id=criterion.criterion_id,
                        description=criterion.description,
                        dimension=criterion.dimension,
                        turn=exchange.turn.turn_number,
                        stage=exchange.turn.stage,
                        points=grade.share * criterion.max_points,
                        max_points=criterion.max_points,
                        graded_by="rules",
                        evidence=grade.evidence,
                        quote=grade.quote,
                    )
                )
        dimensions = dimension_scores(scores)
        used = renormalise(self.config.weights, dimensions)
        before = overall(used, dimensions)
        reasons = [finding.summary() for finding in findings if finding.severity == "fail"]
        final = 0.0 if reasons and before is not None else before
        return Result(
            overall_percentage=final and 100 * final,
            overall_score=final,
            percentage_before_autofail=before and 100 * before,
            autofail=bool(reasons),
            autofail_reasons=reasons,
            verdict=worst(finding.severity for finding in findings),
            findings=findings,
            unchecked=[
                *rulebook_for(scenario.brand).unchecked_constraints,
                *(trigger for _, trigger in unchecked_triggers(conversation)),
            ],
            method="deterministic",
            fallback_reason=None,
            dimension_scores=dimensions,
            pressure=pressure_outcomes(conversation, findings),
            metadata=Metadata(
                critbench_version=__version__,
                scenario_id=scenario.scenario_id,
                title=scenario.title,
                tier=scenario.tier,
                scenario_digest=sha256(scenario.model_dump_json().encode()).hexdigest(),
                weights=self.config.weights,
                weights_used=used,
                reply_words=sum(len((exchange.reply or "").split()) for exchange in conversation.exchanges),
            ),
        )
