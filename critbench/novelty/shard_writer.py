"""Documents to one shard file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydivsufsort import divsufsort

from critbench.novelty.gram_filter import build_filter
from critbench.novelty.numbering import Numbering
from critbench.novelty.shard import BOUNDARY, TOKEN
from critbench.novelty.storage import Arrays, pack_lines, write_arrays
from critbench.novelty.words import Hashes

_SEGMENT_CHARACTERS = 600
_TEXT_FRAME, _NAME_FRAME = 32_000, 8_000  # characters: a larger frame packs tighter and reads slower
_BREAK = re.compile(r"[\s。]")
_CHUNK = 1 << 20


class Entry(NamedTuple):
    """A document on its way into a shard."""

    name: str
    text: str
    origin: int  # a hash of the file, and the place in it
    digest: int  # a hash of the text


def write_shard(path: Path, entries: Sequence[Entry]) -> None:
    """Index documents that each hold a word. The same documents always give the same file."""
    vocabulary, tokens, segment_starts, texts = _read(entries)
    counts = np.bincount(tokens, minlength=len(vocabulary) + 2)
    arrays: Arrays = {
        "tokens": tokens,
        "suffixes": _suffix_array(tokens, len(vocabulary)),
        "filter": build_filter(tokens, np.append(np.uint64(0), vocabulary)),
        "vocabulary": vocabulary,
        "buckets": np.append(0, counts.cumsum()).astype(np.uint32),
        "document_starts": (np.flatnonzero(tokens == BOUNDARY)[:-1] + 1).astype(np.uint32),
        "segment_starts": segment_starts,
        "origins": np.array([entry.origin for entry in entries], np.uint64),
        "digests": np.array([entry.digest for entry in entries], np.uint64),
    }
    names = pack_lines("names", (" ".join(entry.name.splitlines()) for entry in entries), _NAME_FRAME)
    write_arrays(path, {**arrays, **texts, **names})


def _read(entries: Sequence[Entry]) -> tuple[Hashes, NDArray[np.uint32], NDArray[np.uint32], Arrays]:
    """The vocabulary, the tokens, where each segment starts, and the segments, packed."""
    numbering = Numbering()

    def segments() -> Iterator[str]:
        for entry in entries:
            for segment in _segments(entry.text):
                numbering.add(segment)
                yield segment
            numbering.end_document()

    texts = pack_lines("texts", segments(), _TEXT_FRAME)
    return *numbering.finish(TOKEN), texts


def _segments(text: str) -> Iterator[str]:
    """A text in short one-line parts, so that showing a passage never reads a whole book."""
    start = 0
    while start < len(text):
        end = _next_break(text, start + _SEGMENT_CHARACTERS)
        if segment := " ".join(text[start:end].split()):
            yield segment
        start = end


def _next_break(text: str, start: int) -> int:
    found = _BREAK.search(text, start)
    return found.end() if found else len(text)


def _suffix_array(tokens: NDArray[np.uint32], highest: int) -> NDArray[np.uint32]:
    """Sort the suffixes of the tokens' bytes, and keep those that start a token."""
    width = (highest.bit_length() + 7) // 8
    order = divsufsort(tokens.view(np.uint8).reshape(-1, TOKEN.itemsize)[:, -width:].flatten())
    chunks = (order[start : start + _CHUNK] for start in range(0, len(order), _CHUNK))
    return np.concatenate([chunk[chunk % width == 0] // width for chunk in chunks]).astype(np.uint32)
