"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

EXIT_CODES = {"pass": 0, "fail": 1, "review": 3}

Json = Annotated[bool, Option("--json", help="Print one JSON document on stdout.")]
ConfigFile = Annotated[Path | None, Option("--config", metavar="FILE", help="Weights, judges and prices.")]
MinScore = Annotated[float | None, Option(min=0, max=100, metavar="PERCENT", help="Fail under this score.")]
Index = Annotated[Path | None, Option(metavar="DIR", help="A reference index, to find recycled copy.")]
Exact = Annotated[bool, Option("--exact", help="Match the index verbatim only. Needs no model download.")]
Out = Annotated[
    Path | None, Option(metavar="DIR", help="The folder to write, or to resume. Default: a new one in results/.")
]
Seed = Annotated[int, Option(help="Seeds every shuffle.")]
