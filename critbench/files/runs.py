"""Reading a run folder."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from critbench.errors import InputError
from critbench.files.journal import Journal, file_stem
from critbench.files.scenarios import StrPath, load_scenario
from critbench.files.source import read_text
from critbench.files.validation import validated
from critbench.model.result import Result
from critbench.model.run import RUN_FORMAT, Manifest
from critbench.model.scenario import Scenario
from critbench.model.transcript import Message


def read_manifest(folder: Path) -> Manifest:
    path = folder / "run.json"
    if not path.is_file():
        raise InputError(f"{folder}: not a run folder, since it has no run.json. Name one that --out wrote.")
    try:
        data = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: damaged. Restore it, or start again with a new --out.") from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > RUN_FORMAT:
        raise InputError(f"{path}: written by a newer CritBench (format {data['format']}). Upgrade to read it.")
    return validated(Manifest, data, name=str(path))


def scenario_path(folder: Path, scenario_id: str) -> Path:
    """The run's own copy of a scenario."""
    return folder / "scenarios" / f"{file_stem(scenario_id)}.json"


@dataclass
class StoredRun:
    """What `critbench run` wrote, read a piece at a time."""

    path: Path
    manifest: Manifest
    _scenarios: dict[str, Scenario] = field(default_factory=dict)

    @classmethod
    def open(cls, folder: StrPath) -> "StoredRun":
        path = Path(folder)
        path = path.parent if path.name in ("run.json", "results.jsonl") else path
        manifest = read_manifest(path)
        if manifest.kind != "run":
            raise InputError(f"{path}: written by `critbench {manifest.kind}`. Name a folder of `critbench run`.")
        return cls(path, manifest)

    @property
    def planned(self) -> int:
        """How many conversations each agent has when the run is whole."""
        return len(self.manifest.settings["scenarios"]) * int(self.manifest.settings["repeats"])

    def results(self) -> Iterator[Result]:
        """In the order in which they finished."""
        path = self.path / "results.jsonl"
        return (validated(Result, line, name=str(path)) for line in Journal(path))

    def messages(self, result: Result) -> list[Message]:
        path = self.path / "transcripts" / Path(result.metadata.transcript or "").name
        if not path.is_file():
            raise InputError(f"{path}: missing from the run folder. Restore it.")
        return [validated(Message, line, name=str(path)) for line in Journal(path)]

    def scenario(self, scenario_id: str) -> Scenario:
        """As it was when the run was made."""
        if scenario_id not in self._scenarios:
            self._scenarios[scenario_id] = load_scenario(scenario_path(self.path, scenario_id))
        return self._scenarios[scenario_id]
