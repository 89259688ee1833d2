"""`critbench waive`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from critbench.cli.options import Json


def command(
    ids: Annotated[list[str], Argument(metavar="ID...", help="A finding's id, as the gate showed it.")],
    by: Annotated[str, Option(metavar="NAME", help="Who takes responsibility.")],
    reason: Annotated[str, Option(metavar="TEXT", help="Why it may stand.")],
    source: Annotated[
        Path | None,
        Option("--from", metavar="PATH", help="The gate's --out folder or JSON. Default: the latest in results/."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Let a finding of the gate through, until its copy changes."""
    from critbench.gating.waiving import waive
    from critbench.reports.terminal import print_json, say

    path, findings = waive(ids, by, reason, source)
    if as_json:
        waived = [{"source": name, **finding.model_dump(mode="json")} for name, finding in findings]
        print_json({"waivers_file": str(path), "waived": waived})
        return
    for name, finding in findings:
        about = f'"{" ".join(finding.quote.split())}"' if finding.quote else finding.message
        say(f"Waived in {', '.join(filter(None, (name, finding.location)))}: {about}")
    say(f"Kept in {path}. Run the gate again for a report that shows it.")
