"""Time every feature: python -m benchmark.speed [PART...] [--inspect PYTHON]"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median as middle

import critbench
from benchmark.timing import engine, features
from benchmark.timing.measure import CRITBENCH, median, timed
from benchmark.timing.texts import SCENARIO, transcript
from critbench.bundled import bundled
from critbench.files.scenarios import locate_scenario


def start_up() -> Iterator[str]:
    sample, recorded = bundled("examples") / "gate", bundled("transcripts") / f"{SCENARIO}.strong.jsonl"
    commands = {
        "--help": ["--help"],
        "score": ["score", "--transcript", recorded, "--scenario", SCENARIO],
        **{
            f"gate, one {path.suffix} file": ["gate", path, "--brand", sample / "brand.yaml"]
            for path in sorted((sample / "work").iterdir())
        },
    }
    for name, command in commands.items():
        yield f"{name}: {median([timed(*CRITBENCH, *command, codes=(0, 1, 3)) for _ in range(7)])}"


def in_a_loop() -> Iterator[str]:
    """A transcript that is scored again is not parsed again, so new ones are timed too."""
    scenario = locate_scenario(Path(SCENARIO))
    jobs = {
        "the bundled transcript, again and again": [bundled("transcripts") / f"{SCENARIO}.strong.jsonl"] * 200,
        "five 400-word replies, again and again": [transcript("again")] * 200,
        **{
            f"five new {words}-word replies": [transcript((words, n), words) for n in range(200)]
            for words in (200, 400)
        },
    }
    for name, transcripts in jobs.items():
        times = []
        for lines in transcripts:
            started = time.perf_counter()
            critbench.score(lines, scenario, enable_llm=False)
            times.append(time.perf_counter() - started)
        yield f"score() of {name}: {1000 * middle(times):.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="start, loop, peers, slow, scale, features, or one feature's name")
    parser.add_argument("--inspect", type=Path, metavar="PYTHON", help="a Python that has inspect-ai and openai")
    parser.add_argument("--rounds", type=int, default=3, help="of the comparison with peers")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        parts = {
            "start": start_up(),
            "loop": in_a_loop(),
            "peers": engine.against_peers(scratch, options.inspect and options.inspect.absolute(), options.rounds),
            "slow": engine.slow_models(scratch),
            "scale": engine.at_scale(scratch),
            "features": features.every_feature(scratch, features.FEATURES),
        }
        singly = {feature: features.every_feature(scratch, [feature]) for feature in features.FEATURES}
        if unknown := set(options.parts) - {*parts, *singly}:
            parser.error(f"no such part: {', '.join(unknown)}")
        for part in options.parts or parts:
            for line in (parts | singly)[part]:
                print(line, flush=True)


if __name__ == "__main__":
    main()
