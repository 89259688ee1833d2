"""The judges' score of a piece, and the threshold on it."""

from math import floor

from critbench.model.gate import LOW_SCORE
from critbench.model.result import Finding, Result


def quality(grade: Result | None) -> float | None:
    """The judges' score. A broken hard rule does not lower it: that is reported apart."""
    return grade.percentage_before_autofail if grade and grade.method == "judges" else None


def under_minimum(grade: Result | None, minimum: float | None) -> list[Finding]:
    """A finding, unless the piece is known to reach the minimum or is already held back for want of judges."""
    score = quality(grade)
    if grade is None or minimum is None or grade.method != "judges":
        return []
    if score is None:
        message = "It has no score to hold against the minimum: no graded criterion carries any weight."
        return [Finding(rule=LOW_SCORE, severity="review", message=message, fix="Check the rubric and the weights.")]
    if score >= minimum:
        return []
    return [
        Finding(
            rule=LOW_SCORE,
            # A score from too few judges is not enough to fail a piece.
            severity="fail" if grade.metadata.complete else "review",
            message=f"The judges score it {floor(score * 10) / 10:g}, under the minimum of {minimum:g}.",
            fix="Start with the criteria that lost the most points.",
        )
    ]
