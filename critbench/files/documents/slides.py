"""PowerPoint decks: slides, hidden ones too, with their notes and what their layouts print on them."""

from pathlib import Path
from typing import Any

from pptx import Presentation

from critbench.files.archives import office_archive
from critbench.files.documents import office
from critbench.files.documents.office import Element
from critbench.files.documents.piece import Piece, has_words, only_pictures

_FURNITURE = ("sldNum", "dt", "ftr", "hdr")


def read(path: Path) -> Piece:
    piece = Piece(str(path))
    with office_archive(path, "a PowerPoint deck"):
        deck = Presentation(str(path))
        templates: set[str] = set()
        for number, slide in enumerate(deck.slides, 1):
            place = f"slide {number}" + (" (hidden)" if slide.element.get("show") in ("0", "false") else "")
            _add_slide(piece, place, slide)
            _add_templates(piece, place, slide, templates)
    return piece


def _add_slide(piece: Piece, place: str, slide: Any) -> None:
    has_copy = False
    for paragraph in office.live(slide.element, "p"):
        text, role = office.run_text(paragraph), _role(paragraph)
        if role != "sldNum":
            piece.add(place, text)
        has_copy |= role not in _FURNITURE and has_words(text)
    # Freehand shapes are how outlined type is stored.
    if not has_copy and next(office.live(slide.element, "blip", "custGeom"), None) is not None:
        piece.unread.append(only_pictures(place))
    office.add_drawings(piece, place, slide.element)
    office.add_related(piece, place, slide.part)
    if slide.has_notes_slide:
        for paragraph in office.live(slide.notes_slide.element, "p"):
            if _role(paragraph) != "sldNum":
                piece.add(f"{place}, notes", office.run_text(paragraph))
    for part in office.related(slide.part, "comments"):
        for comment in office.live(office.parse(part.blob), "p", "text"):
            piece.add(f"{place}, comment", office.run_text(comment) or comment.text or "", aside=True)


def _role(paragraph: Element) -> str | None:
    """The type of the placeholder that a paragraph is in, if it is in one."""
    shape = next(paragraph.iterancestors("{*}sp"), None)
    placeholder = None if shape is None else shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
    return None if placeholder is None else str(placeholder.get("type", "body"))


def _add_templates(piece: Piece, place: str, slide: Any, done: set[str]) -> None:
    """Text that the layout and the master print on a slide, once. Their placeholders are only prompts."""
    above = slide
    for template in (slide.slide_layout, slide.slide_layout.slide_master):
        if above.element.get("showMasterSp") in ("0", "false"):
            return
        if template.part.partname not in done:
            done.add(template.part.partname)
            for paragraph in office.live(template.element, "p"):
                if _role(paragraph) is None:
                    piece.add(f"{place}, layout", office.run_text(paragraph))
            piece.unseen += [(f"{place}, layout", "picture") for _ in office.live(template.element, "blip")]
        above = template
