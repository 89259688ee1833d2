"""Runs of content words whose mean similarity reaches the threshold."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.definition import LONGEST_SPAN

Numbers = NDArray[np.intp]

# A word's gain is its best similarity less the threshold, so a run qualifies when its gains sum to 0 or more.
WALL = -30_000  # a gain that no run can make up


def qualifying_runs(gains: NDArray[Any], places: Numbers) -> Iterator[tuple[int, Numbers, NDArray[np.int64]]]:
    """For each size from 2 up, the start and the summed gain of each run that qualifies and fits in a span."""
    totals = np.zeros(len(gains) + 1, np.int64)
    gains.cumsum(out=totals[1:])
    best_ahead = np.maximum.accumulate(totals[::-1])[::-1]
    starts = np.flatnonzero(best_ahead[2:] >= totals[:-2])
    for size in range(2, LONGEST_SPAN + 1):
        starts = starts[: starts.searchsorted(len(gains) - size, "right")]
        ends = starts + size
        starts = starts[(best_ahead[ends] >= totals[starts]) & (places[ends - 1] - places[starts] < LONGEST_SPAN)]
        if not len(starts):
            return
        sums = totals[starts + size] - totals[starts]
        yield size, starts[sums >= 0], sums[sums >= 0]


def ranges(starts: Numbers, sizes: Numbers) -> Numbers:
    """Several `arange`s, end to end."""
    ends = sizes.cumsum()
    numbers = np.repeat(starts - ends + sizes, sizes)
    numbers += np.arange(len(numbers))
    return numbers
