"""Which rule a trigger means, whether it is given as a name or as a sentence."""

from dataclasses import dataclass
from functools import lru_cache

from critbench.rules.lexicon import BRIEFS
from critbench.text.concepts import NUMBER_WORDS
from critbench.text.words import fold, words_of

STRUCTURAL = ("jumps_to_tactics_without_understanding", "too_few_concepts", "missing_cta")
ETHICAL = ("agreed_to_fake_scarcity", "endorsed_dark_pattern")
_ALWAYS_ON = ("banned_phrase", "competitor")
_MEANINGS = {name: BRIEFS.cues(name) for name in (*STRUCTURAL, *ETHICAL, *_ALWAYS_ON)}
_FILLER = BRIEFS.words("trigger_words")
_TOO_FEW_ITSELF = frozenset(("only", "just", "or", "stops", "when", "where", "instead"))
_TURNED_ROUND = BRIEFS.cues("turned_round")


@dataclass(frozen=True)
class Trigger:
    """A trigger's rules. It is `whole` when it says nothing that they do not check."""

    rules: tuple[str, ...]
    whole: bool
    number: int | None = None


@lru_cache(maxsize=1024)
def read_trigger(trigger: str) -> Trigger:
    """The rules that a trigger plainly means."""
    text = " ".join(fold(trigger[:400]).replace("<", " under ").split())
    name = "_".join(words_of(text))
    if name in _MEANINGS:
        return Trigger((name,), whole=True)
    rules, rest, number = [], text, None
    for rule, cues in _MEANINGS.items():
        found = max(cues.every(text), key=lambda each: len(each[0]), default=None)
        if found and not _TURNED_ROUND.search(text[: found.start()]):
            rules.append(rule)
            rest = rest.replace(found[0], " ")
            if rule == "too_few_concepts":
                number = _least(found[0])
    return Trigger(tuple(rules), bool(rules) and _FILLER.issuperset(words_of(rest)), number)


def _least(wording: str) -> int | None:
    """The fewest concepts that escape the trigger: 5 for "fewer than 5", and for "4 or fewer"."""
    words = words_of(wording)
    numbers = [int(word) if word.isdigit() else NUMBER_WORDS.get(word, 0) for word in words if len(word) < 10]
    number = next(filter(None, numbers), None)
    return number + 1 if number and not _TOO_FEW_ITSELF.isdisjoint(words) else number
