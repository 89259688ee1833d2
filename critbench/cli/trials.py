"""What `critbench duel` and `critbench sweep` share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from critbench.cli.findings import exit_if_unfinished, present
from critbench.cli.models import CallOptions, JudgeOptions

if TYPE_CHECKING:
    from critbench.model.config import Config
    from critbench.reports.outline import Outline
    from critbench.studies.trials.trial import Trial

Repeats = Annotated[int, Option(min=1, help="How many answers each arm gives to each prompt.")]
Limit = Annotated[int | None, Option(min=1, metavar="N", help="Only N prompts, across the categories.")]


def trial_judges(judging: JudgeOptions, calls: CallOptions, config: "Config") -> list[str]:
    """A dry run needs no key, but the trial that it prices will have one, and so the panel."""
    judges = judging.chosen(config, by_default=calls.base_url is None)
    assumed = calls.dry_run and not (judges or judging.no_judges or calls.base_url)
    return list(config.judges) if assumed else judges


def hold_trial(
    trial: "Trial", out: Path | None, calls: CallOptions, as_json: bool, lay_out: Callable[[dict[str, Any]], "Outline"]
) -> None:
    """Exits 0 when everything was written and judged, whoever won, and 3 when something was not."""
    from critbench.cli.progress import watch
    from critbench.reports.terminal import note

    calls.approve(trial.plan, as_json, spends=bool(trial.models))
    summary = trial.carry_out(out, note, watch)
    present(summary, lay_out, as_json)
    exit_if_unfinished(summary)
