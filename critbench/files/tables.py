"""The one table reader: named columns in a CSV, TSV, Excel or JSON Lines file, as people save them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from os import PathLike
from pathlib import Path

from critbench.errors import InputError
from critbench.files.numbers import decimal_mark, readings
from critbench.files.sheets import Line, Sheet, Stored, Uncomputed, read_sheets

MAX_TITLE_ROWS = 30
_TOTALS = ("total", "totals", "grandtotal", "sum")


def column_key(header: str) -> str:
    """`Task ID`, `task-id` and `taskId` name one column."""
    return re.sub(r"[\W_]+", "", header.casefold()) or header


@dataclass(frozen=True, slots=True)
class Row:
    """One row. Columns go by the names that the caller asked for; one that the file lacks is empty."""

    table: "Table" = field(repr=False)
    line: int
    cells: list[str]

    def __getitem__(self, column: str) -> str:
        index = self.table.index_of(column)
        cell = self.cells[index] if index is not None and index < len(self.cells) else ""
        if isinstance(cell, Uncomputed):
            raise self.error("a formula with no saved result. Open the workbook and save it again.", column)
        return cell

    def error(self, message: str, column: str = "") -> InputError:
        """An error that names the file, the row and the column."""
        return InputError(": ".join(filter(None, (self.table.place(self.line), column, message))))

    def text(self, column: str) -> str:
        """A cell that must not be empty."""
        if cell := self[column]:
            return cell
        raise self.error("empty. Fill it in, or delete the row.", column)

    def number(self, column: str) -> float:
        """A number such as 0.5, 0,5, 1 234, 1.234,5 or 12%."""
        return self._settled(column, self._readings(column))

    def whole(self, column: str) -> int:
        """A count, where 1,234 and 1.234 can mean only one thing."""
        found = {mark: value for mark, value in self._readings(column).items() if value.is_integer()}
        mark = self.table.decimal_mark(column) if len(found) == 1 else None
        if not found or (mark and mark not in found and len(self._readings(column)) > 1):
            raise self.error(f"'{self[column]}' is not a whole number. Write one, like 12.", column)
        if len(set(found.values())) > 1 and self.table.groups_thousands(column):
            return int(max(found.values()))
        return int(self._settled(column, found))

    def _readings(self, column: str) -> dict[str, float]:
        cell = self.text(column)
        if cell.isascii() and cell.isdigit() and len(cell) < 16:
            return dict.fromkeys(".,", float(cell))
        found = readings(cell)
        if not found:
            raise self.error(f"'{cell[:60]}' is not a number. Write one, like 2 or 0.5.", column)
        return dict.fromkeys(".,", found["."]) if isinstance(cell, Stored) else found

    def _settled(self, column: str, found: dict[str, float]) -> float:
        if len(set(found.values())) == 1:
            return next(iter(found.values()))
        if mark := self.table.decimal_mark(column):
            return found[mark]
        if self.table.sheet.separator == "," and "." in self[column] and not self[column].endswith(".000"):
            return found["."]
        low, high = sorted(found.values())
        raise self.error(
            f"'{self[column]}' could be {low:g} or {high:g}. Save the column without thousands separators, "
            "and with other than three decimals.",
            column,
        )


@dataclass
class Table:
    """The rows under a header."""

    path: Path
    sheet: Sheet
    header: Line
    aliases: Mapping[str, Sequence[str]]

    def __post_init__(self) -> None:
        self._indexes: dict[str, int | None] = {}
        self._grouped: dict[str, bool] = {}
        self._marks: dict[str, str | None] = {}
        self.columns = [cell for cell in self.header.cells if cell]
        self.rows = [
            Row(self, *line)
            for line in self.sheet.lines
            if line.number > self.header.number and line.cells != self.header.cells  # joined exports repeat it
        ]

        if len(self.rows) > 1 and _is_total(self.rows[-1].cells):
            self.rows.pop()

    def __contains__(self, column: str) -> bool:
        return self.index_of(column) is not None

    def place(self, line: int) -> str:
        if self.sheet.name:
            return f"{self.path}: sheet {self.sheet.name}, row {line}"
        return f"{self.path}: row {line}" if self.sheet.separator else f"{self.path}:{line}"

    def index_of(self, column: str) -> int | None:
        if column not in self._indexes:
            found = _matches(self.header.cells, column, self.aliases)
            if len(found) > 1:
                raise InputError(f"{self.place(self.header.number)}: two columns are '{column}'. Rename one.")
            self._indexes[column] = found[0] if found else None
        return self._indexes[column]

    def groups_thousands(self, column: str) -> bool:
        """Whether 25.000 is thousands in a column of counts: it is, unless every count has three decimals."""
        if column not in self._grouped:
            cells = (row[column] for row in self.rows)
            self._grouped[column] = any(cell and not re.fullmatch(r"\d+[.,]000", cell) for cell in cells)
        return self._grouped[column]

    def decimal_mark(self, column: str) -> str | None:
        if column not in self._marks:
            cells = {row[column] for row in self.rows if not isinstance(row[column], Stored)}
            self._marks[column] = decimal_mark(cells)
        return self._marks[column]


def read_table(
    path: str | PathLike[str], required: Sequence[str], aliases: Mapping[str, Sequence[str]] | None = None
) -> Table:
    """The table that has the `required` columns. `aliases` gives any column's other names."""
    path, others = Path(path), aliases or {}

    def is_header(cells: list[str]) -> bool:
        return all(_matches(cells, column, others) for column in required)

    sheets = read_sheets(path, is_header)
    tables = [
        Table(path, sheet, header, others)
        for sheet in sheets
        if (header := next((line for line in sheet.lines[:MAX_TITLE_ROWS] if is_header(line.cells)), None))
    ]
    if not tables:
        raise missing_columns(path, sheets, required, others)
    filled = [table for table in tables if table.rows]
    if not filled:
        raise InputError(f"{path}: has a header and no rows. Add some.")
    if len(filled) > 1:
        names = " and ".join(table.sheet.name for table in filled)
        raise InputError(f"{path}: the sheets {names} all have these columns. Put the rows on one sheet.")
    table = filled[0]
    for row in table.rows if table.sheet.separator else ():
        if any(row.cells[len(table.header.cells) :]):
            raise row.error(
                f"more cells than the header has. Put quotation marks around text that holds {table.sheet.separator!r}."
            )
    return table


