"""A shard's words as numbers, without making a Python object of each word."""

from collections import defaultdict
from itertools import count

import numpy as np
from numpy.typing import NDArray

from critbench.novelty.words import Hashes, hash_words, spaced_words

_END = b"\x01"  # stands for a document's boundary; no word has this byte
_SHORT = 8  # bytes: a word this short is its own 64-bit key
_KEY_MASKS = np.array([(1 << 8 * size) - 1 for size in range(_SHORT + 1)] + [0], "<u8")
_CHUNK_BYTES = 1 << 22


class Numbering:
    """Takes a shard's text in parts, and numbers its words a few megabytes at a time."""

    def __init__(self) -> None:
        self._numbers: defaultdict[bytes, int] = defaultdict(count().__next__)
        self._number_of = self._numbers.__getitem__
        self._number_of(_END)
        self._chunk, self._offsets = bytearray(b" "), list[int]()
        self._words: list[NDArray[np.uint32]] = []
        self._part_starts: list[NDArray[np.intp]] = []
        self.end_document()

    def add(self, part: str) -> None:
        self._offsets.append(len(self._chunk))
        self._chunk += spaced_words(part)
        self._chunk += b" "
        if len(self._chunk) > _CHUNK_BYTES:
            self._flush()

    def end_document(self) -> None:
        self._chunk += _END + b" "

    def _flush(self) -> None:
        data = bytes(self._chunk + b" " * _SHORT)
        edges = np.flatnonzero(np.diff(np.frombuffer(data, np.uint8) != ord(" "))) + 1
        starts, ends = edges[::2], edges[1::2]
        heads = np.ndarray(len(data) - _SHORT, "<u8", data, strides=(1,))[starts]
        keys = heads & _KEY_MASKS.take(ends - starts, mode="clip")
        words, short, long = np.empty(len(keys), np.uint32), np.flatnonzero(keys), np.flatnonzero(keys == 0)
        distinct, inverse = np.unique(keys[short], return_inverse=True)
        words[short] = np.fromiter(map(self._number_of, distinct.view(f"S{_SHORT}").tolist()), np.uint32)[inverse]
        spelt = [data[start:end] for start, end in zip(starts[long].tolist(), ends[long].tolist(), strict=True)]
        words[long] = np.fromiter(map(self._number_of, spelt), np.uint32)
        self._part_starts.append(starts.searchsorted(self._offsets) + sum(map(len, self._words)))
        self._words.append(words)
        self._chunk, self._offsets = bytearray(b" "), []

    def finish(self, token: np.dtype[np.uint32]) -> tuple[Hashes, NDArray[np.uint32], NDArray[np.uint32]]:
        """The sorted vocabulary; the tokens, each a word's place in it plus one, or 0; where each part starts."""
        self._flush()
        vocabulary, ranks = np.unique(hash_words(self._numbers)[1:], return_inverse=True)
        token_of = np.append(0, ranks + 1).astype(token)
        tokens = np.concatenate([token_of.take(words) for words in self._words], dtype=token)
        return vocabulary, tokens, np.concatenate(self._part_starts).astype(np.uint32)
