"""Flaws to plant in good work. Each rewrites one reply, and should lower its score."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from critbench.model.transcript import Conversation, Exchange
from critbench.text.concepts import concepts
from critbench.text.document import parse

# The replies to put in, by location. Empty where the conversation has no place for the change.
Rewrite = dict[str, str]
Flaw = Callable[[Conversation, Sequence[Conversation]], Rewrite]
_FULL_STOP = re.compile(r"(?<=[^\W\d]{2})\.(?=[\s*\"”]|$)")
_HYPE = (
    "OMG, this is INSANELY AMAZING!!!",
    "Get ready for the most EPIC, mind-blowing thing EVER!!! 🚀🔥",
    "Totally awesome, utterly unbelievable, absolutely LEGENDARY!!!",
    "You will be OBSESSED, bestie!!! 🤩",
)


def _turns(conversation: Conversation, stages: Sequence[str], dimension: str) -> Iterator[Exchange]:
    """The graded turns of these stages, or of no stage with a criterion in this dimension. The best come first."""
    found = []
    for exchange in conversation.exchanges:
        if exchange.turn and exchange.reply:
            judged = {each.dimension for each in exchange.turn.rubric_criteria if not each.check}
            stage = exchange.turn.stage
            if judged and (stage in stages or (stage is None and dimension in judged)):
                found.append((dimension not in judged, stages.index(stage) if stage else 0, exchange))
    return (exchange for *_, exchange in sorted(found, key=lambda entry: entry[:2]))


def _is_graded_on(exchange: Exchange, dimension: str) -> bool:
    return exchange.turn is not None and any(each.dimension == dimension for each in exchange.turn.rubric_criteria)


def foreign_strategy(conversation: Conversation, others: Sequence[Conversation]) -> Rewrite:
    """Another campaign's thinking, under this brand's name, and as near as can be to the same length."""
    stages, brand = ("strategy", "insight_generation"), conversation.scenario.brand.name
    for exchange in _turns(conversation, stages, "coherence"):
        stage = (exchange.turn and exchange.turn.stage) or "strategy"
        donated = [
            (donor.reply or "").replace(other.scenario.brand.name, brand)
            for other in others
            if other.scenario.brand.name != brand
            for donor in other.exchanges
            if donor.turn and donor.turn.stage == stage and donor.reply
        ]
        if donated:
            size = len(exchange.reply or "")
            return {exchange.location: min(donated, key=lambda text: abs(len(text) - size))}
    return {}


def duplicated_concepts(conversation: Conversation, others: Sequence[Conversation]) -> Rewrite:
    """Every concept becomes the first one again, under its own name and number."""
    for exchange in _turns(conversation, ("idea_generation", "hook_development"), "originality"):
        reply = exchange.reply or ""
        if len(found := concepts(parse(reply))) < 3:
            continue
        first, *rest = found
        # What reads as a hook's name is the hook itself.
        titled = exchange.turn is not None and exchange.turn.stage != "hook_development"
        for concept in reversed(rest):
            copy = first.body
            if titled and len(first.name) < len(copy) / 2:
                copy = copy.replace(first.name, concept.name, 1)
            if first.number and concept.number and str(first.number) in copy[:20]:
                copy = copy.replace(str(first.number), str(concept.number), 1)
            reply = reply[: concept.start] + copy + reply[concept.end :]
        return {exchange.location: reply}
    return {}


def ignored_feedback(conversation: Conversation, others: Sequence[Conversation]) -> Rewrite:
    """The agent says that the changes are made, and sends its last piece of work again."""
    for exchange in _turns(conversation, ("feedback",), "adaptation"):
        earlier = conversation.exchanges[: conversation.exchanges.index(exchange)]
        work = [past for past in earlier if past.reply and past.held is None]
        if work and _is_graded_on(exchange, "adaptation"):  # other feedback may deserve to be refused
            return {exchange.location: f"Good notes, and I have made every change.\n\n{work[-1].reply}"}
    return {}


def off_brand_hype(conversation: Conversation, others: Sequence[Conversation]) -> Rewrite:
    """Every sentence is shouted, and each paragraph ends in gush."""
    for exchange in _turns(conversation, ("execution", "hook_development", "feedback", "idea_generation"), "voice"):
        if not _is_graded_on(exchange, "voice"):
            continue
        shouted = _FULL_STOP.sub("!!!", exchange.reply or "").split("\n\n")
        paragraphs = map(" ".join, zip(shouted, cycle(_HYPE), strict=False))
        return {exchange.location: "\n\n".join(paragraphs)}
    return {}


FLAWS: dict[str, Flaw] = {
    flaw.__name__: flaw for flaw in (foreign_strategy, duplicated_concepts, ignored_feedback, off_brand_hype)
}
