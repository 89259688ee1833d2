"""`critbench gate`."""

import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from critbench.cli.models import CallOptions, JudgeOptions, grouped
from critbench.cli.options import EXIT_CODES, Exact, Index, Json, MinScore
from critbench.errors import InputError

if TYPE_CHECKING:
    from critbench.gating.outputs import Outputs
    from critbench.llm.client import ModelClient
    from critbench.model.gate import GateResult


def _file(help_text: str, *names: str) -> Any:
    return Option(*names, metavar="FILE", help=help_text)


@grouped
def command(
    paths: Annotated[list[Path] | None, Argument(metavar="PATH...", help="Files and folders, or - for stdin.")] = None,
    *,
    brand: Annotated[Path | None, _file("The brand to check against. Required.")] = None,
    brief: Annotated[Path | None, _file("The brief. Its deadlines and figures count as real.")] = None,
    sample: Annotated[bool, Option("--sample", help="Copy a sample campaign into results/, and check it.")] = False,
    column: Annotated[
        list[str] | None, Option(metavar="NAME", help="Read only this spreadsheet column. Repeat it for more.")
    ] = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="PATTERN", help="Leave out these files or folders, as in '*.png'.")
    ] = None,
    review_pictures: Annotated[
        bool, Option("--review-pictures", help="Send every piece that has a picture to review.")
    ] = False,
    waivers: Annotated[Path | None, _file("Default: NAME.waivers.yaml, beside the brand.")] = None,
    rubric: Annotated[str | None, _file("What judges grade on: a file, or a bundled rubric's name.")] = None,
    min_score: MinScore = None,
    index: Index = None,
    exact: Exact = False,
    out: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            help="For the report, JUnit XML and checked spreadsheets. Default: a new folder in results/, or none "
            "with --json.",
        ),
    ] = None,
    report: Annotated[Path | None, _file("Write the HTML report here.", "--report", "--html")] = None,
    junit: Annotated[Path | None, _file("Write the JUnit XML here.")] = None,
    as_json: Json = False,
    judging: JudgeOptions,
    calls: CallOptions,
) -> None:
    """Check deliverables before they go to a client. Sends nothing without --judge or --panel."""
    from critbench.files.documents.plain import read_stdin
    from critbench.gating.job import GateJob
    from critbench.gating.outputs import Outputs
    from critbench.reports.gate_terminal import show_gate
    from critbench.reports.terminal import print_json

    if sample:
        if paths or brand or brief:
            raise InputError("--sample brings its own work, brand and brief. Leave it out to check yours.")
        paths, brand, brief = _copy_sample()
    if brand is None:
        raise InputError("Name the brand with --brand FILE. `critbench init` writes one; --sample shows a run.")
    if not paths and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("Nothing to check. Name a file or a folder, or pipe copy in.")
    outputs = Outputs(out, report, junit)
    outputs.refuse_overwriting()
    config = calls.config(judging)
    job = GateJob(
        paths=[path for path in paths or () if path != Path("-")],
        texts={"stdin": read_stdin()} if not paths or Path("-") in paths else {},
        brand=brand,
        brief=brief,
        columns=column or (),
        exclude=exclude or (),
        review_pictures=review_pictures,
        waivers=waivers,
        index=index,
        exact=exact,
        judges=judging.chosen(config, by_default=False),
        rubric=rubric,
        min_score=min_score,
        config=config,
        config_file=calls.config_file,
        cores=os.cpu_count() or 1,
    )
    calls.approve(job.plan, as_json, spends=bool(job.judges))
    result = job.run(calls.settings, _watch)
    print_json(result.model_dump(mode="json")) if as_json else show_gate(result)
    _save(result, outputs, job.columns, by_default=out is None and not as_json)
    raise typer.Exit(EXIT_CODES[result.verdict])


def _watch(client: "ModelClient", total: int) -> AbstractContextManager[Any]:
    from critbench.cli.progress import watch

    return watch(None, client, total)


def _copy_sample() -> tuple[list[Path], Path, Path]:
    import shutil

    from critbench.bundled import bundled
    from critbench.reports.terminal import note

    folder = Path("results", "sample")
    if not folder.exists():
        shutil.copytree(bundled("examples") / "gate", folder)
    work, brand, brief = folder / "work", folder / "brand.yaml", folder / "brief.md"
    note(f"The same as: critbench gate {work} --brand {brand} --brief {brief}\n")
    return [work], brand, brief


def _save(result: "GateResult", outputs: "Outputs", columns: Sequence[str], by_default: bool) -> None:
    from critbench.reports.terminal import note

    named = outputs.folder
    if by_default:
        try:
            outputs = outputs.in_new_folder()
        except OSError as error:  # the verdict stands without a folder that nobody asked for
            note(f"No folder could be made in results/ ({error.strerror}). Choose one with --out.")
    for path in outputs.write(result, columns):
        if path.suffix != ".json" and (path.suffix != ".xml" or not by_default or outputs.junit):
            note(f"Wrote {path}")
    first = next((finding for piece in result.pieces for finding in piece.findings), None)
    if first and outputs.folder:
        source = f" --from {shlex.quote(str(named))}" if named else ""
        note(f'To let a finding through: critbench waive ID --by "Your name" --reason "Why"{source}')
