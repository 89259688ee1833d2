"""Typed data, or an error that gives the file, the line and the mend."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from critbench.errors import InputError
from critbench.files.authored import AuthoredFile

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound=BaseModel)
MAX_SHOWN = 10
_MENDS = {
    "missing": "missing. Add it.",
    "string_too_short": "empty. Write something here.",
    "string_type": "should be text. Put quotes around it.",
    "model_type": "should be a mapping of `key: value` lines.",
    "dict_type": "should be a mapping of `key: value` lines.",
    "list_type": "should be a list. Start each item with '- '.",
    "int_parsing": "should be a whole number.",
    "float_parsing": "should be a number, written like 2 or 0.5.",
}


def validated(model: type[Model], data: Any, files: Sequence[AuthoredFile] = (), name: str = "") -> Model:
    """`data` as a `model`. It came from `files`, the overriding one first, or else is called `name`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = list(dict.fromkeys(_describe(problem, files, name) for problem in error.errors()[:MAX_SHOWN]))
        if error.error_count() > MAX_SHOWN:
            problems.append(f"and {error.error_count() - MAX_SHOWN} more")
        raise InputError("\n".join(problems)) from None


def _describe(problem: "ErrorDetails", files: Sequence[AuthoredFile], name: str) -> str:
    cause = problem.get("ctx", {}).get("error")
    place = [step for step in (*problem["loc"], *getattr(cause, "path", ())) if step != "[key]"]
    message = str(cause) if cause else _MENDS.get(problem["type"], f"{problem['msg']}.")
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
    if files:
        (_, line), file = max(((file.line_of(place), file) for file in files), key=lambda found: found[0][0])
        name = f"{file.path}:{line}"
    return ": ".join(part for part in (name, field, message) if part)
