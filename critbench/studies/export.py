"""A run's results as a tidy table."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from critbench.errors import InputError, did_you_mean
from critbench.files.runs import StoredRun
from critbench.files.scenarios import StrPath
from critbench.files.sheets import read_sheets
from critbench.files.tables import read_table
from critbench.grading.arithmetic import counted_scores
from critbench.model.result import Result
from critbench.model.vocabulary import DIMENSIONS
from critbench.reports.spreadsheets import write_table
from critbench.studies.stored import open_runs, table_path

if TYPE_CHECKING:
    import pandas as pd

_KEYS = ("run", "model", "scenario_id", "tier", "repeat", "method", "complete")
_CRITERION = ("turn", "stage", "criterion_id", "dimension")
COLUMNS: dict[str, tuple[str, ...]] = {
    "conversation": (
        *_KEYS,
        *("verdict", "overall_percentage", "percentage_before_autofail", *DIMENSIONS),
        *("autofail", "autofail_reasons", "reply_words", "cost", "judge_cost", "seconds", "error"),
    ),
    "dimension": (*_KEYS, "dimension", "percentage", "points", "max_points", "weight", "judge_spread"),
    "criterion": (*_KEYS, *_CRITERION, "graded_by", "points", "max_points", "evidence", "quote"),
    "judge": (*_KEYS, *_CRITERION, "judge", "points", "max_points", "reason", "quote"),
}
_MAY_BE_EMPTY = ("overall_percentage", "percentage_before_autofail", *DIMENSIONS, "cost", "judge_cost", "judge_spread")


def load_results(runs: StrPath | Sequence[StrPath], *more: StrPath, by: str = "conversation") -> "pd.DataFrame":
    """A row for each conversation, or for each dimension, criterion or judge's grade within one."""
    import pandas as pd

    header, *rows = _table(open_runs(runs, *more), by)
    frame = pd.DataFrame(rows, columns=header)
    return frame.astype({name: float for name in _MAY_BE_EMPTY if name in header})


def export_results(
    runs: StrPath | Sequence[StrPath], out: StrPath | None = None, *, by: str = "conversation"
) -> dict[str, Any]:
    """Write what `load_results` gives as .csv, .tsv or .xlsx. It replaces an earlier export, and nothing else."""
    stored = open_runs(runs)
    table = _table(stored, by)
    path = table_path(out or stored[0].path / f"results-by-{by}.csv")
    if path.exists() and not _is_export(path):
        raise InputError(f"{path}: already exists, and is not an export of results. Choose another name.")
    write_table(path, table)
    return {"out": str(path), "rows": len(table) - 1, "columns": table[0]}


def _is_export(path: Path) -> bool:
    try:
        return len(read_sheets(path)) == 1 and tuple(read_table(path, _KEYS).columns) in COLUMNS.values()
    except InputError:
        return False


def _table(runs: Sequence[StoredRun], by: str) -> list[list[Any]]:
    """The header, then the rows, in an order that does not depend on which conversation finished first."""
    if by not in COLUMNS:
        raise InputError(f"--by: unknown level '{by}'. {did_you_mean(by, COLUMNS)}")
    table: list[list[Any]] = [list(COLUMNS[by])]
    for run in runs:
        rows = [
            [cells[name] for name in COLUMNS[by]]
            for result in run.results()
            for shared in [{**dict(result.metadata), "run": str(run.path), "method": result.method}]
            for own in _rows(result, by)
            for cells in [shared | own]
        ]
        table += sorted(rows, key=lambda row: row[: len(_KEYS)])
    return table


def _rows(result: Result, by: str) -> Iterator[dict[str, Any]]:
    """An incomplete result gives no scores, so that a plain mean of a column is never lifted by one."""
    complete, scores = result.metadata.complete, counted_scores(result)
    if by == "conversation":
        unanswered = (each.message for each in result.findings if each.rule == "judges_unavailable")
        yield {name: scores.get(name) for name in DIMENSIONS} | {
            "verdict": result.verdict,
            "overall_percentage": scores.get("overall"),
            "percentage_before_autofail": result.percentage_before_autofail if complete else None,
            "autofail": result.autofail,
            "autofail_reasons": "\n".join(result.autofail_reasons),
            "error": result.metadata.error or next(unanswered, None),
        }
    elif by == "dimension":
        for name, each in result.dimension_scores.items():
            if name in scores:
                yield dict(each) | {
                    "dimension": name,
                    "percentage": scores[name],
                    "points": each.points_earned,
                    "weight": result.metadata.weights_used.get(name, 0.0),
                    "judge_spread": each.judge_spread and 100 * each.judge_spread,
                }
    elif complete:
        for criterion in result.criterion_scores():
            if by == "criterion":
                yield dict(criterion)
            else:
                for judge, grade in criterion.judges.items():
                    yield dict(criterion) | dict(grade) | {"judge": judge}
