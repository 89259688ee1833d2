"""`critbench audit`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from critbench.cli.findings import exit_if_unfinished, present
from critbench.cli.models import CallOptions, JudgeOptions, grouped
from critbench.cli.options import EXIT_CODES, Json, Out


@grouped
def command(
    *,
    transcript: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Good work of your own. Repeatable. Default: bundled samples.")
    ] = None,
    scenario: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Each transcript's scenario, or a bundled id. Repeatable.")
    ] = None,
    tier: Annotated[list[str] | None, Option(metavar="N", help="Only this tier's samples. Repeatable.")] = None,
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help="The most transcripts. Default: 6 samples with judges, else all.")
    ] = None,
    strict: Annotated[bool, Option("--strict", help="Exit 1 if a grader fails, and 3 if one is not cleared.")] = False,
    out: Out = None,
    as_json: Json = False,
    judging: JudgeOptions,
    calls: CallOptions,
) -> None:
    """Test the judges with planted flaws and cheap tricks.

    With no --judge or --panel, tests the deterministic path. The same command resumes an interrupted audit.
    """
    from critbench.cli.progress import watch
    from critbench.grading.scorer import Scorer
    from critbench.reports.audit_outline import audit_outline
    from critbench.reports.terminal import note
    from critbench.studies.audit.api import Audit
    from critbench.studies.spending import Spending

    config = calls.config(judging)
    judges = judging.chosen(config, by_default=False)
    planned = Audit.of(Scorer(config), judges, transcript or (), scenario or (), tier or (), limit)
    calls.approve(planned.plan, as_json, spends=bool(judges))
    found = planned.carry_out(Spending(calls.settings, config.prices, out, note, watch))
    present(found, audit_outline, as_json)
    if not (strict and found["verdict"] == "fail"):  # no further trial can clear a grader that has failed
        exit_if_unfinished(found)
    raise typer.Exit(EXIT_CODES[found["verdict"]] if strict else 0)
