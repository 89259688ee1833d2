"""Files that survive a kill or a full disk: appended a line at a time, or replaced whole."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any

from critbench.errors import InputError


def digest(value: Any) -> str:
    """A fingerprint of JSON-ready data."""
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def file_stem(*names: str) -> str:
    """A file name of its own for these names, whatever slashes, dots or letter case they hold."""
    readable = "--".join(re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[-48:] for name in names)
    return f"{readable}--{digest(names)[:8]}".lstrip("-")


def replace_file(path: Path, chunks: Iterable[str]) -> None:
    """Readers see the old file or the new one, never a part of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(chunks)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _line(record: dict[str, Any]) -> str:
    text = json.dumps(record, ensure_ascii=False, allow_nan=False)
    # Readable in any script, but for what some line readers would split on and UTF-8 cannot hold.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode(errors="backslashreplace").decode() + "\n"


@dataclass(frozen=True)
class Journal:
    """JSON Lines with one writer. A half-written last line counts as never written."""

    path: Path

    def __iter__(self) -> Iterator[dict[str, Any]]:
        if not self.path.exists():
            return
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    if line.strip():
                        yield json.loads(line)
                except ValueError:
                    if line.endswith(b"\n"):
                        raise InputError(f"{self.path}:{number}: damaged. Delete that line.") from None

    def append(self, record: dict[str, Any]) -> None:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            file.seek(max(file.tell() - 1, 0))
            if file.read() in (b"", b"\n"):
                file.write(_line(record).encode())
                return
        self.rewrite(chain(self, [record]))

    def rewrite(self, records: Iterable[dict[str, Any]]) -> None:
        replace_file(self.path, map(_line, records))
