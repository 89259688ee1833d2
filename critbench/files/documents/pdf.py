"""PDFs, with a gap for each page whose words are pixels or outlines."""

import ctypes
import re
from pathlib import Path
from threading import Lock
from typing import Any

import pypdfium2
from pypdfium2 import raw

from critbench.errors import InputError
from critbench.files.archives import opening
from critbench.files.documents.pdf_text import page_blocks
from critbench.files.documents.piece import Gap, Piece, embedded_file, has_words

MAX_PAGES = 5000
_PDFIUM = Lock()  # the library allows one thread at a time
_NO_LETTER = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_MAIN_PICTURE = 0.1  # the share of a page past which pictures are more than a logo
_STAMP_WORDS, _STAMP_HEIGHT = 15, 0.022  # a page number or a scanner's stamp: few words, in small type
_OUTLINE_SEGMENTS = 150  # a few letters as outlines; rules and boxes have far fewer
_RETYPE = "Check it by eye, or export it again with live text."


def read(path: Path) -> Piece:
    piece = Piece(str(path))
    with _PDFIUM, opening(path, "a PDF"), _open(path) as document:
        if len(document) > MAX_PAGES:
            raise InputError(f"{path}: more than {MAX_PAGES:,} pages. Split it.")
        for index in range(len(document)):
            page = document[index]
            _add_page(piece, f"page {index + 1}", page)
            _add_annotations(piece, f"page {index + 1}", page)
            page.close()
        if document.count_attachments():
            piece.unread.append(embedded_file("attachment"))
    return piece


def _open(path: Path) -> Any:
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise InputError(f"{path}: protected by a password. Save a copy without one.") from None
        raise


def _add_page(piece: Piece, place: str, page: Any) -> None:
    letters = page.get_textpage()
    blocks = page_blocks(letters)
    for index, block in enumerate(blocks):
        piece.add(place, block, may_run_on=index > 0 or block[:1].islower())
    text = "\n".join(blocks)
    drawn = list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]))
    pictures = [one for one in drawn if one.type == raw.FPDF_PAGEOBJ_IMAGE]
    segments = sum(raw.FPDFPath_CountSegments(one) for one in drawn if one.type == raw.FPDF_PAGEOBJ_PATH)
    outlined = segments > _OUTLINE_SEGMENTS
    is_artwork = outlined or _share_of_page(pictures, page) > (_MAIN_PICTURE if text.strip() else 0)
    if _is_garbled(text, letters):
        piece.unread.append(Gap(place, "This page's font hides which letters it shows.", _RETYPE))
    elif is_artwork and _is_only_a_stamp(text, letters, page.get_height()):
        reason = "This page is a scan, a picture or outlined type. Any words in it were not read."
        piece.unread.append(Gap(place, reason, _RETYPE))
    else:
        piece.unseen += [(place, "picture")] * (len(pictures) + outlined)


def _share_of_page(pictures: list[Any], page: Any) -> float:
    if any(picture.level for picture in pictures):  # placed inside other artwork, at a scale of its own
        return 1
    boxes = (picture.get_bounds() for picture in pictures)
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / (page.get_width() * page.get_height()))


def _is_garbled(text: str, letters: Any) -> bool:
    sample = range(0, letters.count_chars(), max(1, letters.count_chars() // 50))
    unmapped = sum(raw.FPDFText_HasUnicodeMapError(letters, index) == 1 for index in sample)
    # Bullets and icons are often such characters, so a few are no sign.
    return unmapped > 0.3 * len(sample) or len(_NO_LETTER.findall(text)) > 0.3 * len(text)


def _is_only_a_stamp(text: str, letters: Any, page_height: float) -> bool:
    if len(text.split()) > _STAMP_WORDS:
        return False
    boxes = (letters.get_charbox(index) for index in range(letters.count_chars()))
    return not has_words(text) or all(top - bottom < _STAMP_HEIGHT * page_height for _, bottom, _, top in boxes)


def _add_annotations(piece: Piece, place: str, page: Any) -> None:
    """Filled-in fields and text typed onto the page are copy. Sticky notes are not."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(note)
        if kind == raw.FPDF_ANNOT_WIDGET:
            piece.add(f"{place}, form field", _value(note, b"V"))
        elif kind == raw.FPDF_ANNOT_FREETEXT:
            piece.add(f"{place}, text box", _value(note, b"Contents"))
        elif kind == raw.FPDF_ANNOT_LINK:
            piece.add(f"{place}, link", _address(note, page.pdf), aside=True)
        elif kind == raw.FPDF_ANNOT_FILEATTACHMENT:
            piece.unread.append(embedded_file(place))
        elif kind == raw.FPDF_ANNOT_STAMP:
            piece.unseen.append((place, "picture"))
        elif kind != raw.FPDF_ANNOT_POPUP:
            piece.add(f"{place}, comment", _value(note, b"Contents"), aside=True)
        raw.FPDFPage_CloseAnnot(note)


def _address(note: Any, document: Any) -> str:
    action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(note))
    size = raw.FPDFAction_GetURIPath(document, action, None, 0)
    buffer = ctypes.create_string_buffer(size)
    raw.FPDFAction_GetURIPath(document, action, buffer, size)
    return buffer.value.decode("utf-8", "replace")


def _value(note: Any, key: bytes) -> str:
    size = raw.FPDFAnnot_GetStringValue(note, key, None, 0)
    buffer = ctypes.create_string_buffer(size)
    raw.FPDFAnnot_GetStringValue(note, key, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
