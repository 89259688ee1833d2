"""`critbench.gate`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from critbench.errors import InputError
from critbench.files.documents.finding import is_path
from critbench.files.scenarios import StrPath, load_config
from critbench.gating.job import GateJob
from critbench.gating.outputs import Outputs
from critbench.llm.settings import CallSettings

if TYPE_CHECKING:
    from critbench.files.rubrics import RubricSource


def gate(
    work: StrPath | Iterable[StrPath] = (),
    brand: StrPath | Mapping[str, Any] | None = None,
    brief: StrPath | None = None,
    *,
    text: str | Sequence[str] | Mapping[str, str] = (),
    columns: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    review_pictures: bool = False,
    waivers: StrPath | None = None,
    index: StrPath | None = None,
    exact: bool = False,
    judges: str | Sequence[str] = (),
    panel: bool = False,
    rubric: "RubricSource | None" = None,
    min_score: float | None = None,
    scoring_config_path: StrPath | None = None,
    base_url: str | None = None,
    max_cost: float | None = None,
    out: StrPath | None = None,
) -> dict[str, Any]:
    """Check files, folders or strings of copy against a brand. The result is what `gate --json` prints.

    A string in `work` that is, or looks like, a path is taken for one; `text` is always copy, and as a
    mapping it names each piece. Nothing is sent without `judges` or `panel`, or written without `out`.
    """
    if brand is None:
        raise InputError("gate() needs a brand: a file's path, or a mapping such as {'name': '...'}.")
    paths, strings = [], [] if isinstance(text, Mapping) else _listed(text)
    for item in _listed(work):
        if isinstance(item, str | os.PathLike) and is_path(item):
            paths.append(item)
            if not Path(item).exists():
                raise InputError(f"{item}: no such file or folder. Check the path, or pass copy as text=.")
        else:
            strings.append(item)
    texts = {f"text {number}": one for number, one in enumerate(strings, 1)}
    texts |= {str(name): one for name, one in text.items()} if isinstance(text, Mapping) else {}
    for name, one in texts.items():
        if not isinstance(one, str):
            raise InputError(f"{name}: should be a string or a path, and is {type(one).__name__}.")
    outputs = Outputs(Path(out) if out else None)
    outputs.refuse_overwriting()
    config = load_config(scoring_config_path)
    job = GateJob(
        paths=paths,
        texts=texts,
        brand=brand,
        brief=brief,
        columns=_listed(columns),
        exclude=_listed(exclude),
        review_pictures=review_pictures,
        waivers=waivers,
        index=index,
        exact=exact,
        judges=list(dict.fromkeys([*(config.judges if panel else ()), *_listed(judges)])),
        rubric=rubric,
        min_score=min_score,
        config=config,
        config_file=scoring_config_path,
    )
    result = job.run(CallSettings(base_url, max_cost=max_cost))
    outputs.write(result, job.columns)
    return result.model_dump(mode="json")


def _listed(value: Any) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return [] if value is None else [value]
    return list(value)
