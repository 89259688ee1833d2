"""Against a real Dask cluster of worker processes, on loopback."""

import os
import socket
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from critbench import InputError, build_index, measure_novelty
from critbench.novelty import cluster as cluster_module
from tests.novelty.corpora import FRESH, LAST_YEAR, SHOWROOM, write_lines

DOCUMENTS = [LAST_YEAR, SHOWROOM, *(" ".join(f"w{n * 7 + step}" for step in range(20)) for n in range(10))]
TEXTS = [FRESH, LAST_YEAR[40:], SHOWROOM.replace("sofa", "couch"), " ".join(f"w{n}" for n in range(3, 120)), "w8 w9"]


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    folder = str(tmp_path_factory.mktemp("dask"))
    with (
        # Two will be lost, and Dask does not always start another in a lost one's place.
        LocalCluster(n_workers=3, threads_per_worker=1, local_directory=folder, silence_logs=100, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def lose_a_worker_in(dask, function, marker):
    """Ends the process of the first worker that calls this function, in the middle of its task."""

    def install():
        from critbench.novelty import cluster

        owner, name = (cluster.Searcher, "search") if function == "search" else (cluster, function)
        real = getattr(owner, name)

        def dying(*arguments):
            try:
                Path(marker).touch(exist_ok=False)
            except FileExistsError:
                return real(*arguments)
            os._exit(1)

        setattr(owner, name, dying)

    dask.wait_for_workers(2, timeout=120)
    dask.run(install)


def test_a_cluster_builds_and_measures_as_one_process_does_though_workers_are_lost(dask, model, tmp_path):
    corpus, address = write_lines("corpus.jsonl", DOCUMENTS), dask.scheduler.address
    build_index(corpus, "alone", embedding=model, shard_size=1e-6)

    lose_a_worker_in(dask, "write_shard", tmp_path / "lost-building")
    assert build_index(corpus, "shared", embedding=model, shard_size=1e-6, cluster=address)["shards"] == 12
    alone, shared = ({path.name: path.read_bytes() for path in Path(n).glob("[!.]*")} for n in ("alone", "shared"))
    assert shared == alone

    lose_a_worker_in(dask, "search", tmp_path / "lost-searching")
    options = {"text": TEXTS, "index": "shared", "exclude_sources": "*line 4"}
    expected = measure_novelty(**options)
    assert measure_novelty(**options, cluster=address) == expected
    assert [bool(text["matches"]) for text in expected["texts"]] == [False, True, True, True, True]
    assert len(list(tmp_path.glob("lost-*"))) == 2


def test_a_damaged_shard_is_named_through_the_cluster(dask, archive):
    next(Path(archive).glob("*.shard")).unlink()
    with pytest.raises(InputError, match="missing or damaged"):
        measure_novelty(FRESH, archive, cluster=dask.scheduler.address)


def test_a_cluster_without_workers_is_not_waited_on_for_ever(archive, monkeypatch):
    monkeypatch.setattr(cluster_module, "_PATIENCE_SECONDS", 0)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=0, **options) as empty, pytest.raises(InputError, match="has no workers"):
        measure_novelty(FRESH, archive, cluster=empty.scheduler_address)


def test_an_address_where_no_scheduler_answers_is_named(archive, monkeypatch):
    monkeypatch.setattr(cluster_module, "_CONNECT_SECONDS", 0.1)
    with socket.socket() as silent, pytest.raises(InputError, match="no Dask scheduler answers"):
        silent.bind(("127.0.0.1", 0))
        measure_novelty(FRESH, archive, cluster=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
