"""Finished runs, as the studies read them."""

from collections.abc import Sequence
from pathlib import Path

from critbench.errors import InputError
from critbench.files.runs import StoredRun
from critbench.files.scenarios import StrPath, several


def open_runs(runs: StrPath | Sequence[StrPath], *more: StrPath) -> list[StoredRun]:
    """One folder or several. One that is named twice is read once."""
    named = [*several(runs), *more]
    if not named:
        raise InputError("Name a folder that `critbench run` wrote.")
    return list({run.path.resolve(): run for run in map(StoredRun.open, named)}.values())


def table_path(out: StrPath) -> Path:
    if Path(out).suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise InputError(f"{out}: give a file name that ends in .csv, .tsv or .xlsx.")
    return Path(out)
