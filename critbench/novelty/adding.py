"""Streaming texts into new shards, a few shards' worth in memory at a time."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import compress
from pathlib import Path
from typing import Protocol

import numpy as np
from xxhash import xxh3_128

from critbench.files.source import MEGABYTE
from critbench.novelty.manifest import FORMAT, SHARD, Manifest
from critbench.novelty.shard import Shard
from critbench.novelty.shard_writer import Entry, write_shard
from critbench.novelty.texts import TextFiles
from critbench.novelty.words import has_words

Progress = Callable[[float, int, int], None]  # the share done; the documents and words in the index

_DOCUMENT_OVERHEAD = 32  # bytes, so that a shard of one-word documents needs no more memory than another
_READING_SHARE = 0.2  # of the work


class Workers(Protocol):
    """What writes the shards: threads here, or a cluster."""

    @property
    def threads(self) -> int: ...
    def write_shard(self, name: str, entries: Sequence[Entry]) -> Future[None]: ...
    def result(self, future: Future[None]) -> None: ...


class Threads(ThreadPoolExecutor):
    """Sorting releases the interpreter, so one shard is sorted while the next is split into words."""

    threads = 2

    def __init__(self, folder: Path) -> None:
        super().__init__(self.threads)
        self._folder = folder

    def write_shard(self, name: str, entries: Sequence[Entry]) -> Future[None]:
        return self.submit(write_shard, self._folder / name, entries)

    def result(self, future: Future[None]) -> None:
        future.result()


class Addition:
    """Adds to a manifest the documents that it lacks, and counts the rest."""

    def __init__(self, folder: Path, manifest: Manifest, files: TextFiles, progress: Progress) -> None:
        self._folder, self._manifest, self._files, self._progress = folder, manifest, files, progress
        self._earlier = list(manifest.shards)
        self._pending: deque[tuple[str, Future[None] | None]] = deque()
        self.added = self.known = 0

    def run(self, workers: Workers, shard_bytes: float) -> None:
        for batch in self._batches(shard_bytes):
            if entries := self._new(batch):
                name = _name_of(entries)
                is_written = (self._folder / name).exists()
                self._pending.append((name, None if is_written else workers.write_shard(name, entries)))
            while len(self._pending) > workers.threads:
                self._finish_one(workers)
        while self._pending:
            self._finish_one(workers)

    def _batches(self, limit: float) -> Iterator[list[Entry]]:
        """A shard's worth of documents at a time. No document is split, so no match is."""
        batch: list[Entry] = []
        size = reported = 0
        for text in self._files:
            if has_words(text.text):
                batch.append(Entry(text.name, text.text, text.origin, text.digest))
                size += len(text.text.encode(errors="replace")) + _DOCUMENT_OVERHEAD
            if size >= limit:
                yield batch
                batch, size = [], 0
            if self._files.read_bytes > reported + MEGABYTE // 10:
                reported = self._files.read_bytes
                self._report()
        yield batch

    def _new(self, batch: list[Entry]) -> list[Entry]:
        """Without those that the index already has, from the same file."""
        keys = np.array([entry.origin ^ entry.digest for entry in batch], np.uint64)
        is_new = np.ones(len(batch), np.bool_)
        for shard in (Shard(self._folder / name) for name in self._earlier):
            is_new &= ~np.isin(keys, shard.origins ^ shard.digests)
        self.known += len(batch) - int(is_new.sum())
        return list(compress(batch, is_new))

    def _finish_one(self, workers: Workers) -> None:
        name, future = self._pending.popleft()
        if future:
            workers.result(future)
        shard = Shard(self._folder / name)
        self._manifest.add(shard)
        self.added += len(shard.digests)
        self._report()

    def _report(self) -> None:
        read = self._files.read_bytes / max(self._files.total_bytes, 1)
        indexed = (self.added + self.known) / max(self._files.count, 1)
        share = read * (_READING_SHARE + (1 - _READING_SHARE) * indexed)
        self._progress(share, self._manifest.documents, self._manifest.words)


def _name_of(entries: Sequence[Entry]) -> str:
    """A shard is named after its documents, so a build that was interrupted finds its work again."""
    keys = np.array([entry.origin ^ entry.digest for entry in entries], np.uint64).tobytes()
    names = "\n".join(entry.name for entry in entries).encode(errors="replace")
    return xxh3_128(keys + names, seed=FORMAT).hexdigest() + SHARD
