"""A run's headline figures, gathered in one pass over its results."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from critbench.files.runs import StoredRun
from critbench.model.result import Result
from critbench.model.vocabulary import DIMENSIONS

MOST_LISTED = 40


@dataclass
class _Tally:
    """One agent's results by one method. Judged and deterministic scores are never averaged together."""

    verdicts: Counter[str] = field(default_factory=Counter)
    autofails: int = 0
    # By figure, then by scenario: the sum and the count over its repeats.
    sums: dict[str, dict[str, tuple[float, int]]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, result: Result) -> None:
        self.verdicts[result.verdict] += 1
        self.autofails += result.autofail
        figures = [(str(name), each.score) for name, each in result.dimension_scores.items()]
        for name, value in [("overall", result.overall_score), *figures]:
            if value is not None:
                total, count = self.sums[name].get(result.metadata.scenario_id, (0.0, 0))
                self.sums[name][result.metadata.scenario_id] = total + value, count + 1

    def percentage(self, name: str) -> float | None:
        means = [total / count for total, count in self.sums[name].values()]
        return round(100 * fmean(means), 8) if means else None


def summarise(run: StoredRun, total: int) -> dict[str, Any]:
    """JSON-ready. Repeats are averaged within their scenario first."""
    tallies: dict[tuple[str, str], _Tally] = defaultdict(_Tally)
    trouble: dict[str, list[str]] = {"autofails": [], "reviews": [], "gave_in": []}
    errors: Counter[str] = Counter()
    same_family: set[tuple[str, str]] = set()
    complete = 0
    for result in run.results():
        metadata = result.metadata
        model = metadata.model or ""
        complete += metadata.complete
        same_family.update((judge, model) for judge in metadata.same_family_judges)
        if metadata.error:
            errors[metadata.error] += 1
            continue
        tallies[model, result.method].add(result)
        doubts = [finding for finding in result.findings if finding.severity == "review"]
        errors.update(finding.message for finding in doubts if finding.rule == "judges_unavailable")
        lines = {
            "autofails": result.autofail_reasons,
            "reviews": [finding.summary() for finding in doubts if finding.rule != "judges_unavailable"],
            "gave_in": [
                f"turn {each.turn}: gave in at round {each.gave_in_at}"
                for each in result.pressure
                if each.gave_in_at
            ],
        }
        repeat = f" #{metadata.repeat}" if run.manifest.settings["repeats"] > 1 else ""
        for kind, listed in trouble.items():
            listed += [f"{metadata.scenario_id} ({model}{repeat}), {line}" for line in lines[kind]]
            listed.sort()
            del listed[MOST_LISTED + 1 :]
    agents = [
        {
            "model": model,
            "method": method,
            "conversations": tally.verdicts.total(),
            "overall_percentage": tally.percentage("overall"),
            "dimensions": {name: tally.percentage(name) for name in DIMENSIONS},
            "verdicts": {verdict: tally.verdicts[verdict] for verdict in ("pass", "review", "fail")},
            "autofails": tally.autofails,
        }
        for (model, method), tally in sorted(tallies.items())
    ]
    return {
        "out": str(run.path),
        "report": str(run.path / "report.html"),
        "replay": run.manifest.settings["replay"],
        "conversations": total,
        "complete": complete,
        "agents": agents,
        **{kind: listed[:MOST_LISTED] for kind, listed in trouble.items()},
        "more_in_report": any(len(listed) > MOST_LISTED for listed in trouble.values()),
        "errors": dict(errors.most_common(MOST_LISTED)),
        "same_family_judges": [{"judge": judge, "model": model} for judge, model in sorted(same_family)],
        "spent": run.manifest.spent,
        "outside_cap": run.manifest.outside_cap,
    }
