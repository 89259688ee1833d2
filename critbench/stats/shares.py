"""Shares and counts."""

from collections.abc import Sequence
from math import sqrt

from critbench.stats.estimate import ALPHA, Estimate, Z


def wilson(hits: float, count: int) -> Estimate:
    """A share from 0 to 1, with Wilson's interval. `hits` may be a sum of per-scenario shares."""
    if not count:
        return Estimate(None, None, None, 0)
    share, pull = hits / count, Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    return Estimate(share, centre - reach if hits else 0.0, centre + reach if hits < count else 1.0, count)


def is_higher(hits: int, count: int, other_hits: int, other_count: int) -> bool:
    """Whether the first rate is clearly the higher, by Fisher's exact test, two-sided."""
    pooled = (hits + other_hits) / (count + other_count)
    error = sqrt(pooled * (1 - pooled) * (1 / count + 1 / other_count))
    # The exact test is slow, and a gap this small cannot pass it.
    if hits / count - other_hits / other_count <= 1.25 * error:
        return False
    from scipy.stats import fisher_exact

    return bool(fisher_exact([[hits, count - hits], [other_hits, other_count - other_hits]]).pvalue < ALPHA)


def sign_test(wins: int, losses: int) -> float:
    """The two-sided p that wins and losses are equally likely. On paired hits, it is McNemar's exact test."""
    from scipy.special import bdtr

    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))


def beats_chance(hits: int, chances: Sequence[float]) -> float:
    """The p of so many hits or more from guessing, where each trial has its own chance."""
    from scipy.stats import poisson_binom

    return min(1.0, max(0.0, float(poisson_binom.sf(hits - 1, chances))))
