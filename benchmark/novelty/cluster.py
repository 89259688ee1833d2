"""Builds and queries the corpus on a local Dask cluster, killing a worker during each, and compares the results."""

import argparse
import shutil
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
import samples
from distributed import Client, LocalCluster

from critbench import build_index, open_index


def losing_a_worker(client: Client, name: str, work: Callable[[], Any]) -> Any:
    """Kills one of this script's own workers once it has been busy for a second."""

    def kill() -> None:
        while not (busy := [address for address, tasks in client.processing().items() if tasks]):
            time.sleep(0.1)
        time.sleep(1)
        psutil.Process(process_ids[busy[0]]).kill()

    client.wait_for_workers(2)
    process_ids = client.run(lambda: psutil.Process().pid)
    killer, started = threading.Thread(target=kill), time.perf_counter()
    killer.start()
    result = work()
    print(f"{name}, with a worker killed: {time.perf_counter() - started:.1f} s")
    killer.join()
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="what corpus.py wrote")
    parser.add_argument("work", type=Path, help="a folder for the index")
    arguments = parser.parse_args()
    folder = arguments.work / "cluster-index"
    shutil.rmtree(folder, ignore_errors=True)
    texts = [text for kind in samples.copies(arguments.corpus, "report", 20).values() for text in kind]
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster, Client(cluster) as client:
        address = cluster.scheduler_address
        built = losing_a_worker(client, "building", lambda: build_index(arguments.corpus, folder, cluster=address))
        print(f"{built['words']:,} words, fingerprint {built['fingerprint']}")
        index = open_index(folder)
        shared = losing_a_worker(client, f"{len(texts)} texts", lambda: index.measure_many(texts, cluster=address))
    pairs = zip(shared, index.measure_many(texts), strict=True)
    print(f"{sum((a.exact, a.semantic) == (b.exact, b.semantic) for a, b in pairs)} score as in one process")


if __name__ == "__main__":
    main()
