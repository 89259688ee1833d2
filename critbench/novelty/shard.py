"""One immutable shard: its words, its suffix array, and the documents' own text."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.storage import ArrayFile, PackedLines
from critbench.novelty.words import Hashes, find_hashes, word_spans

TOKEN = np.dtype(">u4")  # big-endian, so that comparing bytes compares tokens
BOUNDARY = 0  # the token on each side of a document; no text holds it, so no match crosses it
_CONTEXT_WORDS = 8
_CONTEXT_CHARACTERS = 120


class Passage(NamedTuple):
    """A document's own words, with a few on each side."""

    document: str
    before: str
    text: str
    after: str


class Shard:
    """A shard file, opened."""

    def __init__(self, path: Path) -> None:
        file = ArrayFile(path)
        arrays = file.arrays
        self.name = path.name
        self.bytes, self.tokens_offset = file.bytes, file.offsets["tokens"]
        self.tokens, self.suffixes, self.filter = arrays["tokens"], arrays["suffixes"], arrays["filter"]
        self.vocabulary = arrays["vocabulary"]
        self.absent_token = len(self.vocabulary) + 1
        # The suffixes that start with token t are buckets[t] to buckets[t + 1]: that word's postings.
        self.buckets = arrays["buckets"]
        self.document_starts, self._segment_starts = arrays["document_starts"], arrays["segment_starts"]
        self.origins, self.digests = arrays["origins"], arrays["digests"]
        self.names, self._texts = PackedLines("names", arrays), PackedLines("texts", arrays)

    @property
    def words(self) -> int:
        return len(self.tokens) - len(self.document_starts) - 1

    def tokens_of(self, hashes: Hashes) -> NDArray[np.intp]:
        """Each word's token here. Words that the shard lacks get `absent_token`, which occurs nowhere."""
        return find_hashes(self.vocabulary, hashes) + 1

    def documents_at(self, positions: NDArray[Any]) -> NDArray[np.intp]:
        return self.document_starts.searchsorted(positions.astype(np.uint32), "right") - 1

    def document_at(self, position: int) -> int:
        return bisect_right(self.document_starts.data, position) - 1

    def passage(self, first: int, last: int) -> Passage:
        """Words `first` to `last`, as their document spells them."""
        document = self.document_at(first)
        starts: Sequence[int] = self._segment_starts.data
        following = self.document_starts[document + 1 : document + 2].tolist() or [len(self.tokens)]
        low = max(first - _CONTEXT_WORDS, int(self.document_starts[document]))
        high = min(last + _CONTEXT_WORDS, following[0] - 1)
        segments = range(bisect_right(starts, low) - 1, bisect_right(starts, high - 1))
        text = " ".join(self._texts.part(segments.start, segments.stop))
        spans, offset = word_spans(text), starts[segments[0]]
        start, end = spans[first - offset][0], spans[last - 1 - offset][1]
        return Passage(
            self.names[document],
            text[max(spans[low - offset][0], start - _CONTEXT_CHARACTERS) : start],
            text[start:end],
            text[end : min(spans[high - 1 - offset][1], end + _CONTEXT_CHARACTERS)],
        )
