"""The chat completions format: a request's body, and what an answer holds."""

import math
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from critbench.llm.keys import without_keys
from critbench.llm.request import CallFailed, Request, Response
from critbench.llm.retry import MAX_TRIES


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Extras(BaseModel):
    """What litellm moves aside."""

    error: Any = None
    refusal: str | None = None
    native_finish_reason: str | None = None


class _Message(_Extras):
    content: str | list[_Part] | None = None
    provider_specific_fields: _Extras | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or (self.provider_specific_fields or self).refusal or ""


class _Choice(_Extras):
    message: _Message | None = None
    finish_reason: str | None = None
    provider_specific_fields: _Extras | None = None

    @property
    def broke_off(self) -> bool:
        extras = self.provider_specific_fields or self
        return bool(extras.error) or "error" in (self.finish_reason, extras.native_finish_reason)


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: Any = None


class Completion(BaseModel):
    """An answer, from a server or from litellm."""

    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


def body_of(request: Request, mark_prefixes: bool) -> dict[str, Any]:
    """All but the model's name. Anthropic caches only the prefixes that are marked."""
    messages: list[dict[str, Any]] = [dict(message) for message in request.messages]
    if mark_prefixes and request.cache_marks:
        text = messages[-1]["content"]
        parts: list[dict[str, Any]] = [
            {"type": "text", "text": text[start:end]} for start, end in pairwise((0, *request.cache_marks, len(text)))
        ]
        for part in parts[-3:-1]:
            part["cache_control"] = {"type": "ephemeral"}
        messages[-1]["content"] = parts
    body = {"messages": messages, **request.sampling.model_dump(exclude_none=True)}
    if request.schema:
        shape = {"name": "answers", "strict": True, "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": shape}
    return body


def response_of(request: Request, completion: Completion) -> Response:
    choice, usage = (completion.choices or [_Choice()])[0], completion.usage or _Usage()
    text, fault = choice.message.text if choice.message else "", None
    if choice.broke_off:
        fault = CallFailed(f"{request.model}: the provider failed part-way through the reply.", tries=MAX_TRIES)
    elif choice.finish_reason in ("length", "max_tokens"):
        # Another draw may be shorter, but each is billed in full.
        limit = request.sampling.max_tokens
        fault = CallFailed(f"{request.model}: cut off at {limit} tokens. Raise max_tokens.", tries=2)
    elif choice.finish_reason == "content_filter":
        fault = CallFailed(f"{request.model}: the provider's content filter stopped the reply.")
    elif not text.strip():
        fault = CallFailed(f"{request.model}: the reply was empty.", tries=MAX_TRIES)
    cost = usage.cost
    return Response(
        text=clean_reply(text),
        reported_cost=float(cost) if isinstance(cost, int | float) and 0 <= cost < math.inf else None,
        prompt_tokens=usage.prompt_tokens or 0,
        completion_tokens=usage.completion_tokens or 0,
        fault=fault,
    )


def clean_reply(text: str) -> str:
    """A reply that is safe to store: no keys, and no half of a surrogate pair."""
    return without_keys(text).encode(errors="replace").decode()
