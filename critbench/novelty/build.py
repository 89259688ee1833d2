"""Building an index, or adding to one."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from xxhash import xxh3_128

from critbench.errors import InputError
from critbench.files.source import MEGABYTE
from critbench.novelty.adding import Addition, Progress, Threads
from critbench.novelty.cluster import connect
from critbench.novelty.definition import DEFAULT_EMBEDDING, SHARD_MEGABYTES
from critbench.novelty.embedding import extract_table
from critbench.novelty.manifest import FORMAT, MANIFEST, SHARD, TABLE, Manifest
from critbench.novelty.storage import UNFINISHED, write_arrays
from critbench.novelty.texts import TextFiles

PathLike = str | os.PathLike[str]

_LOCK = ".lock"
_OWN_FILE = re.compile(rf"[0-9a-f]{{32}}(\{SHARD}|\{TABLE}|\{UNFINISHED})+")
_LARGEST_SHARD = 500  # megabytes; positions are 32-bit
_NO_TEXT = "The corpus holds no text to index. Name documents, JSON Lines files, or folders of them."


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
    """Index files and folders into `out`, adding to what is there. The result is what `index --json` prints."""
    if exact and embedding:
        raise InputError("--exact uses no embedding. Leave out --exact or --embedding.")
    if not 0 < shard_size <= _LARGEST_SHARD:
        raise InputError(f"--shard-size is {shard_size}. Give megabytes above 0, up to {_LARGEST_SHARD}.")
    folder = Path(out)
    files = TextFiles(corpus, exclude, columns, folder)
    with _writing(folder) as manifest:
        if embedding or not (exact or manifest.table):
            _add_table(folder, manifest, str(embedding or DEFAULT_EMBEDDING))
        addition = Addition(folder, manifest, files, progress)
        with connect(cluster, folder) if cluster else Threads(folder) as workers:
            addition.run(workers, shard_size * MEGABYTE)
        if not addition.added and not addition.known:
            raise InputError("\n".join([*files.unread.values(), _NO_TEXT]))
        for path in files.files:
            manifest.unread.pop(str(path), None)
        manifest.unread |= files.unread
    return {
        "format": FORMAT,
        **manifest.corpus(folder),
        "added": addition.added,
        "already_indexed": addition.known,
        "shards": len(manifest.shards),
        "bytes": sum((folder / name).stat().st_size for name in manifest.files),
        "embedding": manifest.embedding,
        "skipped": files.skipped,
        "unread": list(files.unread.values()),
    }


@contextmanager
def _writing(folder: Path) -> Iterator[Manifest]:
    """The manifest, which is saved only if all goes well: until then, readers see the index as it was."""
    if folder.exists() and not _is_ours(folder):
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
            if _is_own_file(path) and path.name not in listed:
                path.unlink(missing_ok=True)


def _is_own_file(path: Path) -> bool:
    return _OWN_FILE.fullmatch(path.name) is not None


def _is_ours(folder: Path) -> bool:
    """An index, an empty folder, or what an interrupted build left."""
    if (folder / MANIFEST).exists():
        return True
    return folder.is_dir() and all(_is_own_file(path) or path.name.startswith(".") for path in folder.iterdir())


def _add_table(folder: Path, manifest: Manifest, model: str) -> None:
    table = extract_table(model)
    manifest.embedding = model
    manifest.table = xxh3_128(table["hashes"].tobytes() + table["vectors"].tobytes()).hexdigest() + TABLE
    write_arrays(folder / manifest.table, table)
