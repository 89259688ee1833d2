"""The agent under test: a model, a Python function, an HTTP endpoint or a command."""

import asyncio
import inspect
import json
import os
import re
import shlex
import shutil
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from critbench.errors import InputError, ProviderError
from critbench.llm.client import ModelClient
from critbench.llm.completions import clean_reply
from critbench.llm.keys import load_dotenv, redact
from critbench.llm.loop import together
from critbench.llm.request import CallFailed, Chat, Reply, Request
from critbench.llm.retry import http_failure
from critbench.llm.web import post, read_within_limit
from critbench.model.config import Sampling
from critbench.running.importing import import_function

MAX_REPLY_CHARACTERS = 1_000_000
_FUNCTION = re.compile(r"(?P<module>[\w.]+|\S+\.py):(?P<name>[A-Za-z_][\w.]*)")
_FAILED = re.compile(r"error|fail(?:ed|ure)?|timeout|incomplete|[45]\d\d", re.IGNORECASE)
_TEXT_KEYS = ("content", "reply", "text", "output", "response", "message")


class Agent(ABC):
    """Something that answers a conversation."""

    name: str

    @abstractmethod
    async def reply(self, client: ModelClient, messages: Chat) -> Reply:
        """A whole reply, or `ProviderError`. Never cached: the agent behind a name may have changed."""


class ModelAgent(Agent):
    def __init__(self, model: str, sampling: Sampling) -> None:
        self.name, self.sampling = model, sampling

    def request(self, messages: Chat) -> Request:
        return Request(self.name, messages, self.sampling)

    async def reply(self, client: ModelClient, messages: Chat) -> Reply:
        return await client.complete(self.request(messages))


class OwnAgent(Agent):
    """A user's own agent. Its spend is its own affair, but it shares the limit on calls at once."""

    @abstractmethod
    async def call(self, messages: Chat) -> Any: ...

    async def reply(self, client: ModelClient, messages: Chat) -> Reply:
        async def attempt() -> Reply:
            started, timeout = time.monotonic(), client.settings.timeout
            limit, task = asyncio.timeout(timeout), asyncio.current_task()
            try:
                async with limit:
                    text = _text_of(await self.call([dict(message) for message in messages]))
            except ProviderError:
                raise
            except (Exception, SystemExit, asyncio.CancelledError) as error:  # whatever the agent raises
                if task and task.cancelling():
                    raise asyncio.CancelledError from None
                if limit.expired():
                    raise CallFailed(f"{self.name}: no reply within {timeout:g} s. Raise --timeout.") from None
                raise CallFailed(redact(f"{self.name}: raised {type(error).__name__}: {error}")[:500]) from None
            if text is None or not text.strip():
                raise CallFailed(f"{self.name}: gave no text. It should give a string, or a mapping with `content`.")
            if len(text) > MAX_REPLY_CHARACTERS:
                raise CallFailed(f"{self.name}: the reply is over the limit of {MAX_REPLY_CHARACTERS:,} characters.")
            return Reply(clean_reply(text), None, time.monotonic() - started)

        return await client.limited(attempt)


def _text_of(answer: Any) -> str | None:
    if answer is None or isinstance(answer, str):
        return answer

    def get(key: str, holder: Any = answer) -> Any:
        return holder.get(key) if isinstance(holder, Mapping) else getattr(holder, key, None)

    if isinstance(answer, list):
        return "\n".join(get("text", part) for part in answer if get("type", part) in ("text", "output_text"))
    if get("error") or (get("finish_reason") or get("stop_reason")) in ("length", "max_tokens", "error"):
        raise ValueError(get("error") or "the reply was cut off")
    status = get("status") or get("code") or get("statusCode")
    if get("success") is False or get("ok") is False or _FAILED.fullmatch(str(status)):
        raise ValueError(get("message") or f"it reports the status {status or 'failed'}")
    if choices := get("choices"):
        return _text_of(choices[0])
    return next((_text_of(value) for key in _TEXT_KEYS if (value := get(key)) is not None), None)


