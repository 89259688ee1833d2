"""What is compared: one agent in one run, reduced to a figure for each scenario."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from critbench.files.runs import StoredRun
from critbench.grading.arithmetic import counted_scores
from critbench.model.result import Result
from critbench.stats.means import RunningMeans


@dataclass(eq=False)
class Entry:
    run: StoredRun
    agent: str
    label: str = ""
    complete: Counter[str] = field(default_factory=Counter)  # conversations, by scenario
    scored: Counter[str] = field(default_factory=Counter)
    recorded: set[tuple[str, int | None]] = field(default_factory=set)
    unscorable: set[str] = field(default_factory=set)  # scenarios with no criteria
    unpriced: bool = False
    _figures: dict[str, RunningMeans[str]] = field(default_factory=lambda: defaultdict(RunningMeans))

    def add(self, result: Result) -> None:
        metadata, scenario = result.metadata, result.metadata.scenario_id
        if (scenario, metadata.repeat) in self.recorded:
            return
        self.recorded.add((scenario, metadata.repeat))
        figures = counted_scores(result)
        self.scored[scenario] += "overall" in figures
        if metadata.complete or result.autofail:
            figures["autofail"] = result.autofail
        if metadata.complete:
            self.complete[scenario] += 1
            self.unpriced |= metadata.cost is None
            figures |= {"cost": metadata.cost or 0, "seconds": metadata.seconds or 0}
            if "overall" not in figures:
                self.unscorable.add(scenario)
        for name, value in figures.items():
            self._figures[name].add(scenario, value)

    @property
    def repeats(self) -> int:
        return int(self.run.manifest.settings["repeats"])

    @property
    def planned(self) -> set[str]:
        """Its scenarios. A replay has only those with a recorded sample."""
        settings = self.run.manifest.settings
        return {scenario for scenario, _ in self.recorded} if settings["replay"] else set(settings["scenarios"])

    def figure(self, name: str, scenarios: Collection[str]) -> dict[str, float]:
        """By scenario, with repeats averaged."""
        means = self._figures[name].means()
        return {scenario: means[scenario] for scenario in scenarios if scenario in means}

    def filled(self, scenarios: Collection[str], missing: float) -> list[float]:
        """Each scenario's overall score, had every conversation that lacks one scored `missing`."""
        means = self.figure("overall", scenarios)
        return [missing + (means.get(each, missing) - missing) * self.scored[each] / self.repeats for each in scenarios]

    def missing(self, scenarios: Collection[str]) -> int:
        """The conversations that were not run and scored as asked."""
        return sum(self.repeats - self.complete[scenario] for scenario in scenarios)


def read_entries(runs: Sequence[StoredRun]) -> list[Entry]:
    """In the order of the runs. An agent that is in several is labelled with its run."""
    entries: list[Entry] = []
    for run in runs:
        by_agent = {agent: Entry(run, agent) for agent in run.manifest.settings["agents"]}
        for result in run.results():
            agent = result.metadata.model or ""
            (by_agent.get(agent) or by_agent.setdefault(agent, Entry(run, agent))).add(result)
        entries += by_agent.values()
    appearances = Counter(entry.agent for entry in entries)
    folders = Counter(run.path.resolve().name for run in runs)
    for entry in entries:
        name = entry.run.path.resolve().name
        place = name if folders[name] == 1 else entry.run.path
        entry.label = entry.agent if appearances[entry.agent] == 1 else f"{entry.agent} @ {place}"
    return entries
