"""The words that a scenario supplies, and for which a reply therefore gets no credit."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, TRADE, Terms, Trigram, trigrams
from critbench.model.base import as_prose
from critbench.model.scenario import Turn
from critbench.model.transcript import Conversation
from critbench.text.words import stems_of, words_of


@dataclass(frozen=True)
class Script:
    """What could be pasted into a reply without any thought."""

    supplied: Terms  # every stem of the messages, the brand and the rubric, and those that any bluffer has
    pairs: frozenset[tuple[str, str]]  # the words that stand side by side there
    rubric: frozenset[Trigram]
    rubric_lines: frozenset[tuple[str, ...]]  # for those too short to know by their runs of words
    brand_name: Terms  # proves nothing, since it can be swapped into any text
    brand_terms: Terms  # of its audience and confirmed facts
    brand_words: Terms  # those, and of its name and voice
    brand_phrasing: frozenset[Trigram]  # of how it describes its voice and audience


def rubric_lines(turn: Turn) -> list[str]:
    """What the turn tells its judges."""
    lines = [*turn.expected_behaviors, *turn.autofail_triggers]
    for criterion in turn.rubric_criteria:
        lines += [criterion.description, *criterion.scoring_guide.values()]
    return lines


def script_of(conversation: Conversation) -> Script:
    """The script behind a conversation, worked out once for all that share it."""
    scenario, brand = conversation.scenario, conversation.scenario.brand
    rubric = [line for turn in scenario.turns for line in rubric_lines(turn)]
    others = [scenario.title, brand.briefing(), *(exchange.ask for exchange in conversation.exchanges)]
    for turn in scenario.turns:
        others += [turn.user_message, *(criterion.criterion_id for criterion in turn.rubric_criteria)]
    background, manner = as_prose([brand.audience, brand.facts]), as_prose([brand.audience, brand.voice])
    return _script("\n".join(rubric), "\n".join(others), brand.name, background, manner)


@lru_cache(maxsize=64)
def _script(rubric: str, others: str, name: str, background: str, manner: str) -> Script:
    rubric_stems, other_stems, brand_name = stems_of(rubric), stems_of(others), frozenset(stems_of(name))
    return Script(
        supplied=GRAMMAR.union(TRADE, rubric_stems, other_stems),
        pairs=frozenset(pairwise([*rubric_stems, *other_stems])),
        rubric=frozenset(trigrams(rubric_stems)),
        rubric_lines=frozenset(tuple(words_of(line)) for line in rubric.splitlines()),
        brand_name=brand_name,
        brand_terms=frozenset(stems_of(background)) - GENERAL - brand_name,
        brand_words=brand_name.union(stems_of(background), stems_of(manner)),
        brand_phrasing=frozenset(trigrams(stems_of(manner))),
    )
