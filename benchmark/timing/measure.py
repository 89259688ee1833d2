"""Timing a whole process."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

CRITBENCH = [sys.executable, "-m", "critbench"]
_UNSET = ("_API_KEY", "PYTHONDONTWRITEBYTECODE")  # the second would time the compiler
# A child's peak memory starts from its parent's, so a small parent stands between.
_LAUNCHER = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, used = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
figures = time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
print(*figures, file=open(sys.argv[1], "w"))
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu: float
    megabytes: float
    out: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.2f} s of CPU, {self.megabytes:.0f} MB"


def timed(*command: object, folder: Path | None = None, codes: tuple[int, ...] = (0,)) -> Timing:
    """Run a command with no keys and an empty cache. Any exit code but these is an error."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {name: value for name, value in os.environ.items() if not name.endswith(_UNSET)}
        figures = Path(scratch, "figures")
        done = subprocess.run(
            [sys.executable, "-S", "-c", _LAUNCHER, figures, *map(str, command)],
            cwd=folder or scratch,
            env=environment | {"CRITBENCH_CACHE_DIR": scratch},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode not in codes:
            raise SystemExit(f"{command} exited with {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        seconds, cpu, megabytes = map(float, figures.read_text().split())
        return Timing(seconds, cpu, megabytes, done.stdout)


def median(timings: list[Timing]) -> Timing:
    return sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]
