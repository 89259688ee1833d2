"""A folder that one command writes to and resumes from."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from critbench import __version__
from critbench.errors import InputError
from critbench.files.journal import Journal, file_stem, replace_file
from critbench.files.results import RESULTS, new_results_folder
from critbench.files.runs import read_manifest
from critbench.llm.cache import CallLog
from critbench.model.run import Manifest

if TYPE_CHECKING:
    from critbench.llm.budget import Budget

_COMMON_FILES = ("spend.jsonl", "judges", "report.html")


@dataclass
class RunFolder:
    path: Path
    manifest: Manifest

    def journal(self, name: str) -> Journal:
        return Journal(self.path / name)

    @property
    def ledger(self) -> Journal:
        """Spend, for the client: the cost cap covers the folder across restarts."""
        return self.journal("spend.jsonl")

    def judge_log(self, *names: str) -> CallLog:
        """Where the judges' prompts and replies about one piece of work are kept."""
        return CallLog(self.path / "judges" / f"{file_stem(*names)}.jsonl")

    def record(self, budget: "Budget", finished: bool) -> None:
        self.manifest.status = "finished" if finished else "unfinished"
        self.manifest.spent = round(budget.spent, 10)
        self.manifest.outside_cap = sorted({*self.manifest.outside_cap, *budget.outside_cap})
        self.save()

    def save(self) -> None:
        replace_file(self.path / "run.json", [self.manifest.model_dump_json(indent=2), "\n"])


@contextmanager
def open_folder(
    kind: str, settings: Mapping[str, Any], out: Path | None, writes: Collection[str], notify: Callable[[str], None]
) -> Iterator[RunFolder]:
    """A new folder, or the one to resume, locked against other processes.

    `settings` is all that must not change between restarts; `writes` names the command's own files.
    """
    settings = json.loads(json.dumps(settings))
    path = out or _unfinished(kind, settings) or new_results_folder(kind)
    if path.exists() and not path.is_dir():
        raise InputError(f"{path}: is a file. Give --out a folder.")
    path.mkdir(parents=True, exist_ok=True)
    try:
        lock = _lock(path).acquire()
    except Timeout:
        raise InputError(f"{path}: another process is writing to it. Wait for it, or use another --out.") from None
    with lock:
        if (path / "run.json").exists():
            folder = RunFolder(path, read_manifest(path))
            _refuse_changes(folder, kind, settings)
            reused = " Its replies are kept, so test a changed agent with a new --out."
            notify(f"Resuming {path}.{reused if folder.manifest.status == 'finished' else ''}")
        elif taken := [name for name in (*writes, *_COMMON_FILES) if (path / name).exists()]:
            raise InputError(f"{path}: already holds {taken[0]}, which a run would overwrite. Use another --out.")
        else:
            created = datetime.now(UTC).isoformat(timespec="milliseconds")
            manifest = Manifest(kind=kind, critbench_version=__version__, created=created, settings=settings)
            folder = RunFolder(path, manifest)
            folder.save()
        yield folder


def _lock(path: Path) -> FileLock:
    return FileLock(path / ".lock", blocking=False)


def _unfinished(kind: str, settings: Mapping[str, Any]) -> Path | None:
    """The folder of this same command's latest run, if that was interrupted."""
    for path in sorted(RESULTS.glob(f"{kind}-*"), reverse=True):
        with suppress(InputError, Timeout):
            manifest = read_manifest(path)
            if manifest.settings == settings:
                with _lock(path):
                    return path if manifest.status == "unfinished" else None
    return None


def _refuse_changes(folder: RunFolder, kind: str, settings: Mapping[str, Any]) -> None:
    before = {"command": folder.manifest.kind, **folder.manifest.settings}
    if changed := list(_differences(before, {"command": kind, **settings})):
        listed = ", ".join(changed[:5]) + (", and more" if len(changed) > 5 else "")
        raise InputError(
            f"{folder.path}: holds a run with other inputs or settings (changed: {listed}). "
            "Use a new --out, or the same files and options as before."
        )


def _differences(before: Mapping[str, Any], now: Mapping[str, Any]) -> Iterator[str]:
    for key in {**before, **now}:
        old, new = before.get(key), now.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from (f"{key}.{inner}" for inner in _differences(old, new))
        elif old != new:
            yield key