class FunctionAgent(OwnAgent):
    def __init__(self, function: Callable[..., Any], name: str | None = None) -> None:
        named = function if hasattr(function, "__qualname__") else type(function)
        self.function, self.name = function, name or f"{named.__module__}:{named.__qualname__}"

    async def call(self, messages: Chat) -> Any:
        # Not the shared pool: that would cap the concurrency, and a stuck call would keep the process alive.
        outcome: Future[Any] = Future()

        def work() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(self.function(messages))
                except (Exception, SystemExit) as error:
                    outcome.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        answer = await asyncio.wrap_future(outcome)
        return await answer if inspect.isawaitable(answer) else answer


class HttpAgent(OwnAgent):
    def __init__(self, url: str) -> None:
        self.url, self.name = url, redact(url)

    async def call(self, messages: Chat) -> Any:
        key = os.environ.get("CRITBENCH_AGENT_KEY", "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        answer = await post(self.name, self.url, {"messages": messages}, headers, "Check that the agent is up.")
        kind = answer.headers.get("content-type", "")
        if answer.status >= 300 or answer.text.lstrip()[:15].lower().startswith(("<!doctype", "<html")):
            raise http_failure(self.name, answer.status, answer.text, answer.headers)
        if "event-stream" in kind or "ndjson" in kind:
            raise CallFailed(f"{self.name}: streams its reply. Give --agent an address that sends it whole.")
        return json.loads(answer.text.removeprefix("\ufeff")) if "json" in kind else _unwrapped(answer.text)


class CommandAgent(OwnAgent):
    def __init__(self, command: str) -> None:
        try:
            self.arguments = shlex.split(command, posix=os.name != "nt")
        except ValueError as error:
            raise InputError(f"--agent: {error}. Check the quotes.") from None
        self.name = redact(command)
        if not self.arguments or not shutil.which(self.arguments[0]):
            raise InputError(f"--agent {self.name}: no such program. Give module:function, a URL or a command.")

    async def call(self, messages: Chat) -> Any:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *self.arguments, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        try:
            assert process.stdin and process.stdout and process.stderr
            process.stdin.write(json.dumps({"messages": messages}).encode() + b"\n")
            process.stdin.close()
            output, errors = await together(map(self._read, (process.stdout, process.stderr)))
            await process.wait()
        except (asyncio.CancelledError, CallFailed):
            with suppress(ProcessLookupError):
                # The whole group, since a script's own children would keep running and spending.
                os.killpg(process.pid, signal.SIGKILL) if os.name != "nt" else process.kill()
            await process.communicate()  # a full pipe would keep it from ending
            raise
        if process.returncode:
            last_words = redact(errors.decode(errors="replace")).strip()[-300:]
            raise CallFailed(f"{self.name}: exited with {process.returncode}. {last_words}".strip())
        text = output.decode("utf-8-sig").strip()
        ends = {text.partition("\n")[0], text[text.rfind("\n{") + 1 :]} - {text}
        if any(isinstance(_unwrapped(end), dict) for end in ends):
            raise CallFailed(f"{self.name}: printed other text beside its JSON reply. Send logs to stderr.")
        return _unwrapped(text)

    async def _read(self, stream: asyncio.StreamReader) -> bytes:
        async def chunks() -> AsyncIterator[bytes]:
            while chunk := await stream.read(1 << 16):
                yield chunk

        return await read_within_limit(self.name, chunks())


def _unwrapped(text: str) -> Any:
    """Text, unless it is the JSON of a reply."""
    with suppress(ValueError):
        if isinstance(answer := json.loads(text), dict) and answer.keys() & {*_TEXT_KEYS, "choices", "error"}:
            return answer
    return text


def load_agent(spec: str | Callable[..., Any]) -> OwnAgent:
    """From `module:function`, `file.py:function`, a URL or a command."""
    load_dotenv()
    if not isinstance(spec, str):
        return FunctionAgent(spec)
    if spec.lower().startswith(("http://", "https://")):
        return HttpAgent(spec)
    if not spec.startswith("cmd:") and (found := _FUNCTION.fullmatch(spec)):
        return FunctionAgent(import_function(found["module"], found["name"]), spec)
    return CommandAgent(spec.removeprefix("cmd:"))
