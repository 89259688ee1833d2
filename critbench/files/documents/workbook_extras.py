"""What a workbook holds outside its cells."""

import re
from html import unescape
from pathlib import Path

from critbench.files.archives import office_archive
from critbench.files.documents import office
from critbench.files.documents.piece import Piece, embedded_file

_PRINTED_MARGIN = re.compile(rb"<(?:odd|even|first)(?:Header|Footer)>[^<]*</\w+>")
_LINK_FORMULA = re.compile(rb"HYPERLINK\([^<]*")
_MARGIN_CODE = re.compile(r'&(?:"[^"]*"|K[\dA-F]{6}|\d+|[A-Z])')


def read_extras(path: Path) -> Piece:
    """Text boxes, charts, comments, links and printed headers, as one piece that is not a row of copy."""
    piece = Piece(str(path), "outside the cells", is_copy=False)
    with office_archive(path, "an Excel workbook") as archive:
        for part in archive.namelist():
            if "/embeddings/" in part:
                piece.unread.append(embedded_file("workbook"))
            elif "/media/" in part:
                piece.unseen.append(("workbook", "picture"))
            elif part.endswith(".rels"):
                for link in office.parse(archive.read(part)):
                    if link.get("Type", "").endswith("/hyperlink"):
                        piece.add("link", link.get("Target", ""), aside=True)
            elif not part.endswith(".xml"):
                continue
            elif "/drawings/" in part:
                office.add_paragraphs(piece, "text box", office.parse(archive.read(part)))
            elif "/charts/" in part or "/diagrams/data" in part:
                office.add_chart(piece, "chart", office.parse(archive.read(part)))
            elif "comment" in part.lower():
                for comment in office.live(office.parse(archive.read(part)), "text"):
                    words = office.run_text(comment) or comment.text or ""
                    piece.add(f"comment on {comment.getparent().get('ref')}", words, aside=True)
            elif part.endswith("/styles.xml"):
                for style in office.live(office.parse(archive.read(part)), "numFmt"):
                    for words in style.get("formatCode", "").split('"')[1::2]:
                        piece.add("number format", words, aside=True)
            elif "/worksheets/" in part:
                _add_sheet(piece, archive.read(part))
            elif part.endswith("/workbook.xml"):
                for sheet in office.live(office.parse(archive.read(part)), "sheet"):
                    piece.add("a sheet's name", sheet.get("name", ""), aside=True)
    return piece


def _add_sheet(piece: Piece, xml: bytes) -> None:
    for formula in _LINK_FORMULA.findall(xml):
        for address in office.LINK_IN_A_FORMULA.findall(unescape(formula.decode())):
            piece.add("link", address, aside=True)
    for margin in _PRINTED_MARGIN.findall(xml):
        piece.add("printed header or footer", _MARGIN_CODE.sub(" ", office.parse(margin).text or ""))
