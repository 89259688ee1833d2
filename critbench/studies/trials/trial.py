"""A trial from start to report, or from where it was interrupted."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

from critbench import __version__
from critbench.benchmarking import Watcher
from critbench.errors import InputError
from critbench.files.journal import digest, replace_file
from critbench.grading.panel import Marks, Panel
from critbench.llm.client import ModelClient
from critbench.llm.loop import for_each
from critbench.llm.plan import Plan, assumed_reply, count_tokens
from critbench.llm.prices import family
from critbench.llm.request import Stopped
from critbench.llm.settings import CallSettings, notify_stderr
from critbench.model.config import Config
from critbench.reports.markdown import as_markdown
from critbench.reports.outline import Outline
from critbench.running.agents import ModelAgent
from critbench.running.folder import RunFolder
from critbench.studies.spending import Spending, keep_findings, unwatched
from critbench.studies.trials import TRIAL_FORMAT
from critbench.studies.trials.arms import Arm, WritingArm
from critbench.studies.trials.blinding import Blindfold
from critbench.studies.trials.tasks import Task
from critbench.studies.trials.writing import Answers, Records

MOST_ERRORS = 10
MOST_REPEATS = 1000
MOST_FALSE_STARTS = 10  # so that a mistyped judge does not cost all the writing
_NO_START = f"None of the first {MOST_FALSE_STARTS} could be both written and judged. Mend the errors listed."
NO_JUDGE = "Name one with --judge MODEL, or set OPENROUTER_API_KEY and pass --panel. Nothing was sent."
ONLY_TELLS = "The answer held nothing but a sign-off or words of the system prompt."
# What became of one piece of work. Only the first is final: a resumed trial tries the others again.
DONE, FAILED_ANSWER, UNJUDGED = "done", "failed_answer", "unjudged"


@dataclass(frozen=True)
class Item:
    """One piece of work: a pair in a duel, a text in a sweep."""

    task: Task
    repeat: int
    arm: str = ""

    @property
    def key(self) -> tuple[str, int, str]:
        return self.task.task_id, self.repeat, self.arm

    def line(self, status: str, errors: Sequence[str] = (), **found: Any) -> dict[str, Any]:
        task = self.task
        about = {"task_id": task.task_id, "repeat": self.repeat} | ({"arm": self.arm} if self.arm else {})
        outcome = {"status": status, "errors": list(dict.fromkeys(errors))}
        return {"format": TRIAL_FORMAT, **about, "category": task.category, **outcome, **found}


@dataclass
class Bench:
    """What a trial works with while its folder is open."""

    folder: RunFolder
    panel: Panel
    answers: dict[str, Answers]  # by arm


@dataclass
class Trial(ABC):
    tasks: Sequence[Task]
    arms: Sequence[Arm]
    judges: Sequence[str]
    config: Config
    calls: CallSettings
    repeats: int

    kind: ClassVar[str]
    outcomes_file: ClassVar[str]
    outcome_key: ClassVar[tuple[str, ...]]
    other_files: ClassVar[tuple[str, ...]]

    def __post_init__(self) -> None:
        if not 1 <= self.repeats <= MOST_REPEATS:
            raise InputError(f"--repeats must be from 1 to {MOST_REPEATS:,}.")

    @abstractmethod
    def items(self) -> list[Item]:
        """Repeat by repeat, so that a trial stopped early has covered as many tasks as it could."""

    @abstractmethod
    def answers_file(self, arm: Arm) -> str: ...

    @abstractmethod
    async def work(self, item: Item, bench: Bench) -> dict[str, Any]:
        """Write and judge one item, and give its line."""

    @abstractmethod
    def plan_judging(self, plan: Plan) -> None: ...

    @abstractmethod
    def conclude(
        self, folder: RunFolder, lines: list[dict[str, Any]], common: dict[str, Any]
    ) -> tuple[dict[str, Any], Outline]:
        """The summary, and the report. What this adds to the lines is stored with them."""

    @property
    def writing_arms(self) -> list[WritingArm]:
        return [arm for arm in self.arms if isinstance(arm, WritingArm)]

    @property
    def models(self) -> list[str]:
        """Every model that will be called."""
        writers = [arm.writer.name for arm in self.writing_arms if isinstance(arm.writer, ModelAgent)]
        return [*writers, *self.judges]

    @cached_property
    def blindfold(self) -> Blindfold:
        systems = [arm.system for arm in self.writing_arms if arm.system]
        names = [*(arm.name for arm in self.arms), *(system.name for system in systems)]
        writers = [arm.writer.name for arm in self.writing_arms]
        return Blindfold([system.text for system in systems], [*names, *writers])

    def settings(self) -> dict[str, Any]:
        """All that shapes the results, and so must not change within one folder."""
        return {
            "critbench_version": __version__,
            "format": TRIAL_FORMAT,
            "tasks": {task.task_id: digest(astuple(task))[:16] for task in self.tasks},
            "arms": {arm.name: arm.settings() for arm in self.arms},
            "repeats": self.repeats,
            "writer": self.config.writer.model_dump(),
            "judges": sorted(self.judges),
            "judge": self.config.judge.model_dump() if self.judges else None,
        }

    def plan(self) -> Plan:
        """A dry run. Counts nothing as cached or already done."""
        plan, reply_tokens = Plan(self.config.prices), count_tokens(assumed_reply())
        plan.counts = {"tasks": len(self.tasks), "arms": len(self.arms)}
        for arm in self.writing_arms:
            if isinstance(arm.writer, ModelAgent):
                for task in self.tasks:
                    plan.add("writer", arm.writer.request(arm.chat(task)), reply_tokens, self.repeats)
        self.plan_judging(plan)
        if own := sorted({arm.writer.name for arm in self.writing_arms} - set(self.models)):
            plan.notes.append(f"What {', '.join(own)} spends is not counted here, and is outside the cost cap.")
        return plan

    def carry_out(
        self, out: Path | None, notify: Callable[[str], None] = notify_stderr, watch: Watcher = unwatched
    ) -> dict[str, Any]:
        """Start or resume the trial, write its reports, and sum it up."""
        spending, items = Spending(self.calls, self.config.prices, out, notify, watch), self.items()
        settings = self.settings() | {"base_url": spending.server}
        writes = [*map(self.answers_file, self.arms), self.outcomes_file, *self.other_files, "report.md"]
        work = partial(self._work_through, items)
        with spending.carry_out(self.kind, settings, writes, self.models, len(items), work) as (folder, ended):
            outcomes = self._outcomes(folder)
            summary, outline = self.conclude(folder, list(outcomes), ended | self._tally(outcomes, len(items)))
            outcomes.tidy()
            keep_findings(folder, summary, outline)
            replace_file(folder.path / "report.md", as_markdown(outline))
            return summary

    def _outcomes(self, folder: RunFolder) -> Records:
        return Records(folder.journal(self.outcomes_file), self.outcome_key)

    async def _work_through(
        self, items: list[Item], folder: RunFolder, client: ModelClient, advance: Callable[[int], None]
    ) -> None:
        outcomes, size = self._outcomes(folder), len(self.outcome_key)
        left = [item for item in items if (outcomes.get(*item.key[:size]) or {}).get("status") != DONE]
        left.sort(key=lambda item: outcomes.get(*item.key[:size]) is not None)  # the untried first
        tried = Counter({DONE: len(items) - len(left)})
        advance(tried[DONE])
        if left:
            client.check_models(self.models)
        files = {name: Answers(folder.journal(name)) for name in set(map(self.answers_file, self.arms))}
        answers = {arm.name: files[self.answers_file(arm)] for arm in self.arms}
        bench = Bench(folder, Panel(client, self.judges, self.config.judge), answers)

        # A stop cancels nothing: calls in flight are paid for, so their answers are kept.
        async def do(item: Item) -> None:
            if not client.stopped:
                line = await self.work(item, bench)
                if line["status"] == DONE or not client.stopped:
                    outcomes.put(line)
                    advance(1)
                    tried[line["status"]] += 1
                if not tried[DONE] and MOST_FALSE_STARTS <= tried.total() < len(left):
                    client.stopped = client.stopped or Stopped(_NO_START)

        await for_each(left, do, self.calls.concurrency)
        for file in files.values():
            file.tidy()
        client.raise_if_stopped()

    def _tally(self, outcomes: Records, planned: int) -> dict[str, Any]:
        statuses = Counter(line["status"] for line in outcomes)
        errors = Counter(error for line in outcomes for error in line["errors"])
        families = {family(arm.writer.name) for arm in self.writing_arms}
        return {
            "format": TRIAL_FORMAT,
            "complete": statuses[DONE] == planned,
            "planned": planned,
            "failed_answers": statuses[FAILED_ANSWER],
            "unjudged": statuses[UNJUDGED],
            "not_reached": planned - statuses.total(),
            "errors": dict(errors.most_common(MOST_ERRORS)),
            "repeats": self.repeats,
            "panel": list(self.judges),
            "same_family_judges": [judge for judge in self.judges if family(judge) in families],
        }


def judge_errors(all_marks: Iterable[Marks]) -> list[str]:
    return [f"{judge}: {error}" for marks in all_marks for judge, errors in marks.errors.items() for error in errors]
