"""Recorded transcripts, played back in place of an agent."""

from collections.abc import Sequence
from itertools import pairwise

from critbench.bundled import bundled
from critbench.errors import ProviderError
from critbench.files.transcripts import load_transcript
from critbench.llm.client import ModelClient
from critbench.llm.request import Chat, Reply
from critbench.model.scenario import Scenario
from critbench.model.transcript import Message
from critbench.running.agents import Agent


class Replay(Agent):
    """One recorded conversation."""

    def __init__(self, label: str, recording: Sequence[Message]) -> None:
        self.name = f"sample:{label}"
        self.option_orders = {line.turn: line.option_order for line in recording if line.option_order}
        self._replies = {
            asked.content: answered.content
            for asked, answered in pairwise(recording)
            if (asked.role, answered.role) == ("user", "assistant")
        }

    async def reply(self, client: ModelClient, messages: Chat) -> Reply:
        if (text := self._replies.get(messages[-1]["content"])) is None:
            raise ProviderError("The sample holds no reply to this message. Name a --model or an --agent to play it.")
        return Reply(text, cost=0.0)


def replays_of(scenario: Scenario) -> list[Replay]:
    """The bundled strong and flawed samples, which are named `SCENARIO_ID.LABEL.jsonl`."""
    paths = {path.name: path for path in bundled("transcripts").iterdir()}
    names = {label: f"{scenario.scenario_id}.{label}.jsonl" for label in ("strong", "flawed")}
    return [Replay(label, load_transcript(paths[name])) for label, name in names.items() if name in paths]
