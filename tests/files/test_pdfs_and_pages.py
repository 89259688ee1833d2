import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench import InputError
from critbench.files.documents import find_files, read_pieces
from tests.files.builders import LOGO, SCAN, lines, pdf

OUTLINES = "0 0 m " + "1 2 3 4 5 6 c " * 80 + "f\n"


def page(tmp_path, html):
    (tmp_path / "a.html").write_text(html, encoding="utf-8")
    return read_pieces(tmp_path / "a.html")[0]


@pytest.mark.parametrize(
    ("content", "is_gap"),
    [
        (SCAN, True),
        (SCAN + lines("Scanned on a phone, page 2", size=8), True),
        (OUTLINES, True),
        (SCAN + lines("Fresh bread", size=48), False),
        (LOGO, True),
        (LOGO + lines("Thank you"), False),
        ("", False),
    ],
)
def test_a_pdf_page_whose_words_are_not_text_is_a_gap(tmp_path, content, is_gap):
    (piece,) = read_pieces(pdf(tmp_path / "a.pdf", lines("First page"), content, lines("Last page")))
    assert [gap.location for gap in piece.unread] == ["page 2"] * is_gap
    assert piece.locate(piece.text.index("Last")) == "page 3"


@pytest.mark.parametrize("letter_gap", [0, 150, 400])
def test_letter_spacing_makes_no_spaces_and_word_gaps_do(tmp_path, letter_gap):
    words = (f" -{letter_gap} ".join(f"({letter})" for letter in word) for word in ("Simply", "warm", "rye"))
    content = f"BT /F1 20 Tf 72 700 Td [{f' -{letter_gap + 280} '.join(words)}] TJ ET"
    assert read_pieces(pdf(tmp_path / "a.pdf", content))[0].text == "Simply warm rye"


def test_pdf_fields_are_copy_and_sticky_notes_are_not(tmp_path):
    notes = "<< /Subtype /FreeText /Contents (Typed on) >> << /Subtype /Text /Contents (Query) >>"
    (piece,) = read_pieces(pdf(tmp_path / "a.pdf", lines("Body"), annotations=notes))
    assert (piece.text, piece.asides[0].text) == ("Body\n\nTyped on", "Query")


def test_a_pdf_is_read_unless_opening_it_takes_a_password(tmp_path):
    for name, password in (("locked.pdf", "secret"), ("no-printing.pdf", "")):
        writer = pypdf.PdfWriter(clone_from=pdf(tmp_path / "a.pdf", lines("Body")))
        writer.encrypt(password, "owner")
        writer.write(tmp_path / name)
    assert read_pieces(tmp_path / "no-printing.pdf")[0].text == "Body"
    with pytest.raises(InputError, match="password"):
        read_pieces(tmp_path / "locked.pdf")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>Un<b>beat</b>able &amp; world&#8209;class</p>", "Unbeatable & world‑class"),
        ("<td>world</td><td>class</td>", "world\n\nclass"),
        ("<p>one\n   two<br>three</p>", "one two\nthree"),
        ("<a>Home</a><a>Shop</a>", "Home Shop"),
        ("<b>FRE</b>SH", "FRESH"),
        ("<style>p {}</style><script>var a</script><p>Seen</p>", "Seen"),
        ('<p>one <img alt="A loaf"> two</p>', "one two\n\nA loaf"),
        ('<meta name="description" content="Found"><input type="submit" value="Go">', "Found\n\nGo"),
        ("<p>All</p><!--[if mso]><center>Outlook</center><![endif]--><!-- note -->", "All\n\nOutlook"),
    ],
)
def test_html_is_read_as_it_is_shown(tmp_path, html, text):
    piece = page(tmp_path, html)
    assert (piece.text, piece.unread) == (text, [])


def test_html_words_keep_their_line(tmp_path):
    piece = page(tmp_path, "<html>\n<p>one\ntwo <i>\nthree</i></p>")
    assert [piece.locate(piece.text.index(word)) for word in ("one", "two", "three")] == ["line 2", "line 3", "line 4"]


@pytest.mark.parametrize("rest", ["<script>a <p>Lost</p>", "<!-- <p>Lost</p>", '<iframe src="b.html">'])
def test_html_that_hides_copy_has_a_gap(tmp_path, rest):
    assert len(page(tmp_path, f"<p>Seen</p>{rest}").unread) == 1


FOOTER = '<p>Not for you? <a href="u">Unsubscribe</a></p><p>Hobwell, 4 Mill Lane, Leeds</p><footer>Hobwell</footer>'


@pytest.mark.parametrize(
    ("html", "gaps"),
    [
        (f'<img width="600">{FOOTER}', 1),
        (f'<div style="display: none">Sale on</div><img style="max-width:9px; width: 100%">{FOOTER}', 1),
        (f'<img width="600"><p>A kettle for life.</p>{FOOTER}', 0),
        ('<img width="80"><p>Fresh bread at 4 Mill Lane. Terms apply.</p>', 0),
    ],
)
def test_an_email_whose_message_is_artwork_is_not_passed_on_its_footer(tmp_path, html, gaps):
    assert len(page(tmp_path, html).unread) == gaps


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(["<", ">", "<p>", "<!", "[", "--", "&#", "A", "b", " ", "\n", '"', "<br>", "<![x"])))
def test_any_markup_gives_text_or_a_clear_error(tmp_path_factory, parts):
    try:
        piece = page(tmp_path_factory.getbasetemp(), "".join(parts))
    except InputError as error:
        assert "a.html" in str(error)
    else:
        for passage, start in zip(piece.passages, piece.starts, strict=False):
            assert piece.text.startswith(passage.text, start)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.txt", b" \n\xe2\x80\x8b\n", "empty"),
        ("a.txt", "Copy".encode("utf-16-le"), "UTF-8"),
        ("a.md", "café".encode("cp1252"), "UTF-8"),
        ("a.html", b"<img src=a.png>", "pictures and no text"),
        ("a.csv", b"Headline,Body\n", "empty"),
        ("a.pdf", b"%PDF-1.4 cut", "damaged"),
        ("a.key", b"x", ".key files are not read"),
    ],
)
def test_a_file_without_readable_copy_names_the_cause(tmp_path, name, content, reason):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{reason}"):
        read_pieces(tmp_path / name)


def test_folders_give_each_visible_file_once(tmp_path):
    for name in ("a.md", "b.PNG", "c.key", ".DS_Store", "~$a.docx", ".git/x", "old/d.md", "new/e.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("x")
    (tmp_path / "new" / "loop").symlink_to(tmp_path)
    found = find_files([tmp_path, tmp_path / "a.md"], exclude=["*.png", "old/"])
    assert [path.relative_to(tmp_path).as_posix() for path in found] == ["a.md", "c.key", "new/e.md"]
