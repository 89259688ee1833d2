"""Times building and querying an index, beside infini-gram where that is installed."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from typing import Any, NamedTuple

import peer
import samples

from critbench import open_index


def run_command(*arguments: object) -> tuple[Any, float, float, float]:
    """A command's JSON, its wall and CPU seconds, and its peak memory in MB."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "critbench", *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = process.stdout.read() if process.stdout else b""
        usage = os.wait4(process.pid, 0)[2]
    return (json.loads(printed), time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def time_building(corpus: Path, index: Path) -> None:
    shutil.rmtree(index, ignore_errors=True)
    built, wall, cpu, peak = run_command("index", corpus, "--out", index, "--exact")
    words = built["words"]
    print(f"{words:,} words in {built['documents']:,} documents and {built['shards']} shards")
    print(f"build, exact: {wall:.1f} s, {words / wall / 1e6:.2f} M words/s", end="; ")
    print(
        f"{words / cpu / 1e6:.2f} M words a CPU second; peak {peak:.0f} MB; {built['bytes'] / words:.2f} bytes a word"
    )
    built, *_ = run_command("index", corpus, "--out", index)
    print(f"with the embedding: {built['bytes'] / words:.2f} bytes a word")


class Timing(NamedTuple):
    """In milliseconds."""

    each: list[float]
    mean_cpu: float


def timed(work: Callable[[str], object], texts: Sequence[str]) -> Timing:
    times, cpu = [], time.process_time()
    for text in texts:
        started = time.perf_counter()
        work(text)
        times.append(1000 * (time.perf_counter() - started))
    return Timing(times, 1000 * (time.process_time() - cpu) / len(texts))


def show(name: str, timing: Timing, remark: str = "") -> None:
    figures = (
        median(timing.each),
        fmean(timing.each),
        quantiles(timing.each, n=20, method="inclusive")[-1],
        timing.mean_cpu,
    )
    print(f"{name:48}", *(f"{figure:8.2f}" for figure in figures), remark)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="what corpus.py wrote")
    parser.add_argument("work", type=Path, help="a folder for the indexes")
    parser.add_argument("--fresh", type=Path, required=True, help="prose that is not in the corpus")
    arguments = parser.parse_args()
    corpus, folder = arguments.corpus, arguments.work / "timed-index"
    time_building(corpus, folder)

    # Half are fresh and half are copies, and each is cut to 100 words.
    copies = [text for kind in samples.copies(corpus, "report", 12).values() for text in kind]
    texts = list(map(samples.first_words, copies + samples.draw(arguments.fresh, "report", len(copies))))
    Random(0).shuffle(texts)
    index = open_index(folder)

    def exact(text: str) -> object:
        return index.measure(text, exact=True, passages=False).exact

    curves = list(map(exact, texts))  # which also maps the pages, as the same pass does for the peer
    print(f"\n{f'{len(texts)} texts of 100 words, in ms':48}   median     mean      95% mean CPU")
    if find_spec("infini_gram"):
        peer_folder = arguments.work / "infini-gram"
        for name, score in peer.scorers(peer_folder, peer.build(corpus, peer_folder)).items():
            same = sum(score(text) == curve for text, curve in zip(texts, curves, strict=True))
            theirs, ours = timed(score, texts), timed(exact, texts)
            show(
                f"infini-gram {name}",
                theirs,
                f"{sum(theirs.each) / sum(ours.each):.0f} times ours; {same} equal curves",
            )
    show("exact, curve", timed(exact, texts))
    show("exact, with passages", timed(lambda text: index.measure(text, exact=True), texts))
    show("semantic, with passages", timed(index.measure, texts))
    long_texts = [" ".join(texts[start : start + 10]) for start in range(0, len(texts), 10)]
    show("semantic, with passages, 1,000 words", timed(open_index(folder).measure, long_texts))

    file = arguments.work / "text.txt"
    file.write_text(samples.written("report", "text")[0], "utf-8")
    for mode in (["--exact"], []):
        runs = [run_command("novelty", file, "--index", folder, *mode) for _ in range(7)]
        show(
            f"cold `critbench novelty {' '.join(mode)}`",
            Timing([1000 * run[1] for run in runs], 1000 * fmean(run[2] for run in runs)),
        )


if __name__ == "__main__":
    main()
