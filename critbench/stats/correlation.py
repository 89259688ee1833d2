"""How two measures move together."""

from collections.abc import Sequence
from math import atanh, sqrt, tanh
from statistics import correlation as pearson

from critbench.stats.estimate import Estimate, Z

FEWEST_PAIRS = 5
_NEARLY_ONE = 1 - 1e-12


def correlation(
    first: Sequence[float], second: Sequence[float], ranked: bool = False, independent: int | None = None
) -> Estimate:
    """Pearson's r, or Spearman's if `ranked`, with Fisher's interval. None if few, or if one never varies.

    `independent` is the number of groups, where the pairs come in groups.
    """
    count = len(first) if independent is None else independent
    if count < FEWEST_PAIRS or len(set(first)) < 2 or len(set(second)) < 2:
        return Estimate(None, None, None, count)
    r = pearson(_ranks(first), _ranks(second)) if ranked else pearson(first, second)
    r = max(-1.0, min(1.0, r))
    # Ranks vary a little more than values do (Bonett and Wright).
    reach = Z * sqrt((1 + ranked * r**2 / 2) / (count - 3))
    centre = atanh(r * _NEARLY_ONE)
    return Estimate(r, min(r, tanh(centre - reach)), max(r, tanh(centre + reach)), count)


def _ranks(values: Sequence[float]) -> list[float]:
    # scipy.stats has this, but takes a second to import, and every judged run comes through here.
    ordered = sorted(values)
    last = {value: rank for rank, value in enumerate(ordered)}
    first = {value: rank for rank, value in reversed(list(enumerate(ordered)))}
    return [(first[value] + last[value]) / 2 for value in values]
