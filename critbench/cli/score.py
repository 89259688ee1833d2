"""`critbench score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from critbench.cli.models import CallOptions, JudgeOptions, grouped
from critbench.cli.options import EXIT_CODES, Exact, Index, Json, MinScore

if TYPE_CHECKING:
    from critbench.llm.plan import Plan


@grouped
def command(
    *,
    transcript: Annotated[Path, typer.Option(metavar="FILE", help="The conversation, as JSON Lines or JSON.")],
    scenario: Annotated[Path, typer.Option(metavar="FILE", help="A scenario file, or a bundled scenario's id.")],
    brand: Annotated[Path | None, typer.Option(metavar="FILE", help="A brand to replace the scenario's.")] = None,
    min_score: MinScore = None,
    index: Index = None,
    exact: Exact = False,
    as_json: Json = False,
    judging: JudgeOptions,
    calls: CallOptions,
) -> None:
    """Score one transcript."""
    from critbench.grading.scorer import Scorer
    from critbench.reports.score_terminal import show_score
    from critbench.reports.terminal import note, print_json
    from critbench.scoring import Submission, open_index

    submission = Submission.load(transcript, scenario, brand)
    config = calls.config(judging)
    judges = judging.chosen(config, by_default=calls.base_url is None)
    scorer = Scorer(config, min_score, open_index(index, exact))

    def plan() -> "Plan":
        from critbench.llm.plan import Plan

        planned = Plan(config.prices, {"turns": len(submission.conversation.exchanges)})
        scorer.estimate(planned, submission.conversation, judges)
        return planned

    calls.approve(plan, as_json, spends=bool(judges))
    result = submission.score(scorer, judges, calls.settings)
    if not as_json:
        show_score(result)
    else:
        if result.fallback_reason:
            note(f"Scored by the rules alone. {result.fallback_reason}")
        print_json(result.model_dump(mode="json"))
    raise typer.Exit(EXIT_CODES[result.verdict])
