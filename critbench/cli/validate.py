"""`critbench validate`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from critbench.cli.options import Json
from critbench.errors import InputError


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")], as_json: Json = False
) -> None:
    """Check scenario, brand, rubric, waiver and settings files."""
    from critbench.files.scenarios import authored_paths
    from critbench.reports.terminal import note, print_json, say

    files = [_check(path) for path in authored_paths(paths)]
    _note_shared_ids(files)
    valid = all(file["valid"] for file in files)
    for file in files:
        for problem in file["problems"]:
            note(problem)
        if file["valid"] and not as_json:
            say(f"{file['path']}: a valid {file['kind']}")
    if as_json:
        print_json({"valid": valid, "files": files})
    raise typer.Exit(0 if valid else 2)


def _note_shared_ids(files: list[dict[str, Any]]) -> None:
    """`run` refuses scenarios that share an id."""
    from critbench.files.scenarios import load_scenarios

    scenarios = [file for file in files if file.get("kind") == "scenario"]
    try:
        if len(scenarios) > 1:
            load_scenarios([file["path"] for file in scenarios])
    except InputError as error:
        twin = next(file for file in scenarios if str(error).startswith(f"{file['path']}: "))
        twin.update(valid=False, problems=[str(error)])


def _check(path: Path) -> dict[str, Any]:
    from critbench.files.authored import AuthoredFile
    from critbench.files.kinds import kind_of
    from critbench.files.rubrics import load_rubric
    from critbench.files.scenarios import load_brand, load_config, load_scenario
    from critbench.gating.waivers import Waivers

    loaders: dict[str, Callable[[Path], object]] = {
        "scenario": load_scenario,
        "brand": load_brand,
        "rubric": load_rubric,
        "waiver file": Waivers.load,
        "settings file": load_config,
    }
    try:
        kind = kind_of(AuthoredFile.read(path))
        loaders[kind](path)
    except InputError as error:
        return {"path": str(path), "valid": False, "problems": str(error).splitlines()}
    return {"path": str(path), "valid": True, "problems": [], "kind": kind}
