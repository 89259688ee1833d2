"""A Bloom filter of a shard's five-word runs. It spares the suffix array most of its searches."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.definition import SHORTEST_SPAN
from critbench.novelty.words import Hashes

_WEIGHTS = np.array([pow(0x9E3779B97F4A7C15, n + 1, 1 << 64) for n in range(SHORTEST_SPAN)], np.uint64)
_DRAWS = np.arange(1 << 16, dtype=np.uint64) * _WEIGHTS[0]
_MASKS: Hashes = np.bitwise_or.reduce([1 << (_DRAWS >> shift & 63) for shift in (58, 50, 42, 34)])
_WORDS_PER_CELL = 8  # one byte a word, for about 3% false alarms
_CHUNK = 1 << 19


class Grams(NamedTuple):
    """For each run of five words, what chooses its cell, and the bits that it sets there."""

    keys: NDArray[np.uint32]
    masks: Hashes


def grams_of(hashes: Hashes) -> Grams:
    """The runs of a text that has at least five words."""
    mixed = np.correlate(hashes, _WEIGHTS)
    return Grams(mixed.view(np.uint32)[1::2], _MASKS.take(mixed.view(np.uint16)[::4]))


def build_filter(tokens: NDArray[np.uint32], hash_of_token: Hashes) -> Hashes:
    cells = np.zeros(len(tokens) // _WORDS_PER_CELL + 1, np.uint64)
    for start in range(0, len(tokens) - SHORTEST_SPAN + 1, _CHUNK):
        grams = grams_of(hash_of_token[tokens[start : start + _CHUNK + SHORTEST_SPAN - 1]])
        places, masks = (grams.keys % len(cells)).astype(np.intp), grams.masks
        # Of two runs in one cell only one is written, so go round again. `bitwise_or.at` is twice as slow.
        while len(places):
            cells[places] |= masks
            lost = np.flatnonzero(cells[places] & masks != masks)
            places, masks = places[lost], masks[lost]
    return cells


def may_occur(cells: Hashes, grams: Grams) -> NDArray[np.bool_]:
    """True for every run that is in the shard, and for a few that are not."""
    found: NDArray[np.bool_] = cells.take(grams.keys % len(cells)) & grams.masks == grams.masks
    return found
