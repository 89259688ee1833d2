"""`critbench.run`: play scenarios against models or agents, and report."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from critbench.files.runs import StoredRun
from critbench.files.scenarios import StrPath, load_config, several
from critbench.grading.judge_choice import choose_judges
from critbench.grading.scorer import Scorer
from critbench.llm.client import ModelClient
from critbench.llm.loop import run_sync
from critbench.llm.request import Stopped
from critbench.llm.settings import DEFAULT_CONCURRENCY, CallSettings, notify_stderr
from critbench.reports.run_page import write_run_report
from critbench.running.agents import ModelAgent, load_agent
from critbench.running.engine import WRITES, Run
from critbench.running.folder import RunFolder, open_folder
from critbench.running.selection import select_scenarios
from critbench.running.summary import summarise
from critbench.scoring import open_index

Watcher = Callable[[RunFolder, ModelClient, int], AbstractContextManager[Callable[[int], None]]]


def _unwatched(folder: RunFolder, client: ModelClient, total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda _: None)


def carry_out(
    planned: Run, out: Path | None, notify: Callable[[str], None] = notify_stderr, watch: Watcher = _unwatched
) -> dict[str, Any]:
    """Play or resume a run, write its report, and sum it up. `stopped` says why it ended early, if it did."""
    prices = planned.scorer.config.prices
    if out is None or not (out / "run.json").exists():
        ModelClient(planned.calls, prices).check_models(planned.models)  # before a folder is made for nothing
    with open_folder("run", planned.settings(), out, WRITES, notify) as folder:
        client, stopped = ModelClient(planned.calls, prices, folder.ledger, notify), None
        try:
            with watch(folder, client, planned.total) as advance:
                run_sync(planned.play(folder, client, advance))
        except Stopped as stop:
            stopped = str(stop)
        stored = StoredRun(folder.path, folder.manifest)
        write_run_report(stored)
        return summarise(stored, planned.total) | {"stopped": stopped}


def run(
    scenarios: StrPath | Sequence[StrPath] = (),
    *,
    models: str | Sequence[str] = (),
    agent: str | Callable[..., Any] | None = None,
    tiers: Sequence[int | str] = (),
    repeats: int = 1,
    seed: int = 0,
    out: StrPath | None = None,
    client_model: str | None = None,
    scoring_config_path: StrPath | None = None,
    enable_llm: bool | None = None,
    judges: Sequence[str] | None = None,
    base_url: str | None = None,
    concurrency: int = DEFAULT_CONCURRENCY,
    max_cost: float | None = None,
    index: StrPath | None = None,
    exact: bool = False,
) -> dict[str, Any]:
    """Do what `critbench run` does, and return what `--json` prints. `agent` may be the function itself."""
    config = load_config(scoring_config_path)
    agents = [
        *(ModelAgent(model, config.writer) for model in ([models] if isinstance(models, str) else models)),
        *([] if agent is None else [load_agent(agent)]),
    ]
    planned = Run(
        select_scenarios(several(scenarios), tiers),
        agents,
        Scorer(config, probe=open_index(index, exact)),
        choose_judges(config, judges, enable_llm, bool(agents) and base_url is None, notify_stderr),
        CallSettings(base_url, concurrency, max_cost),
        repeats,
        seed,
        client_model,
        None if index is None else Path(index),
    )
    return carry_out(planned, None if out is None else Path(out))
