"""Faults that a file's format hides, and markup that only looks like one."""

import docx
import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from critbench import gate
from tests.files.builders import SCAN, lines, pdf, workbook

BRAND = {
    "name": "Hearth",
    "banned_phrases": ["unbeatable", "game changer"],
    "competitors": ["Bakorama"],
    "constraints": ["No exclamation marks", "No semicolons", "Say 'guests', not 'customers'"],
}
W = nsdecls("w")


def verdict(work=(), **options):
    return gate(work, brand=BRAND, **options)["verdict"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("![A loaf](a.png)\n\nRye at five.", "pass"),
        ("> [!NOTE]\n> Rye at five.", "pass"),
        ('<p style="color:red!important;top:0">Rye&nbsp;at five</p>', "pass"),
        ("Rye at https://hearth.example/#!/rye;a", "pass"),
        ("Dear {{customer.first_name}}, {% if customer %}rye{% endif %}", "pass"),
        ("Rye at https://hearth.example/rye!", "fail"),
        ("<b>Rye!</b>", "fail"),
        ("Dear {{ name | default: 'customer' }}", "fail"),
    ],
)
def test_markup_is_not_copy(text, expected):
    assert verdict(text=text) == expected


@pytest.mark.parametrize(
    "html",
    [
        '<title>Rye</title><td background="a.png"></td>',
        '<div style="background-image: url(a.png)"></div><a href="u">Unsubscribe</a>',
        '<img width="200" height="600"><img width="200" height="600"><p>You are receiving this as a member.</p>',
        '<p style=3D"top:0">Unbeat=\nable rye</p>',
        "Content-Transfer-Encoding: base64\n\nVW5iZWF0YWJsZQ",
    ],
)
def test_an_email_whose_words_cannot_be_read_is_held(write, html):
    assert verdict(write("a.html", html)) == "review"


@pytest.mark.parametrize(
    "fill",
    [
        lambda book, page: page.write_formula("B2", '="Unbeat"&"able"'),
        lambda book, page: page.write_formula("B2", "=1/0", None, "#DIV/0!"),
        lambda book, page: page.write_formula("B2", '=HYPERLINK("https://bakorama.example","Rye")', None, "Rye"),
        lambda book, page: page.write("B2", 4, book.add_format({"num_format": '"Unbeatable at "0'})),
        lambda book, page: book.add_worksheet("Beat Bakorama"),
    ],
    ids=["stored as 0", "error", "link formula", "number format", "sheet name"],
)
def test_what_a_workbook_keeps_outside_its_text_is_for_a_person(fill):
    with xlsxwriter.Workbook("a.xlsx") as book:
        page = book.add_worksheet()
        page.write_column("A1", ["Copy", "Rye at five"])
        page.write("B1", "Body")
        fill(book, page)
    assert verdict("a.xlsx") == "review"


def test_a_plain_workbook_passes(tmp_path):
    workbook(tmp_path / "a.xlsx", Ads=[["Copy", "Clicks"], ["Rye at five", 0]])
    assert verdict("a.xlsx") == "pass"


def test_a_drop_cap_is_part_of_its_word():
    document = docx.Document()
    document.add_paragraph("U")._p.get_or_add_pPr().append(parse_xml(f'<w:framePr {W} w:dropCap="drop"/>'))
    document.add_paragraph("nbeatable rye.")
    document.save("a.docx")
    assert verdict("a.docx") == "fail"


def test_a_link_in_a_word_field_is_seen():
    document = docx.Document()
    field = f'<w:r {W}><w:instrText> HYPERLINK "https://bakorama.example" </w:instrText></w:r>'
    document.add_paragraph("Rye at five.")._p.append(parse_xml(field))
    document.save("a.docx")
    assert verdict("a.docx") == "review"


def test_a_phrase_over_a_page_break_is_seen(tmp_path):
    assert verdict(pdf(tmp_path / "a.pdf", lines("Our rye is a game"), lines("changer at five."))) == "review"


@pytest.mark.parametrize(
    ("brief", "expected"),
    [
        ("First drafts are due to the agency by Friday.", "review"),
        ("Copy deadline: Friday. The offer ends on 9 May.", "review"),
        ("We need this by Friday.", "review"),
        ("The copy is for an offer that ends by Friday.", "pass"),
    ],
)
def test_the_day_the_work_is_due_is_no_deadline_for_readers(write, brief, expected):
    assert verdict(text="Offer ends Friday.", brief=write("brief.md", brief)) == expected


def test_an_unread_page_of_the_brief_is_listed(tmp_path):
    result = gate(text="Rye.", brand=BRAND, brief=pdf(tmp_path / "brief.pdf", lines("Sell rye."), SCAN))
    assert [line.partition(":")[0] for line in result["unchecked"]] == ["The brief, page 2"]


def test_copy_in_another_language_passes_with_what_was_not_looked_for():
    result = gate(text={"es": "Pan de centeno para tu mesa.", "en": "Rye for your table."}, brand=BRAND)
    assert (result["verdict"], result["unchecked"]) == ("pass", ["es: Pressure tactics in copy that is not in English"])
