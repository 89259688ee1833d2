"""Testing whole distributions, and many things at once."""

from collections.abc import Sequence

from critbench.stats.means import FEWEST


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Each p corrected for the number of tests, in the order given. None is a test that was not made."""
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    corrected: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(ranked):
        corrected[index] = highest = max(highest, min(1.0, p * (len(ranked) - rank)))
    return corrected


def kolmogorov_smirnov(first: Sequence[float], second: Sequence[float]) -> tuple[float | None, float | None]:
    """The widest gap between two samples' distributions, and its two-sided p."""
    if min(len(first), len(second)) < FEWEST:
        return None, None
    from scipy.stats import ks_2samp

    found = ks_2samp(first, second)
    return float(found.statistic), float(found.pvalue)
