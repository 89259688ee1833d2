"""Recording a waiver for a finding that the gate has shown."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock
from pydantic import ValidationError

from critbench.errors import InputError
from critbench.files.authored import AuthoredFile
from critbench.files.journal import replace_file
from critbench.files.results import RESULTS
from critbench.files.source import MEGABYTE, read_text
from critbench.files.validation import validated
from critbench.gating.outputs import RESULT_NAME
from critbench.gating.waivers import Waivers, place_of, waiver_key
from critbench.model.gate import GATE_FORMAT, GateFinding, GateResult
from critbench.model.waiver import WAIVERS_FORMAT, Waiver, WaiverFile

_PREFACE = "# Written by `critbench waive`. Delete an entry to withdraw it.\n"


def waive(ids: Sequence[str], by: str, reason: str, source: Path | None) -> tuple[Path, list[tuple[str, GateFinding]]]:
    """Waive findings of the latest result that has them all. Gives the waiver file, and each (file, finding)."""
    wanted = list(dict.fromkeys(one.strip().lower() for one in ids))
    for result in _results(source):
        found = {
            finding.id: (piece.source_in_waivers, finding)
            for piece in result.pieces
            for finding in (*piece.findings, *piece.waived)
        }
        if all(one in found for one in wanted):
            if result.waivers_file is None:
                raise InputError("That result has no waiver file. Run the gate with a brand file, or with waivers=.")
            chosen = [found[one] for one in wanted]
            _add(Path(result.waivers_file), chosen, by, reason)
            return Path(result.waivers_file), chosen
    raise InputError(
        f"No result in {source or RESULTS} has the finding {' and '.join(wanted)}. Copy the id from the gate's "
        "report, and if the gate was given --out DIR, add --from DIR."
    )


def _results(source: Path | None) -> Iterator[GateResult]:
    if source:
        paths = [source / RESULT_NAME if source.is_dir() else source]
    else:
        paths = sorted(RESULTS.glob(f"*/{RESULT_NAME}"), key=lambda path: -path.stat().st_mtime_ns)
    for path in paths:
        try:
            result = GateResult.model_validate_json(read_text(path, 500 * MEGABYTE))
        except ValidationError:
            raise InputError(f"{path}: not a result of `critbench gate`. Run the gate again.") from None
        if result.format > GATE_FORMAT:
            raise InputError(f"{path}: written by a newer CritBench. Upgrade to read it.")
        yield result


def _add(path: Path, findings: Sequence[tuple[str, GateFinding]], by: str, reason: str) -> None:
    """Record a waiver for each (source, finding) that has none yet."""
    if not (by.strip() and reason.strip()):
        raise InputError("A waiver needs a name and a reason. Give both --by and --reason.")
    signed: dict[str, Any] = {"by": by, "reason": reason, "date": datetime.date.today().isoformat()}
    fields = {"location", "rule", "quote", "context", "twins", "row_digest"}
    with FileLock(path.with_name(f".{path.name}.lock")):
        old, new = Waivers.load(path).entries, []
        held = Counter((waiver_key(waiver.source, waiver), place_of(waiver)) for waiver in old)
        for source, finding in findings:
            if held[waiver_key(source, finding), place_of(finding)] < finding.twins:
                new.append(Waiver(source=source, **finding.model_dump(include=fields), **signed))
        if not new:
            return
        # Appending keeps the comments that people have added, unless they have laid the file out anew.
        text = f"{read_text(path).rstrip()}\n{_as_yaml(new)}" if old else ""
        if not _holds(text, path, len(old) + len(new)):
            text = f"{_PREFACE}format: {WAIVERS_FORMAT}\nwaivers:\n{_as_yaml([*old, *new])}"
        replace_file(path, [text])


def _as_yaml(waivers: Sequence[Waiver]) -> str:
    entries = [waiver.model_dump(exclude_defaults=True) for waiver in waivers]
    return yaml.safe_dump(entries, allow_unicode=True, sort_keys=False, width=100)


def _holds(text: str, path: Path, count: int) -> bool:
    try:
        return len(validated(WaiverFile, AuthoredFile(path, text).data).waivers) == count
    except InputError:
        return False
