"""Time the gate without judges: python benchmark/gate_speed.py [--pieces 1000] [--terms 500]

The copy is drawn at random from the words of the bundled transcripts, so it has their vocabulary and none of their
sentences. One piece in ten holds a banned term.
"""

import argparse
import csv
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import critbench
from critbench.bundled import bundled

WORDS_A_PIECE = 200
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aiou"]


def vocabulary() -> list[str]:
    lines = (
        line
        for path in sorted(bundled("transcripts").glob("*.jsonl"))
        for line in path.open(encoding="utf-8")
    )
    return re.findall(
        r"[a-z]+", " ".join(json.loads(line)["content"] for line in lines if line.strip()).lower()
    )


def banned_terms(count: int, words: list[str], chance: random.Random) -> list[str]:
    """Invented words, half of them after a real one, so that the matcher has many false starts."""
    invented = ["".join(chance.choices(_SYLLABLES, k=4)) for _ in range(count)]
    return [f"{chance.choice(words)} {word}" if index % 2 else word for index, word in enumerate(invented)]


def copy(count: int, words: list[str], terms: list[str], chance: random.Random) -> list[str]:
    pieces = []
    for index in range(count):
        drawn = chance.choices(words, k=WORDS_A_PIECE)
        if index % 10 == 0:
            drawn[chance.randrange(WORDS_A_PIECE)] = chance.choice(terms)
        pieces.append(
            " ".join(f"{' '.join(drawn[at : at + 10]).capitalize()}." for at in range(0, WORDS_A_PIECE, 10))
        )
    return pieces


def timed(label: str, work: Callable[[], object], repeats: int) -> None:
    def once() -> tuple[float, float]:
        wall, cpu = time.perf_counter(), sum(os.times()[:4])
        work()
        return time.perf_counter() - wall, sum(os.times()[:4]) - cpu

    wall, cpu = min(once() for _ in range(repeats))
    print(f"{label:<58} {wall:6.2f} s wall {cpu:6.2f} s CPU", flush=True)


def command(folder: Path, *arguments: object) -> None:
    typed = [sys.executable, "-m", "critbench", "gate", *map(str, arguments)]
    done = subprocess.run(typed, cwd=folder, capture_output=True, text=True, check=False)
    if "Verdict:" not in done.stdout:
        raise SystemExit(done.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=1000)
    parser.add_argument("--terms", type=int, default=500)
    options = parser.parse_args()
    chance, words = random.Random(1), vocabulary()
    terms, sample = banned_terms(options.terms, words, chance), bundled("examples") / "gate"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        brand, sheet = folder / "brand.json", folder / "copy.csv"
        brand.write_text(json.dumps({"name": "Benchmark", "banned_phrases": terms}), encoding="utf-8")
        for path in sorted((sample / "work").iterdir()):
            timed(
                f"command, {path.name}",
                partial(command, folder, path, "--brand", sample / "brand.yaml"),
                5,
            )
        for count, repeats in ((options.pieces, 3), (10 * options.pieces, 1)):
            pieces = copy(count, words, terms, chance)
            with sheet.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([["Copy"], *([piece] for piece in pieces)])
            size = f"{count:,} pieces, {options.terms} terms"

            def from_python(count: int = count) -> None:
                failed = critbench.gate(sheet, brand)["counts"]["fail"]
                if failed < count // 10:
                    raise SystemExit(f"Only {failed} of {count // 10} planted terms were found.")

            timed(f"Python, {size}", from_python, 1)
            timed(
                f"command with every output, {size}",
                lambda: command(folder, sheet, "--brand", brand),
                repeats,
            )


if __name__ == "__main__":
    main()
