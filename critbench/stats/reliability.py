"""How far a run's judges can be trusted, read from their own grades."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from critbench.model.result import Result
from critbench.stats.agreement import krippendorff_alpha
from critbench.stats.correlation import correlation
from critbench.stats.means import Difference, RunningMeans, averaged, difference, paired

FEWEST_GRADES = 20
FEWEST_SCENARIOS = 5
FEWEST_CONVERSATIONS = 10
RELIABLE, TENTATIVE = 0.8, 0.667  # Krippendorff's own thresholds


@dataclass
class _Judge:
    """One judge's figures in points out of 100, by agent and scenario."""

    grades: int = 0
    scores: RunningMeans[tuple[str, str]] = field(default_factory=RunningMeans)
    leads: RunningMeans[tuple[str, str]] = field(default_factory=RunningMeans)  # over the other judges
    kin: set[str] = field(default_factory=set)  # the agents of its own family


class Reliability:
    """Takes results one at a time. Its memory grows with scenarios and agents, not with repeats."""

    def __init__(self) -> None:
        self._patterns: Counter[tuple[float, ...]] = Counter()
        self._judges: dict[str, _Judge] = defaultdict(_Judge)
        self._lengths = RunningMeans[tuple[str, str]]()
        self._scores = RunningMeans[tuple[str, str]]()

    def add(self, result: Result) -> None:
        metadata = result.metadata
        scores = result.criterion_scores()
        criteria = [each for each in scores if each.judges]
        if not criteria:
            return
        key = metadata.model or "", metadata.scenario_id
        turns = len({each.turn for each in scores})
        self._lengths.add(key, metadata.reply_words / turns)
        for criterion in criteria:
            shares = {name: 100 * g.points / criterion.max_points for name, g in criterion.judges.items()}
            self._patterns[tuple(sorted(shares.values()))] += 1
            total = sum(shares.values())
            self._scores.add(key, total / len(shares))
            for name, share in shares.items():
                judge = self._judges[name]
                judge.grades += 1
                judge.scores.add(key, share)
                if len(shares) > 1:
                    judge.leads.add(key, share - (total - share) / (len(shares) - 1))
        for name in self._judges.keys() & metadata.same_family_judges:
            self._judges[name].kin.add(key[0])

    def summary(self) -> dict[str, Any] | None:
        """JSON-ready, or None where no judge graded anything. A figure is None where the data is too thin."""
        if not self._judges:
            return None
        shared = sum(times for unit, times in self._patterns.items() if len(unit) > 1)
        found: dict[str, Any] = {
            "alpha": krippendorff_alpha(self._patterns) if shared >= FEWEST_GRADES else None,
            "shared_grades": shared,
            "length": self._length_link(self._scores),
            "judges": {name: self._figures(judge) for name, judge in sorted(self._judges.items())},
        }
        return found | {"lines": [_agreement(found), *_leniency(found), *_length(found), *_family(found)]}

    def _figures(self, judge: _Judge) -> dict[str, Any]:
        leads = judge.leads.means()
        leniency = list(_by_scenario(leads, {agent for agent, _ in leads}).values())
        others = {agent for agent, _ in leads} - judge.kin
        return {
            "grades": judge.grades,
            "mean_percentage": fmean(judge.scores.means().values()),
            "leniency": _if_enough(difference(leniency)),
            "length": self._length_link(judge.scores),
            "own_family": sorted(judge.kin),
            # Its lead over the other judges on its kin, less that lead on the other agents.
            "own_family_preference": _if_enough(paired(_by_scenario(leads, judge.kin), _by_scenario(leads, others))),
        }

    def _length_link(self, scores: RunningMeans[tuple[str, str]]) -> dict[str, Any] | None:
        lengths, means = self._lengths.means(), dict(sorted(scores.means().items()))
        if len(means) < FEWEST_CONVERSATIONS:
            return None
        link = correlation(
            [round(lengths[key], 9) for key in means],
            [round(each, 9) for each in means.values()],
            ranked=True,
            independent=len({scenario for _, scenario in means}),
        )
        return None if link.value is None else link.to_dict()


