"""Near-verbatim matches, by relaxed Word Mover's Distance."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.definition import LONGEST_SPAN, SCALE, SHORTEST_SPAN
from critbench.novelty.embedding import Embedding
from critbench.novelty.exact import Excluded
from critbench.novelty.hits import Hit, outermost
from critbench.novelty.runs import WALL, Numbers, qualifying_runs
from critbench.novelty.shard import BOUNDARY, Shard
from critbench.novelty.windows import SKIP, Windows, candidate_windows
from critbench.novelty.words import Hashes, find_hashes, stop_hashes

# The bound on windows loosens as a text grows, so a long one is searched in overlapping blocks.
_BLOCK_WORDS = 128
# Among tables of figures nearly every window qualifies. After this many, a matched span keeps its window.
_PATIENCE = 30_000
# Rows after the embedding's own. A block's words that have no vector follow these.
_NO_VECTOR, _STOP, _BOUNDARY, _OWN = range(4)
_START, _END = attrgetter("start"), attrgetter("end")


def rows_by_token(shard: Shard, embedding: Embedding) -> NDArray[np.int32]:
    """Each token's row in a block's similarities."""
    size = len(embedding.hashes)
    rows = np.full(shard.absent_token + 1, size + _NO_VECTOR, np.int32)
    rows[shard.tokens_of(embedding.hashes)] = np.arange(size)
    rows[shard.tokens_of(stop_hashes())] = size + _STOP
    rows[BOUNDARY] = size + _BOUNDARY
    return rows


class Block:
    """Part of a text, and the best window yet for each of its spans."""

    def __init__(self, hashes: Hashes, edged: Numbers, embedding: Embedding, threshold: float) -> None:
        """`edged` is the places of its content words, and of one more on each side."""
        self._edged, self._threshold = edged, round(threshold * SCALE)
        words, self._word_at = np.unique(hashes[edged[1:-1]], return_inverse=True)
        size = len(embedding.hashes)
        known, similarities = embedding.similarities(words)
        self._own_words = words[~known]
        self._own_rows = size + _OWN + np.arange(len(self._own_words))
        # A word without a vector is like itself and nothing else.
        self._similarity = np.zeros((len(words), size + _OWN + len(self._own_words)), np.int16)
        self._similarity[known, :size] = similarities
        self._similarity[~known, self._own_rows] = SCALE
        self._gains = self._similarity.max(axis=0) - np.int16(self._threshold)
        self._gains[size + _STOP], self._gains[size + _BOUNDARY] = SKIP, WALL
        self._compared = 0
        self._best: dict[tuple[int, int], Hit] = {}
        # By size and first content word: its span takes in as many stop words on each side as it can hold.
        firsts = np.arange(len(edged) - 2)
        lasts = np.minimum(firsts + np.arange(LONGEST_SPAN + 1)[:, None], len(firsts))
        self._starts = np.maximum(edged[firsts] + 1, edged[lasts] + 1 - LONGEST_SPAN)
        self._ends = np.minimum(edged[lasts + 1], edged[firsts + 1] + LONGEST_SPAN)
        fits = (lasts - firsts >= 2) & (edged[lasts] - edged[firsts + 1] < LONGEST_SPAN)
        self._is_open = fits & (self._ends - self._starts >= SHORTEST_SPAN)

    def settle(self, hit: Hit) -> None:
        """Stop looking for the spans inside a match. One as long as a near match may still be closer."""
        inside = (hit.start <= self._starts) & (self._ends <= hit.end)
        if hit.similarity is not None:
            inside &= self._ends - self._starts < hit.length
        self._is_open &= ~inside

    def search(self, shard: Shard, shared_rows: NDArray[np.int32], excluded: Excluded) -> None:
        rows = shared_rows.copy()
        rows[shard.tokens_of(self._own_words)] = self._own_rows
        for windows in candidate_windows(shard, rows, self._gains.take(rows), self._threshold, excluded):
            for start, end, score, window in self._compare(windows):
                best = self._best.get((start, end))
                if best is None or score / SCALE > (best.similarity or 0):
                    first, last = int(windows.firsts[window]), int(windows.lasts[window])
                    self._best[start, end] = hit = Hit(start, end, shard.name, first, last, score / SCALE)
                    self.settle(hit)
            self._compared += len(windows.sizes)
            if self._compared > _PATIENCE:
                for hit in outermost(self.hits):
                    self._is_open &= (self._starts < hit.start) | (hit.end < self._ends)
                if not self._is_open.any():
                    return

    @property
    def hits(self) -> list[Hit]:
        return list(self._best.values())

    def _compare(self, windows: Windows) -> Iterator[tuple[int, int, float, int]]:
        """The open spans that match, longest first: start, end, similarity and the closest window."""
        rows, members = np.unique(windows.rows, return_inverse=True)
        members = members.reshape(windows.rows.shape)
        similarity = np.ascontiguousarray(self._similarity[:, rows][self._word_at].T)
        count = len(self._word_at)
        # Each word of the text at its best in each window; the last column keeps two windows' runs apart.
        best = np.full((len(members), count + 1), WALL + self._threshold, np.int16)
        for column, long_enough in enumerate(windows.sizes.searchsorted(range(windows.sizes[-1]), "right")):
            part = best[long_enough:, :count]
            np.maximum(part, similarity[members[long_enough:, column]], out=part)
        runs = list(qualifying_runs(best.ravel() - np.int16(self._threshold), np.tile(self._edged[1:], len(best))))
        # By size of span less one: each word of a window at its best in the span that starts at each place.
        nearest = [similarity]
        for size, _, _ in runs:
            nearest.append(np.maximum(nearest[-1][:, :-1], similarity[:, size - 1 :]))
        for size, found, surplus in reversed(runs):
            chosen, firsts = np.divmod(found, count + 1)
            wanted = self._is_open[size, firsts]
            if not wanted.any():
                continue
            chosen, firsts, forward = chosen[wanted], firsts[wanted], self._threshold + surplus[wanted] / size
            sizes = windows.sizes[chosen]
            each = nearest[size - 1][members[chosen, : sizes[-1]], firsts[:, None]]
            scores = np.minimum(forward, each.sum(axis=1, where=np.arange(sizes[-1]) < sizes[:, None]) / sizes)
            order = np.flatnonzero(scores >= self._threshold)
            order = order[np.argsort(-scores[order], kind="stable")]
            for at in order[np.unique(firsts[order], return_index=True)[1]]:
                span = size, firsts[at]
                yield int(self._starts[span]), int(self._ends[span]), float(scores[at]), int(chosen[at])


def blocks_of(hashes: Hashes, verbatim: list[Hit], embedding: Embedding, threshold: float) -> Iterator[Block]:
    """Overlapping blocks, so that every span lies in one. `verbatim` holds no hit inside another."""
    if len(hashes) < SHORTEST_SPAN:
        return
    content = np.flatnonzero(find_hashes(stop_hashes(), hashes) == len(stop_hashes()))
    edged = np.concatenate([[-1], content, [len(hashes)]])
    for start in range(0, max(len(hashes) - LONGEST_SPAN + 1, 1), _BLOCK_WORDS - LONGEST_SPAN + 1):
        low, high = content.searchsorted([start, start + _BLOCK_WORDS])
        first, last = edged[low] + 1, edged[high + 1]
        hits = verbatim[bisect_right(verbatim, first, key=_END) : bisect_left(verbatim, last, key=_START)]
        if high - low >= 2 and not any(hit.start <= first and last <= hit.end for hit in hits):
            block = Block(hashes, edged[low : high + 2], embedding, threshold)
            for hit in hits:
                block.settle(hit)
            yield block
