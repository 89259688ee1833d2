"""Copy that a reference index already holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from critbench.files.scenarios import StrPath
from critbench.model.result import Finding

_FIX = "Write it afresh, or waive it if it is meant to repeat."


@dataclass
class Recycled:
    findings: dict[str, list[Finding]] = field(default_factory=dict)  # by text
    record: dict[str, Any] | None = None  # the corpus, embedding and threshold


def find_recycled(texts: Sequence[str], index: StrPath | None, exact: bool) -> Recycled:
    recycled = Recycled()
    if index is None:
        return recycled
    from critbench.novelty.index import open_index

    for text, novelty in zip(texts, open_index(index).measure_many(texts, exact=exact), strict=True):
        recycled.record = novelty.record
        recycled.findings[text] = [
            Finding(
                rule="recycled_copy",
                severity="review",
                message=match.message,
                quote=match.text,
                start=match.start,
                fix=_FIX,
            )
            for match in novelty.recycled
        ]
    return recycled
