"""`critbench.compare`: which agent is better, and whether that is more than chance."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from critbench.errors import InputError
from critbench.files.runs import StoredRun
from critbench.files.scenarios import StrPath
from critbench.model.vocabulary import DIMENSIONS
from critbench.stats.estimate import Estimate
from critbench.stats.means import mean
from critbench.stats.shares import wilson
from critbench.studies.compare.differences import differences
from critbench.studies.compare.entries import Entry, read_entries
from critbench.studies.compare.likeness import cautions, refuse_unlike, some
from critbench.studies.compare.pairing import changes, families, histories
from critbench.studies.stored import open_runs

COMPARISON_FORMAT = 1
SCALE = (0, 100)
LARGE_FALL = 20  # points; unproven is not the same as ruled out


def compare(runs: StrPath | Sequence[StrPath], *more: StrPath, baseline: StrPath | None = None) -> dict[str, Any]:
    """Do what `critbench compare` does, and return what `--json` prints. `baseline` is a run or an agent."""
    stored = open_runs(runs, *more)
    if baseline is not None and (Path(baseline) / "run.json").is_file():
        known = {run.path.resolve() for run in stored}
        stored = stored if Path(baseline).resolve() in known else [StoredRun.open(baseline), *stored]
    refuse_unlike(stored)
    entries = read_entries(stored)
    shared, scenarios = _shared_scenarios(entries)
    checked = changes(entries, None if baseline is None else str(baseline))
    found = [each for kind, pairs in families(entries, checked).items() for each in differences(kind, pairs, scenarios)]
    rows = {entry: _row(entry, shared, scenarios) for entry in entries}
    board = sorted(rows.values(), key=lambda row: -row["score"]["value"])
    for row in board:
        row["rank"] = 1 + sum(other["score"]["value"] > row["score"]["value"] + 1e-9 for other in board)
    verdicts = {each["verdict"] for each in found if each["kind"] == "change"}
    whole = not any(entry.missing(shared) for pair in checked for entry in pair)
    doubts = list(_doubts(found, entries, baseline is not None))
    settings = stored[0].manifest.settings
    return {
        "format": COMPARISON_FORMAT,
        "method": "judges" if settings["judges"] else "deterministic",
        "judges": settings["judges"],
        "scenarios": scenarios,
        "leaderboard": board,
        "differences": found,
        "trends": {
            agent: [entry.label for entry in past] for agent, past in histories(entries).items() if len(past) > 1
        },
        "regression": True
        if "worse" in verdicts
        else False
        if whole and not doubts and verdicts and verdicts <= {"better", "no clear difference"}
        else None,
        "notes": [*cautions(stored), *_notes(entries, shared, rows), *doubts],
    }


def _doubts(found: Sequence[dict[str, Any]], entries: Sequence[Entry], has_baseline: bool) -> Iterator[str]:
    """Why a change that is not clearly worse may be a regression all the same."""
    named = [entry.label for entry in entries]
    for each in found:
        if each["kind"] != "change" or each["value"] is None:
            continue
        agent, against, gap = each["agent"], each["against"], each["value"]
        if each["verdict"] == "no clear difference" and gap <= -LARGE_FALL:
            yield f"{agent} fell by {-gap:.0f} points, which is too much to pass. Add scenarios to settle it."
        is_rise = each["verdict"] == "better" or gap >= LARGE_FALL
        if is_rise and not has_baseline and named.index(agent) < named.index(against):
            yield f"{agent} is named first but was made last. If it is the baseline, say so with --baseline."


def _shared_scenarios(entries: Sequence[Entry]) -> tuple[list[str], list[str]]:
    """The scenarios that every entry was set, and those of them that carry a score."""
    shared = sorted(set.intersection(*(entry.planned for entry in entries)))
    if not shared:
        raise InputError("These runs have no scenario in common. Run the agents on the same scenarios.")
    unscorable = {scenario for entry in entries for scenario in entry.unscorable}
    scenarios = [scenario for scenario in shared if scenario not in unscorable]
    if not scenarios:
        raise InputError("These scenarios have no criteria, so there is no score to compare. Add a rubric.")
    if not any(entry.figure("overall", scenarios) for entry in entries):
        raise InputError("No conversation in these runs was scored as asked. Run the same command to resume.")
    return shared, scenarios


def _row(entry: Entry, shared: Sequence[str], scenarios: Sequence[str]) -> dict[str, Any]:
    by_scenario = entry.figure("overall", scenarios)
    scored = mean(by_scenario.values(), SCALE)
    unscored = sum(entry.repeats - entry.scored[scenario] for scenario in scenarios)
    # What has no score counts as 0 here, so that failing on a hard scenario can never pay.
    floor = Estimate(fmean(entry.filled(scenarios, 0)), None, None, len(scenarios))
    autofails = entry.figure("autofail", shared)
    planned = entry.repeats * len(shared)
    return {
        "label": entry.label,
        "agent": entry.agent,
        "run": str(entry.run.path),
        "created": entry.run.manifest.created,
        "score": (floor if unscored else scored).to_dict(),
        "score_is_floor": bool(unscored),
        "mean_of_scored": scored.to_dict(),
        "dimensions": {
            name: mean(figures.values(), SCALE).to_dict()
            for name in DIMENSIONS
            if (figures := entry.figure(name, scenarios))
        },
        "autofail_rate": wilson(sum(autofails.values()), len(autofails)).to_dict(),
        "coverage": {"complete": planned - entry.missing(shared), "planned": planned},
        "cost": None if entry.unpriced else _average(entry.figure("cost", shared)),
        "seconds": _average(entry.figure("seconds", shared)),
        "by_scenario": by_scenario,
    }


def _average(by_scenario: dict[str, float]) -> float | None:
    return fmean(by_scenario.values()) if by_scenario else None


def _notes(entries: Sequence[Entry], shared: Sequence[str], rows: dict[Entry, dict[str, Any]]) -> Iterator[str]:
    if left_out := sorted({scenario for entry in entries for scenario in entry.planned} - set(shared)):
        yield f"Left out, since not every agent was set them: {some(left_out)}."
    for entry, row in rows.items():
        if not (missing := entry.missing(shared)):
            continue
        line = f"{entry.label}: {missing} of {row['coverage']['planned']} conversations were not scored as asked."
        if row["score_is_floor"]:
            rest = row["mean_of_scored"]["value"]
            line += " They count as 0 in its rank" + ("." if rest is None else f"; the rest average {rest:.1f}.")
        yield f"{line} Resume {entry.run.path} to fill them in."
    for agent, past in histories(entries).items():
        if past != [entry for entry in entries if entry.agent == agent]:
            yield f"The runs of {agent} are taken in the order they were made, so {past[-1].run.path} is the newest."
