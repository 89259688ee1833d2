import pytest
import xlsxwriter

from critbench import InputError
from critbench.files.documents import read_pieces
from tests.files.builders import rewrite_part, workbook


def copy_of(path, columns=()):
    return {piece.location: piece.text for piece in read_pieces(path, columns) if piece.is_copy}


def csv_copy(tmp_path, text, columns=()):
    (tmp_path / "a.csv").write_bytes(text.encode())
    return copy_of(tmp_path / "a.csv", columns)


@pytest.mark.parametrize(
    "text",
    [
        'ID,Headline,Body\n1,Warm,"Rye, daily"\n2,Dark,Rye\n',
        "\ufeffID;Headline;Body\r\n1;Warm;Rye, daily\r\n2;Dark;Rye\r\n",
        "Spring ads, round 2\n\nID\tHeadline\tBody\n\n1\tWarm\tRye, daily\n\t\t\n2\tDark\tRye\n",
        "Spring ads;;\n;;\nNr;Überschrift;Inhalt\n1;Warm;Rye, daily\n2;Dark;Rye\n",
        "Client:;Hearth\nID;Headline;Body\n1;Warm;Rye, daily\n2;Dark;Rye\n",
        "sep=|\nID|Headline|Body\n1|Warm|Rye, daily\n2|Dark|Rye\n",
        '1,Warm,"Rye, daily"\n2,Dark,Rye\n',
    ],
)
def test_a_sheet_as_people_save_it_gives_the_same_pieces(tmp_path, text):
    assert list(csv_copy(tmp_path, text).values()) == ["Warm\n\nRye, daily", "Dark\n\nRye"]


@pytest.mark.parametrize("first", ["Unbeatable bread", "Your copy is ready", "Email,The best loaf in town is here"])
def test_a_first_row_that_is_copy_is_a_piece(tmp_path, first):
    assert "row 1" in csv_copy(tmp_path, f"{first}\n{first} again\n")


def test_commas_in_one_column_of_prose_split_nothing(tmp_path):
    found = csv_copy(tmp_path, "Copy\nWarm, dark rye\nBaked today\nSlow, sour, good\n")
    assert found == {"row 2": "Warm, dark rye", "row 3": "Baked today", "row 4": "Slow, sour, good"}


def test_a_chosen_column_is_found_in_any_case_and_follows_shifted_cells(tmp_path):
    found = csv_copy(tmp_path, "Note,Ad Copy\nold,Warm\nnew, maybe,Dark\nnone,\n", ["ad_copy"])
    assert found == {"row 2": "Warm", "row 3": "new\n\nmaybe\n\nDark"}
    with pytest.raises(InputError, match="Did you mean 'Ad Copy'"):
        copy_of(tmp_path / "a.csv", ["ad cpy"])


def test_every_sheet_is_read_whatever_range_it_states(tmp_path):
    path = tmp_path / "a.xlsx"
    book = workbook(path, Live=[["Headline", "Bid"], ["Warm", 2.5], [], ["Dark"]], Old=[["Copy"], ["Stale"]])
    book["Old"].sheet_state = "hidden"
    book.save(path)
    rewrite_part(path, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"A1:B4", b"A1:A1"))
    assert copy_of(path) == {
        "sheet Live, row 2": "Warm",
        "sheet Live, row 4": "Dark",
        "sheet Old (hidden), row 2": "Stale",
    }
    assert [len(piece.unread) for piece in read_pieces(path, ["headline"]) if piece.is_copy] == [0, 0, 1]


def test_a_formula_is_read_by_its_result_and_is_a_gap_without_one(tmp_path):
    workbook(tmp_path / "a.xlsx", Ads=[["Copy"], ['=UPPER("warm")']])
    assert read_pieces(tmp_path / "a.xlsx")[1].unread[0].location == "sheet Ads, row 2, Copy (A2)"
    with xlsxwriter.Workbook(tmp_path / "b.xlsx") as book:
        page = book.add_worksheet("Ads")
        page.write("A1", "Copy")
        page.write_formula("A2", '=UPPER("warm")', None, "WARM")
        page.insert_textbox("C3", "In a box")
        page.write_comment("A2", "Louder?")
        page.set_footer("&LPrinted&RPage &P")
    _, row, extras = read_pieces(tmp_path / "b.xlsx")
    assert (row.text, row.unread) == ("WARM", [])
    assert {passage.text for passage in extras.passages} == {"In a box", "Printed Page"}
    assert ("comment on A2", "Louder?") in [aside[:2] for aside in extras.asides]


def test_a_code_fence_around_the_table_is_no_row(tmp_path):
    table = "Headline,Body\nRye,Baked at five\n"
    assert csv_copy(tmp_path, f"```csv\n{table}```\n") == csv_copy(tmp_path, f"\n{table}") != {}
