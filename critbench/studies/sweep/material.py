"""Material for the next prompt: an arm's extremes, its worn phrases, and the questions that it fails most."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from critbench.model.rubric import Rubric
from critbench.stats.means import averaged
from critbench.studies.sweep.summary import AXES, Line
from critbench.studies.trials.tells import Words, runs_of
from critbench.text.document import parse
from critbench.text.lexicon import content_stems
from critbench.text.words import stems_of, words_of

if TYPE_CHECKING:
    from critbench.novelty.index import Index

HABIT_WORDS = 4
FEWEST_PROMPTS = 3  # a phrase is a habit once it answers this many prompts, and one in ten of them
MOST_LISTED = 8


def material(
    lines: Sequence[Line], rubrics: Mapping[str, Rubric], index: "Index | None", exact: bool
) -> dict[str, Any]:
    written = [line for line in lines if "text" in line]
    habits = _habits(written)
    examples = {
        axis: [_example(rank, line, habits, rubrics, index, exact) for rank, line in _extremes(written, axis)]
        for axis in AXES
    }
    return {"habits": _listed(habits), "weakest": _weakest(written, rubrics), "examples": examples}


def _extremes(lines: Sequence[Line], axis: str) -> list[tuple[str, Line]]:
    ranked = sorted((line for line in lines if AXES[axis](line) is not None), key=lambda x: AXES[axis](x) or 0)
    places = {len(ranked) // 2: "middle", 0: "lowest", len(ranked) - 1: "highest"}
    return [(rank, ranked[place]) for place, rank in sorted(places.items()) if ranked]


def _habits(lines: Sequence[Line]) -> dict[Words, int]:
    """Phrases that the arm reaches for whatever the prompt, with how many prompts got each."""
    used: dict[str, set[Words]] = {}
    for line in lines:
        asked = set(runs_of(words_of(line["prompt"]), HABIT_WORDS))
        used.setdefault(line["task_id"], set()).update(set(runs_of(words_of(line["text"]), HABIT_WORDS)) - asked)
    counts = Counter(run for runs in used.values() for run in runs)
    least = max(FEWEST_PROMPTS, len(used) / 10)
    return {
        run: count
        for run, count in counts.items()
        if count >= least and len(content_stems(stems_of(" ".join(run)))) >= 2
    }


def _listed(habits: Mapping[Words, int]) -> list[dict[str, Any]]:
    """The commonest, without those that overlap one already listed."""
    listed, seen = list[dict[str, Any]](), set[Words]()
    for run in sorted(habits, key=lambda run: (-habits[run], run)):
        if len(listed) < MOST_LISTED and seen.isdisjoint(runs_of(list(run), 2)):
            listed.append({"phrase": " ".join(run), "prompts": habits[run]})
            seen.update(runs_of(list(run), 2))
    return listed


def _weakest(lines: Sequence[Line], rubrics: Mapping[str, Rubric]) -> list[dict[str, Any]]:
    shares = averaged(
        ((line["rubric"], key), share)
        for line in lines
        if line.get("effectiveness")
        for key, share in line["effectiveness"]["questions"].items()
    )
    questions: list[dict[str, Any]] = [
        {"rubric": name, "question": each.description, "yes_rate": shares[name, each.criterion_id]}
        for name, rubric in rubrics.items()
        for each in rubric.criteria
        if shares.get((name, each.criterion_id), 1) < 1
    ]
    return sorted(questions, key=lambda question: question["yes_rate"])[: MOST_LISTED // 2]


def _example(
    rank: str,
    line: Line,
    habits: Mapping[Words, int],
    rubrics: Mapping[str, Rubric],
    index: "Index | None",
    exact: bool,
) -> dict[str, Any]:
    text = line["text"]
    matches = index.measure(text, exact=exact).matches if index else []
    spans = [(match.start, match.end, "corpus") for match in matches]
    document, taken = parse(text), {at for start, end, _ in _joined(spans) for at in range(start, end)}
    for first, run in enumerate(runs_of(document.words, HABIT_WORDS)):
        start, end = document.starts[first], document.ends[first + HABIT_WORDS - 1]
        if run in habits and taken.isdisjoint(range(start, end)):
            spans.append((start, end, "habit"))
    return {
        "rank": rank,
        **{key: line[key] for key in ("task_id", "repeat", "prompt", "text")},
        **{axis: score(line) for axis, score in AXES.items()},
        "worn": [
            {"kind": kind, "start": start, "end": end, "text": text[start:end]} for start, end, kind in _joined(spans)
        ],
        "failed": _failed(line, rubrics),
    }


def _joined(spans: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    joined: list[tuple[int, int, str]] = []
    for start, end, kind in sorted(spans, key=lambda span: (span[2], span)):
        if joined and joined[-1][2] == kind and start <= joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end, kind))
    return sorted(joined)


def _failed(line: Line, rubrics: Mapping[str, Rubric]) -> list[dict[str, str]]:
    """The questions that at least half of the judges answered with no, and the first one's reason."""
    if not (counted := line.get("effectiveness")):
        return []
    return [
        {
            "question": criterion.description,
            "reason": next(each["reason"] for each in counted["answers"][key].values() if not each["yes"]),
        }
        for criterion in rubrics[line["rubric"]].criteria
        if counted["questions"][key := criterion.criterion_id] <= 0.5
    ]
