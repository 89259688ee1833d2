"""The novelty report: each text with its matches marked, and the passages that they come from."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from critbench.errors import InputError
from critbench.reports.novelty_terminal import basis, curve_header, curve_rows, size_of

if TYPE_CHECKING:
    from critbench.novelty.measuring import Measured
    from critbench.novelty.result import Match

_TITLE = "Novelty report from CritBench"
_MARKS = ("", "near", "same", "recycled-near", "recycled-same")  # weakest first


def refuse_overwriting(path: Path) -> None:
    if path.exists():
        with path.open("rb") as file:
            if _TITLE.encode() not in file.read(1000):
                raise InputError(f"{path}: already exists, and is not a novelty report. Choose another path.")


def write_novelty_page(path: Path, measured: "Measured") -> None:
    from critbench.reports.page import write_page

    texts: list[dict[str, Any]] = [
        {
            "text": text,
            "novelty": novelty,
            "size": size_of(novelty),
            "header": curve_header(novelty),
            "rows": curve_rows(novelty),
            "marks": list(_marks(len(text.text), novelty.matches)),
        }
        for text, novelty in zip(measured.texts, measured.results, strict=True)
    ]
    write_page(
        path,
        "novelty.html",
        title=_TITLE,
        texts=sorted(texts, key=lambda entry: not entry["novelty"].recycled),
        basis=basis(measured.results[0].record),
        unread=measured.unread,
    )


def _marks(length: int, matches: "list[Match]") -> Iterator[tuple[int, int, str]]:
    """Where matches overlap, the strongest shows."""
    strengths = bytearray(length)
    for strength, start, end in sorted((1 + (m.kind == "exact") + 2 * m.recycled, m.start, m.end) for m in matches):
        strengths[start:end] = bytes([strength]) * (end - start)
    start = 0
    for strength, run in groupby(strengths):
        end = start + len(bytes(run))
        if strength:
            yield start, end, _MARKS[strength]
        start = end
