"""Texts from files: the documents that the gate reads, and JSON Lines."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from io import TextIOWrapper
from pathlib import Path
from typing import Any, NamedTuple

from xxhash import xxh3_64_intdigest

from critbench.errors import InputError
from critbench.files.documents import SUFFIXES, Piece, find_files, read_pieces
from critbench.files.source import MEGABYTE

JSON_LINES = (".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz", ".json.gz")
_TEXT_KEYS = ("text", "content", "body")
_NAME_KEYS = ("id", "title", "name", "url", "source")
_LINK_TARGET = re.compile(r"\]\([^()\s]{1,2000}\)")
_LONGEST_LINE = 100 * MEGABYTE
_LONGEST_NAME = 200


class Text(NamedTuple):
    """A document of a corpus, or a text to measure."""

    name: str
    text: str
    origin: int = 0  # a hash of the path of its file, if it has one
    is_whole_file: bool = False
    piece: Piece | None = None

    @property
    def digest(self) -> int:
        return xxh3_64_intdigest(self.text.encode(errors="replace"))

    def locate(self, offset: int) -> str:
        """The line, slide, page or cell of a character."""
        return self.piece.locate(offset) if self.piece else ""


def one_or_more(given: Any) -> list[Any]:
    """From Python, one path or string may stand without a list around it."""
    return [given] if isinstance(given, str | os.PathLike | Text) else list(given)


class TextFiles:
    """Streams the texts of some files and folders, and notes what it could not read."""

    def __init__(
        self,
        paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
        exclude: Sequence[str] = (),
        columns: Sequence[str] = (),
        outside: Path | None = None,
    ) -> None:
        self._named, self._columns = list(map(Path, one_or_more(paths))), tuple(one_or_more(columns))
        self.files = find_files(self._named, one_or_more(exclude))
        if outside:
            self.files = [path for path in self.files if path.absolute().parent != outside.absolute()]
        self.skipped: list[str] = []  # files that are empty, or of a type that holds no copy we can read
        self.unread: dict[str, str] = {}  # by file, what went wrong
        self.total_bytes = sum(map(_size, self.files))
        self.read_bytes = self.count = 0

    def __iter__(self) -> Iterator[Text]:
        named = set(self._named)
        for path in self.files:
            done, origin = self.read_bytes, xxh3_64_intdigest(os.fsencode(path.resolve()))
            if path.name.lower().endswith(JSON_LINES):
                yield from self._lines(path, origin)
            elif path in named or path.is_dir() or (path.suffix.lower() in SUFFIXES and _size(path)):
                yield from self._pieces(path, origin)
            else:
                self.skipped.append(str(path))
            self.read_bytes = done + _size(path)

    def _pieces(self, path: Path, origin: int) -> Iterator[Text]:
        try:
            pieces = read_pieces(path, self._columns)
        except InputError as error:
            if len(self.files) == 1:
                hint = "" if path.suffix.lower() in SUFFIXES else " JSON Lines is read as .jsonl or .jsonl.gz."
                raise InputError(f"{error}{hint}") from None
            self.unread[str(path)] = str(error)
            return
        for piece in pieces:
            for gap in piece.unread:
                self.unread.setdefault(str(path), f"{path}, {gap.location}: {gap.reason} {gap.fix}")
            if piece.is_copy and piece.has_text:
                self.count += 1
                yield Text(piece.name, _without_link_targets(piece.text), origin, not piece.location, piece)

    def _lines(self, path: Path, origin: int) -> Iterator[Text]:
        done, number, name = self.read_bytes, 0, str(path)
        with path.open("rb") as raw:
            stream = gzip.GzipFile(fileobj=raw) if path.suffix.lower() == ".gz" else raw
            lines = TextIOWrapper(stream, encoding="utf-8-sig")
            try:
                for number, line in enumerate(iter(partial(lines.readline, _LONGEST_LINE), ""), 1):
                    if not line.isspace():
                        self.count += 1
                        yield Text(*_parse(line, f"{name}, line {number}", self._columns), origin)
                    if not number % 256:
                        self.read_bytes = done + raw.tell()
            except UnicodeDecodeError:
                raise InputError(f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.") from None
            except (EOFError, gzip.BadGzipFile, zlib.error):
                raise InputError(
                    f"{path}: damaged or not gzip, after line {number}. Compress or download it again."
                ) from None


def _without_link_targets(text: str) -> str:
    """The address of a Markdown link is not read. Spaces keep the other words at their offsets."""
    return _LINK_TARGET.sub(lambda target: "]".ljust(len(target[0])), text)


def _parse(line: str, place: str, columns: tuple[str, ...]) -> tuple[str, str]:
    """The name and the text of one JSON line."""
    if len(line) >= _LONGEST_LINE:
        raise InputError(f"{place}: longer than the limit of {_LONGEST_LINE // MEGABYTE} MB. Split it.")
    try:
        record: Any = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError(f'{place}: not a whole JSON value. Write one {{"text": "..."}} on each line.') from None
    if isinstance(record, str):
        return place, record
    text_keys, name_key = _layout(tuple(record) if isinstance(record, dict) else (), columns)
    try:
        filled = [record[key] for key in text_keys if record[key] not in (None, "")]
        text = "\n\n".join(filled if columns else filled[:1])
    except TypeError:
        text_keys = []
    if not text_keys:
        raise InputError(
            f"{place}: no text under the key '{(columns or _TEXT_KEYS)[0]}'. "
            'Write one {"text": "..."} on each line, or name the key with --column.'
        )
    label = record.get(name_key)
    return (place if label is None else f"{place} ({str(label)[:_LONGEST_NAME]})"), text


@lru_cache(maxsize=64)
def _layout(keys: tuple[str, ...], columns: tuple[str, ...]) -> tuple[list[str], str | None]:
    """The keys that may hold a line's text, and the one that names it, as this line spells them."""
    spelt = {key.lower().strip(): key for key in keys}
    texts = [spelt[key] for key in map(str.lower, columns or _TEXT_KEYS) if key in spelt]
    return texts, next((spelt[key] for key in _NAME_KEYS if key in spelt), None)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
