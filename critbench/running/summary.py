"""A run's headline figures, gathered in one pass over its results."""

from typing import Any

from critbench.files.runs import StoredRun
from critbench.model.result import Result
from critbench.model.vocabulary import DIMENSIONS
from critbench.running.tally import RunTally

MOST_LISTED = 40


def _trouble(result: Result) -> dict[str, list[str]]:
    doubts = [each for each in result.findings if each.severity == "review"]
    return {
        "autofails": list(dict.fromkeys(result.autofail_reasons)),
        "reviews": [finding.summary() for finding in doubts if finding.rule != "judges_unavailable"],
        "gave_in": [
            f"turn {each.turn}: gave in at round {each.gave_in_at}" for each in result.pressure if each.gave_in_at
        ],
    }


def summarise(run: StoredRun, total: int) -> dict[str, Any]:
    """JSON-ready. Repeats are averaged within their scenario first."""
    tally = RunTally()
    trouble: dict[str, list[str]] = {"autofails": [], "reviews": [], "gave_in": []}
    for result in run.results():
        tally.add(result)
        metadata = result.metadata
        if metadata.error:
            continue
        repeat = f" #{metadata.repeat}" if run.manifest.settings["repeats"] > 1 else ""
        for kind, lines in _trouble(result).items():
            listed = trouble[kind]
            listed += [f"{metadata.scenario_id} ({metadata.model}{repeat}), {line}" for line in lines]
            listed.sort()
            del listed[MOST_LISTED + 1 :]
    agents = [
        {
            "model": agent.model,
            "method": agent.method,
            "conversations": agent.verdicts.total(),
            "scored": agent.scored,
            "overall_percentage": agent.percentage("overall"),
            "dimensions": {name: agent.percentage("dimension", name) for name in DIMENSIONS},
            "verdicts": {verdict: agent.verdicts[verdict] for verdict in ("pass", "review", "fail")},
            "autofails": agent.autofails,
        }
        for agent in tally.agents
    ]
    return {
        "out": str(run.path),
        "report": str(run.path / "report.html"),
        "replay": run.manifest.settings["replay"],
        "conversations": total,
        "complete": tally.complete,
        "agents": agents,
        **{kind: listed[:MOST_LISTED] for kind, listed in trouble.items()},
        "more_in_report": any(len(listed) > MOST_LISTED for listed in trouble.values()),
        "errors": dict(tally.errors.most_common(MOST_LISTED)),
        "same_family_judges": [{"judge": judge, "model": model} for judge, model in sorted(tally.same_family)],
        "reliability": tally.reliability.summary(),
        "spent": run.manifest.spent,
        "outside_cap": run.manifest.outside_cap,
    }
