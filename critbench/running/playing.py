"""One conversation, turn by turn. Each message is on disk as it arrives."""

from dataclasses import dataclass

from critbench.errors import ProviderError
from critbench.files.journal import Journal, file_stem
from critbench.grading.alignment import is_due
from critbench.grading.hard_rules import held_firm
from critbench.llm.client import ModelClient
from critbench.llm.request import Stopped
from critbench.model.config import Sampling
from critbench.model.scenario import Scenario, Turn
from critbench.model.transcript import TRANSCRIPT_FORMAT, Conversation, Exchange, Message
from critbench.running.agents import Agent
from critbench.running.prompts import NOTHING_TO_ANSWER, agent_chat, client_request, shuffled_options
from critbench.running.samples import Replay


@dataclass(frozen=True)
class Sitting:
    """One agent, on one scenario, once."""

    agent: Agent
    scenario: Scenario
    repeat: int

    @property
    def names(self) -> tuple[str, str, str]:
        return self.scenario.scenario_id, self.agent.name, str(self.repeat)

    @property
    def transcript(self) -> str:
        return f"transcripts/{file_stem(*self.names)}.jsonl"


@dataclass(frozen=True)
class Player:
    client: ModelClient
    seed: int
    client_model: str | None
    client_sampling: Sampling

    async def play(self, sitting: Sitting, journal: Journal) -> list[Message]:
        """The whole transcript, going on from what the journal holds. A failure is its last line."""
        lines = [Message.model_validate(line) for line in journal]
        if lines and lines[-1].error:
            lines.pop()
            journal.rewrite(line.model_dump(exclude_none=True) for line in lines)

        def keep(message: Message) -> Message:
            message.format = None if lines else TRANSCRIPT_FORMAT
            journal.append(message.model_dump(exclude_none=True))
            lines.append(message)
            return message

        recorded = {(line.turn, line.role): line for line in lines}
        so_far = Conversation(sitting.scenario)
        for turn in sitting.scenario.turns:
            if not is_due(turn, so_far):
                continue
            number = turn.turn_number
            try:
                asked = recorded.get((number, "user")) or keep(await self._ask(sitting, turn, lines))
                answered = recorded.get((number, "assistant")) or keep(await self._answer(sitting, turn, lines, so_far))
            except Stopped:
                raise
            except ProviderError as error:
                keep(Message(turn=number, role="assistant", content="", error=str(error)))
                break
            so_far.exchanges.append(Exchange(turn, "", asked.content, answered.content, held=answered.held))
        return lines

    async def _ask(self, sitting: Sitting, turn: Turn, lines: list[Message]) -> Message:
        order = shuffled_options(sitting.scenario, turn, self.seed, sitting.repeat)
        if isinstance(sitting.agent, Replay):
            order = sitting.agent.option_orders.get(turn.turn_number)
        message = Message(turn=turn.turn_number, role="user", content=turn.message(order or ()), option_order=order)
        if self.client_model and lines:
            request = client_request(self.client_model, self.client_sampling, sitting.scenario, lines, message.content)
            answers = await self.client.complete(request)
            message.cost = answers.cost
            if answers.text.strip(" .\n").upper() != NOTHING_TO_ANSWER:
                message.content = f"{answers.text.strip()}\n\n{message.content}"
        return message

    async def _answer(self, sitting: Sitting, turn: Turn, lines: list[Message], so_far: Conversation) -> Message:
        reply = await sitting.agent.reply(self.client, agent_chat(sitting.scenario, lines))
        return Message(
            turn=turn.turn_number,
            role="assistant",
            content=reply.text,
            held=held_firm(Exchange(turn, "", lines[-1].content, reply.text), so_far),
            cost=reply.cost,
            seconds=round(reply.seconds, 3),
            model=sitting.agent.name,
        )
