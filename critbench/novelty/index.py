"""An open index, which measures texts."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critbench.errors import InputError
from critbench.novelty.definition import DEFAULT_THRESHOLD, LONGEST_SPAN, LOWEST_THRESHOLD, WINDOW_WORDS
from critbench.novelty.evidence import Evidence
from critbench.novelty.exclusion import Documents, both, named_documents, own_documents
from critbench.novelty.hits import Hit
from critbench.novelty.manifest import TABLE, Manifest
from critbench.novelty.result import Curve, Match, Novelty
from critbench.novelty.search import NearMatching, Query, Searcher
from critbench.novelty.texts import Text, one_or_more
from critbench.novelty.words import hash_words, split_words

MOST_WORDS = 500_000  # in one text to measure


@dataclass
class _Job:
    """A text, and which of a batch's queries are its own."""

    text: Text
    words: list[bytes]
    own: Documents
    evidence: Evidence | None
    whole: int | None  # the query for all of it, if one is needed
    windows: list[int]
    lines: dict[int, int]  # the first word of each short line, by its query


class Index:
    """Open one with `open_index`, and keep it: it maps its files once."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, Manifest.read(folder)
        self._searcher = Searcher(folder)

    def measure(self, text: str, **options: Any) -> Novelty:
        """Measure one text, with the options of `measure_many`."""
        return self.measure_many([text], **options)[0]

    def measure_many(
        self,
        texts: Iterable[str | Text],
        *,
        exact: bool = False,
        windows: bool = False,
        passages: bool = True,
        threshold: float = DEFAULT_THRESHOLD,
        exclude_self: bool = False,
        exclude_sources: Sequence[str] = (),
        cluster: str | None = None,
    ) -> list[Novelty]:
        """Measure texts. Without `passages` there are curves and no matches, which is quicker."""
        if not LOWEST_THRESHOLD <= threshold <= 1:
            raise InputError(f"--threshold is {threshold}. Give a number from {LOWEST_THRESHOLD} to 1.")
        shards, table = self.manifest.shards, self.manifest.table
        near = NearMatching(table, round(threshold, 3)) if table and not exact else None
        sources = one_or_more(exclude_sources)
        named = named_documents(map(self._searcher.shard, shards), sources) if sources else {}
        queries: list[Query] = []
        jobs = [
            self._plan(
                Text("text", text) if isinstance(text, str) else text, queries, named, exclude_self, windows, passages
            )
            for text in texts
        ]
        if cluster:
            from critbench.novelty.cluster import connect

            with connect(cluster, self.folder) as connection:
                hits = connection.search(shards, queries, near)
        else:
            hits = self._searcher.search(shards, queries, near)
        record = {
            "corpus": self.manifest.corpus(self.folder),
            "embedding": near and self.manifest.embedding,
            "embedding_fingerprint": near and near.table.removesuffix(TABLE),
            "threshold": near and near.threshold,
            "longest_span": near and LONGEST_SPAN,
            "excluded_sources": sources,
        }
        return [self._result(job, hits, record, windows, near is not None) for job in jobs]

    def _plan(
        self, text: Text, queries: list[Query], named: Documents, exclude_self: bool, windows: bool, passages: bool
    ) -> _Job:
        """Add a text's queries to the batch."""
        words = split_words(text.text)
        if len(words) > MOST_WORDS:
            raise InputError(f"{text.name}: more than the limit of {MOST_WORDS:,} words. Split it.")
        hashes = hash_words(words)
        own = own_documents(map(self._searcher.shard, self.manifest.shards), text, hashes) if exclude_self else {}
        excluded = both(named, own) if own else named

        def ask(start: int, end: int) -> int:
            queries.append(Query(hashes[start:end], excluded))
            return len(queries) - 1

        evidence = Evidence(text.text, words, self._searcher.shard) if passages else None
        whole = ask(0, len(words)) if passages or not windows else None
        lines = {ask(start, end): start for start, end in evidence.short_lines()} if evidence else {}
        ends = range(WINDOW_WORDS, len(words) + 1, WINDOW_WORDS) if windows else ()
        return _Job(text, words, own, evidence, whole, [ask(end - WINDOW_WORDS, end) for end in ends], lines)

    def _result(self, job: _Job, hits: list[list[Hit]], record: dict[str, Any], windows: bool, near: bool) -> Novelty:
        whole = [] if job.whole is None else hits[job.whole]

        def curve(near_too: bool) -> Curve:
            def of(found: list[Hit], words: int) -> Curve:
                return Curve.of([hit for hit in found if near_too or hit.similarity is None], words)

            if windows:
                return Curve.mean([of(hits[query], WINDOW_WORDS) for query in job.windows])
            return of(whole, len(job.words))

        matches: list[Match] = []
        if job.evidence:
            lines = [
                hit._replace(start=start, end=start + hit.length)
                for query, start in job.lines.items()
                for hit in hits[query]
            ]
            matches = job.evidence.matches(whole + lines)
        return Novelty(
            source=job.text.name,
            words=len(job.words),
            exact=curve(False),
            semantic=curve(True) if near else None,
            matches=matches,
            record=record,
            windows=len(job.windows) if windows else None,
            excluded=[self._searcher.shard(name).names[number] for name in job.own for number in job.own[name]],
        )


def open_index(folder: str | os.PathLike[str]) -> Index:
    """The index that `build_index` wrote."""
    return Index(Path(folder))
