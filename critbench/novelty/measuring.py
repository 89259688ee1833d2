"""The novelty of a text or of files, as JSON-ready data."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critbench.errors import InputError
from critbench.files.documents.finding import is_path
from critbench.novelty.index import Index, open_index
from critbench.novelty.result import RESULT_FORMAT, Novelty
from critbench.novelty.texts import Text, TextFiles, one_or_more

Input = str | os.PathLike[str] | Text


@dataclass(frozen=True)
class Measured:
    """Texts with their results, and the files that gave none."""

    texts: list[Text]
    results: list[Novelty]
    skipped: list[str]
    unread: list[str]

    def to_dict(self) -> dict[str, Any]:
        texts = [result.to_dict() for result in self.results]
        for text, result in zip(self.texts, texts, strict=True):
            for match in result["matches"]:
                match["location"] = text.locate(match["start"])
        return {"format": RESULT_FORMAT, "texts": texts, "skipped": self.skipped, "unread": self.unread}


def measure_inputs(
    inputs: Sequence[Input], index: Index, exclude: Sequence[str] = (), columns: Sequence[str] = (), **options: Any
) -> Measured:
    files = TextFiles([given for given in inputs if isinstance(given, os.PathLike)], exclude, columns, index.folder)
    strings = [given for given in inputs if not isinstance(given, os.PathLike)]
    texts = [one if isinstance(one, Text) else Text(f"text {number}", one) for number, one in enumerate(strings, 1)]
    for one in texts:
        if not isinstance(one.text, str):
            raise InputError(f"{one.name}: should be a string or a path, and is {type(one.text).__name__}.")
    texts += files
    if not any(one.text.strip() for one in texts):
        raise InputError("\n".join([*files.unread.values(), "There is no text to measure. Check the paths."]))
    return Measured(texts, index.measure_many(texts, **options), files.skipped, list(files.unread.values()))


def measure_novelty(
    work: Input | Iterable[Input] = (),
    index: str | os.PathLike[str] | Index | None = None,
    *,
    text: str | Iterable[str] = (),
    **options: Any,
) -> dict[str, Any]:
    """Measure files, folders or strings. The result is what `critbench novelty --json` prints.

    A string in `work` that is, or looks like, a path is taken for one; `text` is always copy. The options are
    `exclude` and `columns`, which choose what is read, and those of `Index.measure_many`.
    """
    if index is None:
        raise InputError("measure_novelty() needs an index: the folder that build_index() wrote.")
    inputs = [Path(one) if isinstance(one, str) and is_path(one) else one for one in one_or_more(work)]
    opened = index if isinstance(index, Index) else open_index(index)
    return measure_inputs([*inputs, *one_or_more(text)], opened, **options).to_dict()
