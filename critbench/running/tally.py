"""A run's figures, gathered a result at a time. Memory grows with scenarios and agents, not with repeats."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean
from typing import TypeVar

from critbench.grading.arithmetic import counted_scores
from critbench.model.result import CriterionScore, Method, Result
from critbench.stats.means import RunningMeans
from critbench.stats.reliability import Reliability

K = TypeVar("K", bound=Hashable)
LONG_CAMPAIGN = 8  # graded turns
# A kind and what narrows it: ("overall",), ("dimension", "voice"), ("turn", "tier_2", 7).
Figure = tuple[str | int, ...]


def percentages_by(scores: Iterable[CriterionScore], key: Callable[[CriterionScore], K]) -> dict[K, float]:
    """Points earned per hundred possible, for each group of criteria."""
    earned, possible = defaultdict[K, float](float), defaultdict[K, float](float)
    for score in scores:
        group = key(score)
        earned[group] += score.points
        possible[group] += score.max_points
    return {group: 100 * points / possible[group] for group, points in earned.items()}


def is_whole(result: Result) -> bool:
    """Not one that was cut short, nor one that the judges graded only in part."""
    return not result.metadata.error and (result.metadata.complete or result.method == "deterministic")


def _figures(result: Result) -> Iterable[tuple[Figure, float | None]]:
    tier, scores = result.metadata.tier, result.criterion_scores()
    overall = result.overall_percentage if is_whole(result) else counted_scores(result).get("overall")
    yield ("overall",), overall
    yield ("tier", tier), overall
    if not is_whole(result):
        return
    yield ("before_autofail",), result.percentage_before_autofail
    for name, dimension in result.dimension_scores.items():
        yield ("dimension", name), None if dimension.score is None else 100 * dimension.score
    for stage, value in percentages_by(scores, lambda score: score.stage).items():
        yield ("stage", stage or ""), value
    turns = percentages_by(scores, lambda score: score.turn)
    yield from ((("turn", tier, turn), value) for turn, value in turns.items())
    if len(turns) >= LONG_CAMPAIGN:
        values, third = list(turns.values()), len(turns) // 3
        yield ("drift",), fmean(values[-third:]) - fmean(values[:third])
    on_feedback = {score.turn for score in scores if score.stage == "feedback"}
    if changes := [turns[turn] - turns[before] for before, turn in pairwise(turns) if turn in on_feedback]:
        yield ("feedback",), fmean(changes)


@dataclass
class AgentTally:
    """One agent's results by one method. Judged and deterministic scores are never averaged together."""

    model: str
    method: Method
    verdicts: Counter[str] = field(default_factory=Counter)
    autofails: int = 0
    scored: int = 0  # the conversations behind its means
    cost: float | None = 0.0  # None once any is unknown
    seconds: float = 0.0
    means: dict[Figure, RunningMeans[str]] = field(default_factory=lambda: defaultdict(RunningMeans))

    def add(self, result: Result) -> None:
        metadata = result.metadata
        self.verdicts[result.verdict] += 1
        self.autofails += result.autofail
        self.cost = None if self.cost is None or metadata.cost is None else self.cost + metadata.cost
        self.seconds += metadata.seconds or 0
        for figure, value in _figures(result):
            if value is not None:
                self.means[figure].add(metadata.scenario_id, value)
                self.scored += figure == ("overall",)

    def by_scenario(self, *figure: str | int) -> dict[str, float]:
        """Repeats are averaged within their scenario."""
        return self.means[figure].means() if figure in self.means else {}

    def percentage(self, *figure: str | int) -> float | None:
        """The mean over scenarios."""
        values = self.by_scenario(*figure).values()
        return round(fmean(values), 8) if values else None


class RunTally:
    """What the summary and the report both say."""

    def __init__(self) -> None:
        self._agents: dict[tuple[str, Method], AgentTally] = {}
        self.complete = 0
        self.played: Counter[str] = Counter()  # by agent
        self.cut_short: Counter[str] = Counter()  # by agent
        self.errors: Counter[str] = Counter()  # by message
        self.same_family: set[tuple[str, str]] = set()  # judge and agent
        self.reliability = Reliability()

    def add(self, result: Result) -> None:
        metadata = result.metadata
        model = metadata.model or ""
        self.complete += metadata.complete
        self.played[model] += 1
        if result.method == "judges":
            self.same_family.update((judge, model) for judge in metadata.same_family_judges)
        if metadata.error:
            self.cut_short[model] += 1
            self.errors[metadata.error] += 1
            return
        if not metadata.complete:
            no_majority = [each.message for each in result.findings if each.rule == "judges_unavailable"]
            failed = [f"{judge}: {error}" for judge, errors in metadata.judge_errors.items() for error in errors]
            self.errors.update(no_majority or failed)
        self.reliability.add(result)
        if (model, result.method) not in self._agents:
            self._agents[model, result.method] = AgentTally(model, result.method)
        self._agents[model, result.method].add(result)

    @property
    def agents(self) -> list[AgentTally]:
        return [self._agents[key] for key in sorted(self._agents)]
