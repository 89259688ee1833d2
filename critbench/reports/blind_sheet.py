"""A blind sheet as a workbook that reads like a document."""

from collections.abc import Sequence
from pathlib import Path

from critbench.reports.spreadsheets import row_height, write_workbook

_WIDTHS = {"part": 22, "text": 80, "scale": 50, "score": 9, "rater": 16}


def write_blind_workbook(path: Path, rows: Sequence[Sequence[str]]) -> None:
    """Row heights are set, since not every spreadsheet fits a row to its text on opening."""
    from openpyxl import load_workbook
    from openpyxl.styles import Font, PatternFill

    write_workbook(path, {"Ratings": rows})
    book, header = load_workbook(path), rows[0]
    page, to_fill = book["Ratings"], PatternFill("solid", fgColor="FFF0C7")
    page.freeze_panes = "A2"
    for name, width in _WIDTHS.items():
        page.column_dimensions[page.cell(1, header.index(name) + 1).column_letter].width = width
    for number, row in enumerate(rows, 1):
        cells = dict(zip(header, row, strict=False))
        page.row_dimensions[number].height = row_height((cells.get(name, ""), wide) for name, wide in _WIDTHS.items())
        if number > 1 and cells.get("item"):
            page.cell(number, header.index("score") + 1).fill = to_fill
        if cells.get("item") or cells["part"].startswith("Conversation"):
            page.cell(number, 1).font = Font(name="Calibri", size=11, bold=True)
    book.save(path)
