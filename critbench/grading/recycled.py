"""Matches with a reference corpus, as evidence on originality."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from critbench.model.result import CriterionScore
from critbench.model.transcript import Conversation


@dataclass(frozen=True)
class Recycling:
    """What a reference index says of one text."""

    summary: str  # one sentence for a reader, naming the longest match and its document
    record: dict[str, Any]  # the whole measurement, JSON-ready


NoveltyProbe = Callable[[str], Recycling]


def measure_replies(conversation: Conversation, probe: NoveltyProbe | None) -> dict[str, Recycling]:
    """Each reply's matches, by its location."""
    if probe is None:
        return {}
    return {exchange.location: probe(exchange.reply) for exchange in conversation.exchanges if exchange.reply}


def add_evidence(scores: Sequence[CriterionScore], recycled: dict[str, Recycling]) -> None:
    """Put the matches beside each originality grade. They change no points."""
    for score in scores:
        if score.dimension == "originality" and (found := recycled.get(f"turn {score.turn}")):
            score.evidence += f" {found.summary}"
