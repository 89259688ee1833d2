"""`critbench validate`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from critbench.cli.options import Json
from critbench.errors import InputError


def command(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Scenario or brand files, or folders.")
    ],
    as_json: Json = False,
) -> None:
    """Check scenario and brand files."""
    from critbench.files.scenarios import authored_paths
    from critbench.reports.terminal import note, print_json, say

    files = [_check(path) for path in authored_paths(paths)]
    valid = all(file["valid"] for file in files)
    for file in files:
        for problem in file["problems"]:
            note(problem)
        if file["valid"] and not as_json:
            say(f"{file['path']}: a valid {file['kind']}")
    if as_json:
        print_json({"valid": valid, "files": files})
    raise typer.Exit(0 if valid else 2)


def _check(path: Path) -> dict[str, Any]:
    from critbench.files.authored import AuthoredFile
    from critbench.files.scenarios import is_scenario, load_brand, load_scenario

    try:
        kind = "scenario" if is_scenario(AuthoredFile.read(path)) else "brand"
        load_scenario(path) if kind == "scenario" else load_brand(path)
    except InputError as error:
        return {"path": str(path), "valid": False, "problems": str(error).splitlines()}
    return {"path": str(path), "valid": True, "problems": [], "kind": kind}