def _by_scenario(figures: dict[tuple[str, str], float], agents: set[str]) -> dict[str, float]:
    chosen = sorted((scenario, value) for (agent, scenario), value in figures.items() if agent in agents)
    return averaged(chosen)


def _if_enough(found: Difference) -> dict[str, Any] | None:
    if found.n < FEWEST_SCENARIOS:
        return None
    return {"value": found.value, "low": found.low, "high": found.high, "n": found.n}


def _is_clear(found: dict[str, Any] | None) -> bool:
    return found is not None and (found["low"] > 0 or found["high"] < 0)


def _span(found: dict[str, Any], digits: int = 1, unit: str = " points in 100") -> str:
    value, low, high = (f"{found[key]:+.{digits}f}" for key in ("value", "low", "high"))
    return f"{value}{unit} (95% interval {low} to {high})"


def _agreement(found: dict[str, Any]) -> str:
    alpha, shared = found["alpha"], found["shared_grades"]
    if len(found["judges"]) == 1:
        return "Agreement and leniency: cannot be measured with one judge."
    if shared < FEWEST_GRADES:
        return f"Agreement: too little data ({shared} criteria graded by two or more judges; it takes {FEWEST_GRADES})."
    if alpha is None:
        return "Agreement: cannot be measured, since every grade was the same. `critbench audit` tests such judges."
    reading = (
        "The judges agree well, which does not show that they are right."
        if alpha >= RELIABLE
        else "The judges agree only in part, so treat small gaps with care."
        if alpha >= TENTATIVE
        else "The judges often disagree, so do not rely on any one grade."
    )
    return f"Agreement: Krippendorff's alpha is {alpha:.2f} over {shared:,} graded criteria. {reading}"


def _leniency(found: dict[str, Any]) -> Iterable[str]:
    leads = {name: judge["leniency"] for name, judge in found["judges"].items()}
    if len(leads) == 1:
        return
    if not any(leads.values()):
        yield f"Leniency: too little data (it takes {FEWEST_SCENARIOS} scenarios)."
    elif not any(map(_is_clear, leads.values())):
        yield "Leniency: no judge is clearly kinder or harsher than the others."
    for name, lead in leads.items():
        if _is_clear(lead):
            manner = "kinder" if lead["value"] > 0 else "harsher"
            yield f"Leniency: {name} is {manner} than the other judges: {_span(lead)}."


def _length(found: dict[str, Any]) -> Iterable[str]:
    if (link := found["length"]) is None:
        yield (
            f"Length: too little data (it takes {FEWEST_CONVERSATIONS} pairs of agent and scenario "
            f"that differ in length and in score, from {FEWEST_SCENARIOS} scenarios)."
        )
    elif not _is_clear(link):
        yield f"Length: no clear link with the score. The rank correlation is {_span(link, 2, '')}."
    else:
        longer = "longer" if link["value"] > 0 else "shorter"
        yield (
            f"Length: {longer} replies scored higher. The rank correlation is {_span(link, 2, '')}. "
            "They may be better; `critbench audit` shows whether padding alone pays."
        )


def _family(found: dict[str, Any]) -> Iterable[str]:
    for name, judge in found["judges"].items():
        if not judge["own_family"]:
            continue
        kin, lead = ", ".join(judge["own_family"]), judge["own_family_preference"]
        if lead is None:
            yield (
                f"Own family: too little data to tell whether {name} favours {kin} (it takes a second judge, "
                f"and an agent of another family on the same {FEWEST_SCENARIOS} scenarios)."
            )
        else:
            leaning = "favours" if lead["low"] > 0 else "marks down" if lead["high"] < 0 else "does not clearly favour"
            yield f"Own family: {name} {leaning} {kin}: {_span(lead)}."
