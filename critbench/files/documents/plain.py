"""Markdown and plain text."""

import re
import sys
from pathlib import Path

from critbench.errors import InputError
from critbench.files.documents.piece import Gap, Passage, Piece, has_words, only_pictures
from critbench.files.source import MEGABYTE, read_text

_PICTURE = re.compile(r"!\[[^\[\]]*\][(\[][^()\[\]\n]*|<img\b[^<>]*")
_ENCODED_EMAIL = re.compile(r'Content-Transfer-Encoding: *(?:base64|quoted-printable)|=3D"', re.IGNORECASE)


def read(path: Path) -> Piece:
    return piece_of(read_text(path), str(path))


def read_stdin(limit: int = 20 * MEGABYTE) -> str:
    data = sys.stdin.buffer.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"stdin: larger than the limit of {limit // MEGABYTE} MB. Split it.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("stdin: not UTF-8 text. Name the file in place of piping it.") from None


def piece_of(text: str, source: str) -> Piece:
    """A text, unchanged, with each line's number."""
    if "\0" in text:
        raise InputError(f"{source}: not UTF-8 text. Save it again with the encoding UTF-8.")
    lines = re.split(r"\r\n?|\n", text)
    piece = Piece(source, passages=[Passage(f"line {n}", line, "\n") for n, line in enumerate(lines, 1)])
    piece.unseen = [(line.location, "picture") for line in piece.passages if _PICTURE.search(line.text)]
    if piece.unseen and not has_words(_PICTURE.sub("", text)):
        piece.unread.append(only_pictures())
    if _ENCODED_EMAIL.search(text):
        piece.unread.append(
            Gap("", "This is an email's source, and still encoded.", "Save the message as HTML or text.")
        )
    return piece
