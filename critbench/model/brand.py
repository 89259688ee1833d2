"""A brand: how it sounds, and what it must never say."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from critbench.model.base import Authored, Lines, Phrases, Text, as_prose

Description = str | list[Any] | dict[str, Any]


def _facts(value: object) -> object:
    if isinstance(value, Mapping):
        return [f"{label}: {as_prose(fact)}" for label, fact in value.items()]
    return [as_prose(fact) for fact in value] if isinstance(value, list) else value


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
