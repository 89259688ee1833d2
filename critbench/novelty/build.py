"""Building an index, or adding to one."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import compress
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from filelock import FileLock, Timeout
from xxhash import xxh3_128

from critbench.errors import InputError
from critbench.files.source import MEGABYTE
from critbench.novelty.cluster import connect
from critbench.novelty.definition import DEFAULT_EMBEDDING, SHARD_MEGABYTES
from critbench.novelty.embedding import extract_table
from critbench.novelty.manifest import FORMAT, MANIFEST, SHARD, TABLE, Manifest
from critbench.novelty.shard import Shard
from critbench.novelty.shard_writer import Entry, write_shard
from critbench.novelty.storage import UNFINISHED, write_arrays
from critbench.novelty.texts import TextFiles
from critbench.novelty.words import has_words

PathLike = str | os.PathLike[str]
Progress = Callable[[float, int, int], None]  # the share done; documents and words in the index

_LOCK = ".lock"
_OWN_SUFFIXES = (SHARD, TABLE, UNFINISHED)
_DOCUMENT_OVERHEAD = 32  # so that a shard of one-word documents stays within the same memory
_PROGRESS_BYTES = MEGABYTE


class _Workers(Protocol):
    @property
    def threads(self) -> int: ...
    def write_shard(self, name: str, entries: Sequence[Entry]) -> Future[None]: ...
    def result(self, future: Future[None]) -> None: ...


class _Threads:
    """Sorting releases the interpreter, so one shard is sorted while the next is split into words."""

    threads = 2

    def __init__(self, pool: ThreadPoolExecutor, folder: Path) -> None:
        self._pool, self._folder = pool, folder

    def write_shard(self, name: str, entries: Sequence[Entry]) -> Future[None]:
        return self._pool.submit(write_shard, self._folder / name, entries)

    def result(self, future: Future[None]) -> None:
        future.result()


def build_index(
    corpus: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    exact: bool = False,
    embedding: PathLike | None = None,
    columns: Sequence[str] = (),
    exclude: Sequence[str] = (),
    shard_size: float = SHARD_MEGABYTES,
    cluster: str | None = None,
    progress: Progress = lambda share, documents, words: None,
) -> dict[str, Any]:
    """Index files and folders into `out`, adding to what is there. The result is JSON-ready."""
    if exact and embedding:
        raise InputError("--exact uses no embedding. Leave out --exact or --embedding.")
    if not 0 < shard_size <= 500:
        raise InputError(f"--shard-size is {shard_size}. Give a number of megabytes above 0, up to 500.")
    folder = Path(out)
    files = TextFiles(corpus, exclude, columns, folder)
    with _writing(folder) as manifest:
        before = manifest.documents
        if embedding or not (exact or manifest.table):
            _add_table(folder, manifest, str(embedding or DEFAULT_EMBEDDING))

        def report() -> None:
            # Reading runs ahead of indexing, and is about a fifth of the work.
            read = files.read_bytes / max(files.total_bytes, 1)
            indexed = min(1, (manifest.documents - before) / max(files.count, 1))
            progress(read * (0.2 + 0.8 * indexed), manifest.documents, manifest.words)

        with _workers(cluster, folder) as workers:
            known = _add_shards(
                folder, manifest, _batches(files, shard_size * MEGABYTE, report), workers, report
            )
        if manifest.documents == before and not known:
            raise InputError("\n".join([*files.unread.values(), _NO_TEXT]))
        tried = set(map(str, files.files))
        manifest.unread = {
            name: why for name, why in manifest.unread.items() if name not in tried
        } | files.unread
    return {
        "format": FORMAT,
        **manifest.corpus(folder),
        "added": manifest.documents - before,
        "already_indexed": known,
        "shards": len(manifest.shards),
        "bytes": sum((folder / name).stat().st_size for name in manifest.files),
        "embedding": manifest.embedding,
        "skipped": files.skipped,
        "unread": list(files.unread.values()),
    }


_NO_TEXT = "The corpus holds no text to index. Name documents, JSON Lines files, or folders of them."


@contextmanager
def _writing(folder: Path) -> Iterator[Manifest]:
    """The manifest, which is saved only if all goes well: until then, readers see the index as it was."""
    if folder.is_file() or (
        folder.is_dir() and not (folder / MANIFEST).exists() and _has_other_files(folder)
    ):
        raise InputError(f"{folder}: holds other things than an index. Give --out a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout:
        raise InputError(f"{folder}: another process is building this index. Wait until it ends.") from None
    with lock:
        manifest = Manifest.read(folder) if (folder / MANIFEST).exists() else Manifest()
        yield manifest
        manifest.write(folder)
        listed = set(manifest.files)
        for path in folder.iterdir():
            if path.suffix in _OWN_SUFFIXES and path.name not in listed:
                path.unlink(missing_ok=True)


def _has_other_files(folder: Path) -> bool:
    return any(
        path.suffix not in _OWN_SUFFIXES and not path.name.startswith(".") for path in folder.iterdir()
    )


@contextmanager
def _workers(cluster: str | None, folder: Path) -> Iterator[_Workers]:
    if cluster:
        with connect(cluster, folder) as connection:
            yield connection
    else:
        with ThreadPoolExecutor(_Threads.threads) as pool:
            yield _Threads(pool, folder)


def _add_table(folder: Path, manifest: Manifest, model: str) -> None:
    table = extract_table(model)
    manifest.embedding = model
    manifest.table = xxh3_128(table["hashes"].tobytes() + table["vectors"].tobytes()).hexdigest() + TABLE
    write_arrays(folder / manifest.table, table)


def _batches(files: TextFiles, limit: float, report: Callable[[], None]) -> Iterator[list[Entry]]:
    """A shard's worth of documents at a time. No document is split, so no match is."""
    batch: list[Entry] = []
    size = reported = 0
    for text in files:
        if has_words(text.text):
            batch.append(Entry(text.name, text.text, text.origin, text.digest))
            size += len(text.text.encode(errors="replace")) + _DOCUMENT_OVERHEAD
        if size >= limit:
            yield batch
            batch, size = [], 0
        if files.read_bytes > reported + _PROGRESS_BYTES:
            reported = files.read_bytes
            report()
    if batch:
        yield batch


