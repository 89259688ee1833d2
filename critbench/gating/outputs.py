"""The files that the gate writes. It replaces none but its own."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from critbench.errors import InputError
from critbench.files.documents.rows import open_sheets
from critbench.files.journal import replace_file
from critbench.files.results import new_results_folder
from critbench.model.gate import GateResult

RESULT_NAME = "gate.json"
# Near the top of each report, result and JUnit file.
_SIGNATURES = (b"<title>CritBench gate", b'"kind": "critbench gate"', b'<testsuites name="critbench gate"')
_CHECKED_COPY = re.compile(r"\.checked(?:-\d+)?\.\w+$")
_LEDGER = ".checked-copies"  # their digests: one that somebody has edited is theirs from then on


def is_own_output(path: Path) -> bool:
    with suppress(OSError):
        if _CHECKED_COPY.search(path.name):
            if _digest(path) in (path.parent / _LEDGER).read_text(encoding="ascii").split():
                return True
        elif path.is_file():
            with path.open("rb") as file:
                top = file.read(600)
            return any(signature in top for signature in _SIGNATURES)
    return False


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


@dataclass(frozen=True)
class Outputs:
    """Where to write. The folder gets the result, the spreadsheets, and what has no path of its own."""

    folder: Path | None = None
    report: Path | None = None
    junit: Path | None = None

    @property
    def paths(self) -> dict[str, Path]:
        usual = {"report": "report.html", "junit": "junit.xml", "result": RESULT_NAME}
        inside = {kind: self.folder / name for kind, name in usual.items()} if self.folder else {}
        return inside | {kind: path for kind, path in (("report", self.report), ("junit", self.junit)) if path}

    def in_new_folder(self) -> "Outputs":
        return replace(self, folder=new_results_folder("gate"))

    def refuse_overwriting(self) -> None:
        """Stop before any work is done or paid for."""
        if self.folder and self.folder.exists() and not self.folder.is_dir():
            raise InputError(f"{self.folder}: --out takes a folder, and this is a file. Name a folder.")
        paths = list(self.paths.values())
        if len({path.resolve() for path in paths}) < len(paths):
            raise InputError("Two outputs have the same path. Give each its own.")
        for path in paths:
            is_blank = path.is_file() and not path.is_symlink() and not path.stat().st_size
            if path.exists() and not (is_blank or is_own_output(path)):
                raise InputError(f"{path}: already exists, and the gate did not write it. Choose another path.")

    def write(self, result: GateResult, columns: Sequence[str]) -> list[Path]:
        """The paths written, the report's first."""
        paths = self.paths
        if "report" in paths:
            from critbench.reports.gate_page import write_gate_page

            write_gate_page(paths["report"], result)
        if "junit" in paths:
            from critbench.reports.junit import junit_xml

            replace_file(paths["junit"], [junit_xml(result)])
        if self.folder is None:
            return list(paths.values())
        replace_file(paths["result"], [json.dumps(result.model_dump(mode="json"), indent=1), "\n"])
        return [*paths.values(), *_write_checked_copies(self.folder, result, columns)]


def _write_checked_copies(folder: Path, result: GateResult, columns: Sequence[str]) -> list[Path]:
    sources = dict.fromkeys(piece.source for piece in result.pieces if piece.row is not None)
    if not sources:
        return []
    from critbench.reports.gate_sheet import write_checked_copy

    written, inputs = list[Path](), {Path(source).resolve() for source in sources}
    for source in sorted(sources):
        original = Path(source)
        stem = _CHECKED_COPY.sub(".", original.name).rpartition(".")[0]
        suffix = original.suffix.lower().replace(".xlsm", ".xlsx")
        names = (folder / f"{stem}.checked{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        path = next(
            path
            for path in names
            if path not in written and path.resolve() not in inputs and (not path.exists() or is_own_output(path))
        )
        write_checked_copy(path, open_sheets(original, columns), [p for p in result.pieces if p.source == source])
        with (folder / _LEDGER).open("a", encoding="ascii") as ledger:
            ledger.write(f"{_digest(path)}\n")
        written.append(path)
    return written
