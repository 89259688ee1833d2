"""`critbench sweep`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from critbench.cli.models import CallOptions, JudgeOptions, WriterOptions, grouped
from critbench.cli.options import Exact, Json, Out
from critbench.cli.trials import Limit, Repeats, hold_trial, trial_judges
from critbench.errors import InputError


@grouped
def command(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="[PROMPTS]", help="A table of writing prompts. Default: the 30 bundled ones."),
    ] = None,
    *,
    system: Annotated[
        list[Path] | None,
        Option(metavar="FILE...", help="System prompts, or a folder of them. Default: the bundled ladder."),
    ] = None,
    model: Annotated[
        list[str] | None, Option("--model", metavar="MODEL", help="A writer, as a litellm id. Repeatable.")
    ] = None,
    agent: Annotated[
        list[str] | None, Option(metavar="SPEC", help="Your agent as a writer: module:function, a URL or a command.")
    ] = None,
    texts: Annotated[
        list[Path] | None, Option(metavar="PATH", help="An arm of ready-made texts: a table or a folder. Repeatable.")
    ] = None,
    baseline: Annotated[str | None, Option(metavar="ARM", help="The arm to compare with. Default: the first.")] = None,
    rubric: Annotated[
        str | None,
        Option(metavar="NAME|FILE", help="story, advertising, or your own. Default: chosen for each prompt."),
    ] = None,
    index: Annotated[Path | None, Option(metavar="DIR", help="A reference index, to score novelty.")] = None,
    exact: Exact = False,
    repeats: Repeats = 1,
    limit: Limit = None,
    out: Out = None,
    as_json: Json = False,
    writing: WriterOptions,
    judging: JudgeOptions,
    calls: CallOptions,
) -> None:
    """Compare system prompts by novelty and effectiveness.

    Every arm answers every prompt. The same command resumes an interrupted sweep.
    """
    from critbench.reports.sweep_outline import sweep_outline
    from critbench.studies.sweep.api import Design

    config = calls.config(judging, writing)
    prompts, systems = _sorted_out(paths or [], system or [])
    models = model or ([config.default_model] if calls.dry_run and not (agent or texts) else [])
    design = Design(prompts, systems, models, agent or [], texts or [], baseline, rubric, index, exact, limit)
    judges = trial_judges(judging, calls, config)
    with redirect_stdout(sys.stderr):
        trial = design.trial(judges, config, calls.settings, repeats)
    hold_trial(trial, out, calls, as_json, sweep_outline)


def _sorted_out(paths: list[Path], systems: list[Path]) -> tuple[Path | None, list[Path]]:
    """`--system a.md b.md`, as a shell's `*` gives it, leaves b.md among the arguments."""
    from critbench.cli.app import typed_arguments as typed
    from critbench.files.documents import SPREADSHEETS
    from critbench.files.sheets import JSON_LINES

    start = next((at for at, word in enumerate(typed) if word.partition("=")[0] == "--system"), len(typed))
    later = set(map(Path, typed[start:]))
    more = [path for path in paths if path in later and path.suffix.lower() not in SPREADSHEETS + JSON_LINES]
    prompts = [path for path in paths if path not in more]
    if len(prompts) > 1:
        raise InputError(f"{prompts[1]}: a sweep takes one file of prompts. Is --system or --texts missing?")
    return next(iter(prompts), None), [*systems, *more]
