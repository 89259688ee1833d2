"""Word documents, with tracked changes as accepted."""

from collections.abc import Iterator
from pathlib import Path

import docx

from critbench.files.archives import office_archive
from critbench.files.documents import office
from critbench.files.documents.office import Element
from critbench.files.documents.piece import Piece, full_page_picture, has_words, only_pictures

_MARGINS = {"header": "header", "footer": "footer", "footnotes": "footnote", "endnotes": "endnote"}
_PAGE_SIZED = 50 * 914_400**2  # 50 square inches, in Office's units: over half a page


def read(path: Path) -> Piece:
    piece = Piece(str(path))
    with office_archive(path, "a Word document"):
        document = docx.Document(str(path))
        body = document.element.body
        _add_body(piece, body)
        has_copy = any(has_words(office.run_text(paragraph)) for paragraph in office.live(body, "p"))
        is_artwork = bool(piece.unseen) and not (has_copy or piece.unread)
        office.add_related(piece, "document", document.part)
        _add_link_fields(piece, "document", body)
        for kind, place in _MARGINS.items():
            for part in office.related(document.part, kind):
                root = office.parse(part.blob)
                _add_text(piece, place, root)
                office.add_related(piece, place, part)
                _add_link_fields(piece, place, root)
        for part in office.related(document.part, "comments"):
            for paragraph in office.live(office.parse(part.blob), "p"):
                piece.add("comment", office.run_text(paragraph), aside=True)
    if is_artwork and piece.has_text:  # a footer or alt text alone must not pass for the copy
        piece.unread.append(only_pictures())
    return piece


def _children(element: Element, *names: str) -> Iterator[Element]:
    """The nearest elements of these names, looking inside content controls and tracked insertions."""
    for child in element:
        if office.name(child) in names:
            yield child
        elif office.name(child) not in ("del", "moveFrom", "Fallback"):
            yield from _children(child, *names)


def _add_body(piece: Piece, body: Element) -> None:
    paragraphs = tables = 0
    carried = ""
    for block in _children(body, "p", "tbl"):
        if office.name(block) == "tbl":
            tables += 1
            piece.add(f"paragraph {paragraphs + 1}", carried)
            carried = ""
            for number, row in enumerate(_children(block, "tr"), 1):
                if row.find("{*}trPr/{*}del") is None:
                    _add_text(piece, f"table {tables}, row {number}", row)
            continue
        place, words = f"paragraph {paragraphs + 1}", carried + office.run_text(block)
        carried = words if _runs_on(block) else ""
        if not carried:
            piece.add(place, words)
            paragraphs += bool(words.strip())
        if block.find(".//{*}drawing") is not None or block.find(".//{*}pict") is not None:
            for box in office.live(block, "txbxContent"):
                office.add_paragraphs(piece, f"{place}, text box", box)
            _add_drawings(piece, place, block)
    piece.add(f"paragraph {paragraphs + 1}", carried)


def _add_text(piece: Piece, place: str, element: Element) -> None:
    carried = ""
    for paragraph in office.live(element, "p"):
        carried += office.run_text(paragraph)
        if not _runs_on(paragraph):
            piece.add(place, carried)
            carried = ""
    piece.add(place, carried)
    _add_drawings(piece, place, element)


def _runs_on(paragraph: Element) -> bool:
    """Whether a tracked change deletes the break after this paragraph, or it holds only a drop cap."""
    frame = paragraph.find("{*}pPr/{*}framePr")
    is_a_drop_cap = frame is not None and not {"drop", "margin"}.isdisjoint(frame.xpath("@*[local-name()='dropCap']"))
    return is_a_drop_cap or paragraph.find("{*}pPr/{*}rPr/{*}del") is not None


def _add_link_fields(piece: Piece, place: str, element: Element) -> None:
    fields = office.live(element, "instrText", "fldSimple")
    codes = "".join(field.text or "".join(field.xpath("@*[local-name()='instr']")) for field in fields)
    for address in office.LINK_IN_A_FORMULA.findall(codes):
        piece.add(f"{place}, link", address, aside=True)


def _add_drawings(piece: Piece, place: str, element: Element) -> None:
    office.add_drawings(piece, place, element)
    for size in office.live(element, "extent"):
        drawing = size.getparent()
        is_picture = drawing.find(".//{*}blip") is not None and drawing.get("behindDoc") != "1"
        if is_picture and int(size.get("cx", 0)) * int(size.get("cy", 0)) >= _PAGE_SIZED:
            piece.unread.append(full_page_picture(place))
