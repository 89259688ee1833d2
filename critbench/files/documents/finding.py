"""The files in the folders that a user names."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from critbench.errors import InputError

_FILE_ENDING = re.compile(r"\.(?:md|txt|html?|docx?|pptx?|xls[xm]?|pdf|[ct]sv|rtf|key|pages|json|ya?ml)$", re.I)
_LONGEST_PATH = 1000
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx", "icon\r"}


def is_path(given: str | os.PathLike[str]) -> bool:
    """Whether a string is meant as a path. A mistyped one must not pass as a line of clean copy."""
    if not isinstance(given, str):
        return True
    if not given.strip() or "\n" in given or "\0" in given or len(given) > _LONGEST_PATH:
        return False
    if os.path.exists(given) or _FILE_ENDING.search(given):  # noqa: PTH110 (Path raises on a long name)
        return True
    if " " not in given:
        return given.isascii() and given[-1] not in ".!?"
    first_step = re.split(r"[/\\]", given)[0]
    return not first_step or bool(get_close_matches(first_step, [".", "..", *os.listdir()], cutoff=0.8))  # noqa: PTH208


def find_files(
    paths: Iterable[str | os.PathLike[str]],
    exclude: Sequence[str] = (),
    on_excluded: Callable[[Path], object] = lambda path: None,
) -> list[Path]:
    """Each file once, of any type, without hidden and lock files. A folder that cannot be listed is included."""
    patterns = [Path(pattern.replace("\\", "/")).as_posix().lower() for pattern in exclude]
    seen: set[str] = set()

    def walk(path: Path, root: Path) -> Iterator[Path]:
        real = os.path.realpath(path)
        if real in seen:
            return
        if _is_excluded(path, root, patterns):
            on_excluded(path)
            return
        seen.add(real)
        try:
            children = sorted(path.iterdir())
        except OSError:
            yield path
            return
        for child in children:
            if not _is_hidden(child):
                yield from walk(child, root)

    found: list[Path] = []
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"{path}: no such file or folder. Check the path.")
        # A shell's `*` names the lock file of an open document too.
        if not path.name.startswith("~$"):
            found += walk(path, path)
    return found


def _is_hidden(path: Path) -> bool:
    return path.name.startswith((".", "~$")) or path.name.lower() in _SYSTEM_FILES


def _is_excluded(path: Path, root: Path, patterns: list[str]) -> bool:
    if not patterns:
        return False
    names = (path.name, path.as_posix(), path.relative_to(root).as_posix(), path.absolute().as_posix())
    return any(name.lower() == one or fnmatchcase(name.lower(), one) for name in names for one in patterns)
