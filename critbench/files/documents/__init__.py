"""Deliverables as pieces of copy: one module a format."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from string import punctuation, whitespace

from critbench.errors import InputError
from critbench.files.documents.finding import find_files
from critbench.files.documents.piece import Gap, Passage, Piece

__all__ = ["SPREADSHEETS", "SUFFIXES", "Gap", "Passage", "Piece", "find_files", "read_pieces"]

# Each module here has a `read` function, and is imported on first use: their libraries are slow to load.
_READERS = {
    **dict.fromkeys((".md", ".markdown", ".txt"), "plain"),
    **dict.fromkeys((".html", ".htm"), "web"),
    ".docx": "word",
    ".pptx": "slides",
    ".pdf": "pdf",
}
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm")
SUFFIXES = (*_READERS, *SPREADSHEETS)


def read_pieces(path: Path, columns: Sequence[str] = ()) -> list[Piece]:
    """A document as one piece, or a spreadsheet as one a row. `columns` chooses a spreadsheet's cells."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        kind = f"{suffix} files" if suffix else "files without an ending"
        raise InputError(
            f"{path}: {kind} are not read. Save it as .docx, .pptx, .xlsx, .pdf, .csv, .html, .md or .txt."
        )
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: not a regular file. Save its text in one.")
    if suffix in SPREADSHEETS:
        from critbench.files.documents.rows import read_rows

        pieces = read_rows(path, columns)
    else:
        pieces = [import_module(f"{__name__}.{_READERS[suffix]}").read(path)]
    if not any(piece.unread or _holds_copy(piece) for piece in pieces):
        if any(piece.unseen for piece in pieces):
            raise InputError(f"{path}: holds pictures and no text. Check it by eye, or send the copy as text.")
        raise InputError(f"{path}: empty, with no copy in it. Check that it is the right file.")
    return pieces


def _holds_copy(piece: Piece) -> bool:
    return piece.is_copy and piece.has_text and bool(piece.text.strip(punctuation + whitespace))
