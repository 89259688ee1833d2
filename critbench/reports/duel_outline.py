"""A duel, laid out: plain answers first, then the figures, then every pair."""

from collections.abc import Iterator, Sequence

from critbench.reports.charts import Axis, Point, Series, dots
from critbench.reports.outline import Excerpt, Outline, Section, figure, spend_line, with_interval
from critbench.reports.trial_wording import Json, in_percent, p_value, rate, shortened, trouble
from critbench.reports.wording import counted, label
from critbench.stats.estimate import ALPHA

MOST_SHOWN = 300
OFTEN_FLIPPED = 0.3
_SHARE = Axis(0, 100, "{:.1f}")
_RATES = {
    "creative_overall_win_rate": "Wins overall",
    "creative_originality_win_rate": "Wins on originality",
    "creative_valid_win_rate": "Valid wins",
    "creative_feasibility_loss_rate": "Loses on feasibility",
    "creative_overcomplication_rate": "Is overcomplicated",
}
_OUTCOMES = {"creative": "Won", "baseline": "Lost", "tie": "Tied"}
_APART = {"failed_answer": "No answer", "unjudged": "Not judged"}
_CONTEST = ["Won", "Lost", "Tied", "Win rate"]
_METHOD = (
    "Each judge saw the two answers as A and B, in both orders, without sign-offs or self-references. A verdict "
    "that changed with the order is a tie, and a side wins only with a majority of the judges. A valid win is an "
    "overall win that is not nonsense and does not lose on feasibility. Rates are of judged pairs, ties included, "
    "with Wilson's 95% intervals; repeats of a task count as one. p is a two-sided sign test on tasks, uncorrected. "
    "There is no pass mark, and these are the verdicts of model judges, not of people."
)


def duel_outline(found: Json, pairs: Sequence[Json] = ()) -> Outline:
    sections = [*(_figures(found) if found["pairs"] else ()), _sides(found), _pairs(pairs)]
    return Outline("Blind duel", list(_answers(found)), sections, list(_notes(found)), _METHOD)


def _headline(found: Json, name: str) -> Json:
    low, high = found["intervals"][name]
    return {"value": found[name], "low": low, "high": high}


def _lead(contest: Json) -> int:
    """1 or -1 where one side is ahead by more than chance would give."""
    if contest["p"] is None or contest["p"] >= ALPHA:
        return 0
    return 1 if contest["tasks_ahead"] > contest["tasks_behind"] else -1


def _record(contest: Json) -> str:
    return f"won {contest['wins']:,}, lost {contest['losses']:,} and tied {contest['ties']:,}"


def _answers(found: Json) -> Iterator[str]:
    if not found["pairs"]:
        yield "No pair was judged, so this duel says nothing yet."
        return
    overall, originality, feasibility = (found["questions"][key] for key in ("overall", "originality", "feasibility"))
    reading = {1: "Yes.", 0: "This trial cannot tell.", -1: "No, it did worse."}
    helped = "Yes, but at a cost." if _lead(overall) > 0 > _lead(feasibility) else reading[_lead(overall)]
    arm = found["arms"]["creative"]
    subject = f"The side with the “{arm['system']}” prompt" if arm["system"] else arm["writer"]
    yield (
        f"Did it help? {helped} {subject} {_record(overall)} of "
        f"{counted(found['pairs'], 'pair')} against the baseline: a win rate of {rate(overall['win_rate'])}."
    )
    yield f"Was it more original? {reading[_lead(originality)]} It {_record(originality)}."
    practical = {1: "Yes, more so.", 0: "No clear difference.", -1: "No, less so."}[_lead(feasibility)]
    yield f"Was it as feasible? {practical} It {_record(feasibility)}."
    yield (
        f"How often was it a win that you could use? {rate(_headline(found, 'creative_valid_win_rate'))} of pairs "
        "were won overall, with no nonsense and no loss on feasibility."
    )
    tangled = found["flags"]["overcomplicated"]
    yield (
        f"Did it overcomplicate? In {rate(tangled['creative'])} of its answers, against "
        f"{rate(tangled['baseline'])} for the baseline."
    )
    yield "The ranges in brackets are 95% intervals."


def _contest(contest: Json) -> list[object]:
    return [contest["wins"], contest["losses"], contest["ties"], rate(contest["win_rate"])]


def _points(contests: Json, key: str = "win_rate") -> list[Point]:
    return [_point(name, contest[key]) for name, contest in contests.items()]


def _point(name: str, share: Json) -> Point:
    found = in_percent(share)
    return Point(name, found["value"], found["low"], found["high"])


