"""`critbench export`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from critbench.cli.options import Json, Seed
from critbench.errors import InputError


def command(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Folders that `critbench run` wrote.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="A .csv, .tsv or .xlsx file. Default: in the first run's folder.")
    ] = None,
    by: Annotated[
        str | None, Option(metavar="LEVEL", help="A row a conversation (default), dimension, criterion or judge.")
    ] = None,
    blind: Annotated[
        bool, Option("--blind", help="Write a sheet for a person to rate, for `critbench calibrate`.")
    ] = False,
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help="The most conversations on a blind sheet. Default: 20.")
    ] = None,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Write a run's results as a table, or as a blind sheet to rate."""
    from critbench.reports.terminal import print_json, say
    from critbench.studies.calibrate.sheet import export_blind_sheet
    from critbench.studies.export import export_results

    if by if blind else limit:
        raise InputError("--by is for results, and --limit for a --blind sheet. Leave one out.")
    if blind:
        written = export_blind_sheet(runs, out, limit=limit, seed=seed)
        sources = [word for run in runs for word in ("--run", str(run))]
        message = (
            "Wrote {out}. Conversations: {conversations}. Questions: {questions}.\n".format(**written)
            + "Give each rater a copy. When it is filled in, run:\n  "
            + shlex.join(["critbench", "calibrate", written["out"], *sources])
        )
    else:
        written = export_results(runs, out, by=by or "conversation")
        message = "Wrote {out}. Rows: {rows:,}.".format(**written)
    (print_json if as_json else say)(written if as_json else message)
