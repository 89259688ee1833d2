"""From criteria's points to dimension scores and the overall score."""

from collections.abc import Mapping, Sequence
from math import fsum

from critbench.model.result import CriterionScore, DimensionScore, Result
from critbench.model.vocabulary import DIMENSIONS, DimensionName


def dimension_scores(scores: Sequence[CriterionScore]) -> dict[DimensionName, DimensionScore]:
    """Points earned over points possible, for the panel and for each judge."""
    return {name: _dimension([score for score in scores if score.dimension == name]) for name in DIMENSIONS}


def _dimension(scores: list[CriterionScore]) -> DimensionScore:
    earned, possible = fsum(score.points for score in scores), fsum(score.max_points for score in scores)
    by_judge = {judge: _judge_score(judge, scores) for judge in sorted({j for score in scores for j in score.judges})}
    return DimensionScore(
        score=earned / possible if scores else None,
        applicable=bool(scores),
        points_earned=earned,
        max_points=possible,
        criterion_scores=scores,
        judge_scores=by_judge,
        judge_spread=max(by_judge.values()) - min(by_judge.values()) if by_judge else None,
    )


def _judge_score(judge: str, scores: list[CriterionScore]) -> float:
    graded = [score for score in scores if judge in score.judges]
    return fsum(score.judges[judge].points for score in graded) / fsum(score.max_points for score in graded)


def renormalise(
    weights: Mapping[DimensionName, float], dimensions: Mapping[DimensionName, DimensionScore]
) -> dict[DimensionName, float]:
    """The weights of the dimensions that have criteria, scaled to sum to 1."""
    graded = {name: weights[name] for name, dimension in dimensions.items() if dimension.applicable}
    total = fsum(graded.values())
    return {name: weight / total for name, weight in graded.items()} if total else {}


def overall(
    weights_used: Mapping[DimensionName, float], dimensions: Mapping[DimensionName, DimensionScore]
) -> float | None:
    """The weighted score from 0 to 1, or None where nothing carries weight."""
    if not weights_used:
        return None
    # Rounded so that float error cannot put a score of exactly 70 under a threshold of 70.
    return round(fsum(weight * (dimensions[name].score or 0) for name, weight in weights_used.items()), 10)


def counted_scores(result: Result) -> dict[str, float]:
    """The percentages that may enter a mean. Of an incomplete result, only an autofail's 0 is certain."""
    if not result.metadata.complete:
        return {"overall": 0.0} if result.autofail and result.overall_percentage is not None else {}
    scores = {"overall": result.overall_score} | {n: d.score for n, d in result.dimension_scores.items()}
    return {name: round(100 * score, 8) for name, score in scores.items() if score is not None}