def _figures(found: Json) -> Iterator[Section]:
    rates = {title: _headline(found, name) for name, title in _RATES.items()}
    rates["Is nonsense"] = found["flags"]["nonsense"]["creative"]
    rows = [[title, rate(share)] for title, share in rates.items()]
    yield Section("The side on trial", ["", "Share of pairs (95% interval)"], rows, [1])
    questions = {label(key): contest for key, contest in found["questions"].items()}
    outcomes = [Series("Won", _points(questions)), Series("Lost", _points(questions, "loss_rate"))]
    yield Section(
        "By question",
        ["Question", *_CONTEST, "p", "Flipped by order"],
        [
            [label(key), *_contest(each), p_value(each["p"]), rate(found["order_flips"][key])]
            for key, each in found["questions"].items()
        ],
        range(1, 7),
        charts=[dots("Pairs won and lost, %", outcomes, _SHARE)],
    )
    if len(categories := found["categories"]) > 1:
        more = ("creative_originality_win_rate", "creative_valid_win_rate")
        yield Section(
            "By category",
            ["Category", *_CONTEST, *(_RATES[key] for key in more)],
            [[name, *_contest(each), *(rate(each[key]) for key in more)] for name, each in categories.items()],
            range(1, 7),
            charts=[dots("Pairs won overall, %", _points(categories), _SHARE)],
        )
    yield Section(
        "By judge",
        ["Judge", *_CONTEST, "Flipped by order"],
        [[name, *_contest(each), rate(each["order_flip_rate"])] for name, each in found["judges"].items()],
        range(1, 6),
    )


def _sides(found: Json) -> Section:
    length, lines = found["length"], []
    if found["pairs"]:
        lines.append(f"Words in an answer, against the baseline: {with_interval(length['difference'], '+.0f')}.")
    if length["longer_won"]["n"]:
        lines.append(f"Where one side won, it was the longer in {rate(length['longer_won'])}.")
    rows = [
        [
            label(side),
            arm["writer"],
            arm["system"] or "none",
            figure(length[f"{side}_words"], ".0f"),
            found["failed_by_side"][side],
            found["blinded"][side],
        ]
        for side, arm in found["arms"].items()
    ]
    header = ["Side", "Writer", "System prompt", "Mean words", "Failed", "Trimmed"]
    return Section("The two sides", header, rows, (3, 4, 5), lines + spend_line(found))


def _notes(found: Json) -> Iterator[str]:
    yield from trouble(found, "pair")
    flips, longer = found["order_flips"]["overall"], found["length"]["longer_won"]
    if (flips["value"] or 0) > OFTEN_FLIPPED:
        yield f"The order alone changed {rate(flips)} of the judges' overall verdicts. Each of those is a tie."
    if (longer["low"] or 0) > 0.5:
        yield f"The longer answer won {rate(longer)} of decided pairs, and judges are known to favour length."
    for tell in found["tells"]:
        yield (
            f"The judges may have been able to tell the sides apart: on {counted(tell['tasks'], 'task')} the "
            f"{tell['side']} answer opens or closes with “{shortened(tell['line'])}”."
        )


def _pairs(pairs: Sequence[Json]) -> Section:
    title = "The pairs" + f" (the first {MOST_SHOWN}; pairs.jsonl has all)" * (len(pairs) > MOST_SHOWN)
    return Section(title, excerpts=[_pair(pair) for pair in pairs[:MOST_SHOWN]])


def _pair(pair: Json) -> Excerpt:
    outcome = _APART.get(pair["status"]) or _OUTCOMES[pair["winners"]["overall"]]
    texts = {"Task": pair["prompt"]} | {label(side): pair[side] for side in ("baseline", "creative") if side in pair}
    if "winners" in pair:
        texts["Verdicts"] = "\n\n".join(_verdicts(pair))
        texts["Each judge's overall verdict"] = "\n\n".join(
            f"{each['judge']} chose {each['winners']['overall']}. {_reason(each, 'overall')}"
            for each in pair["judgments"]
        )
    removed = [f"{label(side)}: {line}" for side, lines in pair.get("removed", {}).items() for line in lines]
    extras = {"Lines trimmed before judging": removed, "Errors": pair["errors"]}
    texts |= {title: "\n".join(lines) for title, lines in extras.items() if lines}
    repeat = f" #{pair['repeat']}" * (pair["repeat"] > 1)
    return Excerpt(f"{outcome} · {pair['task_id']}{repeat} · {shortened(pair['prompt'], 90)}", texts)


def _verdicts(pair: Json) -> Iterator[str]:
    """Each with the reason of a judge that gave it."""
    for key, winner in pair["winners"].items():
        reasons = (_reason(each, key) for each in pair["judgments"] if each["winners"][key] == winner)
        yield f"{label(key)}: {winner}. {next(reasons, 'The judges or the two orders disagreed.')}"
    for flag, sides in pair["flags"].items():
        for side in sides:
            each = next(each for each in pair["judgments"] if side in each["flags"][flag])
            yield f"{label(flag)}: {side}. {_reason(each, flag + ('_a' if each['a'] == side else '_b'))}"


def _reason(judgment: Json, key: str) -> str:
    return f"{judgment['reasons'][key]} (A was {judgment['a']}.)"
