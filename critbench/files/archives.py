"""Limits and errors for files that a library opens: Office archives and PDFs."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

from critbench.errors import InputError
from critbench.files.source import MEGABYTE

MAX_FILE = 500 * MEGABYTE  # decks carry film
MAX_UNPACKED = 1000 * MEGABYTE
MAX_UNPACKED_XML = 200 * MEGABYTE
_LOCKED_OFFICE_FILE = b"\xd0\xcf\x11\xe0"


@contextmanager
def opening(path: Path, kind: str) -> Iterator[None]:
    """Refuse a file past the limit, and turn a library's failure on it into a message."""
    try:
        size = path.stat().st_size
        if size > MAX_FILE:
            raise InputError(f"{path}: larger than the limit of {MAX_FILE // MEGABYTE} MB. Split it.")
        if not size:
            raise InputError(f"{path}: the file is empty. Save it again, or leave it out.")
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    except Exception as error:  # a damaged file can make these libraries raise anything
        raise InputError(f"{path}: damaged, or not really {kind}. Open it and save it again.") from error


@contextmanager
def office_archive(path: Path, kind: str) -> Iterator[ZipFile]:
    """An Office file's parts, if they unpack within the limits."""
    with opening(path, kind), path.open("rb") as file:
        if file.read(4) == _LOCKED_OFFICE_FILE:
            raise InputError(
                f"{path}: protected by a password, or in the old Office format. "
                f"Save a copy as {path.suffix.lower()} without a password."
            )
        with ZipFile(file) as archive:
            parts = archive.infolist()
            xml = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
            for counted, limit in ((xml, MAX_UNPACKED_XML), (parts, MAX_UNPACKED)):
                if sum(part.file_size for part in counted) > limit:
                    raise InputError(f"{path}: unpacks past the limit of {limit // MEGABYTE} MB. Split it.")
            yield archive
