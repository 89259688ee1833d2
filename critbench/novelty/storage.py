"""Named arrays in one immutable, memory-mapped file; and lists of strings, compressed into arrays."""

import json
import mmap
import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from uuid import uuid4

import numpy as np
import zstandard
from numpy.typing import NDArray

from critbench.errors import InputError

Arrays = Mapping[str, NDArray[Any]]

UNFINISHED = ".unfinished"
_ALIGNMENT = 64


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that gets its name only when all of it is on the disk."""
    draft = path.with_name(uuid4().hex + UNFINISHED)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_arrays(path: Path, arrays: Arrays) -> None:
    """The arrays, aligned, then a last line that says where each one lies."""
    contents = {}
    with whole_file(path) as file:
        for name, array in arrays.items():
            file.write(bytes(-file.tell() % _ALIGNMENT))
            contents[name] = [array.dtype.str, array.size, file.tell()]
            file.write(array.reshape(-1).view(np.uint8).data)
        file.write(b"\n" + json.dumps(contents).encode())


class ArrayFile:
    """What `write_arrays` wrote. Pages are read as they are touched."""

    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                self.bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            contents = json.loads(self.bytes[self.bytes.rfind(b"\n") + 1 :])
            self.arrays: Arrays = {name: np.frombuffer(self.bytes, *at) for name, at in contents.items()}
            self.offsets: dict[str, int] = {name: at[2] for name, at in contents.items()}
        except (FileNotFoundError, ValueError, AttributeError):
            raise InputError(
                f"{path}: missing or damaged. Copy the whole index again, or build it in a new folder."
            ) from None


def pack_lines(name: str, lines: Iterable[str], frame_size: int) -> Arrays:
    """Compress one-line strings in frames, so that any one can be read back quickly."""
    compressor = zstandard.ZstdCompressor(level=3)
    packed, ends, firsts = bytearray(), [0], [0]
    for frame in _frames(lines, frame_size):
        packed += compressor.compress("\n".join(frame).encode(errors="replace"))
        ends.append(len(packed))
        firsts.append(firsts[-1] + len(frame))
    return {
        name: np.frombuffer(packed, np.uint8),
        f"{name}_ends": np.array(ends, np.int64),
        f"{name}_firsts": np.array(firsts, np.int64),
    }


def _frames(lines: Iterable[str], limit: int) -> Iterator[list[str]]:
    frame: list[str] = []
    size = 0
    for line in lines:
        frame.append(line)
        size += len(line)
        if size >= limit:
            yield frame
            frame, size = [], 0
    if frame:
        yield frame


class PackedLines:
    """What `pack_lines` packed."""

    def __init__(self, name: str, arrays: Arrays) -> None:
        self._packed, self._ends, self._firsts = (arrays[name + part].data for part in ("", "_ends", "_firsts"))

    def _frame(self, number: int) -> bytes:
        return zstandard.decompress(self._packed[self._ends[number] : self._ends[number + 1]])

    def part(self, start: int, end: int) -> Iterator[str]:
        frame = bisect_right(self._firsts, start) - 1
        while (first := self._firsts[frame]) < end:
            lines = self._frame(frame).split(b"\n", end - first)
            yield from (line.decode() for line in lines[max(start - first, 0) : end - first])
            frame += 1

    def __getitem__(self, number: int) -> str:
        return next(self.part(number, number + 1))

    def __iter__(self) -> Iterator[str]:
        for frame in range(len(self._ends) - 1):
            yield from self._frame(frame).decode().split("\n")
