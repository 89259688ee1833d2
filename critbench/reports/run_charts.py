"""The run report's charts. Each shows agents that were scored by one method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from critbench.model.result import Method
from critbench.model.vocabulary import DIMENSIONS, STAGES, TIERS
from critbench.reports.charts import Axis, Point, Series, bars, dots, lines
from critbench.reports.wording import label
from critbench.running.tally import AgentTally
from critbench.stats.estimate import Estimate
from critbench.stats.means import mean

FEWEST_TURNS = 3  # two points are no trend
_GREY = 7  # judges take no agent's colour
_GAP = Axis(style="{:+.0f}")


@dataclass(frozen=True)
class Group:
    """The agents of one method, best first."""

    method: Method
    agents: Sequence[AgentTally]
    colours: Mapping[str, int]

    @classmethod
    def split(cls, agents: Sequence[AgentTally]) -> list["Group"]:
        """Judged agents first. An agent keeps one colour, whichever groups it is in."""
        ranked = sorted(agents, key=lambda each: (each.method != "judges", -(each.percentage("overall") or 0)))
        colours = {model: number for number, model in enumerate(dict.fromkeys(each.model for each in ranked))}
        methods: tuple[Method, ...] = ("judges", "deterministic")
        groups = (cls(method, [each for each in ranked if each.method == method], colours) for method in methods)
        return [group for group in groups if group.agents]

    @staticmethod
    def overall(agent: AgentTally) -> Estimate:
        return mean(agent.by_scenario("overall").values(), bounds=(0, 100))

    @property
    def is_uneven(self) -> bool:
        """Whether the agents' means rest on different scenarios."""
        return len({frozenset(agent.by_scenario("overall")) for agent in self.agents}) > 1

    def breakdowns(self) -> list[Markup]:
        kinds = {"dimension": DIMENSIONS, "tier": TIERS, "stage": STAGES}
        return [
            bars(f"By {kind}", series)
            for kind, names in kinds.items()
            if (series := self._series({label(name): (kind, name) for name in names}))
        ]

    def turns(self) -> list[Markup]:
        """A chart a tier, since a tier's scenarios are of about one length."""
        charts = []
        for tier in TIERS:
            figures = {key for agent in self.agents for key in agent.means if key[:2] == ("turn", tier)}
            if len(figures) >= FEWEST_TURNS:
                series = self._series({str(figure[2]): figure for figure in sorted(figures)})
                charts.append(lines(label(tier), series, Axis(0, 100, title="turn")))
        return charts

    def changes(self, figure: str, title: str) -> Markup | None:
        """Each agent's mean change within a conversation, with its interval over scenarios."""
        found = [(agent.model, mean(agent.by_scenario(figure).values())) for agent in self.agents]
        points = [
            Point(model, each.value, each.low, each.high, colour=self.colours[model]) for model, each in found if each.n
        ]
        return dots(title, points, _GAP, reference=0) if points else None

    def _series(self, figures: Mapping[str, tuple[str | int, ...]]) -> list[Series]:
        met = {name: key for name, key in figures.items() if any(key in each.means for each in self.agents)}
        return [
            Series(
                agent.model,
                [Point(name, agent.percentage(*key)) for name, key in met.items()],
                self.colours[agent.model],
            )
            for agent in self.agents
            if met
        ]


def leniency_chart(reliability: Mapping[str, Any]) -> Markup | None:
    points = [
        Point(name, lead["value"], lead["low"], lead["high"], colour=_GREY)
        for name, judge in reliability["judges"].items()
        if (lead := judge["leniency"])
    ]
    return dots("Points above or below the other judges", points, _GAP, reference=0) if points else None