def _is_total(cells: list[str]) -> bool:
    label, *figures = filter(None, cells)
    return column_key(label) in _TOTALS and bool(figures) and all(map(readings, figures))


def _matches(cells: list[str], column: str, aliases: Mapping[str, Sequence[str]]) -> list[int]:
    keys = [column_key(cell) for cell in cells]
    for name in map(column_key, (column, *aliases.get(column, ()))):
        if name in keys:
            return [index for index, key in enumerate(keys) if key == name]
    return []


def missing_columns(
    path: Path, sheets: Sequence[Sheet], required: Sequence[str], aliases: Mapping[str, Sequence[str]]
) -> InputError:
    """The error for a file without these columns, told from the row that is most like their header."""
    rows = [line.cells for sheet in sheets for line in sheet.lines[:MAX_TITLE_ROWS]]
    if not rows:
        return InputError(f"{path}: the file is empty. It needs the columns {', '.join(required)}.")

    def lacking(cells: list[str]) -> list[str]:
        return [column for column in required if not _matches(cells, column, aliases)]

    header = min(rows, key=lambda cells: (len(lacking(cells)), sum(map(bool, cells)) < 2))
    found = {cell[:40].casefold(): cell[:40] for cell in header if cell}
    spare = [key for key in found if column_key(key) not in map(column_key, required)]
    hints = [
        f" Did you mean '{found[close[0]]}' for '{column}'?"
        for column in lacking(header)
        if (close := get_close_matches(column.casefold(), spare, n=1))
    ]
    names = " or ".join(f"'{column}'" for column in lacking(header))
    return InputError(
        f"{path}: no column {names}.{''.join(hints)} The header has: {', '.join(list(found.values())[:30])}. "
        f"It needs: {', '.join(required)}."
    )
