"""A spreadsheet's values, row for row, with the gate's verdicts in added columns."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from critbench.files.documents.headers import ADDED_COLUMNS
from critbench.files.sheets import Line, Sheet, Stored
from critbench.model.gate import PieceResult
from critbench.reports.gate_wording import one_line, place_within
from critbench.reports.spreadsheets import write_table, write_workbook

_FILLS = {"fail": "FDE3E1", "review": "FFF0C7"}
_LONGEST_NOTE = 30_000


def write_checked_copy(path: Path, sheets: Sequence[tuple[Sheet, Line | None]], pieces: Sequence[PieceResult]) -> None:
    by_row = {(piece.sheet, piece.row): piece for piece in pieces}
    tables = {sheet.name: list(_rows(sheet, header, by_row)) for sheet, header in sheets}
    if path.suffix == ".xlsx":
        write_workbook(path, tables, _FILLS)
    else:
        write_table(path, tables[""], sheets[0][0].separator)


def _rows(
    sheet: Sheet, header: Line | None, by_row: Mapping[tuple[str | None, int | None], PieceResult]
) -> Iterator[list[Any]]:
    names, cells = header.cells if header else [], dict(sheet.lines)
    width = max(map(len, cells.values()), default=0)
    kept = [index for index in range(width) if index >= len(names) or names[index] not in ADDED_COLUMNS]
    added = ADDED_COLUMNS if any(piece.judged for piece in by_row.values()) else ADDED_COLUMNS[:2]
    if cells and header is None:
        yield [*[""] * len(kept), *added]
    for number in range(1, max(cells, default=0) + 1):
        row = [*cells.get(number, ()), *[""] * width]
        values = [cell.value if isinstance(cell := row[index], Stored) else cell for index in kept]
        if header and number == header.number:
            yield [*values, *added]
        else:
            yield [*values, *_verdict_cells(by_row.get((sheet.name, number)))[: len(added)]]


def _verdict_cells(piece: PieceResult | None) -> list[Any]:
    if piece is None:
        return ["", "", ""]
    notes = "\n".join(one_line(found, place_within(found, piece)) for found in (*piece.findings, *piece.waived))
    if len(notes) > _LONGEST_NOTE:
        notes = f"{notes[:_LONGEST_NOTE]}… The report has the rest."
    return [piece.label, notes, "" if piece.score is None else round(piece.score, 1)]
