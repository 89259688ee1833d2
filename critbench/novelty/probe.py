"""An index as evidence for the gate and for scoring."""

import os
from dataclasses import asdict

from critbench.grading.recycled import NoveltyProbe, Recycling
from critbench.novelty.index import open_index
from critbench.novelty.result import Novelty


def open_probe(index_dir: str | os.PathLike[str], exact: bool = False) -> NoveltyProbe:
    index = open_index(index_dir)

    def probe(text: str) -> Recycling:
        novelty = index.measure(text, exact=exact)
        recycled = [{**asdict(match), "message": match.message} for match in novelty.recycled]
        return Recycling(_summary(novelty), {**novelty.to_dict(), "recycled": recycled})

    return probe


def _summary(novelty: Novelty) -> str:
    percentage = novelty.best.percentage
    opening = "Against the reference corpus" + ("" if percentage is None else f", {percentage:.0f}% original")
    if not novelty.recycled:
        return f"{opening}: no recycled passage."
    longest, more = novelty.recycled[0], len(novelty.recycled) - 1
    relation = "in" if longest.kind == "exact" else "close to"
    others = f", and {more} more passage{'s' * (more > 1)} recycled" if more else ""
    return f'{opening}: "{longest.quote}" ({longest.words} words) is {relation} {longest.document}{others}.'
