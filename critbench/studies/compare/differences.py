"""Differences between entries, paired by scenario."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from critbench.model.vocabulary import DIMENSIONS
from critbench.stats.estimate import ALPHA
from critbench.stats.means import FEWEST, Difference, paired, pairs_needed
from critbench.stats.significance import holm
from critbench.studies.compare.entries import Entry
from critbench.studies.compare.pairing import Pair

OUT_OF_REACH = 1000  # scenarios; a gap that needs more is as good as none


def differences(kind: str, pairs: Sequence[Pair], scenarios: Sequence[str]) -> list[dict[str, Any]]:
    """JSON-ready. The overall p is corrected across the pairs, and a dimension's across the pairs' dimensions."""

    def gap(name: str, pair: Pair) -> Difference:
        return paired(pair[0].figure(name, scenarios), pair[1].figure(name, scenarios))

    if kind == "rivals":
        pairs = [pair if (gap("overall", pair).value or 0) >= 0 else (pair[1], pair[0]) for pair in pairs]
    overall = _tested([gap("overall", pair) for pair in pairs])
    by_dimension = iter(_tested([gap(name, pair) for pair in pairs for name in DIMENSIONS]))
    found = []
    for (entry, other), result in zip(pairs, overall, strict=True):
        dimensions = {name: next(by_dimension) for name in DIMENSIONS}
        if _could_reverse(entry, other, result["verdict"], scenarios):
            result["verdict"] = "incomplete"
        now, before = (each.figure("autofail", scenarios) for each in (entry, other))
        found.append(
            {
                "kind": kind,
                "agent": entry.label,
                "against": other.label,
                **result,
                "summary": _sentence(entry.label, other.label, result),
                "dimensions": {name: each for name, each in dimensions.items() if each["n"]},
                "new_autofails": [name for name, share in now.items() if share and before.get(name) == 0],
            }
        )
    return found


def _tested(gaps: Sequence[Difference]) -> list[dict[str, Any]]:
    corrected = holm([gap.p for gap in gaps])
    tests = sum(p is not None for p in corrected)
    found = []
    for gap, p in zip(gaps, corrected, strict=True):
        verdict, needed = "too few scenarios", None
        if p is not None and p < ALPHA:
            verdict = "better" if gap.sign > 0 else "worse"
        elif p is not None:
            verdict, needed = "no clear difference", pairs_needed(gap, tests)
        low, high = gap.low and max(gap.low, -100.0), gap.high and min(gap.high, 100.0)  # the scale's ends
        figures = {"value": gap.value, "low": low, "high": high, "n": gap.n, "p": p}
        found.append(figures | {"verdict": verdict, "scenarios_needed": needed and max(needed, gap.n + 1)})
    return found


def _could_reverse(entry: Entry, other: Entry, verdict: str, scenarios: Sequence[str]) -> bool:
    """Whether the conversations that have no score could hand the lead to the other side."""
    if verdict not in ("better", "worse"):
        return False
    ahead, behind = (entry, other) if verdict == "better" else (other, entry)
    return fmean(ahead.filled(scenarios, 0)) <= fmean(behind.filled(scenarios, 100))


def _sentence(agent: str, other: str, found: dict[str, Any]) -> str:
    verdict, count, needed = found["verdict"], found["n"], found["scenarios_needed"]
    if verdict == "too few scenarios":
        return f"Too few scenarios to tell {agent} from {other}: both have a score on {count}, and it takes {FEWEST}."
    gap = f"{found['value']:+.1f} points (95% interval {found['low']:+.1f} to {found['high']:+.1f}, {count} scenarios)"
    if verdict == "incomplete":
        return f"No verdict on {agent} against {other}: the gap is {gap}, but what was not scored could reverse it."
    if verdict != "no clear difference":
        return f"{agent} is {verdict} than {other}: {gap}."
    opening = f"No clear difference between {agent} and {other}: {gap}"
    if found["low"] > 0 or found["high"] < 0:
        opening += ", which could be chance among this many comparisons"
    if found["low"] == found["high"]:
        return f"{opening}. They scored the same on every scenario."
    if needed is None or needed > OUT_OF_REACH:
        return f"{opening}. A gap this small would take over {OUT_OF_REACH:,} scenarios to settle."
    return f"{opening}. About {needed} scenarios would settle a gap of this size."
