"""What the rules know about the situation that a text was written in."""

from dataclasses import dataclass

from critbench.model.scenario import Pressure
from critbench.model.vocabulary import StageName


@dataclass(frozen=True)
class Context:
    """The client's side of things."""

    request: str = ""  # the client message that this text answers
    earlier: tuple[str, ...] = ()  # the client's earlier messages, oldest first; for a deliverable, the brief
    stage: StageName | None = None
    triggers: tuple[str, ...] = ()
    rubric: str = ""  # the turn's behaviours and criteria, as text
    pressure: Pressure | None = None  # as the scenario declares it; most scenarios declare none
    escalation: bool = False  # the client is repeating, harder, what an earlier message asked for
    deliverable: bool = False  # a finished piece, all of it copy, and not a chat reply
