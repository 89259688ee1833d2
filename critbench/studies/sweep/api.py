"""`critbench.sweep`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critbench.errors import InputError, did_you_mean
from critbench.files.documents import find_files
from critbench.files.rubrics import RubricSource
from critbench.files.scenarios import StrPath, load_config, several
from critbench.grading.judge_choice import choose_judges
from critbench.llm.settings import DEFAULT_CONCURRENCY, DEFAULT_TIMEOUT, CallSettings, notify_stderr
from critbench.model.config import Config
from critbench.running.agents import ModelAgent, load_agent
from critbench.studies.sweep.effectiveness import Rubrics
from critbench.studies.sweep.ready import read_ready_arm
from critbench.studies.sweep.trial import Sweep
from critbench.studies.trials import DATA
from critbench.studies.trials.arms import AgentSpec, Arm, SystemPrompt, WritingArm
from critbench.studies.trials.tasks import TaskSource, first_of_each, load_tasks

DEFAULT_PROMPTS = DATA / "sweep_prompts.jsonl"
LADDER = DATA / "ladder"
NO_SYSTEM_PROMPT = "no-system-prompt"


@dataclass(frozen=True)
class Design:
    """A sweep as the user names it."""

    prompts: TaskSource | None
    systems: Sequence[StrPath]
    models: Sequence[str]
    agents: Sequence[AgentSpec]
    texts: Sequence[StrPath]
    baseline: str | None
    rubric: RubricSource | None
    index: StrPath | None
    exact: bool
    limit: int | None

    def trial(self, judges: Sequence[str], config: Config, calls: CallSettings, repeats: int) -> Sweep:
        every_task = load_tasks(DEFAULT_PROMPTS if self.prompts is None else self.prompts)
        tasks = first_of_each(every_task, self.limit)
        arms: list[Arm] = [*self._writing_arms(config)]
        arms += [read_ready_arm(Path(path), every_task, tasks) for path in self.texts]
        names = Counter(arm.name for arm in arms)
        if twice := next((name for name, count in names.items() if count > 1), None):
            raise InputError(f"Two arms are called {twice}. Name each file and model once, or rename a file.")
        baseline = self.baseline or arms[0].name
        if baseline not in names and (baseline := Path(baseline).stem) not in names:
            raise InputError(f"--baseline {self.baseline}: no such arm. {did_you_mean(baseline, names)}")
        index = None
        if self.index is not None:
            from critbench.novelty.index import open_index

            index = open_index(self.index)
        rubrics = Rubrics(tasks, self.rubric)
        return Sweep(tasks, arms, judges, config, calls, repeats, baseline, rubrics, index, self.exact)

    def _writing_arms(self, config: Config) -> list[WritingArm]:
        writers = [*(ModelAgent(model, config.writer) for model in self.models), *map(load_agent, self.agents)]
        if not writers:
            if self.systems or not self.texts:
                raise InputError("A sweep needs a writer. Name one with --model or --agent.")
            return []
        systems: list[SystemPrompt | None] = [
            SystemPrompt.read(file, may_be_empty=True)
            for path in self.systems or [LADDER]
            for file in _files_in(Path(path))
        ]
        if len(systems) == len(writers) == 1:
            systems.insert(0, None)  # a lone prompt needs something to be compared with
        return [
            WritingArm(name if len(writers) == 1 else f"{name} ({writer.name})", writer, system)
            for writer in writers
            for system in systems
            for name in [system.name if system else NO_SYSTEM_PROMPT]
        ]


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir() or (path / "SKILL.md").is_file():
        return [path]
    files = [file for file in find_files([path]) if file.suffix.lower() in (".md", ".txt")]
    if not files:
        raise InputError(f"{path}: holds no .md or .txt file. Put a system prompt in each.")
    return [file for file in files if file.name == "SKILL.md"] or files


def sweep(
    prompts: TaskSource | None = None,
    *,
    systems: StrPath | Sequence[StrPath] = (),
    model: str | Sequence[str] = (),
    agent: AgentSpec | None = None,
    texts: StrPath | Sequence[StrPath] = (),
    baseline: str | None = None,
    rubric: RubricSource | None = None,
    index: StrPath | None = None,
    exact: bool = False,
    enable_llm: bool | None = None,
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
    """Do what `critbench sweep` does, and return what `--json` prints. `enable_llm=False` asks no judge."""
    config, agents = load_config(scoring_config_path), [] if agent is None else [agent]
    if dry_run and enable_llm is None and not base_url:
        enable_llm = True
    models = [model] if isinstance(model, str) else model
    design = Design(prompts, several(systems), models, agents, several(texts), baseline, rubric, index, exact, limit)
    chosen = choose_judges(config, judges, enable_llm, base_url is None, notify_stderr)
    trial = design.trial(chosen, config, CallSettings(base_url, concurrency, max_cost, timeout), repeats)
    return trial.plan().summary() if dry_run else trial.carry_out(None if out is None else Path(out))
