"""An interval for any statistic, where observations come in groups that are not independent."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import pstdev
from typing import TypeVar

from critbench.stats.means import FEWEST, Difference, student

T = TypeVar("T")
MOST_BLOCKS = 30  # more groups than this are left out several at a time, to keep the work linear


def jackknife(
    observations: Sequence[T], group_of: Callable[[T], str], statistic: Callable[[Sequence[T]], float | None]
) -> Difference:
    """The statistic, with the interval and p that leaving out one group at a time gives. `n` counts groups."""
    groups = {name: index for index, name in enumerate(sorted(set(map(group_of, observations))))}
    value, count = statistic(observations) if observations else None, min(len(groups), MOST_BLOCKS)
    if value is None or count < FEWEST:
        return Difference(value, None, None, len(groups))
    blocks = [groups[group_of(each)] % count for each in observations]
    without = [
        statistic([each for each, block in zip(observations, blocks, strict=True) if block != left_out])
        for left_out in range(count)
    ]
    known = [each for each in without if each is not None]
    if len(known) < count:
        return Difference(value, None, None, len(groups))
    return student(value, pstdev(known) * sqrt(count - 1), count - 1, len(groups))
