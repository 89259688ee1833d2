"""Spreadsheets of copy: a piece in each row, on every sheet."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

from critbench.errors import InputError
from critbench.files.documents.headers import ADDED_COLUMNS, find_header, names_columns
from critbench.files.documents.piece import Gap, Piece
from critbench.files.sheets import MAX_BYTES, WORKBOOKS, Line, Sheet, Stored, Uncomputed, read_sheets
from critbench.files.source import read_text
from critbench.files.tables import MAX_TITLE_ROWS, column_key, missing_columns

_NUMBER = re.compile(r"[\d\s.,:/+-]*")
# What a list typed one line at a time never has: a quoted cell, or a mark with no space after it (but 1,000).
_CELL_BOUNDARY = re.compile(r'(?:^|[,;] )"|[,;](?! |(?<=\d,)\d{3}\b)', re.MULTILINE)
_CHOOSE = "Name its column too, or leave out --column to read every cell."
_FORMULA_ERRORS = ("#REF!", "#VALUE!", "#NAME?", "#N/A", "#DIV/0!", "#NUM!", "#SPILL!", "#ERROR!")


class NoSuchColumnError(InputError):
    """No sheet of a file has any of the chosen columns."""


def open_sheets(path: Path, columns: Sequence[str] = ()) -> list[tuple[Sheet, Line | None]]:
    """Each sheet with its header: the row that names a chosen column, or else the one that looks like one."""
    chosen = set(map(column_key, columns))

    def names_one(cells: list[str]) -> bool:
        return bool(chosen) and not chosen.isdisjoint(map(column_key, cells))

    def header(sheet: Sheet) -> Line | None:
        return next((line for line in sheet.lines[:MAX_TITLE_ROWS] if names_one(line.cells)), None)

    def is_header(cells: list[str]) -> bool:
        return len(cells) > 1 and (names_one(cells) or names_columns(cells))

    sheets = read_sheets(path, names_one)
    if sheets and sheets[0].separator in (",", ";"):
        has_columns = any(is_header(line.cells) for line in sheets[0].lines[:MAX_TITLE_ROWS])
        sheets = sheets if has_columns else _typed_list(path) or sheets
    return [(sheet, header(sheet) if chosen else find_header(sheet)) for sheet in sheets]


def _typed_list(path: Path) -> list[Sheet]:
    """The file as one column, if its commas and semicolons are all punctuation."""
    text = read_text(path, MAX_BYTES)
    if _CELL_BOUNDARY.search(text):
        return []
    lines = [Line(number, [line.strip()]) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    return [Sheet(lines, separator=",")]


def read_rows(path: Path, columns: Sequence[str] = ()) -> list[Piece]:
    sheets = open_sheets(path, columns)
    if columns and any(sheet.lines for sheet, _ in sheets) and not any(header for _, header in sheets):
        raise NoSuchColumnError(*missing_columns(path, [sheet for sheet, _ in sheets], columns, {}).args)
    pieces: list[Piece] = []
    for sheet, header in sheets:
        where = f"sheet {sheet.name}{' (hidden)' if sheet.hidden else ''}" if sheet.name else ""
        if columns and sheet.lines and header is None:
            gap = Gap(where, f"This sheet has no column {' or '.join(columns)}, so it was not read.", _CHOOSE)
            pieces.append(Piece(str(path), where, unread=[gap]))
        else:
            pieces += _rows(path, where, sheet, header, set(map(column_key, columns)))
    if path.suffix.lower() in WORKBOOKS and not columns:
        from critbench.files.documents.workbook_extras import read_extras

        pieces.append(read_extras(path))
    return pieces


def _rows(path: Path, where: str, sheet: Sheet, header: Line | None, chosen: set[str]) -> Iterator[Piece]:
    names = header.cells if header else []
    wanted = {index for index, name in enumerate(names) if column_key(name) in chosen}
    added = {index for index, name in enumerate(names) if name in ADDED_COLUMNS}
    for line in sheet.lines:
        is_copy = header is None or (line.number > header.number and line.cells != header.cells)
        if chosen and not is_copy:
            named = [name for name in names if name and name not in ADDED_COLUMNS] if line is header else []
            yield Piece(str(path), is_copy=False, header=named)
            continue
        place = ", ".join(filter(None, (where, f"row {line.number}")))
        piece = Piece(str(path), place, is_copy=is_copy, row=(sheet.name, line.number))
        # An unquoted separator has pushed this row's cells along, so its copy could be in any of them.
        shifted = bool(sheet.separator) and any(line.cells[len(names) :])
        for index, cell in enumerate(line.cells):
            is_wanted = index not in added and (not chosen or index in wanted or shifted)
            if not (cell and is_wanted) or isinstance(cell, Stored):
                continue
            name = " ".join(names[index].split()) if is_copy and index < len(names) else ""
            address = f"{_letters(index)}{line.number}"
            at = f"{place}, {name} ({address})" if name else f"{place} ({address})"
            if isinstance(cell, Uncomputed):
                fix = "Open the workbook and save it again."
                piece.unread.append(Gap(at, "This formula was saved without its result.", fix))
            elif cell in _FORMULA_ERRORS:
                piece.unread.append(Gap(at, f"This cell shows the error {cell}.", "Mend its formula."))
                continue
            if not _NUMBER.fullmatch(cell):
                piece.add(at, cell)
        if piece.passages or piece.unread:
            yield piece


def _letters(index: int) -> str:
    higher, last = divmod(index, len(ascii_uppercase))
    return (_letters(higher - 1) if higher else "") + ascii_uppercase[last]
