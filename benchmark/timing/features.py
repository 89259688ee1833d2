"""Each feature through the command line and through Python, at the usual size and at ten times that."""

import csv
import json
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import critbench
from benchmark.timing.engine import serving
from benchmark.timing.measure import CRITBENCH, timed
from benchmark.timing.texts import SCENARIO, agent, prose, transcript
from tests.cases import JUDGE_OPTIONS, JUDGES

_CALL = """
import json, sys, time, critbench
keywords = json.loads(sys.argv[2])
started = time.perf_counter()
getattr(critbench, sys.argv[1])(**keywords)
print(time.perf_counter() - started)
"""
WRITER = "openai/writer"


@dataclass(frozen=True)
class Job:
    size: str
    command: list[object]
    function: str
    keywords: dict[str, object]


def _table(path: Path, header: list[str], rows: Iterable[Iterable[object]]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def _pieces(folder: Path, count: int, words: int, name: str = "copy") -> Path:
    return _table(folder / f"{name}.csv", ["Copy"], ([prose((name, number), words)] for number in range(count)))


def _served(url: str, writer: bool = True, judges: bool = True) -> tuple[list[object], dict[str, object]]:
    options = ["--base-url", url, "--concurrency", 64, *(["--model", WRITER] * writer), *(JUDGE_OPTIONS * judges)]
    return options, {"base_url": url, "concurrency": 64} | ({"judges": JUDGES} if judges else {})


def score(folder: Path, scale: int, url: str) -> Job:
    path = folder / "transcript.json"
    path.write_text(json.dumps(transcript("score", 400 * scale)))
    command = ["score", "--transcript", path, "--scenario", SCENARIO]
    return Job(f"5 replies of {400 * scale:,} words", command, "score", {"transcript": path, "scenario": SCENARIO})


def replay(folder: Path, scale: int, url: str) -> Job:
    return Job(f"every sample x {scale}", ["run", "--repeats", scale], "run", {"repeats": scale})


def run(folder: Path, scale: int, url: str) -> Job:
    options, keywords = _served(url)
    keywords |= {"models": WRITER, "repeats": scale}
    return Job(f"24 scenarios x {scale}, judged", ["run", "--repeats", scale, *options], "run", keywords)


def gate(folder: Path, scale: int, url: str) -> Job:
    draw, brand, sheet = random.Random(1), folder / "brand.json", _pieces(folder, 1000 * scale, 200)
    words = prose("terms", 20_000).split()
    # Half start with a common word, which gives the matcher many false starts.
    terms = [f"{draw.choice(words) * (n % 2)} {''.join(draw.choices('bdfgklmnaiou', k=8))}" for n in range(500)]
    brand.write_text(json.dumps({"name": "Benchmark", "banned_phrases": terms}))
    size = f"{1000 * scale:,} pieces of 200 words, 500 terms"
    return Job(size, ["gate", sheet, "--brand", brand], "gate", {"work": sheet, "brand": brand})


def _runs(folder: Path, scale: int) -> list[Path]:
    runs = [folder.parent / f"{name}-{scale}" for name in ("before", "after")]
    for path in runs:
        critbench.run(tiers=[1], agent=agent, repeats=3 * scale, enable_llm=False, out=path)
    return runs


def compare(folder: Path, scale: int, url: str) -> Job:
    runs = _runs(folder, scale)
    return Job(f"2 runs of {36 * scale} conversations", ["compare", *runs], "compare", {"runs": runs})


def export(folder: Path, scale: int, url: str) -> Job:
    runs = _runs(folder, scale)
    return Job(f"2 runs of {36 * scale} conversations", ["export", *runs], "export_results", {"runs": runs})


def audit(folder: Path, scale: int, url: str) -> Job:
    options, keywords = _served(url, writer=False)
    command = ["audit", "--limit", 2 * scale, *options]
    return Job(f"{2 * scale} transcripts, judged", command, "audit", keywords | {"limit": 2 * scale})


def calibrate(folder: Path, scale: int, url: str) -> Job:
    draw, raters = random.Random(1), [(f"{kind}{n}", kind) for kind in ("human", "judge") for n in range(3)]
    rows = [
        (item, item // 4, criterion, *rater, draw.randrange(2))
        for item in range(50 * scale)
        for criterion in range(14)
        for rater in raters
    ]
    path = _table(folder / "ratings.csv", ["item", "group", "criterion", "rater", "kind", "score"], rows)
    return Job(f"{len(rows):,} ratings", ["calibrate", path], "calibrate", {"ratings": path})


def pick(folder: Path, scale: int, url: str) -> Job:
    draw = random.Random(1)
    rows = [
        (test, f"Headline {test}.{arm}", 4000, draw.randrange(30, 70))
        for test in range(2000 * scale)
        for arm in range(4)
    ]
    path = _table(folder / "tests.csv", ["test_id", "text", "impressions", "clicks"], rows)
    options, keywords = _served(url, judges=False)
    keywords |= {"tests": path, "model": WRITER}
    return Job(f"{2000 * scale:,} A/B tests", ["pick", path, *options], "pick", keywords)


def _trial(name: str, limit: int) -> Callable[[Path, int, str], Job]:
    def job(folder: Path, scale: int, url: str) -> Job:
        options, keywords = _served(url)
        keywords |= {"model": WRITER, "limit": limit, "repeats": scale}
        return Job(
            f"{limit} prompts x {scale}, judged", [name, "--limit", limit, "--repeats", scale, *options], name, keywords
        )

    return job


def index(folder: Path, scale: int, url: str) -> Job:
    corpus = _pieces(folder, 500 * scale, 400)
    keywords = {"corpus": corpus, "out": "index", "exact": True}
    return Job(
        f"{200_000 * scale:,} words, exact", ["index", corpus, "--out", "index", "--exact"], "build_index", keywords
    )


def novelty(folder: Path, scale: int, url: str) -> Job:
    built, texts = folder / "index", _pieces(folder, 40 * scale, 100)
    critbench.build_index(_pieces(folder, 100, 400, "corpus"), built, exact=True)
    keywords = {"work": texts, "index": built, "exact": True}
    return Job(
        f"{40 * scale} texts, exact", ["novelty", texts, "--index", built, "--exact"], "measure_novelty", keywords
    )


FEATURES = {
    **{
        job.__name__: job for job in (score, replay, run, gate, compare, export, audit, calibrate, pick, index, novelty)
    },
    "duel": _trial("duel", 80),
    "sweep": _trial("sweep", 30),
}


def every_feature(scratch: Path, names: Iterable[str]) -> Iterator[str]:
    """Rows of a Markdown table. The server answers at once, so all the time is CritBench's."""
    yield "| Feature | Size | Command | Python call |\n|---|---|---|---|"
    for name in names:
        for scale in (1, 10):
            folder = scratch / f"{name}-{scale}"
            folder.mkdir()
            with serving(0) as server:
                job = FEATURES[name](folder, scale, server.url)
                command = timed(*CRITBENCH, *job.command, codes=(0, 1, 3) if name in ("score", "gate") else (0,))
                server.calls.clear()
                call = timed(sys.executable, "-c", _CALL, job.function, json.dumps(job.keywords, default=str))
            yield (
                f"| `{name}` | {job.size} | {command.seconds:.2f} s, {command.megabytes:.0f} MB "
                f"| {float(call.out):.2f} s, {call.megabytes:.0f} MB |"
            )
