"""Pieces as one-turn conversations, for the scorer that `score` and `run` use."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property

from critbench.grading.panel import Panel
from critbench.grading.scorer import Scorer
from critbench.llm.client import ModelClient
from critbench.llm.loop import for_each, run_sync
from critbench.llm.plan import Plan
from critbench.llm.settings import CallSettings
from critbench.model.brand import Brand
from critbench.model.config import Config
from critbench.model.result import Result
from critbench.model.rubric import Rubric
from critbench.model.scenario import Scenario, Turn
from critbench.model.transcript import Conversation, Exchange

# Given the client and the number of pieces, it gives a function that counts finished ones.
Watcher = Callable[[ModelClient, int], AbstractContextManager[Callable[[int], None]]]
_NO_BRIEF = "There is no brief. Go by the brand alone."


@dataclass(frozen=True)
class Jury:
    """Who grades the pieces, and on what."""

    brand: Brand
    brief: str
    rubric: Rubric
    judges: Sequence[str]
    config: Config

    @cached_property
    def _scenario(self) -> Scenario:
        turn = Turn(
            turn_number=1, user_message=self.brief.strip() or _NO_BRIEF, rubric_criteria=[*self.rubric.criteria]
        )
        return Scenario(scenario_id="gate", title=self.rubric.name, tier="tier_0", brand=self.brand, turns=[turn])

    def _conversation(self, text: str) -> Conversation:
        (turn,) = self._scenario.turns
        return Conversation(self._scenario, [Exchange(turn, "turn 1", turn.user_message, text)], deliverable=True)

    def plan(self, texts: Sequence[str]) -> Plan:
        """What grading these texts would send and spend, if none is in the cache."""
        plan = Plan(self.config.prices, {"pieces": len(texts)})
        for conversation in map(self._conversation, dict.fromkeys(texts)):
            Scorer(self.config).estimate(plan, conversation, self.judges)
        return plan

    def grade(self, texts: Sequence[str], calls: CallSettings, watch: Watcher | None) -> dict[str, Result]:
        """Each text's result. Twins are graded once."""
        client, scorer = ModelClient(calls, self.config.prices), Scorer(self.config)
        client.check_models(self.judges)
        panel, results = Panel(client, self.judges, self.config.judge), dict[str, Result]()

        distinct = dict.fromkeys(texts)
        with watch(client, len(distinct)) if watch else nullcontext(lambda count: None) as advance:

            async def grade_one(text: str) -> None:
                results[text] = await scorer.judged(self._conversation(text), panel)
                advance(1)

            run_sync(for_each(distinct, grade_one, calls.concurrency))
        return results
