"""Which failures are worth another try, and how long to wait."""

import random
import time
from collections.abc import Awaitable, Callable, Mapping
from email.utils import parsedate_to_datetime
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from critbench.errors import ProviderError
from critbench.llm.keys import redact
from critbench.llm.request import CallFailed, Stopped

T = TypeVar("T")
MAX_TRIES = 4
FIRST_WAIT = 0.5
LONGEST_WAIT = 120
_SHOWN_CHARACTERS = 300


def http_failure(who: str, status: int, detail: str, headers: Mapping[str, str]) -> ProviderError:
    """What an HTTP status means for the call and for the run."""
    detail = " ".join(redact(detail).split())[:_SHOWN_CHARACTERS].rstrip(".")
    wait = _retry_after(headers)
    if status == 401:
        return Stopped(f"{who}: the key was refused ({detail}). Check it in the environment or in .env.")
    if (status == 402 and wait is None) or (status == 429 and "exceeded your current quota" in detail):
        return Stopped(f"{who}: the account's credit is spent ({detail}). Add credit.")
    if status == 404 and "data policy" in detail.lower():
        return CallFailed(
            f"{who}: no provider serves this model without the right to train on prompts, "
            "which CritBench never grants (data_collection: deny). Choose another model."
        )
    if 400 <= status < 500 and status not in (402, 408, 429):
        mend = " Check the model id, the settings and the address." if status in (400, 404) else ""
        return CallFailed(f"{who}: refused with HTTP {status} ({detail}).{mend}")
    if wait is not None and wait > LONGEST_WAIT:
        return CallFailed(f"{who}: HTTP {status} ({detail}), and asked to wait {wait:.0f} s. Try again then.")
    never_started = status in (402, 429, 503)
    return CallFailed(
        f"{who}: failed ({detail or status}).", tries=MAX_TRIES, retry_after=wait, maybe_billed=not never_started
    )


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = next((value for name, value in headers.items() if name.lower() == "retry-after"), "")
    try:
        if value.replace(".", "", 1).isdigit():
            return float(value)
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    except ValueError:
        return None


def _failure(state: RetryCallState) -> CallFailed:
    failure = state.outcome.exception() if state.outcome else None
    assert isinstance(failure, CallFailed)
    return failure


def _wait(state: RetryCallState) -> float:
    asked = _failure(state).retry_after
    # Jitter keeps calls that failed together from coming back together.
    backoff = FIRST_WAIT * 2.0 ** (state.attempt_number - 1) * random.uniform(0.5, 1)
    return backoff if asked is None else asked


async def with_retries(attempt: Callable[[], Awaitable[T]]) -> T:
    """The first success, or the last failure."""
    retrying = AsyncRetrying(
        retry=retry_if_exception_type(CallFailed),
        stop=lambda state: state.attempt_number >= _failure(state).tries,
        wait=_wait,
        reraise=True,
    )
    return await retrying(attempt)
