"""A sweep: every arm's text for every prompt, scored on two axes."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from critbench.errors import InputError
from critbench.files.journal import digest
from critbench.llm.plan import Plan, assumed_reply
from critbench.reports.outline import Outline
from critbench.reports.sweep_outline import sweep_outline
from critbench.running.folder import RunFolder
from critbench.studies.sweep.effectiveness import Rubrics, count_yeses, paper
from critbench.studies.sweep.material import material
from critbench.studies.sweep.summary import summarise
from critbench.studies.trials.arms import Arm, ReadyArm
from critbench.studies.trials.trial import (
    DONE,
    FAILED_ANSWER,
    NO_JUDGE,
    ONLY_TELLS,
    UNJUDGED,
    Bench,
    Item,
    Trial,
    judge_errors,
)
from critbench.text.words import words_of

if TYPE_CHECKING:
    from critbench.novelty.index import Index


@dataclass
class Sweep(Trial):
    """The baseline and the index are no settings of the folder: all that they shape is worked out afresh."""

    baseline: str
    rubrics: Rubrics
    index: "Index | None" = None
    exact: bool = False

    kind = "sweep"
    outcomes_file = "scores.jsonl"
    outcome_key = ("task_id", "repeat", "arm")
    other_files = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.judges or self.index):
            raise InputError(f"A sweep needs a judge, or an --index to score novelty alone. {NO_JUDGE}")
        if self.judges:
            for item in self.items():
                self.rubrics.of(item.task)
        if self.index:
            self.index.measure("Is this index whole?", exact=self.exact, passages=False)

    @cached_property
    def _by_name(self) -> dict[str, Arm]:
        return {arm.name: arm for arm in self.arms}

    def items(self) -> list[Item]:
        order = {task: number for number, task in enumerate(self.tasks)}
        items = []
        for arm in self.arms:
            for task in arm.texts if isinstance(arm, ReadyArm) else self.tasks:
                count = len(arm.texts[task]) if isinstance(arm, ReadyArm) else self.repeats
                items += [Item(task, repeat, arm.name) for repeat in range(1, count + 1)]
        return sorted(items, key=lambda item: (item.repeat, order.get(item.task, len(order))))

    def answers_file(self, arm: Arm) -> str:
        return "answers.jsonl"

    def settings(self) -> dict[str, Any]:
        used = self.rubrics.used if self.judges else {}
        return super().settings() | {"rubric": {name: digest(each.model_dump()) for name, each in used.items()}}

    async def work(self, item: Item, bench: Bench) -> dict[str, Any]:
        arm, task, repeat, answers = self._by_name[item.arm], item.task, item.repeat, bench.answers[item.arm]
        if isinstance(arm, ReadyArm):
            answer: str | None = arm.texts[task][repeat - 1]
        else:
            answer = await answers.write(bench.panel.client, arm, task, repeat)
        if answer is None:
            return item.line(FAILED_ANSWER, [answers.error(arm.name, task, repeat)])
        blinded = self.blindfold.apply(answer, task.prompt)
        if not blinded.text:
            return item.line(FAILED_ANSWER, [ONLY_TELLS])
        text: dict[str, Any] = {"prompt": task.prompt, "text": blinded.text, "removed": blinded.removed}
        text["words"] = len(words_of(blinded.text))
        if not self.judges:
            return item.line(DONE, **text)
        rubric, log = self.rubrics.of(task), bench.folder.judge_log(arm.name, task.task_id, str(repeat))
        marks = await bench.panel.mark([paper(rubric, task.prompt, blinded.text)], repeat, log)
        counted = count_yeses(rubric, marks)
        status = DONE if counted else UNJUDGED
        return item.line(status, judge_errors([marks]), **text, rubric=rubric.name, effectiveness=counted)

    def plan_judging(self, plan: Plan) -> None:
        items, reply = self.items(), assumed_reply()
        plan.counts["texts"] = len(items)
        for item in items if self.judges else ():
            arm = self._by_name[item.arm]
            text = arm.texts[item.task][item.repeat - 1] if isinstance(arm, ReadyArm) else reply
            paper(self.rubrics.of(item.task), item.task.prompt, text).add_to(plan, self.judges, self.config.judge)

    def conclude(
        self, folder: RunFolder, lines: list[dict[str, Any]], common: dict[str, Any]
    ) -> tuple[dict[str, Any], Outline]:
        record = self._measure([line for line in lines if "text" in line])
        rubrics = self.rubrics.used if self.judges else {}
        summary = {
            **summarise(lines, self.arms, self.baseline, rubrics),
            "prompts": len(self.tasks),
            "index": record,
            **common,
        }
        own_lines = {arm.name: [line for line in lines if line["arm"] == arm.name] for arm in self.arms}
        for arm in summary["arms"]:
            arm |= material(own_lines[arm["name"]], rubrics, self.index, self.exact)
        return summary, sweep_outline(summary, lines)

    def _measure(self, lines: list[dict[str, Any]]) -> dict[str, Any] | None:
        """Give each line its novelty, and say what that was measured against."""
        for line in lines:
            line["novelty"] = None
        if not self.index:
            return None
        texts = ["", *(line["text"] for line in lines)]  # the first gives the record when no text was written
        first, *measured = self.index.measure_many(texts, exact=self.exact, windows=True, passages=False)
        for line, novelty in zip(lines, measured, strict=True):
            line["novelty"] = novelty.best.creativity_index
        return first.record
