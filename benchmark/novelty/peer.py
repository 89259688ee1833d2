"""infini-gram's local engine, over the same words as ours. It is no dependency: install it to run this."""

import shutil
from array import array
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from math import ceil, log2
from pathlib import Path

import numpy as np
from pydivsufsort import divsufsort

from critbench.novelty.definition import SHORTEST_SPAN
from critbench.novelty.hits import Hit
from critbench.novelty.result import Curve
from critbench.novelty.texts import TextFiles
from critbench.novelty.words import split_words

SEPARATOR = 0xFFFFFFFF
NO_PREFETCH = {"ds_prefetch_depth": 0, "sa_prefetch_depth": 0, "od_prefetch_depth": 0}


def build(corpus: Path, folder: Path) -> dict[bytes, int]:
    """Write the corpus in infini-gram's format, and return the vocabulary."""
    numbers: defaultdict[bytes, int] = defaultdict(count(1).__next__)
    tokens, offsets = array("I"), array("Q")
    for text in TextFiles(corpus):
        offsets.append(tokens.itemsize * len(tokens))
        tokens.extend([SEPARATOR, *map(numbers.__getitem__, split_words(text.text))])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / "tokenized.0").write_bytes(tokens)
    (folder / "offset.0").write_bytes(offsets)
    # Its own sorter asks for 32 GB with 32-bit tokens, so its table is written here: byte offsets, in order.
    order = divsufsort(np.frombuffer(tokens, np.uint8).copy())
    pointers = order[order % tokens.itemsize == 0].astype("<u8").view(np.uint8).reshape(-1, 8)
    (folder / "table.0").write_bytes(pointers[:, : ceil(log2(len(order)) / 8)].tobytes())
    return dict(numbers)


def scorers(folder: Path, numbers: dict[bytes, int]) -> dict[str, Callable[[str], Curve]]:
    """Ways to get the exact curve from it: its own one call, and DJ-Search's walk over `count`."""
    from infini_gram.engine import InfiniGramEngine

    def scorer(reaches: Callable[..., list[int]], **options: int) -> Callable[[str], Curve]:
        engine = InfiniGramEngine(str(folder), 0, len(numbers) + 1, token_dtype="u32", **options)

        def score(text: str) -> Curve:
            tokens = [numbers.get(word, 0) for word in split_words(text)]
            ends = enumerate(reaches(engine, tokens))
            return Curve.of([Hit(a, b, "", 0, 0) for a, b in ends if b - a >= SHORTEST_SPAN], len(tokens))

        return score

    def one_call(engine: InfiniGramEngine, tokens: list[int]) -> list[int]:
        return list(engine.creativity(tokens)["rs"])

    def walk(engine: InfiniGramEngine, tokens: list[int]) -> list[int]:
        ends, end = [], 0
        for start in range(len(tokens)):
            end = max(end, start + SHORTEST_SPAN - 1)
            while end < len(tokens) and engine.count(tokens[start : end + 1])["count"]:
                end += 1
            ends.append(min(end, len(tokens)))
        return ends

    return {
        "creativity()": scorer(one_call),
        "creativity(), in memory": scorer(one_call, load_to_ram=True, **NO_PREFETCH),
        "count() walk": scorer(walk),
        "count() walk, in memory": scorer(walk, load_to_ram=True, **NO_PREFETCH),
    }
