"""Shares and counts."""

from math import sqrt

from critbench.stats.estimate import Estimate, Z


def wilson(hits: float, count: int) -> Estimate:
    """A share from 0 to 1, with Wilson's interval. `hits` may be a sum of per-scenario shares."""
    if not count:
        return Estimate(None, None, None, 0)
    share, pull = hits / count, Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    return Estimate(share, centre - reach if hits else 0.0, centre + reach if hits < count else 1.0, count)


def fisher(hits: int, count: int, other_hits: int, other_count: int) -> float:
    """The two-sided p that two rates are the same, by Fisher's exact test."""
    from scipy.stats import fisher_exact

    return float(fisher_exact([[hits, count - hits], [other_hits, other_count - other_hits]]).pvalue)


def sign_test(wins: int, losses: int) -> float:
    """The two-sided p that wins and losses are equally likely. On paired hits, it is McNemar's exact test."""
    from scipy.special import bdtr

    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))
