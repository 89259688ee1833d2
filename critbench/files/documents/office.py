"""What Word, PowerPoint and Excel files share: paragraphs of runs, drawings, charts and attachments."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from critbench.files.documents.piece import Piece, embedded_file

Element = Any
_PARSER = etree.XMLParser(resolve_entities=False, huge_tree=True)
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the second copy of a drawing that is kept for old versions, formatting, and pronunciation.
_PASSED_OVER = frozenset(("del", "moveFrom", "Fallback", "pPr", "rPr", "rt", "rPh"))
# By the last word of the relationship's type.
_READ_PARTS = {"chart": "chart", "chartEx": "chart", "chartUserShapes": "chart", "diagramData": "SmartArt"}
_UNREAD_PARTS = ("oleObject", "package", "aFChunk", "subDocument", "control")
LINK_IN_A_FORMULA = re.compile(r'HYPERLINK[ (]+"([^"]+)"')  # of Excel, or a field of Word
_MEDIA = {"video": "film", "audio": "recording"}


def parse(xml: bytes) -> Element:
    return etree.fromstring(xml, _PARSER)


def name(element: Element) -> str:
    """A tag without its namespace."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def live(element: Element, *names: str) -> Iterator[Element]:
    """The elements of these names, as the file stands with its tracked changes accepted."""
    for found in element.iter(*(f"{{*}}{one}" for one in names)):
        if next(found.iterancestors("{*}del", "{*}moveFrom", "{*}Fallback"), None) is None:
            yield found


def run_text(paragraph: Element) -> str:
    """A paragraph's words, joined across its runs. A text box in it has paragraphs of its own."""
    parts = []
    for child in paragraph:
        tag = name(child)
        if tag == "t":
            parts.append(child.text or "")
        elif tag in _CHARACTERS:
            parts.append(_CHARACTERS[tag])
        elif tag != "p" and tag not in _PASSED_OVER:
            # A raised footnote mark is no part of the word before it, but the `st` of `1st` is.
            if tag == "r" and parts and parts[-1][-1:].isalpha() and _is_raised(child):
                parts.append(" ")
            parts.append(run_text(child))
    return "".join(parts)


def _is_raised(run: Element) -> bool:
    style = run.find("{*}rPr")
    if style is None:
        return False
    in_word = any("superscript" in mark.attrib.values() for mark in style.iter("{*}vertAlign"))
    return in_word or style.get("baseline", "0")[0] not in "0-"


def add_paragraphs(piece: Piece, place: str, element: Element) -> None:
    for paragraph in live(element, "p"):
        piece.add(place, run_text(paragraph))


def add_drawings(piece: Piece, place: str, element: Element) -> None:
    """Alt text and WordArt, and a note of each picture."""
    labels = [found.get(key) for found in live(element, "docPr", "cNvPr") for key in ("title", "descr")]
    for label in dict.fromkeys(filter(None, labels)):
        # Some programs put the picture's file name here, which no reader is meant to see.
        piece.add(f"{place}, alt text", label, aside=bool(re.search(r"\.\w{3,4}$", label)))
    for art in live(element, "textpath"):
        piece.add(f"{place}, WordArt", art.get("string", ""))
    piece.unseen += [(place, "picture") for _ in live(element, "blip", "imagedata")]


def add_chart(piece: Piece, place: str, chart: Element) -> None:
    """The titles and labels of a chart, or the text of a SmartArt diagram."""
    add_paragraphs(piece, place, chart)
    labels = (value.text or "" for value in live(chart, "v", "pt"))
    for label in dict.fromkeys(label for label in labels if re.search(r"[^\W\d_eE]", label)):
        piece.add(place, label)


def add_related(piece: Piece, place: str, part: Any) -> None:
    """What a python-docx or python-pptx part links to: charts, SmartArt, links, media and other files."""
    for link in part.rels.values():
        kind = link.reltype.rpartition("/")[2]
        if kind in _UNREAD_PARTS:
            piece.unread.append(embedded_file(place))
        elif kind in _MEDIA:
            piece.unseen.append((place, _MEDIA[kind]))
        elif kind == "hyperlink":
            piece.add(f"{place}, link", link.target_ref, aside=True)
        elif kind in _READ_PARTS and not link.is_external:
            for source in (link.target_part, *related(link.target_part, "chartUserShapes")):
                add_chart(piece, f"{place}, {_READ_PARTS[kind]}", parse(source.blob))


def related(part: Any, *kinds: str) -> list[Any]:
    """The parts that a part links to in these ways."""
    links = [link for link in part.rels.values() if not link.is_external]
    return [link.target_part for link in links if link.reltype.rpartition("/")[2] in kinds]
