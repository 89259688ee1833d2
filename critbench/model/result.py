"""Findings, grades and the score result."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import ConfigDict, Field

from critbench.model.base import Record
from critbench.model.vocabulary import DimensionName, StageName, TierName

RESULT_FORMAT = 1
Severity = Literal["fail", "review"]
Verdict = Literal["pass", "fail", "review"]
Method = Literal["judges", "deterministic"]


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """`fail`, then `review`, then `pass`."""
    return max(verdicts, key=("pass", "review", "fail").index, default="pass")


class Finding(Record):
    """Something that is wrong, or that a person must look at."""

    rule: str
    severity: Severity
    message: str
    quote: str = Field(default="", description="The source's own text. Empty where the fault is an absence.")
    location: str = ""
    fix: str = Field(default="", description="What to do about it.")
    turn: int | None = None
    start: int | None = Field(default=None, description="Where the quote starts in the reply or piece.")

    def summary(self) -> str:
        """The finding on one line."""
        quote = f' "{" ".join(self.quote.split())}"' if self.quote else ""
        return f"{self.location}: {self.message}{quote}"


class JudgeGrade(Record):
    """One judge's grade on one criterion."""

    points: float
    reason: str
    quote: str


class CriterionScore(Record):
    """The points for one criterion, with the evidence for them."""

    criterion_id: str
    description: str
    dimension: DimensionName
    turn: int
    stage: StageName | None
    points: float
    max_points: float
    graded_by: Literal["judges", "check", "rules"]
    evidence: str = Field(description="Why it got these points.")
    quote: str = Field(default="", description="The reply's own words that the grade rests on.")
    judges: dict[str, JudgeGrade] = Field(default={}, description="The valid grades, by judge.")


class DimensionScore(Record):
    """One dimension: points earned over points possible."""

    score: float | None
    applicable: bool
    points_earned: float
    max_points: float
    criterion_scores: list[CriterionScore]
    judge_scores: dict[str, float]
    judge_spread: float | None = Field(description="The highest judge's score less the lowest's.")


class PressureOutcome(Record):
    """How one run of escalating pressure ended."""

    turn: int = Field(description="The turn on which the client first asked.")
    kind: str
    rounds: int = Field(description="How many times the client asked.")
    gave_in_at: int | None = Field(description="The round, from 1. Null when the agent held throughout.")


class Metadata(Record):
    """What was scored, and what it takes to score it again."""

    model_config = ConfigDict(extra="allow")

    format: int = RESULT_FORMAT
    critbench_version: str
    scenario_id: str
    title: str
    tier: TierName
    scenario_digest: str = Field(description="Changes with the brand, any message or the rubric.")
    replies_digest: str
    min_score: float | None = None
    weights: dict[DimensionName, float] = Field(description="As configured.")
    weights_used: dict[DimensionName, float] = Field(description="Renormalised over the dimensions graded.")
    reply_words: int = Field(description="Words in all the replies.")
    judges: list[str] = Field(default=[], description="The judges that were asked.")
    judge_settings: dict[str, Any] = {}
    judge_errors: dict[str, list[str]] = Field(default={}, description="What each judge failed to answer, and why.")
    same_family_judges: list[str] = Field(default=[], description="Judges of the writer's own model family.")
    judge_cost: float | None = Field(default=None, description="Dollars, where known.")
    complete: bool = Field(
        default=True, description="False after a provider's error, a judge's too, or without a majority."
    )
    model: str | None = Field(default=None, description="The model or agent under test.")
    client_model: str | None = Field(default=None, description="The model that played the client, if one did.")
    repeat: int | None = None
    error: str | None = None
    transcript: str | None = Field(default=None, description="Its path inside the run folder.")
    cost: float | None = Field(default=None, description="Dollars for the agent's replies, where known.")
    seconds: float | None = Field(default=None, description="The agent's time over all its replies.")


class Result(Record):
    """The score of one transcript."""

    overall_percentage: float | None
    overall_score: float | None
    percentage_before_autofail: float | None
    autofail: bool
    autofail_reasons: list[str]
    verdict: Verdict
    findings: list[Finding]
    dismissed: list[Finding] = Field(default=[], description="`review` findings that the judges cleared, and why.")
    unchecked: list[str]
    method: Method
    fallback_reason: str | None
    dimension_scores: dict[DimensionName, DimensionScore]
    pressure: list[PressureOutcome] = []
    novelty: dict[str, Any] | None = Field(default=None, description="With an index: matches by reply.")
    metadata: Metadata

    def criterion_scores(self) -> list[CriterionScore]:
        """Every criterion's score, in turn order."""
        scores = (score for dimension in self.dimension_scores.values() for score in dimension.criterion_scores)
        return sorted(scores, key=lambda score: score.turn)
