"""`critbench pick`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from critbench.cli.findings import exit_if_unfinished, present
from critbench.cli.models import CallOptions, WriterOptions, grouped
from critbench.cli.options import Json, Out, Seed
from critbench.cli.streams import prints_to_stderr


@grouped
def command(
    tests: Annotated[Path, Argument(help="A table of test_id, text, impressions and clicks.")],
    *,
    model: Annotated[str | None, Option("--model", metavar="MODEL", help="A litellm id to test.")] = None,
    agent: Annotated[
        str | None, Option(metavar="SPEC", help="Your agent: module:function, a URL or a command.")
    ] = None,
    context: Annotated[str, Option(metavar="TEXT", help="Where the copy ran, and for whom.")] = "",
    limit: Annotated[int | None, Option(min=1, metavar="N", help="Ask a random sample of the tests.")] = None,
    seed: Seed = 0,
    out: Out = None,
    as_json: Json = False,
    writing: WriterOptions,
    calls: CallOptions,
) -> None:
    """Test whether a model can pick the winners of past A/B tests.

    With no --model or --agent, shows the baselines and sends nothing. The same command resumes.
    """
    from critbench.cli.progress import watch
    from critbench.reports.pick_outline import pick_outline
    from critbench.reports.terminal import note
    from critbench.studies.pick.api import Picking
    from critbench.studies.spending import Spending

    config = calls.config(writing=writing)
    if calls.dry_run and not agent:
        model = model or config.default_model
    with prints_to_stderr():
        planned = Picking(tests, config, model, agent, context, limit, seed)
    calls.approve(planned.plan, as_json, spends=bool(model))
    found = planned.carry_out(Spending(calls.settings, config.prices, out, note, watch))
    present(found, pick_outline, as_json)
    exit_if_unfinished(found)
