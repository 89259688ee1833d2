"""`critbench novelty`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from critbench.cli.index import Cluster, Columns, Exclude
from critbench.cli.options import EXIT_CODES, Exact, Json


def command(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Files or folders to measure; - is stdin.")],
    index: Annotated[Path, Option(metavar="DIR", help="The reference index, from `critbench index`.")],
    exact: Exact = False,
    windows: Annotated[
        bool, Option("--windows", help="Score 100-word windows, to compare texts of different lengths.")
    ] = False,
    threshold: Annotated[
        float | None, Option(metavar="COSINE", help="How close a near match is, 0.7 to 1. Default: 0.85.")
    ] = None,
    exclude_self: Annotated[
        bool, Option("--exclude-self", help="A text that is in the index does not match itself.")
    ] = False,
    exclude_sources: Annotated[
        list[str] | None,
        Option("--exclude-source", metavar="GLOB", help="Match nothing in these indexed documents. Repeats."),
    ] = None,
    columns: Columns = None,
    exclude: Exclude = None,
    html: Annotated[
        Path | None, Option("--html", "--report", metavar="FILE", help="Write a page with the matches marked.")
    ] = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Measure how much of a text is in a reference corpus."""
    from critbench.files.documents.plain import read_stdin
    from critbench.novelty.definition import DEFAULT_THRESHOLD
    from critbench.novelty.index import open_index
    from critbench.novelty.measuring import measure_inputs
    from critbench.novelty.texts import Text
    from critbench.reports.novelty_page import refuse_overwriting, write_novelty_page
    from critbench.reports.novelty_terminal import note_left_out, show_measured
    from critbench.reports.terminal import note, print_json

    if html:
        refuse_overwriting(html)
    opened = open_index(index)
    if not exact and not opened.manifest.table:
        note(f"{index} has no embedding, so only verbatim matches count. To add one, index again without --exact.")
    measured = measure_inputs(
        [Text("stdin", read_stdin()) if str(path) == "-" else path for path in paths],
        opened,
        [*(exclude or ()), *([str(html.absolute())] if html else ())],
        columns or (),
        exact=exact,
        windows=windows,
        threshold=DEFAULT_THRESHOLD if threshold is None else threshold,
        exclude_self=exclude_self,
        exclude_sources=exclude_sources or (),
        cluster=cluster,
    )
    note_left_out(measured.skipped, measured.unread)
    if html:
        write_novelty_page(html, measured)
        note(f"Report: {html}")
    print_json(measured.to_dict()) if as_json else show_measured(measured)
    raise typer.Exit(EXIT_CODES["review" if measured.unread else "pass"])
