"""A sweep, laid out: each arm against the baseline, then material for the next prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from markupsafe import Markup

from critbench.reports.charts import Axis, Point, Spot, dots, scatter
from critbench.reports.outline import Excerpt, Outline, Section, figure, spend_line, with_interval
from critbench.reports.page import highlight
from critbench.reports.trial_wording import Json, p_value, shortened, trouble
from critbench.reports.wording import counted, label
from critbench.stats.estimate import ALPHA

MOST_DOTS = 1000
_STYLES = {"novelty": ".2f", "effectiveness": ".1f"}
_MARKS = {"corpus": "review", "habit": "habit"}
_METHOD = (
    "Novelty is the creativity index, from 0 to 8, averaged over a text's whole 100-word windows; it says what the "
    "reference corpus lacks, not what is good. Effectiveness is the number of the rubric's questions answered with "
    "yes, averaged over the judges, who did not know the arm. Repeats are averaged within their prompt, and arms "
    "are compared prompt by prompt. KS is the Kolmogorov-Smirnov distance between the two arms' scores. Each p is "
    "corrected for the number of arms (Holm), and a change is called clear when the t test's is under 0.05. "
    "Intervals are at 95%, uncorrected. These are the answers of model judges, not of people."
)


def sweep_outline(found: Json, lines: Sequence[Json] = ()) -> Outline:
    axes = [axis for axis in _STYLES if any(arm[axis]["n"] for arm in found["arms"])]
    sections = [
        _levels(found, axes, lines),
        *(_changes(found, axis) for axis in axes),
        *(_parts(found, part) for part in ("categories", "judges")),
        *(_material(arm, axes) for arm in found["arms"]),
    ]
    return Outline("Prompt sweep", list(_answers(found, axes)), sections, list(_notes(found)), _METHOD)


def _title(found: Json, axis: str) -> str:
    return "Novelty, of 8" if axis == "novelty" else f"Effectiveness, of {found['questions']}"


def _answers(found: Json, axes: Sequence[str]) -> Iterator[str]:
    if not axes:
        yield "No text was scored, so this sweep says nothing yet."
        return
    others = [arm for arm in found["arms"] if arm["name"] != found["baseline"]]
    yield (
        f"Changes are from the baseline, {found['baseline']}, with 95% intervals in brackets."
        if others
        else "There is one arm, so nothing is compared."
    )
    for arm in others:
        yield f"{arm['name']}: {'; '.join(_reading(arm[axis]['change'], axis) for axis in axes)}."
    link = found["correlation"]
    if link["value"] is not None:
        reading = "This trial cannot tell."
        if link["low"] is not None and not link["low"] <= 0 <= link["high"]:
            reading = "Yes." if link["value"] > 0 else "No, less."
        yield f"Were more novel texts more effective? {reading} The correlation is {with_interval(link, '+.2f')}."


def _reading(change: Json, axis: str) -> str:
    if change["p_corrected"] is None:
        return f"too few texts to compare {axis}"
    size = with_interval(change, f"+{_STYLES[axis]}")
    if change["p_corrected"] >= ALPHA:
        allowing = " once the number of arms is allowed for" * (change["p"] < ALPHA)
        return f"no clear change in {axis}{allowing}, {size}"
    return f"{'more' if change['value'] > 0 else 'less'} {'novel' if axis == 'novelty' else 'effective'}, {size}"


def _levels(found: Json, axes: Sequence[str], lines: Sequence[Json]) -> Section:
    both = len(axes) == len(_STYLES)
    header = ["Arm", "Texts", "Mean words", *(_title(found, axis) for axis in axes), *["Correlation"] * both]
    rows = [
        [
            arm["name"],
            arm["texts"],
            figure(arm["words"], ".0f"),
            *(with_interval(arm[axis], _STYLES[axis]) for axis in axes),
            *[with_interval(arm["correlation"], "+.2f")] * both,
        ]
        for arm in found["arms"]
    ]
    facts = []
    if bare := [arm["name"] for arm in found["arms"] if arm["writer"] and not arm["system"]]:
        facts.append(f"Written with no system prompt: {', '.join(bare)}.")
    if rubrics := found["rubrics"]:
        used = ", ".join(f"{name} for {counted(count, 'prompt')}" for name, count in rubrics.items())
        facts.append(f"Rubric: {used}.")
    if index := found["index"]:
        facts.append(f"Novelty counts verbatim {'and near matches' if index['embedding'] else 'matches only'}.")
    charts = [_plot(found, lines)] if both else []
    return Section("The arms", header, rows, range(1, len(header)), facts + spend_line(found), charts)


def _plot(found: Json, lines: Sequence[Json]) -> Markup:
    colours = {arm["name"]: number for number, arm in enumerate(found["arms"])}
    scored = [line for line in lines if line.get("novelty") is not None and line.get("effectiveness")]
    spots = [
        Spot("", line["novelty"], line["effectiveness"]["total"], colour=colours[line["arm"]])
        for line in Random(0).sample(scored, min(len(scored), MOST_DOTS))
    ]
    spots += [
        Spot(arm["name"], arm["novelty"]["value"], arm["effectiveness"]["value"], colour=colours[arm["name"]])
        for arm in found["arms"]
        if arm["novelty"]["n"] and arm["effectiveness"]["n"]
    ]
    top = 8 if any(spot.x > 7 for spot in spots) else None  # a fitted axis would run past the scale
    x = Axis(high=top, style="{:.2f}", title=_title(found, "novelty"))
    if top and all(spot.x == top for spot in spots):
        x = replace(x, low=0)
    y = Axis(style="{:.1f}", title=_title(found, "effectiveness"))
    return scatter("Each text, and each arm's mean", spots, x, y)


def _changes(found: Json, axis: str) -> Section:
    changes = {arm["name"]: arm[axis]["change"] for arm in found["arms"] if arm[axis]["change"]}
    style = f"+{_STYLES[axis]}"
    rows = [
        [
            name,
            change["test"],
            change["n"],
            with_interval(change, style),
            p_value(change["p_corrected"]),
            figure(change["ks"], ".2f"),
            p_value(change["ks_p_corrected"]),
        ]
        for name, change in changes.items()
    ]
    points = [
        Point(arm["name"], change["value"], change["low"], change["high"], colour=number)
        for number, arm in enumerate(found["arms"])
        if (change := arm[axis]["change"]) and change["n"]
    ]
    charts = [dots(f"Change in {axis}", points, Axis(style=f"{{:{style}}}"), reference=0)] if points else []
    header = ["Arm", "Test", "Prompts", "Change", "p", "KS", "KS p"]
    return Section(f"{label(axis)} against {found['baseline']}", header, rows, range(2, 7), charts=charts)


def _parts(found: Json, part: str) -> Section:
    names = list(dict.fromkeys(name for arm in found["arms"] for name in arm[part]))
    rows = [
        [arm["name"], *(with_interval(arm[part][name]) if name in arm[part] else "-" for name in names)]
        for arm in found["arms"]
        if len(names) > 1
    ]
    title, header = ("category", map(label, names)) if part == "categories" else ("judge", iter(names))
    return Section(f"Yeses by {title}", ["Arm", *header], rows, range(1, len(names) + 1))


def _notes(found: Json) -> Iterator[str]:
    if not found["panel"]:
        yield "No judge was asked, so this is novelty alone. It cannot say whether the work is any good."
    if not found["index"]:
        yield "No --index was given, so this is effectiveness alone. Adding one later costs no model call."
    yield from trouble(found, "text")
    for key, what in (
        ("without_novelty", "Under 100 words, so without a novelty score"),
        ("failed_answers", "Failed answers"),
    ):
        listed = ", ".join(f"{arm[key]:,} of {arm['name']}" for arm in found["arms"] if arm[key])
        if listed and (found["index"] or key == "failed_answers"):
            yield f"{what}: {listed}."
    for arm in found["arms"]:
        if not arm["paired"]:
            yield (
                f"The texts of {arm['name']} name none of the prompts, so they are judged without one and compared "
                "unpaired. A difference may come from their subjects."
            )


def _material(arm: Json, axes: Sequence[str]) -> Section:
    lines = []
    if habits := arm["habits"]:
        listed = ", ".join(f"“{each['phrase']}” ({each['prompts']})" for each in habits)
        lines.append(f"Phrases it repeats, and for how many prompts: {listed}.")
    lines += [
        f"Weak point ({each['rubric']}, {each['yes_rate']:.0%} yes): {each['question']}" for each in arm["weakest"]
    ]
    excerpts = [_example(example, axis, axes) for axis in axes for example in arm["examples"][axis]]
    return Section(f"For the next prompt: {arm['name']}", lines=lines, excerpts=excerpts, page_only=True)


def _example(example: Json, axis: str, axes: Sequence[str]) -> Excerpt:
    marks = [(each["start"], each["end"], _MARKS[each["kind"]]) for each in example["worn"]]
    key = " (marked: amber is in the corpus, blue is this arm's habit)" if marks else ""
    texts = {f"Text{key}": highlight(example["text"], marks)} | {
        title: text
        for title, text in {
            "Prompt": example["prompt"],
            "Answered with no": "\n\n".join(f"{no['question']}\n→ {no['reason']}" for no in example["failed"]),
        }.items()
        if text
    }
    scores = ", ".join(f"{each} {figure(example[each], _STYLES[each])}" for each in axes)
    return Excerpt(f"{label(example['rank'])} in {axis} · {shortened(example['task_id'])} · {scores}", texts)
