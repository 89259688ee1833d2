"""Layout must neither hide a fault nor invent one."""

from pathlib import Path

import openpyxl
import pytest
from docx.shared import Inches

from critbench import InputError, gate
from tests.files.builders import box, deck, lines, pdf, picture, word, workbook

BRAND = {"name": "Hearth", "banned_phrases": ["artisanal", "best in town", "eat, sleep, bake"]}


def found(work, **options):
    pieces = gate(work, BRAND, **options)["pieces"]
    return [(finding["rule"], finding["severity"]) for piece in pieces for finding in piece["findings"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", '<title>Spring</title><img src="a.png" alt="Spring"><a href="#">Unsubscribe</a>'),
        ("a.html", '<img src="a.png" height="1400"><p>You get this mail as a member.</p>'),
        ("a.html", '<title>Spring</title><div id="app"></div><script src="app.js"></script>'),
        ("a.md", "![Spring poster](poster.png)\n"),
        ("a.md", "---\n\n***\n"),
    ],
)
def test_a_file_with_no_live_copy_is_not_green(write, name, text):
    assert found(write(name, text)) == [("unread", "review")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", '<a href="#"><img src="a.png" height="300"></a><p>Rye, baked at five.</p>'),
        ("a.html", '<a href="#">Order rye</a>'),
        ("a.md", "![Spring poster](poster.png) Rye, baked at five."),
    ],
)
def test_a_picture_beside_live_copy_holds_nothing_back(write, name, text):
    assert found(write(name, text)) == []


def test_a_footer_or_a_typed_number_is_not_the_copy_of_a_picture():
    document, slides = word("a.docx"), deck("Rye", "")
    document.add_picture(picture(), width=Inches(3))
    document.sections[0].footer.paragraphs[0].text = "Confidential"
    document.save("a.docx")
    slides.slides[1].shapes.add_picture(picture(), 0, 0)
    box(slides.slides[1].shapes, "2")
    slides.save("a.pptx")
    assert found("a.docx") == found("a.pptx") == [("unread", "review")]


@pytest.mark.parametrize(
    ("name", "text", "severity"),
    [
        ("a.html", '<span class="line">WHOLLY</span><span class="line">ARTISANAL</span>', "review"),
        ("a.html", "<a>shop</a><a>artisanal</a><a>help</a>", "review"),
        ("a.html", "<p><b>Art</b>isanal rye</p>", "fail"),
        ("a.html", '<style>p::after { content: "Artisanal" }</style><p>Rye</p>', "fail"),
        ("a.txt", "Our \x1b[1martisanal\x1b[0m rye", "fail"),
        ("a.md", "[Shop](https://hearth.example/artisanal-rye)", "review"),
        ("a.md", "[Shop](https://hearth.example/rye) artisanal rye", "fail"),
        ("a.csv", "Eat, sleep, bake\nWarm, dark, sour\nRye, spelt, oat\n", "fail"),
        ("a.csv", "Headline\nEat, sleep, bake\nRye, spelt, oat\nOver 1,000 loaves, daily\n", "fail"),
    ],
)
def test_markup_and_separators_hide_no_phrase(write, name, text, severity):
    assert found(write(name, text)) == [("banned_phrase", severity)]


def test_columns_typed_with_spaces_are_still_columns(write):
    sheet = write("a.csv", "Headline, Notes\nRye, not artisanal\n")
    assert found(sheet, columns="Headline") == []
    assert gate(sheet, BRAND)["pieces"][0]["text"] == "Rye\n\nnot artisanal"


def at(x, y, text, size=12):
    return f"BT /F1 {size} Tf {x} {y} Td ({text}) Tj ET\n"


@pytest.mark.parametrize(
    ("content", "severity"),
    [
        (at(72, 700, "Rye at its best") + at(300, 700, "In town on Friday"), "review"),
        (at(72, 700, "Rye at its best", size=24) + at(72, 680, "In town on Friday"), "review"),
        (at(72, 700, "Rye at its best") + at(72, 660, "In town on Friday"), "review"),
        (at(72, 700, "Our rye is the best") + at(72, 660, "in town"), "fail"),
        (lines("THE BEST", "IN TOWN"), "fail"),
    ],
)
def test_a_phrase_across_a_pdfs_cells_or_paragraphs_is_only_a_doubt(content, severity):
    assert found(pdf(Path("a.pdf"), content)) == [("banned_phrase", severity)]


def test_what_was_excluded_is_listed(write):
    write("work/a.md", "Rye.")
    write("work/old/b.md", "Artisanal rye.")
    result = gate("work", BRAND, exclude="old")
    assert result["skipped"] == [{"source": str(Path("work/old")), "reason": "excluded"}]


@pytest.mark.parametrize("work", [5, b"Rye", {"tagline": "Rye"}])
def test_work_of_the_wrong_type_is_named(work):
    with pytest.raises(InputError, match=f"is {type(work).__name__}"):
        gate(work, BRAND)


def test_rows_of_the_checked_copy_are_tall_enough_for_their_text():
    workbook("a.xlsx", Ads=[["Body"], ["Rye"], ["Rye, baked at five. " * 12], ["Rye\nSpelt\nOat"]])
    gate("a.xlsx", BRAND, out="out")
    rows = openpyxl.load_workbook("out/a.checked.xlsx").active.row_dimensions
    assert [rows[number].height // 15 for number in (2, 3, 4)] == [1, 5, 3]


def test_link_addresses_are_checked_in_pdfs_and_workbooks():
    address = "https://hearth.example/artisanal"
    links = (f"/A << /S /URI /URI ({address}) >>", "/Dest [4 0 R /Fit]")
    annotations = " ".join(f"<< /Subtype /Link /Rect [0 0 9 9] {link} >>" for link in links)
    pdf(Path("a.pdf"), lines("Order rye"), annotations=annotations)
    book = workbook("a.xlsx", Ads=[["Headline"], ["Order rye"]])
    book["Ads"]["A2"].hyperlink = address
    book.save("a.xlsx")
    assert found("a.pdf") == found("a.xlsx") == [("banned_phrase", "review")]
