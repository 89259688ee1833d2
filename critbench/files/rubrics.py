"""Loading a rubric."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from critbench.errors import InputError, did_you_mean
from critbench.files.authored import AuthoredFile
from critbench.files.validation import validated
from critbench.model.rubric import Rubric

BUNDLED_RUBRICS = Path(__file__).parents[1] / "rubrics"
RubricSource = str | PathLike[str] | Mapping[str, Any] | Rubric


def load_rubric(source: RubricSource = "default") -> Rubric:
    """A rubric from a file, a mapping, or the name of a bundled one."""
    if isinstance(source, Rubric | Mapping):
        return validated(Rubric, source, name="rubric")
    path, bundled = Path(source), {file.stem: file for file in sorted(BUNDLED_RUBRICS.glob("*.yaml"))}
    if not path.suffix and not path.is_file():
        if str(source) not in bundled:
            raise InputError(f"{source}: no such rubric file or name. {did_you_mean(str(source), bundled)}")
        path = bundled[str(source)]
    file = AuthoredFile.read(path)
    data = {key: value for key, value in file.data.items() if key != "$schema"}
    named = any(key.lower() == "name" for key in data)
    return validated(Rubric, data if named else {"name": path.stem, **data}, [file])
