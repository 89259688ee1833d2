"""How a brand says that it sounds, as the registers that would be out of place in its copy."""

import re
from dataclasses import dataclass
from functools import lru_cache

from critbench.grading.offline.vocabulary import LEXICON
from critbench.model.base import as_prose
from critbench.model.brand import Brand
from critbench.text.document import parse
from critbench.text.phrases import phrases
from critbench.text.words import fold

_TRAITS = ("lively", "casual", "warm", "quiet", "formal", "refined", "noisy", "plain", "terse")
# "Never gushing" describes what the brand is not.
_DISOWNED = re.compile(
    r"\b(?:never|not|no|without|avoid\w*|nothing|don't|dont|anti|rather than)\b[^.;]{0,200}?(?=[.;,]|$| but )"
)


@dataclass(frozen=True)
class Voice:
    """A brand's traits, and what one word of each register costs its copy."""

    traits: frozenset[str]
    costs: dict[str, float]
    own_words: str  # the brand's examples, folded: whatever they use is in voice


def voice_of(brand: Brand) -> Voice:
    """The voice, read from the brand's own description of it."""
    return _voice(as_prose([brand.voice, brand.tone_keywords]), as_prose([brand.examples, brand.facts, brand.name]))


@lru_cache(maxsize=128)
def _voice(description: str, examples: str) -> Voice:
    owned = parse(_DISOWNED.sub(" ", fold(description)))
    traits = frozenset(trait for trait in _TRAITS if phrases(*LEXICON.entries(f"is_{trait}")).find(owned))
    lively, formal, quiet = "lively" in traits, "formal" in traits, "quiet" in traits
    easy = lively or "casual" in traits
    refined = "refined" in traits
    reserved = (formal or quiet or refined) and not easy
    costs = {
        "hype": 0.25 if lively and not quiet else 1.0,
        "slang": 0.0 if easy else 1.2 if formal and "warm" not in traits else 0.6 if reserved else 0.25,
        "jargon": 0.5 if formal else 1.0,
        "stiff": 0.0 if formal and not easy else 1.0 if easy or traits & {"warm", "plain"} else 0.5,
        "pushy": 0.5 if lively else 1.0,
        "salesy": 1.0 if (refined or formal) and not easy else 0.5 if reserved else 0.1,
        "purple": 0.0 if refined else 0.8 if quiet or traits & {"plain", "terse"} else 0.4,
        "sugary": 0.0
        if lively
        else 0.2
        if "warm" in traits and not quiet
        else 0.9
        if reserved or "terse" in traits
        else 0.4,
        "harsh": 1.0 if "warm" in traits else 0.0 if formal else 0.4,
        "hedging": 0.7 if lively or traits & {"plain", "terse"} else 0.0,
        "stock": 0.6,
        "noise": 0.0 if lively or "noisy" in traits or "!" in examples else 1.0 if reserved else 0.35,
    }
    return Voice(traits, costs, fold(examples))
