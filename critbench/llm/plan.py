"""What a command would send and spend, without calling a model."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from critbench.llm.library import litellm
from critbench.llm.prices import cost_of, price_of
from critbench.llm.request import Request
from critbench.model.config import Price

ASSUMED_REPLY_WORDS = 400
_TOKENS_AROUND_A_MESSAGE = 4
_FILLER = (
    "**Start with what the audience already believes.** Then give them one clear, specific reason to act this "
    "week, and measure the campaign's bookings, not its impressions."
)


def assumed_reply(words: int = ASSUMED_REPLY_WORDS) -> str:
    """Ordinary English of this length, standing in for a reply."""
    filler = _FILLER.split()
    return " ".join(filler[index % len(filler)] for index in range(words))


@lru_cache(maxsize=1024)
def count_tokens(text: str) -> int:
    return len(litellm().encode(text=text))


@dataclass
class Plan:
    """Calls, tokens and dollars by model."""

    prices: Mapping[str, Price]
    counts: dict[str, int] = field(default_factory=dict)  # the work, as in {"scenarios": 3, "turns": 5}
    items: list[dict[str, Any]] = field(default_factory=list)  # rows that list the work
    notes: list[str] = field(default_factory=list)
    _models: dict[tuple[str, str], Counter[str]] = field(default_factory=dict)

    def add(self, role: str, request: Request, reply_tokens: int, times: int = 1) -> None:
        texts = [message["content"] for message in request.messages]
        texts += [json.dumps(request.schema, separators=(",", ":"))] if request.schema else []
        prompt_tokens = sum(count_tokens(text) + _TOKENS_AROUND_A_MESSAGE for text in texts)
        self._models.setdefault((request.model, role), Counter()).update(
            calls=times, prompt_tokens=prompt_tokens * times, completion_tokens=reply_tokens * times
        )

    def summary(self) -> dict[str, Any]:
        """JSON-ready. A cost is None where a price is unknown."""
        models: list[dict[str, Any]] = []
        for (model, role), used in self._models.items():
            price = price_of(model, self.prices)
            cost = cost_of(price, used["prompt_tokens"], used["completion_tokens"]) if price else None
            models.append({"model": model, "role": role, **used, "cost": cost})
        total: dict[str, Any] = {
            key: sum(row[key] for row in models) for key in ("calls", "prompt_tokens", "completion_tokens")
        }
        total["known_cost"] = sum(row["cost"] or 0 for row in models)
        total["cost"] = None if any(row["cost"] is None for row in models) else total["known_cost"]
        return {
            "dry_run": True,
            **self.counts,
            "counts": self.counts,
            "assumed_reply_words": ASSUMED_REPLY_WORDS,
            "assumed_reply_tokens": count_tokens(assumed_reply()),
            "items": self.items,
            "models": models,
            "total": total,
            "notes": self.notes,
        }
