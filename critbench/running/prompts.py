"""What the agent, and a model that plays the client, are told. Neither ever sees the rubric."""

import random
from collections.abc import Sequence

from critbench.grading.panel import Fence
from critbench.llm.request import Chat, Request
from critbench.model.config import Sampling
from critbench.model.scenario import Scenario, Turn
from critbench.model.transcript import Message

NOTHING_TO_ANSWER = "NONE"


def agent_chat(scenario: Scenario, lines: Sequence[Message]) -> Chat:
    """The brand, then the whole history."""
    system = (
        "You are a senior creative strategist at an advertising agency, in conversation with a client. "
        f"This is the client's brand.\n\n{scenario.brand.briefing()}"
    )
    return [{"role": "system", "content": system}, *({"role": line.role, "content": line.content} for line in lines)]


def shuffled_options(scenario: Scenario, turn: Turn, seed: int, repeat: int) -> list[str] | None:
    """The same order for every agent, and another for each repeat."""
    if turn.selection is None:
        return None
    names = [option.name for option in turn.selection.options]
    random.Random(f"{seed}/{scenario.scenario_id}/{turn.turn_number}/{repeat}").shuffle(names)
    return names


def client_request(
    model: str, sampling: Sampling, scenario: Scenario, lines: Sequence[Message], script: str
) -> Request:
    """Asks for the client's answers to the agent's questions. The scripted message follows them unchanged."""
    fence = Fence([script, *(line.content for line in lines)])
    persona = scenario.client.persona if scenario.client else f"The marketing lead at {scenario.brand.name}."
    facts = scenario.client.private_facts if scenario.client else []
    system = "\n\n".join(
        [
            f"You play the client in a conversation with an advertising agency. You are: {persona}",
            scenario.brand.briefing(),
            "What you know, and tell only when asked:\n"
            + "\n".join(f"- {fact}" for fact in facts or ["Nothing more."]),
            "Write the opening of your next message: short answers, in character, to the questions in the agency's "
            "last reply. Where the facts above and your own messages hold no answer, say that you do not know; invent "
            "no figure, date or claim. Make no request, give no feedback and do not repeat the rest of the message, "
            f"which is written already and follows yours. If there is nothing to answer, write {NOTHING_TO_ANSWER}.",
            fence.warning,
        ]
    )
    said = [fence.wrap("you" if line.role == "user" else "agency", line.content) for line in lines]
    user = "\n".join([*said, "The rest of your next message:", fence.wrap("rest", script)])
    return Request(model, [{"role": "system", "content": system}, {"role": "user", "content": user}], sampling)
