"""A brand: how it sounds, and what it must never say."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from critbench.model.base import Authored, FieldError, Lines, Text, as_prose

Description = str | list[Any] | dict[str, Any]


def _facts(value: object) -> object:
    if isinstance(value, Mapping):
        return [f"{label}: {as_prose(fact)}" for label, fact in value.items()]
    return [as_prose(fact) for fact in value] if isinstance(value, list) else value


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


class Brand(Authored):
    """A brand, in a scenario or in a file of its own."""

    name: Text
    voice: Description = ""
    audience: Description = ""
    constraints: Lines = Field(default=[], description="Rules in plain words. Quote a phrase to forbid it.")
    banned_phrases: Phrases = []
    competitors: Phrases = []
    tone_keywords: Lines = []
    examples: Description = Field(default=[], description="Copy that is in the brand's voice.")
    facts: Annotated[Lines, BeforeValidator(_facts, json_schema_input_type=Description)] = Field(
        default=[], description="What the client has confirmed: deadlines, stock counts, approved quotes."
    )

    def briefing(self) -> str:
        """The brand as a writer or a judge is told it."""
        lines = [
            f"Brand: {self.name}",
            *_line("Voice", self.voice),
            *_line("Tone", self.tone_keywords),
            *_line("Audience", self.audience),
            *_bullets("Constraints", self.constraints),
            *_line("Never use", [f'"{phrase}"' for phrase in self.banned_phrases]),
            *_line("Competitors, never to be named in copy", self.competitors),
            *_bullets("Confirmed facts", self.facts),
            *_bullets("Examples", self.examples),
        ]
        return "\n".join(lines)


def _line(label: str, value: Description) -> list[str]:
    return [f"{label}: {as_prose(value)}"] if value else []


def _bullets(label: str, value: Description) -> list[str]:
    if value and isinstance(value, list):
        return [f"{label}:", *(f"- {as_prose(item)}" for item in value)]
    return _line(label, value)