def _add_shards(
    folder: Path,
    manifest: Manifest,
    batches: Iterable[list[Entry]],
    workers: _Workers,
    report: Callable[[], None],
) -> int:
    """Write the documents that are new, and count those that are not."""
    earlier, known = list(manifest.shards), 0
    pending: deque[tuple[str, Future[None] | None]] = deque()

    def finish_one() -> None:
        name, future = pending.popleft()
        if future:
            workers.result(future)
        shard = Shard(folder / name)
        manifest.shards.append(name)
        manifest.documents += len(shard.digests)
        manifest.words += shard.words
        manifest.checksum = (manifest.checksum + int(shard.digests.sum())) % (1 << 64)
        report()

    for batch in batches:
        keys = np.array([entry.origin ^ entry.digest for entry in batch], np.uint64)
        is_new = np.ones(len(batch), np.bool_)
        for shard in (Shard(folder / name) for name in earlier):
            is_new &= ~np.isin(keys, shard.origins ^ shard.digests)
        known += len(batch) - int(is_new.sum())
        if entries := list(compress(batch, is_new)):
            # A shard is named after its documents, so a build that was interrupted finds its work again.
            names = "".join(entry.name for entry in entries).encode(errors="replace")
            name = xxh3_128(keys[is_new].tobytes() + names, seed=FORMAT).hexdigest() + SHARD
            pending.append((name, None if (folder / name).exists() else workers.write_shard(name, entries)))
        batch.clear()
        while len(pending) >= workers.threads + 1:
            finish_one()
    while pending:
        finish_one()
    return known
