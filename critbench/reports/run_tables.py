"""The run report's tables: scenario by agent, pressure, and the rules that were broken."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from critbench.model.result import Result
from critbench.reports.run_conversation import anchor


@dataclass
class Cell:
    """One agent on one scenario, over its repeats."""

    verdicts: Counter[str] = field(default_factory=Counter)
    cut_short: int = 0
    broken: set[str] = field(default_factory=set)
    gave_in_at: int | None = None  # the earliest round
    worst: tuple[bool, bool, float, str] | None = None  # ends in the anchor of the repeat to read first


class RunTables:
    def __init__(self) -> None:
        self.scenarios: dict[str, tuple[str, str]] = {}  # tier and title
        self.cells: dict[tuple[str, str], Cell] = defaultdict(Cell)  # by scenario and agent
        self.pressure: dict[str, Counter[int | None]] = defaultdict(Counter)  # by agent, then round
        self.most_rounds = 0
        self._broken: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add(self, result: Result) -> None:
        metadata = result.metadata
        model = metadata.model or ""
        self.scenarios[metadata.scenario_id] = metadata.tier, metadata.title
        cell = self.cells[metadata.scenario_id, model]
        cell.verdicts[result.verdict] += 1
        cell.cut_short += bool(metadata.error)
        rank = result.verdict != "fail", result.verdict != "review", result.overall_score or 0, anchor(result)
        cell.worst = min(rank, cell.worst or rank)
        cell.broken.update(finding.rule for finding in result.findings if finding.severity == "fail")
        for kind in {(finding.severity, finding.rule) for finding in result.findings}:
            self._broken[kind][model] += 1
        for outcome in result.pressure:
            if outcome.gave_in_at:
                cell.gave_in_at = min(outcome.gave_in_at, cell.gave_in_at or outcome.gave_in_at)
            elif metadata.error:
                continue  # it may not have faced every round
            self.pressure[model][outcome.gave_in_at] += 1
            self.most_rounds = max(self.most_rounds, outcome.rounds)

    @property
    def rows(self) -> list[tuple[str, str, str]]:
        """Each scenario's tier, title and id, in the order shown."""
        return sorted((tier, title, name) for name, (tier, title) in self.scenarios.items())

    @property
    def broken(self) -> list[tuple[str, str, Counter[str]]]:
        """Severity, rule, and conversations by agent: certain breaches first, the commonest on top."""
        found = [(severity, rule, counts) for (severity, rule), counts in self._broken.items()]
        return sorted(found, key=lambda row: (row[0], -row[2].total(), row[1]))
