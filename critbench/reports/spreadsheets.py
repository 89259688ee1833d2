"""The one spreadsheet writer. Text stays text: a cell is never a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any

from critbench.errors import InputError

Rows = Iterable[Sequence[Any]]
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_SIGNED_NUMBER = re.compile(r"[+-]\d[\d.,]*%?")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MAX_CELL = 32_767  # Excel's limit, past which openpyxl cuts text without a word
_WIDTHS = (10, 60)
_LINE_HEIGHT, _TALLEST = 15, 409  # points


def xml_safe(text: str) -> str:
    """Text with the characters that XML cannot hold replaced."""
    return _NOT_IN_XML.sub("\ufffd", text)


def write_table(path: Path, rows: Rows, separator: str = "") -> None:
    """Rows, the header first, as .xlsx, .tsv or .csv by the path's ending."""
    if path.suffix.lower() == ".xlsx":
        write_workbook(path, {"Sheet1": rows})
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    # Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, delimiter=separator or ("\t" if path.suffix.lower() == ".tsv" else ","))
        writer.writerows([_csv_cell(value) for value in row] for row in rows)


def _csv_cell(value: Any) -> Any:
    risky = isinstance(value, str) and _FORMULA.match(value) and not _SIGNED_NUMBER.fullmatch(value)
    return f"'{value}" if risky else value


def write_workbook(path: Path, sheets: Mapping[str, Rows], fills: Mapping[str, str] | None = None) -> None:
    """Sheets by name. `fills` gives an RGB colour to the cells that hold just one of its words."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, PatternFill
    from openpyxl.utils import get_column_letter

    book, wrapped = Workbook(write_only=True), Alignment(vertical="top", wrap_text=True)
    colours = {word: PatternFill("solid", fgColor=colour) for word, colour in (fills or {}).items()}
    tables = {name: list(rows) for name, rows in sheets.items()}
    if any(len(str(value)) > _MAX_CELL for rows in tables.values() for row in rows for value in row):
        raise InputError(f"{path}: a cell is longer than Excel's {_MAX_CELL:,} characters. Write .csv instead.")

    def cell(page: Any, value: Any) -> Any:
        if value is None or value == "":
            return None
        made = WriteOnlyCell(page, xml_safe(value) if isinstance(value, str) else value)
        made.alignment = wrapped
        if isinstance(value, str):
            made.data_type = "s"
        if value in colours:
            made.fill = colours[value]
        return made

    for name, rows in tables.items():
        page = book.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", xml_safe(name))[:31])
        widths = _widths(rows)
        for column, width in widths.items():
            page.column_dimensions[get_column_letter(column)].width = width
        for number, row in enumerate(rows, 1):
            page.row_dimensions[number].height = row_height(zip(row, widths.values(), strict=False))
            page.append([cell(page, value) for value in row])
    path.parent.mkdir(parents=True, exist_ok=True)
    book.save(path)


def row_height(cells: Iterable[tuple[Any, int]]) -> float:
    """Room for each (value, column width), since not every spreadsheet fits a row to its text on opening."""
    lines = (sum(ceil(len(line) / (0.9 * width)) or 1 for line in str(value).split("\n")) for value, width in cells)
    return min(_TALLEST, _LINE_HEIGHT * (max(lines, default=1) + 0.25))


def _widths(rows: Rows) -> dict[int, int]:
    narrowest, widest = _WIDTHS
    widths: dict[int, int] = {}
    for row in rows:
        for column, value in enumerate(row, 1):
            widths[column] = min(widest, max(widths.get(column, narrowest), ceil(len(str(value)) / 0.9) + 1))
    return widths
