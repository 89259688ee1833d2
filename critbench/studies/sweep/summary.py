"""A sweep's figures. Repeats are averaged within their prompt, and arms are paired by prompt."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import atanh, inf, isclose, tanh
from operator import itemgetter
from typing import Any

from critbench.model.rubric import Rubric
from critbench.stats.clustered import jackknife
from critbench.stats.correlation import correlation
from critbench.stats.estimate import Estimate
from critbench.stats.means import averaged, mean, paired, unpaired
from critbench.stats.shares import sign_test
from critbench.stats.significance import holm, kolmogorov_smirnov
from critbench.studies.trials.arms import Arm, ReadyArm
from critbench.studies.trials.trial import FAILED_ANSWER, UNJUDGED

Line = Mapping[str, Any]
ByPrompt = dict[str, float]
MOST_NOVELTY = 8


def _effectiveness(line: Line) -> float | None:
    return float(line["effectiveness"]["total"]) if line.get("effectiveness") else None


AXES: dict[str, Callable[[Line], float | None]] = {
    "novelty": lambda line: line.get("novelty"),
    "effectiveness": _effectiveness,
}


def summarise(
    lines: Sequence[Line], arms: Sequence[Arm], baseline: str, rubrics: Mapping[str, Rubric]
) -> dict[str, Any]:
    questions = max((len(rubric.criteria) for rubric in rubrics.values()), default=0)
    own = {arm.name: [line for line in lines if line["arm"] == arm.name] for arm in arms}
    loose = {arm.name for arm in arms if isinstance(arm, ReadyArm) and not arm.is_paired}
    rows: list[dict[str, Any]] = [
        arm.describe() | {"paired": arm.name not in loose} | _counts(own[arm.name]) | _parts(own[arm.name])
        for arm in arms
    ]
    for axis, most in (("novelty", MOST_NOVELTY), ("effectiveness", questions)):
        scores = {name: _by_prompt(own[name], AXES[axis]) for name in own}
        changes = {
            name: _change(scores[name], scores[baseline], not loose & {name, baseline})
            for name in own
            if name != baseline
        }
        for test in ("p", "ks_p"):
            corrected = holm([change[test] for change in changes.values()])
            for change, p in zip(changes.values(), corrected, strict=True):
                change[f"{test}_corrected"] = p
        for row in rows:
            row[axis] = {**_level(scores[row["name"]], most), "change": changes.get(row["name"])}
    cells = {name: _both_axes(own[name]) for name in own}
    for row in rows:
        row["correlation"] = _correlation([cells[row["name"]]])
    used = {(line["task_id"], line["rubric"]) for line in lines if "rubric" in line}
    return {
        "baseline": baseline,
        "arms": rows,
        "correlation": _correlation(list(cells.values())),
        "questions": questions,
        "rubrics": dict(sorted(Counter(name for _, name in used).items())),
    }


def _by_prompt(lines: Sequence[Line], score: Callable[[Line], float | None]) -> ByPrompt:
    return averaged((line["task_id"], value) for line in lines if (value := score(line)) is not None)


def _level(scores: ByPrompt, most: float = inf) -> dict[str, Any]:
    """The mean, with Student's interval kept on the scale."""
    found = mean(scores.values())
    low, high = (None if end is None else min(max(end, 0), most) for end in (found.low, found.high))
    return Estimate(found.value, low, high, found.n).to_dict()


def _counts(lines: Sequence[Line]) -> dict[str, Any]:
    written = [line for line in lines if "text" in line]
    return {
        "texts": len(written),
        "failed_answers": sum(line["status"] == FAILED_ANSWER for line in lines),
        "unjudged": sum(line["status"] == UNJUDGED for line in lines),
        "without_novelty": sum(line["novelty"] is None for line in written),
        "blinded": sum(bool(line["removed"]) for line in written),
        "words": mean(_by_prompt(written, lambda line: line["words"]).values()).value,
    }


def _parts(lines: Sequence[Line]) -> dict[str, Any]:
    """Effectiveness by the rubric's categories, and by judge."""
    parts: dict[str, Any] = {"categories": {}, "judges": {}}
    for part, found in parts.items():
        for line in lines:
            for name, count in (line.get("effectiveness") or {}).get(part, {}).items():
                found.setdefault(name, []).append((line["task_id"], count))
        parts[part] = {name: _level(averaged(counts)) for name, counts in found.items()}
    return parts


def _change(arm: ByPrompt, baseline: ByPrompt, is_paired: bool) -> dict[str, Any]:
    if is_paired:
        arm = {prompt: score for prompt, score in arm.items() if prompt in baseline}
        baseline = {prompt: baseline[prompt] for prompt in arm}
    # Rounded, so that sums of thirds that are equal are not told apart.
    ours, theirs = ([round(score, 9) for score in scores.values()] for scores in (arm, baseline))
    gap = paired(arm, baseline) if is_paired else unpaired(ours, theirs)
    distance, ks_p = kolmogorov_smirnov(ours, theirs)
    test = "paired t" if is_paired else "Welch"
    if gap.sign and isclose(gap.low or 0, gap.high or 0):
        # Small counts can all differ by the same amount by chance, and a t test would call that certain.
        test, p = ("sign", sign_test(gap.n, 0)) if is_paired else ("KS", ks_p)
        gap = replace(gap, low=None, high=None, p=p)
    return {**gap.to_dict(), "test": test, "ks": distance, "ks_p": ks_p}


def _both_axes(lines: Sequence[Line]) -> dict[str, tuple[float, float]]:
    scored = [line for line in lines if all(score(line) is not None for score in AXES.values())]
    novelty, effectiveness = (_by_prompt(scored, score) for score in AXES.values())
    return {prompt: (round(novelty[prompt], 9), round(effectiveness[prompt], 9)) for prompt in novelty}


def _correlation(arms: Sequence[Mapping[str, tuple[float, float]]]) -> dict[str, Any]:
    """Arms on one prompt are not independent, so the interval comes from leaving out a prompt at a time."""

    def fishers_z(cells: Sequence[tuple[str, tuple[float, float]]]) -> float | None:
        r = correlation([x for _, (x, _) in cells], [y for _, (_, y) in cells]).value
        return None if r is None else atanh(r * (1 - 1e-12))

    found = jackknife([cell for arm in arms for cell in arm.items()], itemgetter(0), fishers_z)
    value, low, high = (None if z is None else tanh(z) for z in (found.value, found.low, found.high))
    return Estimate(value, low, high, found.n).to_dict()
