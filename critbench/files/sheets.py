"""The cells of a CSV, TSV, Excel or JSON Lines file, as text, with their row numbers."""

import csv
import datetime
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from critbench.errors import InputError
from critbench.files.archives import office_archive
from critbench.files.source import MEGABYTE, read_text

WORKBOOKS = (".xlsx", ".xlsm")
JSON_LINES = (".jsonl", ".ndjson", ".json")
MAX_BYTES = 100 * MEGABYTE
MAX_CELLS = 10_000_000
_SEPARATORS = "\t;,|"
_ONE_COLUMN = "\x1f"  # a separator that no text holds
_SAMPLE_ROWS = 200
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?(?=\n)', re.IGNORECASE)
_OPENING_FENCE = re.compile(r"```[a-zA-Z]* *(?=\n)")
_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ >/]")


class Stored(str):
    """A number, date or truth value that the file stores as one, so its spelling is not in doubt."""

    value: Any

    @classmethod
    def of(cls, value: Any) -> "Stored":
        shown = int(value) if isinstance(value, float) and value.is_integer() else value
        if isinstance(value, datetime.datetime) and value.time() == datetime.time():
            shown = value.date()
        cell = cls(str(shown).lower())
        cell.value = shown
        return cell


class Uncomputed(str):
    """A formula that was saved without its result."""


class Line(NamedTuple):
    """A row that is not blank. Its number is the one that a spreadsheet shows."""

    number: int
    cells: list[str]


@dataclass
class Sheet:
    lines: list[Line] = field(default_factory=list)
    name: str = ""  # only a workbook's sheets have one
    hidden: bool = False
    separator: str = ""  # only delimited text has one


