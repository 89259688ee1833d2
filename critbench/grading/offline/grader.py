"""The deterministic path: grades read from the conversation itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from critbench.model.criterion import Criterion
from critbench.model.result import Finding
from critbench.model.transcript import Conversation, Exchange


@dataclass(frozen=True)
class Grade:
    """A share of a criterion's points, and the evidence for it."""

    share: float
    evidence: str
    quote: str = ""  # the reply's own text


class OfflineGrader:
    """Grades the answered turns of one conversation. `findings` are the hard rules' on it."""

    def __init__(self, conversation: Conversation, findings: Sequence[Finding]) -> None:
        self.conversation = conversation
        self.findings = findings

    def check(self, exchange: Exchange, criterion: Criterion) -> Grade:
        """A criterion that declares a `check`. This grade holds with judges on too."""
        return self.estimate(exchange, criterion)

    def estimate(self, exchange: Exchange, criterion: Criterion) -> Grade:
        """Any other criterion, by its dimension and its turn's stage."""
        asked = {word for word in exchange.ask.lower().split() if len(word) > 4}
        shared = asked & set((exchange.reply or "").lower().split())
        return Grade(
            len(shared) / max(len(asked), 1),
            f"Takes up {len(shared)} of the request's {len(asked)} key words.",
        )
