"""Verbatim matches in one shard, by binary search on its suffix array."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.definition import LONGEST_SPAN, SHORTEST_SPAN
from critbench.novelty.gram_filter import Grams, may_occur
from critbench.novelty.hits import Hit
from critbench.novelty.shard import BOUNDARY, TOKEN, Shard
from critbench.novelty.words import Hashes

Excluded = NDArray[np.bool_] | None  # by document of the shard

_WIDTH = TOKEN.itemsize
_RUN = np.ones(SHORTEST_SPAN, np.bool_)
_FIRST_TRY = 32  # words compared at first; most matches are shorter


class _Finder:
    """Looks for parts of one text in one shard."""

    def __init__(self, shard: Shard, tokens: NDArray[np.intp], excluded: Excluded) -> None:
        self.shard, self.excluded = shard, excluded
        self.pattern = tokens.astype(TOKEN).tobytes()
        self.suffixes, self.buckets = shard.suffixes.data, shard.buckets.data

    def prefix(self, start: int, end: int) -> tuple[int, int]:
        """How many of these words, from the first on, occur in a row, and where."""
        wanted = self.pattern[start * _WIDTH : end * _WIDTH]
        data, offset, size = self.shard.bytes, self.shard.tokens_offset, len(wanted)
        token = int.from_bytes(wanted[:_WIDTH])
        low, high = self.buckets[token], self.buckets[token + 1]

        def words_at(position: int) -> bytes:
            at = offset + position * _WIDTH
            return data[at : at + size]

        rank = bisect_left(self.suffixes, wanted, low, high, key=words_at)
        best, number = (0, 0), int.from_bytes(wanted)
        for position in self._neighbours(low, rank, high):
            differing_bits = (number ^ int.from_bytes(words_at(position).ljust(size, b"\0"))).bit_length()
            best = max(best, ((8 * size - differing_bits) // (8 * _WIDTH), position))
        return best

    def _neighbours(self, low: int, rank: int, high: int) -> list[int]:
        """The longest match is one of the two suffixes that sort next to the text."""
        if self.excluded is None:
            return self.suffixes[max(rank - 1, low) : min(rank + 1, high)].tolist()
        found = []
        for side in (self.shard.suffixes[low:rank][::-1], self.shard.suffixes[rank:high]):
            done = 0
            while done < len(side):
                tried = side[done : 8 * done + 8]
                allowed = tried[~self.excluded[self.shard.documents_at(tried)]]
                found += allowed[:1].tolist()
                done = len(side) if len(allowed) else done + len(tried)
        return found

    def longest(self, start: int) -> tuple[int, int]:
        """The length and position of the longest match from `start`."""
        tried = _FIRST_TRY
        while (found := self.prefix(start, start + tried))[0] == tried:
            tried *= 8
        return found

    def earliest(self, starts: range, end: int) -> int:
        """The first start whose words up to `end` all occur, or the one after the last."""
        if not starts or self.prefix(starts[-1], end)[0] < end - starts[-1]:
            return starts.stop
        return starts.start + bisect_left(starts, True, key=lambda at: self.prefix(at, end)[0] == end - at)


def exact_hits(shard: Shard, hashes: Hashes, grams: Grams, excluded: Excluded) -> Iterator[Hit]:
    """The matches of five words or more that lie in no longer one.

    Together they give the longest match at each position, exactly up to `LONGEST_SPAN`.
    """
    possible = may_occur(shard.filter, grams)
    starts = possible.nonzero()[0].tolist()
    if not starts:
        return
    # Only the words of those runs can be in a match, so only they are looked up.
    within = np.correlate(possible, _RUN, "full")
    tokens = np.full(len(hashes), shard.absent_token)
    tokens[within] = shard.tokens_of(hashes[within])
    finder = _Finder(shard, tokens, excluded)
    previous = end = upcoming = 0
    while upcoming < len(starts):
        start = starts[upcoming]
        length, position = finder.longest(start)
        if length < SHORTEST_SPAN:
            upcoming += 1
            continue
        if start + SHORTEST_SPAN == end + 1:
            # These words go one past the last match, so a match that starts further inside that one may too.
            earlier = finder.earliest(range(max(previous + 1, end - LONGEST_SPAN), start), end + 1)
            if earlier < start:
                start, (length, position) = earlier, finder.longest(earlier)
        previous, end = start, start + length
        yield Hit(start, end, shard.name, position, position + length)
        upcoming = bisect_left(starts, end + 1 - SHORTEST_SPAN, upcoming)


def whole_hits(shard: Shard, hashes: Hashes, excluded: Excluded) -> Iterator[Hit]:
    """A place where the whole of a text occurs, however short it is."""
    length, position = _Finder(shard, shard.tokens_of(hashes), excluded).prefix(0, len(hashes))
    if length and length == len(hashes):
        yield Hit(0, length, shard.name, position, position + length)


def identical_document(shard: Shard, hashes: Hashes) -> int | None:
    """A document that has just these words."""
    tokens = np.concatenate([[BOUNDARY], shard.tokens_of(hashes), [BOUNDARY]])
    length, position = _Finder(shard, tokens, None).prefix(0, len(tokens))
    return shard.document_at(position + 1) if len(hashes) and length == len(tokens) else None
