"""`critbench calibrate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from critbench.cli.findings import Page, present
from critbench.cli.options import Json


def command(
    ratings: Annotated[
        list[Path],
        Argument(
            metavar="RATINGS...", help="Tables of item, group, criterion, rater, kind and score, or blind sheets."
        ),
    ],
    run: Annotated[
        list[Path] | None, Option(metavar="DIR", help="The run that a blind sheet came from. Repeatable.")
    ] = None,
    page: Page = None,
    as_json: Json = False,
) -> None:
    """Check judges against people's ratings.

    `critbench export RUN --blind` writes a sheet for a person to fill in.
    """
    from critbench.reports.calibrate_outline import calibrate_outline
    from critbench.studies.calibrate.api import calibrate

    present(calibrate(ratings, run=run or ()), calibrate_outline, as_json, page)
