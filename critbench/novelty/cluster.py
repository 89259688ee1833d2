"""Work by shard on a Dask cluster. Its workers must see the index folder at the same path."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from critbench.errors import InputError
from critbench.novelty import require_extra
from critbench.novelty.hits import Hit, combine
from critbench.novelty.search import NearMatching, Query, Searcher
from critbench.novelty.shard_writer import Entry, write_shard
from critbench.novelty.storage import UNFINISHED

Result = TypeVar("Result")

_CONNECT_SECONDS = 10
_PATIENCE_SECONDS = 60  # with no worker at all
_TASKS_PER_THREAD = 4  # so that losing a worker costs a small part of the work
_QUERIES_PER_TASK = 256


class Cluster:
    """A connection to a scheduler, which runs a lost worker's tasks again elsewhere."""

    def __init__(self, client: Any, address: str, folder: Path) -> None:
        self._client, self._address, self._folder = client, address, folder.resolve()
        self._executor = client.get_executor(pure=False)

    @property
    def threads(self) -> int:
        return max(1, sum(self._client.nthreads().values()))

    def write_shard(self, name: str, entries: Sequence[Entry]) -> Future[None]:
        """The documents go by way of the folder: they would swamp the scheduler, or be lost with a worker."""
        batch = self._folder / f"{name}{UNFINISHED}"
        batch.write_text(json.dumps(entries), "ascii")
        future = self._submit(_write_shard, batch, self._folder / name)
        future.add_done_callback(lambda _: batch.unlink(missing_ok=True))
        return future

    def search(self, shards: Sequence[str], queries: Sequence[Query], near: NearMatching | None) -> list[list[Hit]]:
        size = -(-len(shards) // (self.threads * _TASKS_PER_THREAD))
        groups = [shards[start : start + size] for start in range(0, len(shards), size)]
        batches = [queries[start : start + _QUERIES_PER_TASK] for start in range(0, len(queries), _QUERIES_PER_TASK)]
        futures = [[self._submit(_search, self._folder, group, batch, near) for group in groups] for batch in batches]
        return [combine(parts) for row in futures for parts in zip(*map(self.result, row), strict=True)]

    def _submit(self, task: Callable[..., Result], *arguments: Any) -> Future[Result]:
        future: Future[Result] = self._executor.submit(task, *arguments)
        return future

    def result(self, future: Future[Result]) -> Result:
        """Wait for a task, for as long as the cluster has workers."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not wait([future], timeout=1).done:
            if self._client.nthreads():
                deadline = time.monotonic() + _PATIENCE_SECONDS
            elif time.monotonic() > deadline:
                raise InputError(f"{self._address}: the cluster has no workers. Start some, and run this again.")
        return future.result()


@contextmanager
def connect(address: str, folder: Path) -> Iterator[Cluster]:
    require_extra("cluster", "distributed")
    from distributed import Client, KilledWorker
    from distributed.comm.core import CommClosedError

    try:
        client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise InputError(
            f"{address}: no Dask scheduler answers here. Give its address, such as tcp://127.0.0.1:8786."
        ) from None
    try:
        with client:
            yield Cluster(client, address, folder)
    except KilledWorker:
        raise InputError(
            f"{address}: one shard ended several workers. Give each thread 1 GB, or lower --shard-size."
        ) from None
    except (CancelledError, CommClosedError):
        raise InputError(f"{address}: the scheduler was lost. Start it, and run this again.") from None
    except ModuleNotFoundError as error:
        raise InputError(f"{address}: a worker lacks {error.name}. Install CritBench on every worker.") from None


def _check_shared(folder: Path) -> None:
    if not folder.is_dir():
        raise InputError(f"{folder}: a worker cannot see this folder. Mount it at the same path everywhere.")


def _write_shard(batch: Path, shard: Path) -> None:
    _check_shared(shard.parent)
    if not shard.exists():
        write_shard(shard, [Entry(*entry) for entry in json.loads(batch.read_bytes())])


_searcher = lru_cache(maxsize=2)(Searcher)


def _search(
    folder: Path, shards: Sequence[str], queries: Sequence[Query], near: NearMatching | None
) -> list[list[Hit]]:
    _check_shared(folder)
    return _searcher(folder).search(shards, queries, near)
