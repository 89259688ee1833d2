"""The cost cap. A call sets aside the most that it could cost before it starts."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from critbench.errors import InputError
from critbench.files.journal import Journal
from critbench.llm.prices import cost_of, price_of
from critbench.llm.request import Request, Response, Stopped
from critbench.model.config import Price

DEFAULT_CAP = 10.0
BYTES_PER_TOKEN = 2  # English runs at about 4, so this leaves room for other scripts and cache writes
UNPRICED_MARGIN = 3  # a call may cost this many times the model's dearest so far
_ROUNDING = 1e-9


@dataclass
class Hold:
    """Money set aside for one call."""

    model: str
    amount: float
    probe: bool  # nothing is known yet of what this model costs
    cost: float | None = None
    maybe_billed: bool = True


class Budget:
    """Spend so far, across restarts when there is a ledger."""

    def __init__(
        self, cap: float | None, prices: Mapping[str, Price], ledger: Journal | None, notify: Callable[[str], None]
    ) -> None:
        self.cap, self._cap_is_explicit = DEFAULT_CAP if cap is None else cap, cap is not None
        self.spent = 0.0
        self.unconfirmed = 0.0  # set aside for calls in flight, and for lost ones that may have been billed
        self.outside_cap: set[str] = set()
        self._prices, self._ledger, self._notify = prices, ledger, notify
        self._dearest: dict[str, tuple[float, int]] = {}  # cost, prompt size
        self._holds: dict[int, Hold] = {}
        self._settled = asyncio.Event()
        for entry in ledger or ():
            self._book(entry["model"], entry.get("spent"), entry.get("held", 0), entry.get("size", 0))

    @asynccontextmanager
    async def hold(self, request: Request) -> AsyncIterator[Hold]:
        """Wait until the call fits under the cap. If it never can, stop."""
        while (hold := self._admit(request)) is None:
            await self._settled.wait()
        self._holds[id(hold)] = hold
        try:
            self._record(hold.model, None, hold.amount)
            try:
                yield hold
            finally:
                if hold.cost is not None or not hold.maybe_billed:
                    self._record(hold.model, hold.cost, -hold.amount, request.size)
        finally:
            del self._holds[id(hold)]
            self._settled.set()
            self._settled = asyncio.Event()

    def charge(self, hold: Hold, request: Request, response: Response) -> None:
        """Take the cost from the reply, or else from the price."""
        hold.cost, hold.maybe_billed = response.reported_cost, False
        if hold.cost is None and (price := price_of(hold.model, self._prices)):
            prompt_tokens = response.prompt_tokens or request.size / 4
            hold.cost = cost_of(price, prompt_tokens, response.completion_tokens or len(response.text) / 4)
        if hold.cost is None and hold.probe and not response.fault:
            self.outside_cap.add(hold.model)
            if not self._cap_is_explicit:
                self._notify(f"{hold.model} reports no cost and has no price, so it is outside the cost cap.")

    def refuse_cap_if_blind(self) -> None:
        """A cap that the user asked for is not kept in name only."""
        if self._cap_is_explicit and self.outside_cap:
            raise InputError(
                f"--max-cost cannot be kept: {', '.join(sorted(self.outside_cap))} reports no cost and has no price, "
                "so it is outside the cap. Add it under `prices` in a --config file, or leave out --max-cost."
            )

    def _admit(self, request: Request) -> Hold | None:
        self.refuse_cap_if_blind()
        model, size = request.model, request.size
        if model in self.outside_cap:
            return Hold(model, 0, probe=False)
        price, seen = price_of(model, self._prices), self._dearest.get(model)
        ceiling = cost_of(price, size / BYTES_PER_TOKEN, request.sampling.max_tokens) if price else 0
        probe = price is None and seen is None
        # A model of unknown cost makes its first call alone, to show what it costs.
        if probe and any(
            hold.probe and (self._cap_is_explicit or hold.model == model) for hold in self._holds.values()
        ):
            return None
        if price:
            least = most = max(ceiling, seen[0] if seen else 0)
        else:
            least = seen[0] * min(max(size / seen[1], 1), UNPRICED_MARGIN) if seen else 0
            most = least * UNPRICED_MARGIN
        left = self.cap - self.spent - self.unconfirmed + _ROUNDING
        if (most if self._holds else least) <= left and not (probe and left <= 2 * _ROUNDING):
            return Hold(model, min(most, left), probe)
        if self._holds:
            return None
        raise Stopped(self._cap_message(model, least))

    def _cap_message(self, model: str, needed: float) -> str:
        lost = f", ${self.unconfirmed:.4f} may have been billed for lost calls" if self.unconfirmed > 5e-5 else ""
        return (
            f"The cost cap of ${self.cap:g} is reached: ${self.spent:.4f} is spent{lost}, "
            f"and the next call to {model} could cost ${needed:.4f}. Raise --max-cost to go on."
        )

    def _record(self, model: str, spent: float | None, held: float, size: int = 0) -> None:
        if self._ledger and (spent is not None or held):
            self._ledger.append(
                {"model": model, "held": held} | ({} if spent is None else {"spent": spent, "size": size})
            )
        self._book(model, spent, held, size)

    def _book(self, model: str, spent: float | None, held: float, size: int) -> None:
        self.unconfirmed += held
        if spent is not None:
            self.spent += spent
            self._dearest[model] = max(self._dearest.get(model, (0, 1)), (spent, size))
