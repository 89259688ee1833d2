"""`critbench score`."""

from pathlib import Path
from typing import Annotated

import typer

from critbench.cli.options import EXIT_CODES


def command(transcript: Annotated[Path, typer.Option()], scenario: Annotated[Path, typer.Option()]) -> None:
    """Score one transcript."""
    from critbench.reports.terminal import print_json
    from critbench.scoring import score

    result = score(transcript, scenario)
    print_json(result)
    raise typer.Exit(EXIT_CODES[result["verdict"]])
