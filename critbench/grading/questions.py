"""Questions for a judge: the schema of its reply, and the one parser of that reply."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from critbench.grading.quotes import find_quote

Choice = bool | int | float | str
YES_NO = (True, False)
_NO_QUOTE = ("", "n/a", "na", "none", "null", "-")
_MOST_BRACES_TRIED = 200


@dataclass(frozen=True)
class Question:
    """One thing that a judge must answer."""

    key: str  # its property in the reply
    prompt: str
    choices: tuple[Choice, ...]
    answer_field: str = "points"
    sources: tuple[str, ...] = ()  # the texts that a quote must come from; with none, no quote is asked for
    unquoted: tuple[Choice, ...] = ()  # the choices that need no quote


@dataclass(frozen=True)
class Answer:
    """A valid answer. Its quote is the source's own text."""

    choice: Choice
    reason: str
    quote: str = ""
    source: int = 0
    start: int | None = None


def reply_schema(questions: Sequence[Question]) -> dict[str, Any]:
    """Each question is a required property, with the reason and the quote before the answer."""
    properties: dict[str, Any] = {}
    shared: dict[str, Any] = {}
    for question in questions:
        fields: dict[str, Any] = {"reason": {"type": "string"}}
        if question.sources:
            fields["quote"] = {"type": "string"}
        if question.choices is YES_NO:
            # One definition for all of these saves about 50 tokens a question.
            name = question.answer_field + ("" if question.sources else "_unquoted")
            shared[name] = _object(fields | {question.answer_field: {"type": "boolean"}})
            properties[question.key] = {"$ref": f"#/$defs/{name}"}
        else:
            kinds = set(map(type, question.choices))
            kind = "string" if str in kinds else "number" if float in kinds else "integer"
            answer = {"type": kind, "enum": list(question.choices)}
            properties[question.key] = _object(fields | {question.answer_field: answer})
    return _object(properties) | ({"$defs": shared} if shared else {})


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def read_answers(reply: str, questions: Sequence[Question]) -> tuple[dict[str, Answer], dict[str, str]]:
    """The valid answers, and what is wrong with each of the others, by key."""
    given = _last_object(reply, {question.key for question in questions})
    answers, problems = {}, {}
    for question in questions:
        outcome = (
            "the reply was not the JSON asked for" if given is None else _answer(question, given.get(question.key))
        )
        if isinstance(outcome, str):
            problems[question.key] = outcome
        else:
            answers[question.key] = outcome
    return answers, problems


def _last_object(reply: str, keys: set[str]) -> Mapping[str, Any] | None:
    """The last one, since a judge may think aloud, or repeat JSON from the graded text, before it answers."""
    decoder, found, at = json.JSONDecoder(strict=False), None, 0
    for _ in range(_MOST_BRACES_TRIED):
        if (start := reply.find("{", at)) < 0:
            break
        at = start + 1
        with suppress(ValueError, RecursionError):
            value, end = decoder.raw_decode(reply, start)
            if keys & value.keys():
                found, at = value, end
    return found


def _answer(question: Question, given: Any) -> Answer | str:
    if not isinstance(given, Mapping) or given.get(question.answer_field) is None:
        return f"no {question.answer_field} given"
    choice = _choice(given[question.answer_field], question.choices)
    if choice is None:
        return f"{question.answer_field} was not one of {json.dumps(question.choices)}"
    reason, quote = (
        str(given.get(name) or "").encode(errors="replace").decode().strip() for name in ("reason", "quote")
    )
    if not question.sources:
        return Answer(choice, reason)
    if quote.lower().strip("().") in _NO_QUOTE and (choice in question.unquoted or not quote):
        return Answer(choice, reason) if choice in question.unquoted else "no quote given"
    for index, source in enumerate(question.sources):
        if span := find_quote(quote, source):
            return Answer(choice, reason, source[span[0] : span[1]], index, span[0])
    return "the quote is not in the graded text"


def _choice(given: Any, choices: Sequence[Choice]) -> Choice | None:
    # Compared as text, so that `true` is not 1 point and "2" or 2.0 is 2.
    spelt = str(given).strip().lower()
    if choices is YES_NO:
        return {"true": True, "yes": True, "false": False, "no": False}.get(spelt)
    return next((choice for choice in choices if spelt in (str(choice).lower(), f"{choice}.0")), None)
