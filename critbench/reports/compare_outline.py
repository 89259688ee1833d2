"""A comparison, laid out."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from critbench.model.vocabulary import DIMENSIONS
from critbench.reports.charts import Axis, Point, Series, dots, lines
from critbench.reports.outline import Outline, Section, figure, with_interval
from critbench.reports.terminal import dollars

Json = dict[str, Any]
MOST_IN_DETAIL = 3  # with more pairs than this, the terminal leaves the tables by dimension to the page
_METHOD = (
    "Repeats are averaged within their scenario, and every interval is a 95% interval over scenarios. "
    "Differences are paired by scenario and tested with Student's t. Verdicts are corrected for the number of "
    "comparisons (Holm); intervals are not. An autofail scores 0 overall, and leaves the dimensions as graded."
)


def compare_outline(comparison: Json) -> Outline:
    board, found = comparison["leaderboard"], comparison["differences"]
    leading = [each for each in found if each["kind"] != "history"]
    brief = len(leading) > MOST_IN_DETAIL
    superseded = {label for labels in comparison["trends"].values() for label in labels[:-1]}
    paired = {each[side] for each in leading for side in ("agent", "against")}
    in_play = [row for row in board if row["label"] in paired or row["label"] not in superseded]
    newest = [row["label"] for row in board if row["label"] not in superseded]
    neighbours = [set(pair) for pair in pairwise(newest)]
    ranks = {row["label"]: place for place, row in enumerate(board)}
    stated = [
        each
        for each in leading
        if not brief or each["kind"] == "change" or {each["agent"], each["against"]} in neighbours
    ]
    conclusion = [each["summary"] for each in sorted(stated, key=lambda each: ranks[each["agent"]])]
    sections = [
        _leaderboard(comparison),
        _dimensions(in_play),
        *_trends(comparison),
        *([_all_pairs(leading)] if brief else []),
        *(_pair(each, brief) for each in stated),
        _scenarios(comparison["scenarios"], in_play),
    ]
    judges = f" Judges: {', '.join(comparison['judges'])}." if comparison["judges"] else ""
    return Outline(
        "Comparison",
        conclusion or ["One agent in one run, so there is no difference to test."],
        sections,
        comparison["notes"],
        _METHOD + judges,
    )


def _point(label: str, found: Json, note: str = "") -> Point:
    return Point(label, found["value"], found["low"], found["high"], note)


def _score(row: Json) -> str:
    return figure(row["score"]["value"]) + (" or more" if row["score_is_floor"] else "")


def _range(row: Json) -> str:
    if row["score_is_floor"]:
        return "or more"
    return "-" if row["score"]["low"] is None else "{low:.0f} to {high:.0f}".format(**row["score"])


def _leaderboard(comparison: Json) -> Section:
    board = comparison["leaderboard"]
    rows = [
        [
            row["rank"],
            row["label"],
            figure(row["score"]["value"]),
            _range(row),
            figure(row["autofail_rate"]["value"], ".0%"),
            "{complete}/{planned}".format(**row["coverage"]),
            dollars(row["cost"]),
            figure(row["seconds"]),
        ]
        for row in board
    ]
    points = [_point(row["label"], row["score"], "or more" * row["score_is_floor"]) for row in board]
    return Section(
        "Leaderboard",
        ["#", "Agent", "Score", "Interval", "Autofail", "Scored", "Cost", "Secs"],
        rows,
        range(2, 8),
        [
            f"Scenarios: {len(comparison['scenarios'])}. Intervals are 95%, and allow for autofails not yet seen. "
            "Cost and time are for one conversation."
        ],
        charts=[dots("Overall score", points, Axis(0, 100, "{:.1f}"))],
    )


def _dimensions(board: list[Json]) -> Section:
    names = [name for name in DIMENSIONS if any(name in row["dimensions"] for row in board)]
    rows = [[row["label"], *(figure(row["dimensions"].get(name, {}).get("value")) for name in names)] for row in board]
    header = ["Agent", *(name.capitalize() for name in names)]
    if len(board) < len(names):  # the narrower way round
        header, *rows = map(list, zip(["", *header[1:]], *rows, strict=True))
    return Section("By dimension, of the conversations that were scored", header, rows, range(1, len(header)))


def _trends(comparison: Json) -> Iterator[Section]:
    by_label = {row["label"]: row for row in comparison["leaderboard"]}
    pairs = {(each["agent"], each["against"]): each for each in comparison["differences"]}
    for agent, labels in comparison["trends"].items():
        past = [by_label[label] for label in labels]
        rows = [
            [number, row["run"], row["created"][:16].replace("T", " "), _score(row)]
            + ([with_interval(step, "+.1f"), step["verdict"]] if step else ["", ""])
            for number, (row, before) in enumerate(zip(past, [None, *labels], strict=False), 1)
            for step in [pairs.get((row["label"], before))]
        ]
        points = [
            _point(str(number), row["score"], "or more" * row["score_is_floor"]) for number, row in enumerate(past, 1)
        ]
        overall = pairs.get((labels[-1], labels[0])) if len(labels) > 2 else None
        yield Section(
            f"{agent} over time",
            ["#", "Run", "Made (UTC)", "Score", "Change", "Verdict"],
            rows,
            (3, 4),
            [f"Since the first run: {overall['summary']}"] if overall else [],
            [lines("Overall score", [Series(agent, points)], Axis(0, 100, "{:.1f}", "Run, oldest first"))],
        )


def _all_pairs(pairs: list[Json]) -> Section:
    rows = [[each["agent"], each["against"], with_interval(each, "+.1f"), each["verdict"]] for each in pairs]
    return Section("Every pair", ["Agent", "Against", "Difference (95% interval)", "Verdict"], rows, [2])


def _pair(found: Json, page_only: bool) -> Section:
    figures = {"overall": found, **found["dimensions"]}
    rows = [[name, with_interval(each, "+.1f"), each["n"], each["verdict"]] for name, each in figures.items()]
    points = [_point(name, each) for name, each in figures.items()]
    autofails = found["new_autofails"]
    corrected = any(
        each["verdict"] == "no clear difference" and each["low"] * each["high"] > 0 for each in figures.values()
    )
    return Section(
        f"{found['agent']} against {found['against']}",
        ["", "Difference (95% interval)", "Scenarios", "Verdict"],
        rows,
        (1, 2),
        [f"Only {found['agent']} autofails: {', '.join(autofails)}."] * bool(autofails)
        + ["Where an interval clears zero without a verdict, it could be chance among this many tests."] * corrected,
        [dots("Points ahead or behind", points, Axis(style="{:+.1f}"), reference=0)],
        page_only=page_only,
    )


def _scenarios(scenarios: list[str], board: list[Json]) -> Section:
    rows = [[name, *(figure(row["by_scenario"].get(name)) for row in board)] for name in scenarios]
    header = ["Scenario", *(row["label"] for row in board)]
    return Section("By scenario", header, rows, range(1, len(header)), page_only=True)
