"""A test of picking, laid out."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from critbench.reports.charts import Axis, Point, dots
from critbench.reports.outline import Excerpt, Outline, Section, spend_line

Json = dict[str, Any]
MOST_SHOWN = 300
_LEFT_OUT = {"no_clear_winner": "no clear winner", "one_option": "one option", "too_many_options": "over 26 options"}
_METHOD = (
    "A test is used when one option beat every other (two-sided Fisher, p < 0.05). The options are shuffled and "
    "shown without their counts. Intervals are Wilson's, at 95%. An unusable answer counts as a miss."
)


def pick_outline(found: Json) -> Outline:
    figures = {"Pick the longest": found["longest"], "Chance": {"accuracy": found["chance"], "interval": None}}
    if found["asked"]:
        figures = {found["picker"]: found, **figures}
    points = [
        Point(name, 100 * each["accuracy"], *(100 * end for end in each["interval"] or ()))
        for name, each in figures.items()
    ]
    rows = [
        [point.label, f"{point.value:.1f}%", "" if point.low is None else f"{point.low:.1f} to {point.high:.1f}%"]
        for point in points
    ]
    left_out = ", ".join(f"{count:,} with {_LEFT_OUT[why]}" for why, count in found["left_out"].items() if count)
    sampled = f", of which {found['tests']:,} were drawn" if found["tests"] < found["usable"] else ""
    lines = [f"Tests with a clear winner: {found['usable']:,}{sampled}." + f" Left out: {left_out}." * bool(left_out)]
    chart = dots("Winners picked, %", points, Axis(0, 100, "{:.1f}"), reference=100 * found["chance"])
    misses = [each for each in found["picks"] if each["choice"] != each["winner"]]
    sections = [
        Section(
            "Picking the winner", ["", "Accuracy", "95% interval"], rows, (1, 2), lines + spend_line(found), [chart]
        ),
        Section(
            "The misses" + f" (the first {MOST_SHOWN})" * (len(misses) > MOST_SHOWN),
            excerpts=[_miss(each) for each in misses[:MOST_SHOWN]],
        ),
    ]
    return Outline("Picks against real A/B tests", _conclusion(found), sections, list(_notes(found)), _METHOD)


def _miss(pick: Json) -> Excerpt:
    options = [
        f"{letter}. {arm['text']}\n    {arm['clicks'] / arm['impressions']:.2%} of {arm['impressions']:,}"
        + ", the winner" * (letter == pick["winner"])
        + ", picked" * (letter == pick["choice"])
        for letter, arm in pick["options"].items()
    ]
    title = f"{pick['test_id']}: {pick['options'][pick['winner']]['text']}"
    return Excerpt(title, {"Options and click rates": "\n".join(options), "Answer": pick["reply"] or pick["error"]})


def _conclusion(found: Json) -> list[str]:
    if not found["asked"]:
        return [
            "Nothing was asked."
            if found["picker"]
            else "These are the marks to beat. Name a --model or an --agent to try."
        ]
    if found["errors"] == found["asked"]:
        return [f"Every call to {found['picker']} failed, so this says nothing of its judgment."]
    reading = {
        (True, True): "That is clearly better than chance, and than picking the longest.",
        (True, False): "That is clearly better than chance, but not clearly better than picking the longest.",
    }.get((found["beats_chance"], found["beats_longest"]), "That is not clearly better than chance.")
    return [f"{found['picker']} picked the winner in {found['correct']:,} of {found['asked']:,} tests. {reading}"]


def _notes(found: Json) -> Iterator[str]:
    if found["picker"] and found["asked"] < found["tests"]:
        yield f"Only {found['asked']:,} of the {found['tests']:,} tests were asked."
    if found["unusable"]:
        yield f"Answers that named no single option, each a miss: {found['unusable']:,}."
    if found["errors"]:
        ((commonest, _),) = Counter(each["error"] for each in found["picks"] if each["error"]).most_common(1)
        yield f"Failed calls, each a miss until it is tried again: {found['errors']:,}. {commonest}"
    if found["asked"] >= 30 and found["first_option_rate"] > found["chance"] + 0.2:
        yield (
            f"It took the first option {found['first_option_rate']:.0%} of the time, where {found['chance']:.0%} "
            "is due. The order sways it."
        )
