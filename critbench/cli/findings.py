"""How a study's command shows what it found."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from critbench.errors import InputError

if TYPE_CHECKING:
    from critbench.reports.outline import Outline

Page = Annotated[Path | None, Option("--report", "--html", metavar="FILE", help="Also write an HTML page.")]


def present(
    found: dict[str, Any], lay_out: Callable[[dict[str, Any]], "Outline"], as_json: bool, page: Path | None = None
) -> None:
    from critbench.reports.terminal import note, print_json

    # `--report *.csv` would otherwise write over the first of the inputs.
    if page and page.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--report {page}: give a name that ends in .html.")
    if as_json:
        print_json(found)
    else:
        lay_out(found).show()
    if page:
        lay_out(found).write(page)
    if written := page or found.get("report"):
        note(f"Report: {written}")


def exit_if_unfinished(found: dict[str, Any]) -> None:
    """For a study that calls models: say how to resume it, and exit 3."""
    import typer

    from critbench.cli.progress import resume_hint
    from critbench.reports.terminal import note

    if found["stopped"]:
        note(f"Stopped. {found['stopped']}")
    if not found["complete"]:
        note(resume_hint(found["out"]))
        raise typer.Exit(3)
