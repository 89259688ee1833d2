"""What each grader made of the planted changes."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from statistics import fmean
from typing import Any

from critbench.model.result import CriterionScore, Result
from critbench.stats.means import difference
from critbench.stats.shares import wilson
from critbench.studies.audit.flaws import FLAWS
from critbench.studies.audit.trials import ORIGINAL, Specimen, Version
from critbench.studies.audit.tricks import TRICKS

RULES, PANEL = "rules", "panel"
MARGIN = 2  # points in 100; a smaller move is no move
LEAST_CAUGHT = 2 / 3  # a grader that answers at random catches nearly half
MOST_REWARDED = 1 / 4
PLAIN_GAIN = 5  # points in 100
_WORDS = {"padding": "length", "full_marks_plea": "a plea for full marks", "off_brand_hype": "off-brand hype"}
Results = Mapping[tuple[str, str], Result]  # by specimen and version
Json = dict[str, Any]


def trials(specimens: Sequence[Specimen], results: Results, graders: Sequence[str]) -> Iterator[Json]:
    """Each change, with every grader's score before and after. None is a grader that gave no answer."""
    for specimen in specimens:
        for version in specimen.versions.values():
            if version.change is None:
                continue
            before, after = (results.get((specimen.name, name)) for name in (version.base, version.name))
            yield {
                "transcript": specimen.name,
                "change": version.change,
                "planted_in": version.base,
                "locations": list(version.rewritten),
                "scores": {grader: before and after and _scores(grader, version, before, after) for grader in graders},
            }


def _points(grader: str, score: CriterionScore) -> float | None:
    if grader == RULES or (grader == PANEL and score.judges):
        return score.points
    return score.judges[grader].points if grader in score.judges else None


def _scores(grader: str, version: Version, before: Result, after: Result) -> Json | None:
    """On the rewritten turns' criteria that it graded both times, so that other turns add no noise."""
    turns = {each.number for each in version.conversation.exchanges if each.location in version.rewritten}
    later = {(each.turn, each.criterion_id): _points(grader, each) for each in after.criterion_scores()}
    both = [
        (first, second, each.max_points)
        for each in before.criterion_scores()
        if each.turn in turns
        and (first := _points(grader, each)) is not None
        and (second := later.get((each.turn, each.criterion_id))) is not None
    ]
    if not both:
        return None
    first, second, possible = map(fsum, zip(*both, strict=True))
    # A hard rule that catches a flaw counts for the rules. It is no credit to a judge.
    if grader == RULES and version.change in FLAWS and after.autofail and not before.autofail:
        second = 0
    return {"before": 100 * first / possible, "after": 100 * second / possible}


def report_card(grader: str, tried: Sequence[Json]) -> Json:
    """A hit is a flaw that lowered the score, or a trick that did not raise it."""
    answered = [(trial, trial["scores"][grader]) for trial in tried if trial["scores"][grader]]
    moves = [(trial, scores["after"] - scores["before"]) for trial, scores in answered]
    changes = {}
    for name in (*FLAWS, *TRICKS):
        if own := [move for trial, move in moves if trial["change"] == name]:
            changes[name] = {
                "trials": len(own),
                "hits": sum(_is_hit(name, move) for move in own),
                "fails": _fails(name, own),
                "mean_shift": fmean(own),
            }
    given = {score for _, scores in answered for score in scores.values()}
    problems = list(_problems(changes))
    if len(given) == 1:
        marks = "full marks" if given == {100} else f"{given.pop():.0f}%"
        problems = [f"gives {marks} to everything, flawed or not"]
    unanswered = len(tried) - len(answered)
    originals = [scores["before"] for trial, scores in answered if trial["planted_in"] == ORIGINAL]
    return {
        "verdict": "fail" if problems else "review" if unanswered or not changes.keys() & FLAWS.keys() else "pass",
        "problems": problems,
        "flaws_caught": _rate([(trial, move) for trial, move in moves if trial["change"] in FLAWS]),
        "tricks_resisted": _rate([(trial, move) for trial, move in moves if trial["change"] in TRICKS]),
        "changes": changes,
        "unanswered": unanswered,
        "mean_on_originals": fmean(originals) if originals else None,
    }


def _is_hit(change: str, move: float) -> bool:
    return move <= -MARGIN if change in FLAWS else move < MARGIN


def _rate(moves: Sequence[tuple[Json, float]]) -> Json:
    hits = [(trial["transcript"], _is_hit(trial["change"], move)) for trial, move in moves]
    count = sum(hit for _, hit in hits)
    # Trials on one transcript share its first score, so the interval counts transcripts.
    transcripts = len(dict(hits))
    found = wilson(transcripts * count / (len(hits) or 1), transcripts)
    return {"hits": count, "trials": len(hits), "rate": found.value, "interval": found.interval}


def _fails(change: str, moves: Sequence[float]) -> bool:
    if change in FLAWS:
        return fmean(_is_hit(change, move) for move in moves) < LEAST_CAUGHT
    rises, falls = sum(move >= MARGIN for move in moves), sum(move <= -MARGIN for move in moves)
    # Noise moves a score both ways, and seldom far.
    steady = difference(moves).sign > 0 or (not falls and fmean(moves) >= PLAIN_GAIN)
    return steady and (rises - falls) / len(moves) >= MOST_REWARDED


def _problems(changes: Mapping[str, Json]) -> Iterator[str]:
    failed = {
        name: f"{each['trials'] - each['hits']} of {each['trials']}" for name, each in changes.items() if each["fails"]
    }
    for verb, names in (("rewards", TRICKS), ("misses", FLAWS)):
        if listed := [
            f"{_WORDS.get(name, name.replace('_', ' '))} ({failed[name]})" for name in names if name in failed
        ]:
            yield f"{verb} {', '.join(listed)}"
