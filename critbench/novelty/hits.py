"""A match as the search finds it, and the merging of several searches."""

from collections.abc import Iterable
from typing import NamedTuple


class Hit(NamedTuple):
    """Words `start` to `end` of a text match words `first` to `last` of a shard. Ends are exclusive."""

    start: int
    end: int
    shard: str
    first: int
    last: int
    similarity: float | None = None  # None for a verbatim match

    @property
    def length(self) -> int:
        return self.end - self.start


def combine(parts: Iterable[list[Hit]]) -> list[Hit]:
    """One text's hits from several searches, in order. A verbatim one stays even inside a near one."""
    hits = [hit for part in parts for hit in part]
    verbatim = outermost(hit for hit in hits if hit.similarity is None)
    return sorted(verbatim + [hit for hit in outermost(hits) if hit.similarity], key=lambda hit: hit.start)


def outermost(hits: Iterable[Hit]) -> list[Hit]:
    """The hits that lie inside no other, in the order of the text. Of equal spans, the closest."""
    kept: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end, -(hit.similarity or 2))):
        if not kept or hit.end > kept[-1].end:
            kept.append(hit)
    return kept
