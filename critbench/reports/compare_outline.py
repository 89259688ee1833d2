"""A comparison, laid out."""

from collections.abc import Iterator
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
    # Steps in a history are in the trend's table; its last pair is the newest run against the first.
    leading = [each for each in found if each["kind"] != "history"]
    brief = len(leading) > MOST_IN_DETAIL
    ranks = {row["label"]: place for place, row in enumerate(board)}
    stated = [
        each
        for each in leading
        if not brief or each["kind"] == "change" or abs(ranks[each["agent"]] - ranks[each["against"]]) == 1
    ]
    conclusion = [each["summary"] for each in sorted(stated, key=lambda each: ranks[each["agent"]])]
    sections = [
        _leaderboard(comparison),
        _dimensions(board),
        *_trends(comparison),
        *([_all_pairs(leading)] if brief else []),
        *(_pair(each, brief) for each in stated),
        _scenarios(comparison),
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
    return ("at least " if row["score_is_floor"] else "") + with_interval(row["score"])


def _leaderboard(comparison: Json) -> Section:
    board = comparison["leaderboard"]
    rows = [
        [
            row["rank"],
            row["label"],
            _score(row),
            figure(row["autofail_rate"]["value"], ".0%"),
            "{complete}/{planned}".format(**row["coverage"]),
            dollars(row["cost"]),
            figure(row["seconds"]),
        ]
        for row in board
    ]
    points = [_point(row["label"], row["score"], "at least" * row["score_is_floor"]) for row in board]
    return Section(
        f"Leaderboard (scenarios: {len(comparison['scenarios'])}; cost and seconds are for one conversation)",
        ["#", "Agent", "Score (95% interval)", "Autofail", "Scored", "Cost", "Seconds"],
        rows,
        range(2, 7),
        charts=[dots("Overall score", points, Axis(0, 100, "{:.1f}"))],
    )


def _dimensions(board: list[Json]) -> Section:
    names = [name for name in DIMENSIONS if any(name in row["dimensions"] for row in board)]
    rows = [
        [row["label"], *(figure(row["dimensions"].get(name, {}).get("value")) for name in names)]
        for row in board
    ]
    header = ["Agent", *(name.capitalize() for name in names)]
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
            _point(str(number), row["score"], "at least" * row["score_is_floor"])
            for number, row in enumerate(past, 1)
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
    return Section(
        f"{found['agent']} against {found['against']}",
        ["", "Difference (95% interval)", "Scenarios", "Verdict"],
        rows,
        (1, 2),
        [f"Only {found['agent']} autofails: {', '.join(autofails)}."] if autofails else [],
        [dots("Points ahead or behind", points, Axis(style="{:+.1f}"), reference=0)],
        page_only=page_only,
    )


def _scenarios(comparison: Json) -> Section:
    board = comparison["leaderboard"]
    rows = [
        [name, *(figure(row["by_scenario"].get(name)) for row in board)] for name in comparison["scenarios"]
    ]
    header = ["Scenario", *(row["label"] for row in board)]
    return Section("By scenario", header, rows, range(1, len(header)), page_only=True)
