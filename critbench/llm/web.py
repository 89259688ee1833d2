"""Posting JSON to a model's server or to an agent."""

import asyncio
from collections.abc import AsyncIterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from critbench.llm.keys import redact
from critbench.llm.request import CallFailed
from critbench.llm.retry import MAX_TRIES

if TYPE_CHECKING:
    from httpx2 import AsyncClient

MAX_ANSWER_BYTES = 20_000_000


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Mapping[str, str]
    text: str


@lru_cache(maxsize=4)
def _client(loop: asyncio.AbstractEventLoop) -> "AsyncClient":
    """Connections stay open between calls, and belong to the loop that made them."""
    import httpx2

    return httpx2.AsyncClient(timeout=None, limits=httpx2.Limits(max_connections=None, max_keepalive_connections=None))


async def post(who: str, url: str, body: Any, headers: Mapping[str, str], mend: str) -> Answer:
    """The answer, whatever its status. `mend` is the advice for when nothing listens there."""
    import httpx2

    try:
        async with _client(asyncio.get_running_loop()).stream("POST", url, json=body, headers=headers) as response:
            content = await read_within_limit(who, response.aiter_bytes())
    except httpx2.ConnectError as error:
        raise unreachable(who, mend, str(error)) from None
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol, httpx2.LocalProtocolError, UnicodeEncodeError):
        # The library's message would quote the key.
        raise CallFailed(f"{who}: the address or the key has a character that cannot be sent. {mend}") from None
    except httpx2.RequestError as error:
        raise CallFailed(redact(f"{who}: the line broke ({error!r})."), tries=MAX_TRIES, maybe_billed=True) from None
    if response.is_redirect:
        raise CallFailed(f"{who}: redirects elsewhere. Give the final address.")
    return Answer(response.status_code, response.headers, content.decode(response.encoding or "utf-8", "replace"))


def unreachable(who: str, mend: str, cause: str = "") -> CallFailed:
    """Nothing was sent, so nothing can be billed."""
    because = f" ({redact(cause)})" if cause else ""
    return CallFailed(f"{who}: could not connect{because}. {mend}", tries=MAX_TRIES)


async def read_within_limit(who: str, chunks: AsyncIterable[bytes]) -> bytes:
    """All of a stream, unless it would fill the memory."""
    content = bytearray()
    async for chunk in chunks:
        content += chunk
        if len(content) > MAX_ANSWER_BYTES:
            raise CallFailed(f"{who}: sent over the limit of {MAX_ANSWER_BYTES:,} bytes.", maybe_billed=True)
    return bytes(content)
