import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench import InputError
from critbench.files import sheets
from critbench.files.tables import read_table
from tests.files.builders import workbook


def table(tmp_path, text, name="a.csv", required=("task_id", "score")):
    (tmp_path / name).write_bytes(text.encode())
    return read_table(tmp_path / name, required, {"score": ["rating"]})


def column(tmp_path, cells, separator=";"):
    return table(tmp_path, f"task_id{separator}score\n" + "".join(f'a{separator}"{c}"\n' for c in cells)).rows


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.csv", 'task_id,score\n"a, b",0.5\nc,2\nTotal,2.5\n', [2, 3]),
        ("a.csv", "\ufeffTask ID; SCORE \r\na, b;0,5\r\n;\r\nc;2", [2, 4]),
        ("a.tsv", "Scores, May\n\nRating\ttaskId\n0.5\ta, b\nRating\ttaskId\n2\tc\n", [4, 6]),
        ("a.jsonl", '{"task_id": "a, b", "score": 0.5}\n\n{"Score": 2, "task_id": "c"}\n', [1, 3]),
        ("a.json", '[{"task_id": "a, b", "score": 0.5}, {"score": 2.0, "task_id": "c"}]', [1, 2]),
    ],
)
def test_every_way_of_saving_gives_the_same_rows(tmp_path, name, text, lines):
    rows = table(tmp_path, text, name).rows
    assert [(row["task_id"], row.number("score"), row["absent"]) for row in rows] == [("a, b", 0.5, ""), ("c", 2, "")]
    assert [row.line for row in rows] == lines


def test_a_workbook_gives_the_sheet_that_has_the_columns(tmp_path):
    workbook(tmp_path / "a.xlsx", About=[["Read me"]], Data=[["Title"], [], ["task_id", "score"], [7, 1.234]])
    (row,) = read_table(tmp_path / "a.xlsx", ["task_id", "score"]).rows
    assert (row["task_id"], row.number("score")) == ("7", 1.234)
    assert str(row.error("wrong", "score")).endswith("a.xlsx: sheet Data, row 4: score: wrong")


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1 234,5", "1.234,5", "−2", "(3)", "12,5 %", "€4", "1,5E+3"], [1234.5, 1234.5, -2, -3, 0.125, 4, 1500]),
        (["1,234.5", "1'234", ".5", "$1,20,000"], [1234.5, 1234, 0.5, 120000]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "0.5"], [1234, 0.5]),
    ],
)
def test_numbers_are_read_as_their_column_spells_them(tmp_path, cells, values):
    assert [row.number("score") for row in column(tmp_path, cells)] == values


def test_a_count_can_only_have_thousands_separators(tmp_path):
    assert [row.whole("score") for row in column(tmp_path, ["1.234", "25.000", "3"])] == [1234, 25000, 3]
    with pytest.raises(InputError, match="not a whole number"):
        column(tmp_path, ["2.5"])[0].whole("score")


@pytest.mark.parametrize(
    ("cell", "message"), [("1,234", "could be 1.234 or 1234"), ("nan", "not a number"), ("1e999", "not a number")]
)
def test_a_doubtful_number_is_not_guessed(tmp_path, cell, message):
    with pytest.raises(InputError, match=f"row 2: score: .*{message}"):
        column(tmp_path, [cell])[0].number("score")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\ntask_id;scroe\na;1\n", "no column 'score'. Did you mean 'scroe'"),
        ("task_id,score\n", "no rows"),
        ("\n", "empty"),
        ("task_id,score\na,1\nb,0,5\n", "row 3: more cells than the header"),
        ('task_id,score\na,1\n"b,2\nc,3\n', "row 3: a cell opens with a quotation mark"),
        ("task_id,score,Score\na,1,2\n", "two columns are 'score'"),
    ],
)
def test_a_broken_table_names_the_place_and_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        table(tmp_path, text).rows[0]["score"]


def test_a_workbook_past_the_cell_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_CELLS", 10)
    workbook(tmp_path / "a.xlsx", Data=[["a", "b"]] * 6)
    with pytest.raises(InputError, match="more than 10 cells"):
        read_table(tmp_path / "a.xlsx", ["a"])


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text('a1,.;"\n\r\t %-'))
def test_any_rows_give_numbers_or_a_clear_error(tmp_path_factory, rows):
    try:
        found = table(tmp_path_factory.getbasetemp(), f"task_id,score\n{rows}")
        assert all(isinstance(row.number("score"), float) for row in found.rows)
    except InputError as error:
        assert "a.csv" in str(error)
