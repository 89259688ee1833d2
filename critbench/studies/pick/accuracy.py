"""How the picks did, beside guessing and beside always taking the longest."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from critbench.stats.estimate import ALPHA
from critbench.stats.shares import beats_chance, sign_test, wilson
from critbench.studies.pick.asking import read_choice
from critbench.studies.pick.contests import Contest


def accuracy(contests: Sequence[Contest], answers: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    """JSON-ready, with shares from 0 to 1. After a stop, every figure is of the tests that were asked."""
    asked = [contest for contest in contests if contest.test_id in answers]
    picks = [_pick(contest, answers[contest.test_id]) for contest in asked]
    counted = asked or contests
    chances = [1 / len(contest.options) for contest in counted]
    by_length = [_longest(contest) == contest.winner for contest in counted]
    hits = [each["choice"] == each["winner"] for each in picks]
    found, longest = wilson(sum(hits), len(hits)), wilson(sum(by_length), len(counted))
    outcomes = list(zip(hits, by_length, strict=False))
    ahead, behind = outcomes.count((True, False)), outcomes.count((False, True))
    # Two-sided, like every other test here.
    p_chance = min(1.0, 2 * beats_chance(sum(hits), chances)) if asked else None
    p_longest = sign_test(ahead, behind) if asked else None
    errors = sum(each["error"] is not None for each in picks)
    return {
        "tests": len(contests),
        "asked": len(asked),
        "correct": sum(hits),
        "unusable": sum(each["choice"] is None for each in picks) - errors,
        "errors": errors,
        "accuracy": found.value,
        "interval": found.interval,
        "chance": fmean(chances),
        "longest": {"accuracy": longest.value, "interval": longest.interval},
        "first_option_rate": fmean(each["choice"] == "A" for each in picks) if asked else None,
        "p_against_chance": p_chance,
        "p_against_longest": p_longest,
        "beats_chance": p_chance is not None and p_chance < ALPHA,
        "beats_longest": p_longest is not None and p_longest < ALPHA and ahead > behind,
        "picks": picks,
    }


def _longest(contest: Contest) -> str:
    """In characters. The shuffle breaks a tie."""
    return max(contest.options, key=lambda letter: len(contest.options[letter].text))


def _pick(contest: Contest, answer: dict[str, Any]) -> dict[str, Any]:
    return {
        "test_id": contest.test_id,
        "options": {letter: vars(arm) for letter, arm in contest.options.items()},
        "winner": contest.winner,
        "choice": read_choice(answer.get("reply", ""), contest),
        "reply": answer.get("reply"),
        "error": answer.get("error"),
    }
