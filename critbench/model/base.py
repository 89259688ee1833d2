"""Building blocks for the types that people write by hand."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator

from critbench.errors import did_you_mean


class FieldError(ValueError):
    """A fault that a validator can place more exactly than pydantic would."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


def as_name(typed: object) -> str:
    """`Brief intake` and `brief-intake` both mean `brief_intake`."""
    return re.sub(r"[\s-]+", "_", str(typed).strip().lower())


class Record(BaseModel):
    """Data that CritBench writes."""

    model_config = ConfigDict(defer_build=True)


class Authored(BaseModel):
    """Data that people write: a misspelt key is refused, and an empty one is as if left out."""

    model_config = ConfigDict(defer_build=True, extra="forbid", frozen=True, coerce_numbers_to_str=True)
    key_aliases: ClassVar[Mapping[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        fields, tidy = cls.model_fields, {}
        for key, value in data.items():
            name = key if key in fields else cls.key_aliases.get(as_name(key), as_name(key))
            if name not in fields:
                raise FieldError(f"unknown key. {did_you_mean(str(key), fields)}", key)
            if name in tidy:
                raise FieldError(f"'{name}' is given twice. Keep one.", key)
            if value is not None:
                tidy[name] = value
        return tidy


def one_of(what: str, names: Sequence[str], aliases: Mapping[str, str]) -> BeforeValidator:
    """Accept a name or its alias in any letter case, and suggest the nearest one otherwise."""

    def resolve(typed: object) -> str:
        name = aliases.get(as_name(typed), as_name(typed))
        if name not in names:
            raise ValueError(f"unknown {what} '{typed}'. {did_you_mean(name, names)}")
        return name

    spellings: list[Any] = [*names, *aliases, *(int(alias) for alias in aliases if alias.isdigit())]
    return BeforeValidator(resolve, json_schema_input_type=Literal[tuple(spellings)])


def listed(value: object) -> object:
    """One item may be written without a list around it; empty items are skipped."""
    if isinstance(value, list | tuple):
        return [item for item in value if item is not None and item != ""]
    return [value] if value != "" else []


def _sentence(value: object) -> object:
    # YAML reads the line `- Tone: never pushy` as a mapping.
    if isinstance(value, Mapping) and len(value) == 1:
        ((label, rest),) = value.items()
        if isinstance(rest, str | None):
            return f"{label}: {rest or ''}"
    return value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Lines = Annotated[
    list[Annotated[Text, BeforeValidator(_sentence)]],
    BeforeValidator(listed, json_schema_input_type=list[str | float | bool | dict[str, str]] | str),
]


def _phrases(value: object) -> object:
    """A list that is read as one long phrase would match nothing, and so pass everything."""
    if isinstance(value, str):
        value = [re.sub(r"^\s*[-*•]\s", "", line).strip() for line in value.splitlines()]
        if len(value) == 1 and re.search(r";|,(?!\d)", value[0]):
            raise FieldError("is this one item or several? Put each on a line of its own, after '- '.")
    for index, item in enumerate(value if isinstance(value, list) else [value]):
        if isinstance(item, Mapping) and any(item.values()):
            raise FieldError(
                "a colon makes this a `key: value` pair. If all of it is to be matched, put quotes around it. "
                "Otherwise list only the words to match, and put any note after ' # '.",
                index,
            )
    return value


Phrases = Annotated[Lines, BeforeValidator(_phrases)]


def as_prose(value: Any) -> str:
    """Text, a list or a mapping, on one line."""
    if isinstance(value, Mapping):
        return "; ".join(f"{key}: {as_prose(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(as_prose(item) for item in value)
    return "" if value is None else str(value).strip()
