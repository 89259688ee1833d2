"""Means and paired differences of small samples."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, fsum, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Generic, TypeVar

from critbench.stats.estimate import ALPHA, Estimate, Z, t_quantile
from critbench.stats.shares import wilson

K = TypeVar("K", bound=Hashable)
FEWEST = 3  # under this, a sample says nothing of its own spread
POWER = 0.8
UNSEEN_ZERO = 0.2  # the least that kept coverage over 93% in simulation
_SKEW_IS_KNOWN = 12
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
    """The mean of independent values. The interval is Student's or, given `bounds`, one made for scores."""
    sample = list(values)
    count, centre = len(sample), fmean(sample) if sample else None
    if centre is None or count < FEWEST:
        return Estimate(centre, None, None, count)
    if bounds is None:
        reach = t_quantile(count - 1) * stdev(sample) / sqrt(count)
        return Estimate(centre, centre - reach, centre + reach, count)
    floor, span = bounds[0], bounds[1] - bounds[0]
    shares = [(value - floor) / span for value in sample]
    if max(shares) - min(shares) < _NOISE:
        # With no spread to go on, assume the most that the scale allows.
        low, high = wilson(max(0, min(1, shares[0])) * count, count).interval or (0, 1)
    else:
        low, high = _score_interval(shares, UNSEEN_ZERO)[0], _score_interval(shares, 0)[1]
    return Estimate(centre, floor + span * max(0, low), floor + span * min(1, high), count)


def _score_interval(shares: Sequence[float], zeros: float) -> tuple[float, float]:
    """Wilson's idea for any score: the variance moves with the mean, at the slope that the skew gives.

    Student's interval covers as little as 82% when one scenario in ten autofails, since a small sample often
    holds no autofail. `zeros` is the weight given to one that was not seen.
    """
    weight = len(shares) + zeros
    centre = fsum(shares) / weight
    variance, skew = (
        (fsum((share - centre) ** power for share in shares) + zeros * (-centre) ** power) / weight for power in (2, 3)
    )
    critical = Z if len(shares) >= _SKEW_IS_KNOWN else t_quantile(len(shares) - 1)
    pull = critical**2 / (weight - 1)
    shift = pull * skew / variance / 2
    reach = sqrt(shift**2 + pull * variance)
    return centre + shift - reach, centre + shift + reach


def paired(first: Mapping[K, float], second: Mapping[K, float]) -> Difference:
    """`first` less `second`, on the keys that both have, by the paired t test."""
    return difference([first[key] - second[key] for key in first if key in second])


def difference(gaps: Sequence[float]) -> Difference:
    """Whether independent gaps are, on average, other than zero."""
    gaps = [gap if abs(gap) > _NOISE else 0.0 for gap in gaps]
    count = len(gaps)
    if count < FEWEST:
        return Difference(fmean(gaps) if gaps else None, None, None, count)
    found = student(fmean(gaps), stdev(gaps) / sqrt(count), count - 1, count)
    return replace(found, needed=pairs_needed(found))


def unpaired(first: Sequence[float], second: Sequence[float]) -> Difference:
    """`first` less `second`, for two separate samples, by Welch's test."""
    count = min(len(first), len(second))
    gap = fmean(first) - fmean(second) if count else None
    if gap is None or count < FEWEST:
        return Difference(gap, None, None, count)
    if not (stdev(first) or stdev(second)):
        return student(gap, 0, count - 1, count)
    variances = [stdev(sample) ** 2 / len(sample) for sample in (first, second)]
    degrees = sum(variances) ** 2 / (variances[0] ** 2 / (len(first) - 1) + variances[1] ** 2 / (len(second) - 1))
    return student(gap, sqrt(sum(variances)), degrees, count)


def student(value: float, error: float, degrees: float, count: int) -> Difference:
    """A figure's interval, and the p that it is zero, from its standard error."""
    from scipy.special import stdtr

    reach = t_quantile(degrees) * error
    p = 2 * stdtr(degrees, -abs(value) / error) if error else abs(value) < _NOISE
    return Difference(value, value - reach, value + reach, count, float(p))


def pairs_needed(found: Difference, tests: int = 1) -> int | None:
    """The pairs that would show a true gap of this size four times in five, as one of so many `tests`."""
    if found.value is None or found.high is None or abs(found.value) < _NOISE:
        return None
    spread = (found.high - found.value) * sqrt(found.n) / t_quantile(found.n - 1)
    z, power = (NormalDist().inv_cdf(share) for share in (1 - ALPHA / tests / 2, POWER))
    return max(FEWEST, ceil(((z + power) * spread / found.value) ** 2 + z**2 / 2))  # Guenther's formula
