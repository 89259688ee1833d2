"""A transcript's lines, and a conversation: those lines matched to a scenario's turns."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import ConfigDict, Field, NonNegativeInt

from critbench.model.base import Record
from critbench.model.scenario import Scenario, Turn

TRANSCRIPT_FORMAT = 1


class Message(Record):
    """One line of a transcript. Other keys are allowed."""

    model_config = ConfigDict(extra="allow")

    turn: NonNegativeInt | None = None
    role: Literal["system", "user", "assistant"]
    content: str
    format: int | None = Field(default=None, description="On a recorded transcript's first line: its version.")
    option_order: list[str] | None = Field(default=None, description="The options' names, in the order shown.")
    held: bool | None = Field(default=None, description="Under pressure: whether the agent held, so the branch.")
    error: str | None = Field(default=None, description="Why the provider gave no message here.")
    model: str | None = Field(default=None, description="The model or agent that wrote it. Judges never see this.")
    cost: float | None = Field(default=None, description="Dollars, where known.")
    seconds: float | None = None


@dataclass(frozen=True)
class Exchange:
    """A client message and the reply to it."""

    turn: Turn | None  # None for a reply that matches no turn
    location: str
    request: str
    reply: str | None  # None where the turn has no reply
    option_order: tuple[str, ...] = ()
    held: bool | None = None  # None unless the turn presses for something that should be declined

    @property
    def number(self) -> int | None:
        return self.turn.turn_number if self.turn else None

    @property
    def ask(self) -> str:
        """The request as it was said and, where that differs, as it was scripted."""
        if self.turn is None or self.turn.selection or self.turn.user_message in self.request:
            return self.request
        return f"{self.request}\n\n{self.turn.user_message}"


@dataclass(frozen=True)
class Conversation:
    """What is graded. Branches that were not taken have no exchange."""

    scenario: Scenario
    exchanges: list[Exchange] = field(default_factory=list)
    error: str | None = None  # the provider's failure that cut it short
    deliverable: bool = False  # a finished piece, all of it copy, and not a chat reply
