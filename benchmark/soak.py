"""A run under faults and kills must end as a clean run does. Run with `python -m benchmark.soak`."""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmark.timing.measure import CRITBENCH
from benchmark.timing.texts import SCENARIO, prose
from critbench.files.journal import Journal
from critbench.files.scenarios import locate_scenario
from tests.cases import JUDGE_OPTIONS, JUDGES
from tests.loopback import LASTING_FAULTS, PASSING_FAULTS, STOPPING_FAULTS, Call, Loopback, Raw, answers

COST = 0.001
TIMEOUT = 5
MOST_STARTS = 200


class Provider:
    """Gives each request the same reply every time, or else a fault."""

    def __init__(self, fault_rate: float, seed: int) -> None:
        self.fault_rate, self.draw = fault_rate, random.Random(seed)
        self.faults = PASSING_FAULTS | LASTING_FAULTS | {"hang": replace(PASSING_FAULTS["hang"], delay=TIMEOUT + 1)}
        self.played: Counter[str] = Counter()
        self.answered = 0

    def __call__(self, call: Call) -> object:
        if self.draw.random() < self.fault_rate:
            # Each of these ends the process, so they come more rarely than the rest.
            kinds: dict[str, Raw] = STOPPING_FAULTS if self.draw.random() < 0.003 else self.faults
            name = self.draw.choice(list(kinds))
            self.played[name] += 1
            return kinds[name]
        self.answered += 1
        if not call.schema:
            return prose(call.prompt, 120)
        return answers(call, lambda key, choices: random.Random(f"{call.model}{key}{call.prompt}").choice(choices))


def write_scenarios(folder: Path, conversations: int) -> None:
    """Copies that differ in the brand's name, so that no two conversations are alike."""
    folder.mkdir()
    for number in range(conversations):
        copy = {"extends": str(locate_scenario(Path(SCENARIO))), "scenario_id": f"s{number}"}
        (folder / f"{number}.json").write_text(json.dumps(copy | {"brand": {"name": f"Brand {number}"}}))


def finish(scratch: Path, name: str, server: Loopback, cap: float, kills: int, draw: random.Random) -> Counter[str]:
    """Run the same command until it is done, or until the cap stops it."""
    command = [*CRITBENCH, "run", "scenarios", "--model", "openai/writer", *JUDGE_OPTIONS, "--base-url", server.url]
    command += ["--concurrency", "64", "--timeout", str(TIMEOUT), "--max-cost", str(cap), "--out", name]
    environment = os.environ | {"CRITBENCH_CACHE_DIR": str(scratch / f"{name}-cache")}
    endings: Counter[str] = Counter()
    for _ in range(MOST_STARTS):
        server.calls.clear()
        with tempfile.TemporaryFile("w+") as errors:
            process = subprocess.Popen(
                command,
                cwd=scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )
            kill_after = draw.randrange(1, int(cap / COST / 20)) if endings["killed"] < kills else None
            while process.poll() is None:
                if kill_after and len(server.calls) >= kill_after:
                    process.kill()
                time.sleep(0.01)
            errors.seek(0)
            said = errors.read()
        if process.returncode not in (0, 3, -9) or "Traceback" in said:
            raise SystemExit(said)
        ending = {0: "done", -9: "killed"}.get(process.returncode) or ("capped" if "cost cap" in said else "errors")
        endings[ending] += 1
        if ending in ("done", "capped"):
            return endings
    raise SystemExit(f"Not finished after {MOST_STARTS} starts.")


def scores(folder: Path) -> list[tuple[object, ...]]:
    return sorted(
        (
            line["metadata"]["scenario_id"],
            line["percentage_before_autofail"],
            line["verdict"],
            line["metadata"]["replies_digest"],
        )
        for line in Journal(folder / "results.jsonl")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    needed = options.conversations * (5 + len(JUDGES))
    trials = {"clean": (0, 0, 3), "soak": (0.2, options.kills, 3), "capped": (0.2, options.kills // 2, 0.25)}
    within_cap = True
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        write_scenarios(scratch / "scenarios", options.conversations)
        for trial, (fault_rate, kills, allowance) in trials.items():
            provider, cap = Provider(fault_rate, options.seed), needed * COST * allowance
            with Loopback(provider, delay=0.02, cost=COST) as server:
                endings = finish(scratch, trial, server, cap, kills, random.Random(options.seed))
            within_cap &= server.billed <= cap + 1e-9
            print(
                f"{trial}: {dict(endings)}; {provider.answered} good replies for {needed} calls; "
                f"{provider.played.total()} faults of {len(provider.played)} kinds; "
                f"billed ${server.billed:.3f} of ${cap:g}"
            )
        clean, soaked = scores(scratch / "clean"), scores(scratch / "soak")
    differing = len(set(clean) ^ set(soaked)) // 2
    print(f"{len(soaked)} results of {options.conversations}; {differing} differ from the clean run's")
    raise SystemExit(clean != soaked or len(clean) != options.conversations or not within_cap)


if __name__ == "__main__":
    main()
