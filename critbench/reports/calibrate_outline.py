"""A calibration, laid out."""

from collections.abc import Iterator
from typing import Any

from critbench.reports.charts import Axis, Point, dots
from critbench.reports.outline import Outline, Section, figure

Json = dict[str, Any]
_METHOD = (
    "Kappa is agreement with the people's majority beyond chance: 0 is guessing and 1 is perfect. The baseline "
    "answers each criterion with its mean human rating in the other groups, rounded. Intervals are 95%, from "
    "leaving out one group at a time. Verdicts are corrected for the number of judges (Holm)."
)


def calibrate_outline(found: Json) -> Outline:
    people, measure, judges = found["human_agreement"], found["measure"], found["judges"]
    ranked = dict(sorted(judges.items(), key=lambda entry: -(entry[1][measure] or 0)))
    panel = {"Panel (majority)": found["panel"]} if len(judges) > 1 else {}
    raters = {**ranked, **panel, "Baseline (no judge)": found["baseline"]}
    points = [Point(name, each[measure], *each["interval"] or ()) for name, each in raters.items()]
    rows = [
        [
            point.label,
            figure(point.value, ".3f"),
            "-" if point.low is None else f"{point.low:.2f} to {point.high:.2f}",
            figure(each["agreement"], ".0%"),
            figure(each["leniency"], "+.2f"),
            f"{each['ratings']:,}",
            each.get("against_baseline", {}).get("verdict", ""),
        ]
        for point, each in zip(points, raters.values(), strict=True)
    ]
    kappa = measure.replace("_", " ").capitalize()
    fleiss, alpha = (figure(people[name], ".3f") for name in ("fleiss_kappa", "krippendorff_alpha"))
    agreement = (
        f"On the {people['questions']:,} that two or more rated, Fleiss' kappa is {fleiss} "
        f"and Krippendorff's alpha is {alpha}."
    )
    counts = "People: {raters}. Items: {items:,}. Groups: {groups:,}. Questions rated: {questions:,}.".format(
        **people | found
    )
    sections = [
        Section("The people", lines=[counts, *[agreement] * bool(people["questions"])]),
        Section(
            "Against the people's majority",
            ["Rater", kappa, "95% interval", "Same rating", "Kinder by", "Questions", "Against the baseline"],
            rows,
            range(1, 6),
            charts=[
                dots(f"{kappa}; the line is the baseline", points, Axis(style="{:.2f}"), found["baseline"][measure])
            ],
        ),
    ]
    return Outline("Judges against people", found["conclusion"], sections, list(_notes(found)), _METHOD)


def _notes(found: Json) -> Iterator[str]:
    if found["blank"]:
        yield f"Rows left out for having no score: {found['blank']:,}."
    if found["judges"] and found["unjudged"]:
        yield f"Questions that no judge rated: {found['unjudged']:,}. Check that their names are spelt alike."
    if found["split_evenly"]:
        yield f"Questions left out because the people split evenly: {found['split_evenly']:,}."
    if len({each["ratings"] for each in found["judges"].values()}) > 1:
        yield "The judges did not all answer the same questions. Each is held to the baseline on its own."
