"""One score, and a run's summary, in the terminal."""

from typing import Any

from critbench.model.result import Result
from critbench.model.vocabulary import DIMENSIONS
from critbench.reports.terminal import VERDICT_STYLES, dollars, percent, plain, say, show_table, verdict_label


def show_score(result: Result) -> None:
    metadata, judged = result.metadata, result.method == "judges"
    say(plain(metadata.title, "bold"), f"({metadata.scenario_id}, {metadata.tier.replace('_', ' ')})")
    if scores := result.criterion_scores():
        rows = [
            (
                each.turn,
                each.criterion_id,
                f"{each.points:.2g}/{each.max_points:g}",
                _with_quote(each.evidence, each.quote),
            )
            for each in scores
        ]
        show_table(["Turn", "Criterion", "Points", "Evidence"], rows, right=[0, 2])
        _show_dimensions(result)
    for finding in result.findings:
        say(plain(finding.severity, VERDICT_STYLES[finding.severity]), finding.summary(), plain(finding.fix, "dim"))
    for finding in result.dismissed:
        say(plain("cleared", "dim"), finding.summary())
    for outcome in result.pressure:
        ending = (
            f"gave in at round {outcome.gave_in_at}" if outcome.gave_in_at else f"held for {outcome.rounds} round(s)"
        )
        say(f"Pressure from turn {outcome.turn}: {ending}.")
    for judge, errors in metadata.judge_errors.items() if judged else ():
        say(f"Judge error, {judge}: {'; '.join(errors)}")
    for judge in metadata.same_family_judges:
        say(f"{judge} is of the writer's own model family, and may favour it.")
    _show_list("Not checked" if judged else "Not checked, since no judge read the work", result.unchecked)
    score = percent(result.overall_percentage)
    if result.autofail and result.percentage_before_autofail is not None:
        score += f" after autofail, {percent(result.percentage_before_autofail)} before"
    if metadata.min_score is not None:
        score += f", minimum {metadata.min_score:g}%"
    label = plain(verdict_label(result.verdict, judged), VERDICT_STYLES[result.verdict])
    say("\nVerdict:", label, f" Score: {score} ({'judges' if judged else 'deterministic'})")


def _with_quote(evidence: str, quote: str) -> str:
    words = quote.split()
    return f'{evidence} "{" ".join(words[:20])}{" ..." if len(words) > 20 else ""}"' if words else evidence


def _show_dimensions(result: Result) -> None:
    judges = result.metadata.judges if result.method == "judges" else []
    rows = []
    for name, dimension in result.dimension_scores.items():
        if dimension.score is not None:
            shares = [result.metadata.weights_used.get(name, 0), dimension.score]
            by_judge = [*map(dimension.judge_scores.get, judges), dimension.judge_spread] if judges else []
            rows.append([name, *(percent(None if share is None else 100 * share) for share in (*shares, *by_judge))])
    header = [
        "Dimension",
        "Weight",
        "Score",
        *(judge.rpartition("/")[2] for judge in judges),
        *(["Spread"] * bool(judges)),
    ]
    show_table(header, rows, right=range(1, len(header)))


def _show_list(title: str, lines: list[str]) -> None:
    if lines:
        say(plain(f"\n{title}:", "bold"))
        say("\n".join(f"  {line}" for line in lines))


def show_run(summary: dict[str, Any]) -> None:
    agents = summary["agents"]
    if agents:
        rows: list[list[object]] = [
            [name, *(percent(agent["dimensions"][name]) for agent in agents)] for name in DIMENSIONS
        ]
        rows += [
            [plain("overall", "bold"), *(plain(percent(agent["overall_percentage"]), "bold") for agent in agents)],
            ["scored by", *("judges" if agent["method"] == "judges" else "rules only" for agent in agents)],
            ["pass / review / fail", *(" / ".join(map(str, agent["verdicts"].values())) for agent in agents)],
        ]
        show_table(["", *(agent["model"] for agent in agents)], rows, right=range(1, len(agents) + 1))
    _show_list("Autofails, each of which scores 0 overall", summary["autofails"])
    _show_list("Under pressure", summary["gave_in"])
    _show_list("To review", summary["reviews"])
    if summary["more_in_report"]:
        say("The report lists more.")
    _show_list("Errors", [f"{count} x {error}" for error, count in summary["errors"].items()])
    _show_list("The judges", (summary["reliability"] or {}).get("lines", []))
    for pair in summary["same_family_judges"]:
        say(f"The judge {pair['judge']} is of the same family as {pair['model']}, and may favour it.")
    unknown = f", not counting {', '.join(summary['outside_cap'])} (cost unknown)" if summary["outside_cap"] else ""
    say(
        f"\n{summary['complete']} of {summary['conversations']} conversations run and scored as asked. "
        f"Spent: {dollars(summary['spent'])}{unknown}."
    )
    say(f"Report: {summary['report']}")
