"""A file's text, within a size limit."""

from pathlib import Path

from critbench.errors import InputError

MEGABYTE = 1_000_000


def read_text(path: Path, limit: int = 20 * MEGABYTE) -> str:
    """The text of a UTF-8 file."""
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: larger than the limit of {limit // MEGABYTE} MB. Split it.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
