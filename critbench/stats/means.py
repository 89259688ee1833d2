"""Means and paired differences of small samples."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Generic, TypeVar

from critbench.stats.estimate import ALPHA, Estimate, Z, t_quantile

K = TypeVar("K", bound=Hashable)
FEWEST = 3  # under this, a sample says nothing of its own spread
POWER = 0.8
_NOISE = 1e-9


@dataclass(frozen=True)
class Difference(Estimate):
    """A mean difference, its two-sided p, and about how many pairs would show one of its size."""

    p: float | None = None
    needed: int | None = None


class RunningMeans(Generic[K]):
    """A mean for each key, without keeping the values."""

    def __init__(self) -> None:
        self._sums: dict[K, tuple[float, int]] = {}

    def add(self, key: K, value: float) -> None:
        total, count = self._sums.get(key, (0.0, 0))
        self._sums[key] = total + value, count + 1

    def means(self) -> dict[K, float]:
        return {key: total / count for key, (total, count) in self._sums.items()}


def averaged(observations: Iterable[tuple[K, float]]) -> dict[K, float]:
    """One value a key. Repeats of a scenario are not independent, so they count once."""
    running = RunningMeans[K]()
    for key, value in observations:
        running.add(key, value)
    return running.means()


def mean(values: Iterable[float], bounds: tuple[float, float] | None = None) -> Estimate:
    """The mean of independent values, with Student's interval. Give `bounds` for a score on a closed scale."""
    sample = list(values)
    count, centre = len(sample), fmean(sample) if sample else None
    if centre is None or count < FEWEST:
        return Estimate(centre, None, None, count)
    reach = t_quantile(count - 1) * stdev(sample) / sqrt(count)
    low, high = centre - reach, centre + reach
    if bounds:
        low, high = max(low, bounds[0]), min(high, bounds[1])
    return Estimate(centre, low, high, count)


def paired(first: Mapping[K, float], second: Mapping[K, float]) -> Difference:
    """`first` less `second`, on the keys that both have, by the paired t test."""
    return difference([first[key] - second[key] for key in first if key in second])


def difference(gaps: Sequence[float]) -> Difference:
    """Whether independent gaps are, on average, other than zero."""
    gaps = [gap if abs(gap) > _NOISE else 0.0 for gap in gaps]
    found = mean(gaps)
    if found.value is None or found.interval is None:
        return Difference(**found.to_dict())
    from scipy.special import stdtr

    size, spread = abs(found.value), stdev(gaps)
    p = 2 * stdtr(found.n - 1, -size * sqrt(found.n) / spread) if spread else not size
    return Difference(**found.to_dict(), p=float(p), needed=pairs_needed(size, spread))


def unpaired(first: Sequence[float], second: Sequence[float]) -> Difference:
    """`first` less `second`, for two separate samples, by Welch's test."""
    count = min(len(first), len(second))
    gap = fmean(first) - fmean(second) if count else None
    if gap is None or count < FEWEST:
        return Difference(gap, None, None, count)
    if not (stdev(first) or stdev(second)):
        return Difference(gap, gap, gap, count, float(abs(gap) < _NOISE))
    from scipy.stats import ttest_ind_from_stats

    summaries = [(fmean(sample), stdev(sample), len(sample)) for sample in (first, second)]
    variances = [spread**2 / size for _, spread, size in summaries]
    degrees = sum(variances) ** 2 / sum(v**2 / (s[2] - 1) for v, s in zip(variances, summaries, strict=True))
    reach = t_quantile(degrees) * sqrt(sum(variances))
    p = ttest_ind_from_stats(*summaries[0], *summaries[1], equal_var=False).pvalue
    return Difference(gap, gap - reach, gap + reach, count, float(p))


def pairs_needed(size: float, spread: float, alpha: float = ALPHA) -> int | None:
    """The pairs that would show a true gap of this size four times in five (Guenther's formula)."""
    if size < _NOISE:
        return None
    z = Z if alpha == ALPHA else NormalDist().inv_cdf(1 - alpha / 2)
    return max(FEWEST, ceil(((z + NormalDist().inv_cdf(POWER)) * spread / size) ** 2 + z**2 / 2))
