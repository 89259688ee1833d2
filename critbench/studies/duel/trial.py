"""A duel: two answers to each task, judged in both orders."""

from typing import Any

from critbench.errors import InputError
from critbench.llm.loop import together
from critbench.llm.plan import Plan, assumed_reply
from critbench.reports.duel_outline import duel_outline
from critbench.reports.outline import Outline
from critbench.running.folder import RunFolder
from critbench.studies.duel.judging import ORDERS, SIDES, judgments, paper, verdicts
from critbench.studies.duel.summary import summarise
from critbench.studies.trials import TRIAL_FORMAT
from critbench.studies.trials.arms import Arm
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


class Duel(Trial):
    kind = "duel"
    outcomes_file = "pairs.jsonl"
    outcome_key = ("task_id", "repeat")
    other_files = ("judgments.jsonl",)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.judges:
            raise InputError(f"A duel needs a judge. {NO_JUDGE}")

    def items(self) -> list[Item]:
        return [Item(task, repeat) for repeat in range(1, self.repeats + 1) for task in self.tasks]

    def answers_file(self, arm: Arm) -> str:
        return f"{arm.name}.jsonl"

    async def work(self, item: Item, bench: Bench) -> dict[str, Any]:
        task, repeat = item.task, item.repeat
        written = await together(
            bench.answers[arm.name].write(bench.panel.client, arm, task, repeat) for arm in self.writing_arms
        )
        answers = {side: answer for side, answer in zip(SIDES, written, strict=True) if answer is not None}
        if failed := [side for side in SIDES if side not in answers]:
            errors = [bench.answers[side].error(side, task, repeat) for side in failed]
            return item.line(FAILED_ANSWER, errors, prompt=task.prompt, failed=failed)
        blinded = {side: self.blindfold.apply(answer, task.prompt) for side, answer in answers.items()}
        shown = {side: each.text for side, each in blinded.items()}
        pair: dict[str, Any] = {"prompt": task.prompt, **shown}
        pair["removed"] = {side: each.removed for side, each in blinded.items()}
        if empty := [side for side in SIDES if not shown[side]]:
            return item.line(FAILED_ANSWER, [ONLY_TELLS], **pair, failed=empty)

        log = bench.folder.judge_log(task.task_id, str(repeat))
        both = await together(
            bench.panel.mark([paper(task.prompt, shown[first], shown[second])], repeat, log) for first, second in ORDERS
        )
        given = list(judgments(both))
        if any(marks.unreached for marks in both) or not both[0].is_majority(len(given) // 2):
            return item.line(UNJUDGED, judge_errors(both), **pair)
        return item.line(DONE, judge_errors(both), **pair, **verdicts(given), judgments=given)

    def plan_judging(self, plan: Plan) -> None:
        plan.counts["pairs"] = len(self.tasks) * self.repeats
        reply = assumed_reply()
        for task in self.tasks:
            paper(task.prompt, reply, reply).add_to(plan, self.judges, self.config.judge, 2 * self.repeats)

    def conclude(
        self, folder: RunFolder, lines: list[dict[str, Any]], common: dict[str, Any]
    ) -> tuple[dict[str, Any], Outline]:
        order = {task.task_id: number for number, task in enumerate(self.tasks)}
        pairs = sorted(lines, key=lambda pair: order[pair["task_id"]])
        folder.journal("judgments.jsonl").rewrite(
            {"format": TRIAL_FORMAT, "task_id": pair["task_id"], "repeat": pair["repeat"], **judgment}
            for pair in pairs
            for judgment in pair.get("judgments", ())
        )
        arms = {arm.name: arm.describe() for arm in self.arms}
        summary = {**summarise(pairs, self.judges), "arms": arms, **common}
        return summary, duel_outline(summary, pairs)
