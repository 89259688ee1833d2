"""`critbench.duel`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from critbench.bundled import bundled
from critbench.errors import InputError
from critbench.files.scenarios import StrPath, load_config
from critbench.grading.judge_choice import choose_judges
from critbench.llm.settings import DEFAULT_CONCURRENCY, DEFAULT_TIMEOUT, CallSettings, notify_stderr
from critbench.running.agents import Agent
from critbench.studies.duel.judging import BASELINE, CREATIVE
from critbench.studies.duel.trial import Duel
from critbench.studies.trials import DATA
from critbench.studies.trials.arms import AgentSpec, SystemPrompt, WritingArm, choose_writer
from critbench.studies.trials.tasks import Task, TaskSource, first_of_each, load_tasks

DEFAULT_TASKS = DATA / "duel_tasks.jsonl"
DEFAULT_SKILL = bundled("skills") / "creative" / "SKILL.md"


def duel_tasks(source: TaskSource | None, limit: int | None) -> list[Task]:
    return first_of_each(load_tasks(DEFAULT_TASKS if source is None else source), limit)


def duel_arms(
    writer: Agent | None, skill: StrPath | None, baseline_writer: Agent | None, baseline_skill: StrPath | None
) -> list[WritingArm]:
    """The baseline, then the side on trial."""
    if writer is None:
        raise InputError("A duel needs a writer. Name one with --model or --agent.")
    tried, old = (None if path is None else SystemPrompt.read(path) for path in (skill, baseline_skill))
    return [WritingArm(BASELINE, baseline_writer or writer, old), WritingArm(CREATIVE, writer, tried)]


def duel(
    tasks: TaskSource | None = None,
    *,
    model: str | None = None,
    agent: AgentSpec | None = None,
    skill: StrPath | None = DEFAULT_SKILL,
    baseline_model: str | None = None,
    baseline_agent: AgentSpec | None = None,
    baseline_skill: StrPath | None = None,
    judges: Sequence[str] | None = None,
    repeats: int = 1,
    limit: int | None = None,
    out: StrPath | None = None,
    scoring_config_path: StrPath | None = None,
    base_url: str | None = None,
    concurrency: int = DEFAULT_CONCURRENCY,
    max_cost: float | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    dry_run: bool = False,
) -> dict[str, Any]:
    """Do what `critbench duel` does, and return what `--json` prints. `skill=None` sends no system prompt."""
    config = load_config(scoring_config_path)
    writer = choose_writer(config, model, agent)
    rival = choose_writer(config, baseline_model, baseline_agent, "baseline-")
    trial = Duel(
        duel_tasks(tasks, limit),
        duel_arms(writer, skill, rival, baseline_skill),
        choose_judges(config, judges, (dry_run and not base_url) or None, base_url is None, notify_stderr),
        config,
        CallSettings(base_url, concurrency, max_cost, timeout),
        repeats,
    )
    return trial.plan().summary() if dry_run else trial.carry_out(None if out is None else Path(out))
