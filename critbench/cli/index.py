"""`critbench index`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from critbench.cli.options import EXIT_CODES, Exact, Json

Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Work by shard on this Dask scheduler.")]
Columns = Annotated[
    list[str] | None,
    Option("--column", metavar="NAME", help="The spreadsheet column or JSON key that holds the text. Repeats."),
]
Exclude = Annotated[list[str] | None, Option(metavar="GLOB", help="Do not read these files. Repeats.")]


def command(
    corpus: Annotated[list[Path], Argument(metavar="CORPUS...", help="Documents, JSON Lines files, or folders.")],
    out: Annotated[Path, Option(metavar="DIR", help="The index to write, or to add to.")],
    exact: Exact = False,
    embedding: Annotated[
        str | None, Option(metavar="MODEL", help="A Hugging Face name or a folder. Default: all-MiniLM-L6-v2.")
    ] = None,
    columns: Columns = None,
    exclude: Exclude = None,
    shard_size: Annotated[
        float | None, Option(metavar="MB", help="Text in each shard, which bounds memory. Default: 60.")
    ] = None,
    cluster: Cluster = None,
    as_json: Json = False,
) -> None:
    """Build a reference index, to measure novelty against."""
    from critbench.novelty.build import build_index
    from critbench.novelty.definition import SHARD_MEGABYTES
    from critbench.reports.novelty_terminal import build_progress, note_left_out, show_built
    from critbench.reports.terminal import note, print_json

    try:
        with build_progress() as progress:
            built = build_index(
                corpus,
                out,
                exact=exact,
                embedding=embedding,
                columns=columns or (),
                exclude=exclude or (),
                shard_size=SHARD_MEGABYTES if shard_size is None else shard_size,
                cluster=cluster,
                progress=progress,
            )
    except KeyboardInterrupt:
        note(f"Interrupted. {out} is as it was; the same command again reuses the shards that were finished.")
        raise typer.Exit(130) from None
    note_left_out(built["skipped"], built["unread"])
    print_json(built) if as_json else show_built(built)
    raise typer.Exit(EXIT_CODES["review" if built["unread"] else "pass"])
