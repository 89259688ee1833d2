"""The deterministic path: grades read from the conversation itself."""

from collections.abc import Sequence
from functools import cached_property

from critbench.grading.offline.checks import run_checks
from critbench.grading.offline.effort import Effort, efforts
from critbench.grading.offline.estimates import Measure, measure_for
from critbench.grading.offline.grade import Grade
from critbench.grading.offline.reply import Reply, read_replies
from critbench.model.criterion import Criterion
from critbench.model.result import Finding
from critbench.model.transcript import Conversation, Exchange

__all__ = ["Grade", "OfflineGrader"]


class OfflineGrader:
    """Grades the answered turns of one conversation. `findings` are the hard rules' on it."""

    def __init__(self, conversation: Conversation, findings: Sequence[Finding]) -> None:
        self.conversation = conversation
        self.findings = findings
        self._measured: dict[tuple[str, Measure], Grade] = {}

    @cached_property
    def _replies(self) -> dict[str, tuple[Reply, Effort]]:
        replies = read_replies(self.conversation, self.findings)
        return {
            reply.exchange.location: (reply, effort) for reply, effort in zip(replies, efforts(replies), strict=True)
        }

    def check(self, exchange: Exchange, criterion: Criterion) -> Grade:
        """A criterion that declares a `check`. This grade holds with judges on too."""
        reply, (effort, is_an_answer) = self._replies[exchange.location]
        if not is_an_answer:
            return Grade(0, f"This is no answer, so it meets no condition. {effort.evidence}", effort.quote).finished()
        return run_checks(reply, criterion.check).finished()

    def estimate(self, exchange: Exchange, criterion: Criterion) -> Grade:
        """Any other criterion, by its dimension and its turn's stage."""
        reply, (effort, _) = self._replies[exchange.location]
        if not effort.share:
            return effort.finished()
        measure = measure_for(criterion.dimension, reply.stage)
        if (key := (exchange.location, measure)) not in self._measured:
            self._measured[key] = measure(reply).scaled(effort).finished()
        return self._measured[key]
