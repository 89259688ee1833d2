"""What is asked of a model, what comes back, and how it can fail."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from critbench.errors import InputError, ProviderError
from critbench.model.config import Sampling

Chat = Sequence[dict[str, str]]


@dataclass(frozen=True)
class Request:
    model: str
    messages: Chat
    sampling: Sampling
    schema: dict[str, Any] | None = None
    repeat: int = 1  # part of the cache key, so that repeats are fresh draws
    cache_marks: tuple[int, ...] = ()  # where prefixes of the last message end that other calls share

    @cached_property
    def size(self) -> int:
        """The bytes that it puts before the model."""
        schema = json.dumps(self.schema) if self.schema else ""
        return len(schema) + sum(len(message["content"].encode()) + 16 for message in self.messages)


@dataclass(frozen=True)
class Reply:
    text: str
    cost: float | None = None  # dollars, where known
    seconds: float = 0.0


@dataclass(frozen=True)
class Response:
    """A provider's answer. It is billed even where `fault` says that it is no use."""

    text: str
    reported_cost: float | None
    prompt_tokens: int
    completion_tokens: int
    fault: "CallFailed | None"


class CallFailed(ProviderError):
    """One attempt failed."""

    def __init__(
        self, message: str, *, tries: int = 1, retry_after: float | None = None, maybe_billed: bool = False
    ) -> None:
        super().__init__(message)
        self.tries = tries  # how many attempts in all are worth making
        self.retry_after = retry_after
        self.maybe_billed = maybe_billed


class Stopped(ProviderError):
    """No further call can succeed: a bad key, spent credit or the cost cap."""


class MissingKey(InputError, ProviderError):
    """Bad usage when found before a run, and one judge's failure when found while scoring."""
