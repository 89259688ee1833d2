"""One rating for each question: the people's, the panel's, and a guess that uses no judge."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable
from math import floor
from statistics import median_high, median_low

from critbench.studies.calibrate.ratings import Cell, Ratings

Scores = dict[Cell, float]


def human_majority(ratings: Ratings) -> Scores:
    """The median, which is the majority's rating where there is one. An even split has none, and is left out."""
    return {
        cell: middle
        for cell, given in sorted(ratings.scores["human"].items())
        if (middle := median_low(given.values())) == median_high(given.values())
    }


def panel_majority(ratings: Ratings) -> Scores:
    """An even split goes to the lower rating, since leaving it out would spare the panel its hard cases."""
    return {cell: median_low(given.values()) for cell, given in ratings.scores["judge"].items()}


def baseline(ratings: Ratings) -> Scores:
    """Each criterion's mean human rating in the other groups, rounded.

    For a criterion that no other group has, the mean is over the other groups' criteria on the same scale.
    """
    human = ratings.scores["human"]

    def pools(cell: Cell) -> list[Hashable]:
        return [(cell.criterion, ratings.top(cell)), ratings.top(cell), None]

    totals: dict[tuple[Hashable, str | None], float] = defaultdict(float)
    counts: dict[tuple[Hashable, str | None], int] = defaultdict(int)
    for cell, given in sorted(human.items()):
        for key in ((pool, group) for pool in pools(cell) for group in (None, ratings.group_of(cell))):
            totals[key] += sum(given.values()) / ratings.top(cell)
            counts[key] += len(given)
    used = sorted({score for given in human.values() for score in given.values()})
    whole = all(score == floor(score) for score in used)
    guesses = {}
    for cell in human:
        group = ratings.group_of(cell)
        for pool in pools(cell):
            if count := counts[pool, None] - counts[pool, group]:
                mean = round(ratings.top(cell) * (totals[pool, None] - totals[pool, group]) / count, 9)
                levels = ratings.levels.get(cell) or ([floor(mean), floor(mean) + 1] if whole else used)
                guesses[cell] = _nearest(levels, mean)
                break
    return guesses


def _nearest(levels: list[float], value: float) -> float:
    """Of rising levels. A half rounds up."""
    at = bisect_left(levels, value)
    return float(min(reversed(levels[max(0, at - 1) : at + 1]), key=lambda level: abs(level - value)))
