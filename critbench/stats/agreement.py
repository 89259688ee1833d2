"""How well raters agree, beyond chance. None is agreement that is undefined, as when all ratings are alike."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import fsum
from statistics import fmean
from typing import Literal

Level = Literal["nominal", "interval"]
# Each way that a unit was rated, as its sorted ratings, and how many units were rated that way.
Patterns = Mapping[tuple[float, ...], int]


def patterns(units: Iterable[Iterable[float]]) -> Counter[tuple[float, ...]]:
    """All that alpha and Fleiss' kappa need to know, in memory that does not grow with the units."""
    return Counter(tuple(sorted(unit)) for unit in units)


def krippendorff_alpha(rated: Patterns, level: Level = "interval") -> float | None:
    """Krippendorff's alpha over the units that two or more raters rated."""
    # The krippendorff package holds units x values x values floats at once. A test keeps this equal to it.
    pooled, observed = _pool(rated), 0.0
    if len(pooled) < 2:
        return None
    for unit, times in rated.items():
        if len(unit) > 1:
            observed += times * _disagreement(Counter(unit), level) / (len(unit) - 1)
    return 1 - observed * (pooled.total() - 1) / _disagreement(pooled, level)


def fleiss_kappa(rated: Patterns) -> float | None:
    """Fleiss' kappa over the units that two or more raters rated, however many each had."""
    pooled = _pool(rated)
    if len(pooled) < 2:
        return None
    shared = {unit: times for unit, times in rated.items() if len(unit) > 1}
    observed = fsum(
        times * _disagreement(Counter(unit), "nominal") / (len(unit) * (len(unit) - 1))
        for unit, times in shared.items()
    )
    return 1 - observed / sum(shared.values()) * pooled.total() ** 2 / _disagreement(pooled, "nominal")


def cohen_kappa(first: Sequence[Hashable], second: Sequence[Hashable]) -> float | None:
    """Cohen's kappa between two raters of the same units."""
    labels = {label: index for index, label in enumerate({*first, *second})}
    if len(labels) < 2:
        return None
    from sklearn.metrics import cohen_kappa_score

    return float(cohen_kappa_score([labels[each] for each in first], [labels[each] for each in second]))


def quadratic_kappa(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Cohen's kappa with near misses forgiven. Unlike scikit-learn's, it weighs by value and not by rank."""
    if len({*first, *second}) < 2:
        return None
    observed = fmean((a - b) ** 2 for a, b in zip(first, second, strict=True))
    by_chance = fmean(a * a for a in first) + fmean(b * b for b in second) - 2 * fmean(first) * fmean(second)
    return 1 - observed / by_chance


def _pool(rated: Patterns) -> Counter[float]:
    pooled: Counter[float] = Counter()
    for unit, times in rated.items():
        for value in unit if len(unit) > 1 else ():
            pooled[value] += times
    return pooled


def _disagreement(counts: Counter[float], level: Level) -> float:
    """The distance summed over every ordered pair of ratings."""
    total = counts.total()
    if level == "nominal":
        return total**2 - sum(count**2 for count in counts.values())
    centre = fsum(value * count for value, count in counts.items()) / total
    return 2 * total * fsum(count * (value - centre) ** 2 for value, count in counts.items())
