"""`critbench compare`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from critbench.cli.findings import Page, present
from critbench.cli.options import Json
from critbench.errors import InputError


def command(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Folders that `critbench run` wrote.")],
    baseline: Annotated[
        str | None,
        Option(metavar="RUN_OR_AGENT", help="What the others are held against. Default: each agent's run before."),
    ] = None,
    fail_on_regression: Annotated[
        bool,
        Option("--fail-on-regression", help="Exit 1 if clearly worse than the baseline, 3 if that cannot be told."),
    ] = False,
    page: Page = None,
    as_json: Json = False,
) -> None:
    """Rank agents, with intervals, and test their differences."""
    from critbench.reports.compare_outline import compare_outline
    from critbench.reports.terminal import note
    from critbench.studies.compare.api import compare

    comparison = compare(runs, baseline=baseline)
    if fail_on_regression and all(each["kind"] != "change" for each in comparison["differences"]):
        raise InputError(
            "--fail-on-regression has nothing to check. Name an earlier and a later run of one agent, "
            "or say which run or agent is the --baseline."
        )
    present(comparison, compare_outline, as_json, page)
    if fail_on_regression and comparison["regression"]:
        note("Regression: the score is clearly worse than the baseline's.")
        raise typer.Exit(1)
    if fail_on_regression and comparison["regression"] is None:
        note("A regression cannot be ruled out: results are missing or too few, or a note says why.")
        raise typer.Exit(3)
