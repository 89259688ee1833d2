"""`critbench run`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from critbench.cli.models import CallOptions, JudgeOptions, WriterOptions, grouped
from critbench.cli.options import Exact, Index, Json, MinScore, Out, Seed
from critbench.cli.streams import prints_to_stderr


@grouped
def command(
    scenarios: Annotated[
        list[Path] | None, Argument(help="Scenario files, folders or bundled ids. Default: all the bundled ones.")
    ] = None,
    *,
    tier: Annotated[list[str] | None, Option(metavar="N", help="Only this tier, 0 to 3. Repeatable.")] = None,
    model: Annotated[
        list[str] | None, Option("--model", metavar="MODEL", help="A litellm id to test. Repeatable.")
    ] = None,
    agent: Annotated[
        list[str] | None, Option(metavar="SPEC", help="Your agent: module:function, a URL or a command. Repeatable.")
    ] = None,
    client_model: Annotated[str | None, Option(metavar="MODEL", help="Have a model play the client.")] = None,
    repeats: Annotated[int, Option(min=1, help="How many times to play each scenario.")] = 1,
    seed: Seed = 0,
    out: Out = None,
    min_score: MinScore = None,
    index: Index = None,
    exact: Exact = False,
    as_json: Json = False,
    writing: WriterOptions,
    judging: JudgeOptions,
    calls: CallOptions,
) -> None:
    """Play scenarios, record them and score them.

    With no --model or --agent, replays recorded samples offline. The same command resumes an interrupted run.
    """
    from critbench.benchmarking import carry_out
    from critbench.cli.progress import resume_hint, watch
    from critbench.grading.scorer import Scorer
    from critbench.reports.score_terminal import show_run
    from critbench.reports.terminal import note, print_json
    from critbench.running.agents import Agent, ModelAgent, load_agent
    from critbench.running.engine import Run
    from critbench.running.estimate import estimate_run
    from critbench.running.selection import select_scenarios
    from critbench.scoring import open_index

    config = calls.config(judging, writing)
    chosen = select_scenarios(scenarios or [], tier or [])
    models = model or ([config.default_model] if calls.dry_run and not agent else [])
    agents: list[Agent] = [ModelAgent(name, config.writer) for name in models]
    with prints_to_stderr():
        agents += map(load_agent, agent or [])
    judges = judging.chosen(config, by_default=bool(agents) and calls.base_url is None)
    # A dry run needs no key, but the run that it prices will have one, and so the panel.
    if calls.dry_run and not (judges or judging.no_judges or calls.base_url):
        judges = config.judges if any(name.startswith("openrouter/") for name in models) else []
    scorer = Scorer(config, probe=open_index(index, exact))
    planned = Run(chosen, agents, scorer, judges, calls.settings, repeats, seed, client_model, index)
    calls.approve(lambda: estimate_run(planned), as_json, spends=bool(planned.models))
    if not agents:
        note("This is a replay of recorded, model-written samples. No model is being tested.")

    summary = carry_out(planned, out, note, watch)
    (print_json if as_json else show_run)(summary)
    if summary["stopped"]:
        note(f"Stopped. {summary['stopped']}")
    if summary["complete"] < summary["conversations"]:
        note(resume_hint(summary["out"]))
    if not agents:
        note(
            f"For a live run, set OPENROUTER_API_KEY and run:\n  critbench run --tier 0 --model {config.default_model}"
        )
    raise typer.Exit(_exit_code(summary, min_score, "judges" if judges else "deterministic"))


def _exit_code(summary: dict[str, Any], min_score: float | None, method: str) -> int:
    from critbench.reports.terminal import note, percent

    # A floor set for judges' scores says nothing of those that fell back to the rules.
    scores = [(agent["model"], agent["overall_percentage"]) for agent in summary["agents"] if agent["method"] == method]
    if min_score is not None and not summary["stopped"]:
        if under := [f"{name} ({percent(score)})" for name, score in scores if score is not None and score < min_score]:
            note(f"Under the minimum score of {min_score:g}%: {', '.join(under)}.")
            return 1
        if any(score is None for _, score in scores):
            note("--min-score could not be checked, since no conversation has a whole score.")
            return 3
    return 0 if summary["complete"] == summary["conversations"] else 3
