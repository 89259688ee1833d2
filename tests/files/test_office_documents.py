import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.shared import Inches as WordInches
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.util import Inches

from critbench import InputError
from critbench.files import archives
from critbench.files.documents import read_pieces
from tests.files.builders import W, box, deck, picture, rewrite_part, word

RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"


def read(path, made=None):
    if made is not None:
        made.save(path)
    (piece,) = read_pieces(path)
    return piece


def places(piece):
    return {passage.text: passage.location for passage in piece.passages}


def attach(document, kind, xml):
    part = Part(PackURI(f"/word/{kind}.xml"), "application/xml", xml.encode(), document.part.package)
    document.part.relate_to(part, RELATION + kind)


def test_word_joins_runs_and_accepts_tracked_changes(tmp_path):
    word(
        tmp_path / "a.docx",
        "<w:r><w:t>Un</w:t></w:r><w:hyperlink><w:r><w:t>beat</w:t></w:r></w:hyperlink>"
        "<w:ins><w:r><w:t>able</w:t></w:r></w:ins><w:del><w:r><w:tab/><w:delText>gone</w:delText></w:r></w:del>"
        "<w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom>",
        "",
        "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>world</w:t><w:noBreakHyphen/></w:r>",
        "<w:sdt><w:sdtContent><w:r><w:t>class</w:t></w:r></w:sdtContent></w:sdt>",
    )
    assert places(read(tmp_path / "a.docx")) == {"Unbeatable": "paragraph 1", "world-class": "paragraph 2"}


def test_word_reads_everything_around_the_body(tmp_path):
    boxed = "<w:r><w:pict><w:txbxContent><w:p><w:r><w:t>Boxed</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>"
    document = word(tmp_path / "a.docx", "Body", boxed)
    document.add_table(2, 1).cell(1, 0).add_table(1, 1).cell(0, 0).text = "Nested"
    document.sections[0].first_page_header.paragraphs[0].text = "Top"
    document.sections[0].footer.paragraphs[0].text = "Bottom"
    document.add_comment(document.paragraphs[0].runs, "Too loud?")
    attach(document, "footnotes", f"<w:footnotes {W}><w:p><w:r><w:t>Small print</w:t></w:r></w:p></w:footnotes>")
    attach(document, "diagramData", "<d><p><r><t>Step one</t></r></p></d>")
    piece = read(tmp_path / "a.docx", document)
    assert places(piece) == {
        "Body": "paragraph 1",
        "Boxed": "paragraph 2, text box",
        "Nested": "table 1, row 2",
        "Top": "header",
        "Bottom": "footer",
        "Small print": "footnote",
        "Step one": "document, SmartArt",
    }
    assert [aside.text for aside in piece.asides] == ["Too loud?"]
    assert not piece.unread


@pytest.mark.parametrize(("inches", "gaps"), [(2, 0), (8, 1)])
def test_word_picture_is_a_gap_only_when_it_fills_a_page(tmp_path, inches, gaps):
    document = word(tmp_path / "a.docx", "Body")
    document.add_picture(picture(), width=WordInches(inches))
    piece = read(tmp_path / "a.docx", document)
    assert (len(piece.unread), piece.unseen) == (gaps, [("paragraph 2", "picture")])


def test_an_embedded_file_is_a_gap(tmp_path):
    document = word(tmp_path / "a.docx", "Body")
    attach(document, "aFChunk", "<html>More copy</html>")
    assert "embedded" in read(tmp_path / "a.docx", document).unread[0].reason


def test_deck_reads_groups_tables_charts_notes_and_hidden_slides(tmp_path):
    slides = deck("Opening", "Spare")
    first, second = slides.slides
    box(first.shapes.add_group_shape().shapes.add_group_shape().shapes, "Grouped\vline")
    first.shapes.add_table(1, 1, 0, 0, Inches(1), Inches(1)).table.cell(0, 0).text = "Cell"
    data = CategoryChartData()
    data.categories = ["Us"]
    data.add_series("Share", [1.5])
    first.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, Inches(1), Inches(1), data)
    first.notes_slide.notes_text_frame.text = "Say this"
    second.element.set("show", "0")
    second.slide_layout.shapes._spTree.append(box(second.shapes, "Strapline").element)
    piece = read(tmp_path / "a.pptx", slides)
    assert places(piece) == {
        "Opening": "slide 1",
        "Grouped\nline": "slide 1",
        "Cell": "slide 1",
        "Share": "slide 1, chart",
        "Us": "slide 1, chart",
        "Say this": "slide 1, notes",
        "Strapline": "slide 1, layout",
        "Spare": "slide 2 (hidden)",
    }
    assert not piece.unread


def test_only_a_slide_that_is_all_picture_is_a_gap(tmp_path):
    slides = deck("Over a photo", "", "")
    for slide, inches in zip(slides.slides, (7, 7), strict=False):
        slide.shapes.add_picture(picture(), 0, 0, Inches(inches))
    slides.slides[1].notes_slide.notes_text_frame.text = "Notes do not say what the picture does."
    piece = read(tmp_path / "a.pptx", slides)
    assert [gap.location for gap in piece.unread] == ["slide 2"]
    assert [place for place, _ in piece.unseen] == ["slide 1", "slide 2"]


@pytest.mark.parametrize("suffix", [".docx", ".pptx", ".xlsx"])
@pytest.mark.parametrize(
    ("content", "reason"), [(b"", "empty"), (b"PK\x03\x04 cut", "damaged"), (b"\xd0\xcf\x11\xe0...", "password")]
)
def test_an_unreadable_office_file_names_the_cause(tmp_path, suffix, content, reason):
    (tmp_path / f"a{suffix}").write_bytes(content)
    with pytest.raises(InputError, match=rf"a\{suffix}: .*{reason}"):
        read_pieces(tmp_path / f"a{suffix}")


def test_an_archive_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_XML", 2_000_000)
    word(tmp_path / "a.docx", "Body")
    rewrite_part(tmp_path / "a.docx", "word/document.xml", lambda xml: xml + b" " * 2_000_000)
    with pytest.raises(InputError, match="unpacks past the limit of 2 MB"):
        read_pieces(tmp_path / "a.docx")
