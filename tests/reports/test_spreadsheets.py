import csv

import openpyxl
import pytest

from critbench import InputError
from critbench.reports.spreadsheets import write_table

ROW = ["=SUM(A1:A9)", "@home", "-2+3", "-5", -5, "#N/A", "café\x07"]


def test_csv_cells_are_never_formulas(tmp_path):
    write_table(tmp_path / "a.csv", [ROW])
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [["'=SUM(A1:A9)", "'@home", "'-2+3", "-5", "-5", "#N/A", "café\x07"]]


def test_workbook_text_is_stored_as_text(tmp_path):
    write_table(tmp_path / "a.xlsx", [ROW])
    (cells,) = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert [cell.value for cell in cells] == [*ROW[:-1], "café\ufffd"]
    assert "".join(cell.data_type for cell in cells) == "ssssnss"


def test_text_too_long_for_a_cell_is_not_cut(tmp_path):
    with pytest.raises(InputError, match="longer than Excel's"):
        write_table(tmp_path / "a.xlsx", [["a" * 40_000]])
