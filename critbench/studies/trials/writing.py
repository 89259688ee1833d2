"""Answers, on disk as they arrive."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from critbench.errors import InputError, ProviderError
from critbench.files.journal import Journal
from critbench.llm.client import ModelClient
from critbench.studies.trials import TRIAL_FORMAT
from critbench.studies.trials.arms import WritingArm
from critbench.studies.trials.tasks import Task


@dataclass(frozen=True)
class Written:
    """An arm's answer to a task, or the error that came in its place."""

    arm: str
    task_id: str
    repeat: int
    category: str
    prompt: str
    answer: str | None
    error: str | None = None
    model: str | None = None
    cost: float | None = None
    seconds: float = 0.0
    format: int = TRIAL_FORMAT


class Records:
    """A journal in which a later line replaces an earlier one with the same key."""

    def __init__(self, journal: Journal, fields: Iterable[str], read: Callable[..., object] = dict) -> None:
        self._journal, self._fields = journal, tuple(fields)
        self._lines: dict[tuple[Any, ...], dict[str, Any]] = {}
        for number, line in enumerate(journal, 1):
            try:
                read(**line)
                self._lines[self._key(line)] = line
            except (KeyError, TypeError):
                raise InputError(f"{journal.path}:{number}: damaged. Delete that line.") from None

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """In the order of their keys, so that no figure depends on which call finished first."""
        return (self._lines[key] for key in sorted(self._lines))

    def get(self, *key: object) -> dict[str, Any] | None:
        return self._lines.get(key)

    def put(self, line: dict[str, Any]) -> None:
        self._journal.append(line)
        self._lines[self._key(line)] = line

    def tidy(self) -> None:
        """Leave one line a key in the file."""
        self._journal.rewrite(self)

    def _key(self, line: dict[str, Any]) -> tuple[Any, ...]:
        return tuple(line[name] for name in self._fields)


class Answers(Records):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, ("arm", "task_id", "repeat"), Written)

    async def write(self, client: ModelClient, arm: WritingArm, task: Task, repeat: int) -> str | None:
        """The answer that is on disk, or else a new one. None if the writer failed, or the trial is stopped."""
        if (kept := self.get(arm.name, task.task_id, repeat)) and kept["answer"] is not None:
            return str(kept["answer"])
        about = (arm.name, task.task_id, repeat, task.category, task.prompt)
        try:
            reply = await arm.writer.reply(client, arm.chat(task))
            written = Written(*about, reply.text, None, arm.writer.name, reply.cost, round(reply.seconds, 3))
        except ProviderError as error:
            if client.stopped:
                return None
            written = Written(*about, None, str(error), arm.writer.name)
        self.put(asdict(written))
        return written.answer

    def error(self, arm: str, task: Task, repeat: int) -> str:
        """Why there is no answer."""
        return str((self.get(arm, task.task_id, repeat) or {}).get("error"))
