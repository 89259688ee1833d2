"""The windows of a shard that could match some span of a text. None that does match is left out."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.definition import LONGEST_SPAN, SCALE
from critbench.novelty.exact import Excluded
from critbench.novelty.runs import WALL, Numbers, qualifying_runs, ranges
from critbench.novelty.shard import Shard

Gains = NDArray[np.int16]

SKIP = np.iinfo(np.int16).min  # in place of a gain, for a stop word
# These bound the memory of a query, whatever the text and the shard.
_POSTINGS_AT_ONCE = 1 << 16
_SEEDS_AT_ONCE = 1 << 13
_WINDOWS_AT_ONCE = 1 << 11


class Windows(NamedTuple):
    """Distinct windows, shortest first."""

    rows: NDArray[np.int32]  # of each window's content words; what follows its size is padding
    sizes: Numbers
    firsts: Numbers
    lasts: Numbers


def candidate_windows(
    shard: Shard, rows: NDArray[np.int32], gains: Gains, threshold: int, excluded: Excluded
) -> Iterator[Windows]:
    """The windows that reach the threshold against the whole text, which bounds them against any span.

    `rows` and `gains` are by token. Words with one row compare alike, so windows with the same rows are one.
    """
    seeds = _seeds(shard, gains, SCALE - threshold)
    seen = np.zeros(0, np.uint64)
    for start in range(0, len(seeds), _SEEDS_AT_ONCE):
        places, starts, sizes = _qualifying(*_excerpts(shard, seeds[start : start + _SEEDS_AT_ONCE], gains))
        if excluded is not None:
            allowed = ~excluded[shard.documents_at(places[starts])]
            starts, sizes = starts[allowed], sizes[allowed]
        place_rows = rows.take(shard.tokens.take(places))
        keys, distinct = np.unique(_bag_keys(place_rows, starts, sizes), return_index=True)
        fresh = ~np.isin(keys, seen, assume_unique=True)
        seen, distinct = np.append(seen, keys[fresh]), np.sort(distinct[fresh])
        # The longest go first, since a long match spares the search for those inside it.
        for end in range(len(distinct), 0, -_WINDOWS_AT_ONCE):
            chosen = distinct[max(0, end - _WINDOWS_AT_ONCE) : end]
            first, size = starts[chosen], sizes[chosen]
            members = first[:, None] + np.minimum(np.arange(size[-1]), size[:, None] - 1)
            yield Windows(place_rows[members], size, places[first], places[first + size - 1] + 1)


def _seeds(shard: Shard, gains: Gains, best_gain: int) -> Numbers:
    """Where two or three content words in a row qualify.

    A window that qualifies can be cut into twos and threes, and one of those must qualify too. A three that
    holds no such two starts with a word that reaches the threshold alone.
    """
    tokens = np.flatnonzero(gains >= -best_gain)
    low, high = shard.buckets[tokens], shard.buckets[tokens + 1]
    parts = (shard.suffixes[start:end] for start, end in zip(low.tolist(), high.tolist(), strict=True))
    postings = np.concatenate([shard.suffixes[:0], *parts])
    posting_gains = np.repeat(gains[tokens].astype(np.int32), high - low)
    seeds = [np.zeros(0, np.intp)]
    for start in range(0, len(postings), _POSTINGS_AT_ONCE):
        firsts = postings[start : start + _POSTINGS_AT_ONCE].astype(np.intp)
        seconds, second_gains = _following(shard, firsts, gains)
        totals = posting_gains[start : start + _POSTINGS_AT_ONCE] + second_gains
        close = np.flatnonzero((totals < 0) & (totals >= -best_gain))
        totals[close] += _following(shard, seconds[close], gains)[1]
        seeds.append(firsts[totals >= 0])
    return np.sort(np.concatenate(seeds))


def _following(shard: Shard, places: Numbers, gains: Gains) -> tuple[Numbers, Gains]:
    """The place and gain of the next content word after each place."""
    places = places + 1
    found = gains.take(shard.tokens.take(places))
    pending = np.flatnonzero(found == SKIP)
    for _ in range(LONGEST_SPAN - 2):
        if not len(pending):
            break
        places[pending] = further = places[pending] + 1
        found[pending] = further_gains = gains.take(shard.tokens.take(further))
        pending = pending[further_gains == SKIP]
    return places, found


def _excerpts(shard: Shard, seeds: Numbers, gains: Gains) -> tuple[Numbers, Gains]:
    """The places and gains of the content words within reach of a seed, with a wall at each gap."""
    ends = np.minimum(seeds + LONGEST_SPAN + 1, len(shard.tokens))
    starts = np.maximum(seeds - LONGEST_SPAN + 2, np.append(0, ends[:-1]))
    places = ranges(starts, ends - starts)
    found = gains.take(shard.tokens.take(places))
    found[(ends - starts).cumsum()[:-1][starts[1:] > ends[:-1]] - 1] = WALL
    content = np.flatnonzero(found != SKIP)
    return places[content], found[content]


def _qualifying(places: Numbers, gains: Gains) -> tuple[Numbers, Numbers, Numbers]:
    """The places that lie in a qualifying window, and each window's start among them and its size."""
    runs = [(2, places[:0]), *((size, found) for size, found, _ in qualifying_runs(gains, places))]
    starts = np.concatenate([found for _, found in runs])
    sizes = np.concatenate([np.full(len(found), size) for size, found in runs])
    longest = np.zeros(len(places), np.int8)
    for size, found in runs:
        longest[found] = size
    firsts = np.flatnonzero(longest)
    is_used = np.zeros(len(places), np.bool_)
    is_used[ranges(firsts, longest[firsts].astype(np.intp))] = True
    used = np.flatnonzero(is_used)
    return places[used], used.searchsorted(starts), sizes


def _bag_keys(rows: NDArray[np.int32], starts: Numbers, sizes: Numbers) -> NDArray[np.uint64]:
    """A hash of each window's rows that ignores their order, as the distance does."""
    mixed = (rows + 1).astype(np.uint64)
    for factor in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        mixed *= np.uint64(factor)
        mixed ^= mixed >> np.uint64(31)
    totals = np.append(np.uint64(0), mixed.cumsum())
    keys: NDArray[np.uint64] = totals[starts + sizes] - totals[starts]
    return keys
