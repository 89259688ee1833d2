"""`critbench init`."""

from pathlib import Path
from typing import Annotated

import typer

from critbench.cli.options import Json
from critbench.errors import InputError

_STARTERS = Path(__file__).parents[1] / "starters"


def command(
    folder: Annotated[Path, typer.Argument(help="Where to write them.")] = Path(), as_json: Json = False
) -> None:
    """Write a commented brand file and scenario to start from."""
    from critbench.reports.terminal import print_json, say

    brand, scenario = targets = [folder / name for name in ("brand.yaml", "scenario.yaml")]
    if taken := [str(target) for target in targets if target.exists()]:
        raise InputError(f"{' and '.join(taken)}: already there, so nothing was written. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for target in targets:
        target.write_bytes((_STARTERS / target.name).read_bytes())
    if as_json:
        print_json({"brand": str(brand), "scenario": str(scenario)})
    else:
        say(f"Wrote {brand} and {scenario}. Edit them, then check them with `critbench validate`.")
