"""`critbench duel`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from critbench.cli.models import CallOptions, JudgeOptions, WriterOptions, grouped
from critbench.cli.options import Json, Out
from critbench.cli.trials import Limit, Repeats, hold_trial, trial_judges
from critbench.errors import InputError


@grouped
def command(
    tasks: Annotated[
        Path | None, Argument(help="A table of task_id, category and prompt. Default: the 80 bundled tasks.")
    ] = None,
    *,
    model: Annotated[str | None, Option("--model", metavar="MODEL", help="The writer, as a litellm id.")] = None,
    agent: Annotated[
        str | None, Option(metavar="SPEC", help="Your agent as the writer: module:function, a URL or a command.")
    ] = None,
    skill: Annotated[
        Path | None, Option(metavar="FILE", help="The system prompt on trial. Default: the Creative skill.")
    ] = None,
    no_skill: Annotated[bool, Option("--no-skill", help="Compare two writers, with no skill.")] = False,
    baseline_model: Annotated[str | None, Option(metavar="MODEL", help="Another model for the baseline.")] = None,
    baseline_agent: Annotated[str | None, Option(metavar="SPEC", help="Another agent for the baseline.")] = None,
    baseline_skill: Annotated[
        Path | None, Option(metavar="FILE", help="The baseline's system prompt. Default: none.")
    ] = None,
    repeats: Repeats = 1,
    limit: Limit = None,
    out: Out = None,
    as_json: Json = False,
    writing: WriterOptions,
    judging: JudgeOptions,
    calls: CallOptions,
) -> None:
    """Try a skill or system prompt against a baseline, blind.

    Judges see each pair of answers in both orders. The same command resumes an interrupted duel.
    """
    from critbench.reports.duel_outline import duel_outline
    from critbench.studies.duel.api import DEFAULT_SKILL, duel_arms, duel_tasks
    from critbench.studies.duel.trial import Duel
    from critbench.studies.trials.arms import choose_writer

    if skill and no_skill:
        raise InputError("--skill cannot go with --no-skill. Leave one out.")
    config, chosen = calls.config(judging, writing), duel_tasks(tasks, limit)
    if calls.dry_run and not (model or agent):
        model = config.default_model
    with redirect_stdout(sys.stderr):
        writer = choose_writer(config, model, agent)
        rival = choose_writer(config, baseline_model, baseline_agent, "baseline-")
    arms = duel_arms(writer, None if no_skill else skill or DEFAULT_SKILL, rival, baseline_skill)
    trial = Duel(chosen, arms, trial_judges(judging, calls, config), config, calls.settings, repeats)
    hold_trial(trial, out, calls, as_json, duel_outline)