def read_sheets(path: Path, is_header: Callable[[list[str]], bool] | None = None) -> list[Sheet]:
    """Every sheet of a file. `is_header`, where the caller knows its columns, settles the separator."""
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return _workbook(path)
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: {suffix} files are not read. Save it as .xlsx or .csv.")
    text = read_text(path, MAX_BYTES)
    if "\0" in text:
        raise InputError(f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.")
    return [_json_lines(path, text) if suffix in JSON_LINES else _delimited(path, text, is_header)]


def _delimited(path: Path, text: str, is_header: Callable[[list[str]], bool] | None) -> Sheet:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    if fenced := _OPENING_FENCE.match(text):  # as a chat model hands a table over
        text = text[fenced.end() :].rstrip().removesuffix("```")
    if stated := _STATED_SEPARATOR.match(text):
        separator, text = stated[1], text[stated.end() + 1 :]
    else:
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        separator = max(_SEPARATORS + _ONE_COLUMN, key=lambda one: (_fit(text, one, is_header), one == usual))
    lines = []
    try:
        for line in _split(text, separator):
            lines.append(line)
    except csv.Error:
        raise InputError(
            f"{path}: row {lines[-1].number + 1 if lines else 1}: a cell opens with a quotation mark and does "
            'not end with one. Put quotation marks around the whole cell, and double those inside it ("").'
        ) from None
    return Sheet(lines, separator=separator.replace(_ONE_COLUMN, ","))


def _split(text: str, separator: str) -> Iterator[Line]:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    for number, row in enumerate(rows, 1):
        if any(cells := [cell.strip() for cell in row]):
            yield Line(number, cells)


def _fit(text: str, separator: str, is_header: Callable[[list[str]], bool] | None) -> tuple[bool, float, int]:
    """How well a separator explains the first rows: a known header, then rows of one width, then that width."""
    rows, broken = [], False
    try:
        for line in islice(_split(text[:MEGABYTE], separator), _SAMPLE_ROWS):
            rows.append(line.cells)
    except csv.Error:
        broken = len(text) <= MEGABYTE
    known = bool(is_header and any(map(is_header, rows)))
    if separator == _ONE_COLUMN:
        return known, 0 if broken else 0.5, 1
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = max(widths.items(), key=lambda found: found[::-1], default=(1, 0))
    # Commas in a single column of prose are no separator: the first row lacks them, and the rest vary.
    if rows and len(rows[0]) == 1 and count * 2 <= len(rows):
        return known, 0, 0
    return known, count * (0.6 if broken else 1), width


def _json_lines(path: Path, text: str) -> Sheet:
    is_array = text.lstrip().startswith("[")
    sources = [(1, text)] if is_array else enumerate(text.split("\n"), 1)
    records: list[tuple[int, Any]] = []
    for number, source in sources:
        try:
            if source.strip():
                value = json.loads(source, strict=False)
                records += enumerate(value, 1) if is_array else [(number, value)]
        except (ValueError, RecursionError) as error:
            line = number + getattr(error, "lineno", 1) - 1
            raise InputError(f'{path}:{line}: not valid JSON. Write one {{"key": "value"}} a line.') from None
    spellings: dict[str, str] = {}
    for number, record in records:
        if not isinstance(record, dict):
            raise InputError(f'{path}:{number}: not an object. Write one {{"key": "value"}} a line.')
        for key in record:
            spellings.setdefault(key.strip().lower(), key.strip())
    if len(spellings) * len(records) > MAX_CELLS:
        raise _too_many_cells(path)
    lines = [Line(0, list(spellings.values()))] if spellings else []
    for number, record in records:
        values = {key.strip().lower(): value for key, value in record.items()}
        if any(cells := [_cell(values.get(key)) for key in spellings]):
            lines.append(Line(number, cells))
    return Sheet(lines)


def _cell(value: Any) -> str:
    if value is None or isinstance(value, str):
        return (value or "").strip()
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else Stored.of(value)


def _workbook(path: Path) -> list[Sheet]:
    with office_archive(path, "an Excel workbook") as archive:
        sheets, parts = [], (name for name in archive.namelist() if "worksheets/" in name)
        for page, rows in _pages(path, results=True):
            lines = [Line(n, cells) for n, row in rows if any(cells := [_value(cell) for cell in row])]
            sheets.append(Sheet(lines, page.title, page.sheet_state != "visible"))
        if any(_FORMULA_TAG.search(archive.read(name)) for name in parts):
            # A program that cannot calculate stores 0 for each result, and asks Excel to work them out.
            _add_uncomputed(path, sheets, (None, 0) if b'fullCalcOnLoad="1"' in _settings(archive) else (None,))
    return sheets


def _value(cell: Any) -> str:
    if isinstance(cell.value, str) and "_x" in cell.value:  # as in _x000D_, a stored carriage return
        from openpyxl.utils.escape import unescape

        return _cell(unescape(cell.value))
    return _cell(cell.value)


def _pages(path: Path, results: bool) -> Iterator[tuple[Any, Iterator[tuple[int, Any]]]]:
    from openpyxl import load_workbook

    cells_left = MAX_CELLS

    def counted(rows: Iterable[Any]) -> Iterator[tuple[int, Any]]:
        nonlocal cells_left
        for number, row in enumerate(rows, 1):
            if (cells_left := cells_left - len(row) - 1) < 0:
                raise _too_many_cells(path)
            yield number, row

    with path.open("rb") as file:
        for page in load_workbook(file, read_only=True, data_only=results, keep_links=False).worksheets:
            page.reset_dimensions()  # some exporters state a range that leaves rows out
            yield page, counted(page.iter_rows())


def _settings(archive: ZipFile) -> bytes:
    return b"".join(archive.read(name) for name in archive.namelist() if name.endswith("/workbook.xml"))


def _add_uncomputed(path: Path, sheets: list[Sheet], no_result: tuple[object, ...]) -> None:
    pages = zip(sheets, _pages(path, results=False), _pages(path, results=True), strict=True)
    for sheet, (_, formulas), (_, results) in pages:
        cells = dict(sheet.lines)
        for (number, row), (_, computed) in zip(formulas, results, strict=True):
            for column, (cell, result) in enumerate(zip(row, computed, strict=True)):
                # A formula that gave "" has no value either, but is typed as text.
                if cell.data_type == "f" and result.value in no_result and result.data_type == "n":
                    formula = getattr(cell.value, "text", cell.value)
                    cells.setdefault(number, [""] * len(row))[column] = Uncomputed(formula)
        sheet.lines = [Line(*line) for line in sorted(cells.items())]


def _too_many_cells(path: Path) -> InputError:
    return InputError(f"{path}: more than {MAX_CELLS:,} cells. Split it, or delete unused rows and columns.")
