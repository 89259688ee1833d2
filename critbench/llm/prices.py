"""What models cost, and which family they belong to."""

import re
from collections.abc import Mapping

from critbench.llm.library import listed_rates
from critbench.model.config import Price

_FAMILIES = {
    "anthropic": "claude",
    "openai": r"gpt|^o\d",
    "google": "gemini|gemma",
    "meta": "llama",
    "mistralai": "mistral|mixtral|magistral|ministral",
    "qwen": "qwen|qwq",
    "deepseek": "deepseek",
    "x-ai": "grok",
    "moonshotai": "kimi",
}
_MILLION = 1_000_000


def family(model: str) -> str:
    """Who made a model, whoever serves it. A model of unknown make is its own family."""
    *route, name = model.lower().split("/")
    known = next((maker for maker, pattern in _FAMILIES.items() if re.search(pattern, name)), None)
    return known or (route[-1] if len(route) > 1 else name)


def price_of(model: str, configured: Mapping[str, Price]) -> Price | None:
    """From the config, or from litellm's list under this id or the maker's own. None is unknown."""
    if model in configured:
        return configured[model]
    direct = model.removeprefix("openrouter/")
    name = direct.rpartition("/")[2]
    for spelling in (model, direct, name, name.replace(".", "-")):
        rates = listed_rates().get(spelling)
        if rates and (spelling == model or any(rates)):
            return Price(input=rates[0] * _MILLION, output=rates[1] * _MILLION)
    return None


def cost_of(price: Price, prompt_tokens: float, completion_tokens: float) -> float:
    return (prompt_tokens * price.input + completion_tokens * price.output) / _MILLION
