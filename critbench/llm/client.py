"""The one model client: a limit on calls at once, retries, the cost cap and the cache."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeVar
from weakref import WeakValueDictionary

from critbench.errors import ProviderError
from critbench.files.journal import Journal
from critbench.llm import transport
from critbench.llm.budget import Budget
from critbench.llm.cache import CallLog, ReplyCache, request_key
from critbench.llm.keys import load_dotenv
from critbench.llm.request import CallFailed, Reply, Request, Stopped
from critbench.llm.retry import with_retries
from critbench.llm.settings import CallSettings, notify_stderr
from critbench.model.config import Price

T = TypeVar("T")


class ModelClient:
    """Everything that one command asks of models and agents goes through one of these."""

    def __init__(
        self,
        settings: CallSettings,
        prices: Mapping[str, Price],
        ledger: Journal | None = None,
        notify: Callable[[str], None] = notify_stderr,
    ) -> None:
        load_dotenv()
        self.settings = settings
        self.budget = Budget(settings.max_cost, prices, ledger, notify)
        self.stopped: Stopped | None = None
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._cache = ReplyCache() if settings.cache else None
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._checked: set[str] = set()

    def check_models(self, models: Iterable[str]) -> None:
        """Raise `InputError` now, before money is spent, for a model that cannot be called."""
        for model in models:
            if model not in self._checked:
                transport.check_model(model, self.settings.base_url)
                self._checked.add(model)

    async def limited(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run `attempt` under the limit on calls at once, again if it raises a passing `CallFailed`."""

        async def once() -> T:
            async with self._slots:
                self.raise_if_stopped()
                try:
                    return await attempt()
                except Stopped as stop:
                    self.stopped = self.stopped or stop
                    raise

        return await with_retries(once)

    def raise_if_stopped(self) -> None:
        if self.stopped:
            raise Stopped(str(self.stopped))

    async def complete(self, request: Request) -> Reply:
        """A fresh, whole reply, or `ProviderError`. Its cost includes attempts that were billed and no use."""
        self.check_models([request.model])
        costs: list[float] = []

        async def attempt() -> Reply:
            async with self.budget.hold(request) as hold:
                started = time.monotonic()
                try:
                    self.raise_if_stopped()
                    response = await transport.send(request, self.settings.base_url, self.settings.timeout)
                except ProviderError as failure:
                    hold.maybe_billed = isinstance(failure, CallFailed) and failure.maybe_billed
                    raise
                self.budget.charge(hold, request, response)
            costs.extend([] if hold.cost is None else [hold.cost])
            if response.fault:
                raise response.fault
            return Reply(response.text, sum(costs) if costs else None, time.monotonic() - started)

        return await self.limited(attempt)

    def key_of(self, request: Request) -> str:
        return request_key(request, transport.destination(request.model, self.settings.base_url))

    async def ask(self, request: Request, usable: Callable[[str], bool], log: CallLog | None = None) -> Reply:
        """Like `complete`, but a reply that is `usable` is kept and given again for the same request."""
        key = self.key_of(request)
        # Twins asked at once wait for one answer.
        async with self._asking.setdefault(key, asyncio.Lock()):
            if log and (reply := log.get(key)) and usable(reply.text):
                return reply
            kept = self._cache.get(key) if self._cache else None
            try:
                reply = Reply(kept, cost=0.0) if kept and usable(kept) else await self.complete(request)
            except CallFailed as failure:
                if log:
                    log.add(key, request, str(failure))
                raise
            if log:
                log.add(key, request, reply)
            if self._cache and reply.text != kept and usable(reply.text):
                self._cache.put(key, reply.text)
            return reply
