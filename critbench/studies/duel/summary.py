"""A duel's figures. Repeats of a task are averaged first, so every interval counts tasks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import fsum
from typing import Any

from critbench.stats.estimate import Estimate
from critbench.stats.means import averaged, mean, paired
from critbench.stats.shares import sign_test, wilson
from critbench.studies.duel.judging import BASELINE, COMPARISONS, CREATIVE, FLAGS, SIDES, TIE
from critbench.studies.trials.trial import DONE
from critbench.text.words import words_of

Pair = Mapping[str, Any]
FEWEST_FOR_A_TELL = 3


def _is_valid_win(pair: Pair) -> bool:
    winners = pair["winners"]
    return bool(
        winners["overall"] == CREATIVE
        and CREATIVE not in pair["flags"]["nonsense"]
        and winners["feasibility"] != BASELINE
    )


RATES: dict[str, Callable[[Pair], bool]] = {
    "creative_overall_win_rate": lambda pair: pair["winners"]["overall"] == CREATIVE,
    "creative_originality_win_rate": lambda pair: pair["winners"]["originality"] == CREATIVE,
    "creative_valid_win_rate": _is_valid_win,
    "creative_feasibility_loss_rate": lambda pair: pair["winners"]["feasibility"] == BASELINE,
    "creative_overcomplication_rate": lambda pair: CREATIVE in pair["flags"]["overcomplicated"],
}


def summarise(lines: Sequence[Pair], judges: Sequence[str]) -> dict[str, Any]:
    pairs = [line for line in lines if line["status"] == DONE]
    rates = {name: _rate(pairs, test) for name, test in RATES.items()}
    questions = {key: _contest(pairs, key) for key in COMPARISONS}
    by_category: dict[str, list[Pair]] = {}
    for pair in pairs:
        by_category.setdefault(pair["category"], []).append(pair)
    return {
        "pairs": len(pairs),
        "tasks": len({pair["task_id"] for pair in pairs}),
        **{name: questions["overall"][name] for name in ("wins", "losses", "ties")},
        **{name: rate.value for name, rate in rates.items()},
        "intervals": {name: rate.interval for name, rate in rates.items()},
        "questions": questions,
        "flags": {
            flag: {
                side: _share((pair["task_id"], side in pair["flags"][flag]) for pair in pairs).to_dict()
                for side in SIDES
            }
            for flag in FLAGS
        },
        "categories": {
            name: _contest(own, "overall") | {rate: _rate(own, test).to_dict() for rate, test in RATES.items()}
            for name, own in by_category.items()
        },
        "order_flips": {key: _flips(pairs, judges, key).to_dict() for key in COMPARISONS},
        "judges": {judge: _judge(pairs, judge) for judge in judges},
        "length": _length(pairs),
        "failed_by_side": {side: sum(side in line.get("failed", ()) for line in lines) for side in SIDES},
        "blinded": {side: sum(bool(pair["removed"][side]) for pair in pairs) for side in SIDES},
        "tells": _tells(pairs),
    }


def _share(hits: Iterable[tuple[str, bool]]) -> Estimate:
    by_task = averaged(hits)
    return wilson(fsum(by_task.values()), len(by_task))


def _rate(pairs: Sequence[Pair], test: Callable[[Pair], bool]) -> Estimate:
    return _share((pair["task_id"], test(pair)) for pair in pairs)


def _contest(pairs: Sequence[Pair], key: str) -> dict[str, Any]:
    """Wins, losses and ties on one question, and whether tasks won outnumber tasks lost by more than chance."""
    winners = [(pair["task_id"], pair["winners"][key]) for pair in pairs]
    counts = Counter(winner for _, winner in winners)
    margins = averaged((task, (winner == CREATIVE) - (winner == BASELINE)) for task, winner in winners).values()
    ahead, behind = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
    return {
        "wins": counts[CREATIVE],
        "losses": counts[BASELINE],
        "ties": counts[TIE],
        "win_rate": _share((task, winner == CREATIVE) for task, winner in winners).to_dict(),
        "loss_rate": _share((task, winner == BASELINE) for task, winner in winners).to_dict(),
        "tasks_ahead": ahead,
        "tasks_behind": behind,
        "p": sign_test(ahead, behind) if ahead or behind else None,
    }


def _flips(pairs: Sequence[Pair], judges: Sequence[str], key: str) -> Estimate:
    return _share(
        (pair["task_id"], key in own["flipped"])
        for pair in pairs
        for judge, own in pair["by_judge"].items()
        if judge in judges
    )


def _judge(pairs: Sequence[Pair], judge: str) -> dict[str, Any]:
    own = [{**pair, **pair["by_judge"][judge]} for pair in pairs if judge in pair["by_judge"]]
    return _contest(own, "overall") | {"order_flip_rate": _flips(pairs, [judge], "overall").to_dict()}


def _length(pairs: Sequence[Pair]) -> dict[str, Any]:
    sizes = [{side: len(words_of(pair[side])) for side in SIDES} for pair in pairs]
    sized = list(zip(pairs, sizes, strict=True))
    words = {side: averaged((pair["task_id"], size[side]) for pair, size in sized) for side in SIDES}
    longer_won = _share(
        (pair["task_id"], size[pair["winners"]["overall"]] == max(size.values()))
        for pair, size in sized
        if pair["winners"]["overall"] != TIE and size[BASELINE] != size[CREATIVE]
    )
    return {
        **{f"{side}_words": mean(words[side].values()).value for side in SIDES},
        "difference": paired(words[CREATIVE], words[BASELINE]).to_dict(),
        "longer_won": longer_won.to_dict(),
    }


def _tells(pairs: Sequence[Pair]) -> list[dict[str, Any]]:
    """First or last lines that most of one side's answers share, and that the other's seldom have."""
    tasks: dict[str, dict[str, set[str]]] = {side: {} for side in SIDES}
    for pair in pairs:
        for side in SIDES:
            lines = [line.strip() for line in pair[side].splitlines() if any(map(str.isalpha, line))]
            for line in dict.fromkeys([*lines[:1], *lines[-1:]]) if len(lines) > 1 else ():
                tasks[side].setdefault(line, set()).add(pair["task_id"])
    least = max(FEWEST_FOR_A_TELL, len({pair["task_id"] for pair in pairs}) / 2)
    return [
        {"side": side, "line": line[:200], "tasks": len(own)}
        for side, other in (SIDES, SIDES[::-1])
        for line, own in tasks[side].items()
        if len(own) >= least and 2 * len(tasks[other].get(line, ())) < len(own)
    ]
