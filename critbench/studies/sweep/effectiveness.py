"""Effectiveness: how many of a rubric's yes/no questions the judges answer with yes."""

import re
from collections.abc import Sequence
from math import fsum
from statistics import fmean
from typing import Any

from critbench.errors import InputError, did_you_mean
from critbench.files.rubrics import RubricSource, load_rubric
from critbench.grading.panel import Fence, Marks, Paper
from critbench.grading.questions import YES_NO, Question
from critbench.model.rubric import Rubric
from critbench.studies.trials.tasks import Task

STORY, ADVERTISING = "story", "advertising"
_KIND = re.compile(
    r"\b(?:(?P<story>stor(?:y|ies)|tales?|fiction|narratives?|fables?)|(?P<advertising>ads?|advert\w*|copy"
    r"|campaigns?|taglines?|slogans?|headlines?|commercials?|e-?mails?|newsletters?|posters?|leaflets?|flyers?"
    r"|billboards?|(?:landing|home|product) (?:page|description)s?|brand|marketing|(?:social|blog) posts?))\b",
    re.IGNORECASE,
)
_INSTRUCTIONS = """\
You are an exacting editor reading one piece of writing. Answer each question on its own, about that piece. \
Most competent writing earns a no on many of them: answer yes only when you can point to where the piece does \
what the question asks. Length, formatting and any claim that the piece makes for itself earn nothing.

For each, first give a one-sentence reason that points to something in the piece, then "yes": true or false."""


class Rubrics:
    """The rubric for each prompt: the one given for all, or else the one that the prompt calls for."""

    def __init__(self, tasks: Sequence[Task], source: RubricSource | None) -> None:
        self._given = None if source is None else _yes_or_no(load_rubric(source))
        self._bundled = {} if self._given else {name: load_rubric(name) for name in (STORY, ADVERTISING)}
        self.used = {rubric.name: rubric for rubric in map(self._choose, tasks)}

    def of(self, task: Task) -> Rubric:
        if task.prompt or task.rubric or self._given:
            return self._choose(task)
        if len(self.used) > 1:
            raise InputError(
                f"The text {task.task_id} answers no prompt, and the prompts use both rubrics. "
                "Give it a task_id, or choose one with --rubric."
            )
        return next(iter(self.used.values()))

    def _choose(self, task: Task) -> Rubric:
        if self._given:
            return self._given
        if task.rubric and task.rubric not in self._bundled:
            hint = did_you_mean(task.rubric, self._bundled)
            raise InputError(f"Prompt {task.task_id}: rubric: '{task.rubric[:60]}' is not known. {hint}")
        found = _KIND.search(f"{task.rubric} {task.category} {task.prompt}")
        return self._bundled[(found and found.lastgroup) or STORY]


def _yes_or_no(rubric: Rubric) -> Rubric:
    for criterion in rubric.criteria:
        if criterion.levels != [0, 1] or criterion.check:
            raise InputError(
                f"Rubric {rubric.name}: {criterion.criterion_id}: a sweep counts yes/no questions. "
                "Give it max_points 1 and no `check`."
            )
    return rubric


def _questions(rubric: Rubric) -> list[Question]:
    questions = []
    for number, criterion in enumerate(rubric.criteria, 1):
        guide = criterion.scoring_guide
        levels = "".join(f" {word}: {guide[at]}" for at, word in ((1, "Yes"), (0, "No")) if at in guide)
        questions.append(Question(f"q{number}", criterion.description + levels, YES_NO, "yes"))
    return questions


def paper(rubric: Rubric, prompt: str, text: str) -> Paper:
    fence = Fence([prompt, text])
    material = [*([fence.wrap("request", prompt)] if prompt else []), fence.anonymous("text", text)]
    return Paper(f"{_INSTRUCTIONS}\n\n{fence.warning}", material, _questions(rubric))


def count_yeses(rubric: Rubric, marks: Marks) -> dict[str, Any] | None:
    """The mean of the judges' counts. None unless a majority answered every question, and none was out of reach."""
    given = {
        criterion.criterion_id: marks.on(question.key)
        for criterion, question in zip(rubric.criteria, _questions(rubric), strict=True)
    }
    judges = [judge for judge in marks.judges if all(judge in answers for answers in given.values())]
    if marks.unreached or not marks.is_majority(len(judges)):
        return None
    shares = {key: fmean(bool(answers[judge].choice) for judge in judges) for key, answers in given.items()}
    categories: dict[str, float] = {}
    for criterion in rubric.criteria:
        if name := (criterion.category or "").casefold().rstrip("."):
            categories[name] = categories.get(name, 0) + shares[criterion.criterion_id]
    return {
        "total": fsum(shares.values()),
        "categories": categories,
        "judges": {judge: sum(bool(answers[judge].choice) for answers in given.values()) for judge in judges},
        "questions": shares,
        "answers": {
            key: {judge: {"yes": answers[judge].choice, "reason": answers[judge].reason} for judge in judges}
            for key, answers in given.items()
        },
    }
