"""Texts against some of an index's shards. One process does all the shards; a cluster shares them out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from critbench.novelty.definition import SHORTEST_SPAN
from critbench.novelty.embedding import Embedding
from critbench.novelty.exact import Excluded, exact_hits, whole_hits
from critbench.novelty.gram_filter import grams_of
from critbench.novelty.hits import Hit, combine, outermost
from critbench.novelty.runs import Numbers
from critbench.novelty.semantic import blocks_of, rows_by_token
from critbench.novelty.shard import Shard
from critbench.novelty.words import Hashes

_OPEN_SHARDS = 128  # each holds a file descriptor
_BLOCKS_AT_ONCE = 32
_FEW_SHARDS = 16  # up to this, it pays to drop the vectors of words that the shards lack


@dataclass(frozen=True)
class Query:
    """A text's words, and by shard the documents that may not match it."""

    hashes: Hashes
    excluded: dict[str, Numbers] = field(default_factory=dict)

    def excluded_in(self, shard: Shard) -> Excluded:
        if shard.name not in self.excluded:
            return None
        mask = np.zeros(len(shard.document_starts), np.bool_)
        mask[self.excluded[shard.name]] = True
        return mask


class NearMatching(NamedTuple):
    """How to search for near-verbatim matches."""

    table: str  # the embedding's file in the index
    threshold: float


class Searcher:
    """The files of an index, each opened when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.shard = lru_cache(_OPEN_SHARDS)(lambda name: Shard(folder / name))
        self._embedding = lru_cache(2)(
            lambda table, shards: Embedding(folder / table, [self.shard(name).vocabulary for name in shards])
        )
        self._rows = lru_cache(_OPEN_SHARDS)(rows_by_token)

    def search(self, shards: Sequence[str], queries: Sequence[Query], near: NearMatching | None) -> list[list[Hit]]:
        """Each text's longest matches. The longest at a position in any shard is the longest in the corpus."""
        found = self._verbatim(shards, queries)
        if near is None:
            return found
        return list(map(combine, zip(found, self._near(shards, queries, near, found), strict=True)))

    def _verbatim(self, shards: Sequence[str], queries: Sequence[Query]) -> list[list[Hit]]:
        grams = [grams_of(query.hashes) if len(query.hashes) >= SHORTEST_SPAN else None for query in queries]
        found: list[list[Hit]] = [[] for _ in queries]
        for shard in map(self.shard, shards):
            for query, runs, hits in zip(queries, grams, found, strict=True):
                if hits and hits[-1].length == len(query.hashes):
                    continue
                if runs:
                    hits += exact_hits(shard, query.hashes, runs, query.excluded_in(shard))
                else:
                    hits += whole_hits(shard, query.hashes, query.excluded_in(shard))
        return [outermost(hits) for hits in found]

    def _near(
        self, shards: Sequence[str], queries: Sequence[Query], near: NearMatching, verbatim: list[list[Hit]]
    ) -> list[list[Hit]]:
        embedding = self._embedding(near.table, tuple(shards) if len(shards) <= _FEW_SHARDS else ())
        pending = (
            (number, block)
            for number, query in enumerate(queries)
            for block in blocks_of(query.hashes, verbatim[number], embedding, near.threshold)
        )
        found: list[list[Hit]] = [[] for _ in queries]
        while blocks := list(islice(pending, _BLOCKS_AT_ONCE)):
            for shard in map(self.shard, shards):
                rows = self._rows(shard, embedding)
                for number, block in blocks:
                    block.search(shard, rows, queries[number].excluded_in(shard))
            for number, block in blocks:
                found[number] += outermost(block.hits)
        return found
