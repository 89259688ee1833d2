"""An arm of ready-made texts, so that people's writing can stand beside a model's."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from critbench.errors import InputError
from critbench.files.documents import SPREADSHEETS, find_files, read_pieces
from critbench.files.sheets import JSON_LINES
from critbench.files.tables import read_table
from critbench.running.agents import MAX_REPLY_CHARACTERS
from critbench.studies.trials.arms import ReadyArm
from critbench.studies.trials.tasks import COLUMNS, NO_CATEGORY, Task


class _Text(NamedTuple):
    place: str
    task_id: str
    prompt: str
    text: str


def read_ready_arm(path: Path, every_task: Sequence[Task], chosen: Sequence[Task]) -> ReadyArm:
    """Texts are paired with prompts by task id, file name or the prompt itself; or else none of them is."""
    name = path.resolve().name if path.is_dir() else path.stem
    entries = _from_table(path) if path.suffix.lower() in SPREADSHEETS + JSON_LINES else _from_documents(path)
    for entry in entries:
        if len(entry.text) > MAX_REPLY_CHARACTERS:
            raise InputError(f"{entry.place}: over the limit of {MAX_REPLY_CHARACTERS:,} characters. Cut it.")
    by_id = {_plain(task.task_id): task for task in every_task}
    by_prompt = {_plain(task.prompt): task for task in every_task}
    answered = [by_prompt.get(_plain(entry.prompt)) or by_id.get(_plain(entry.task_id)) for entry in entries]
    if not any(answered):
        loose = (Task(f"{name}-{number}", NO_CATEGORY, "") for number in range(1, len(entries) + 1))
        return ReadyArm(name, {task: [entry.text] for task, entry in zip(loose, entries, strict=True)})
    texts: dict[Task, list[str]] = {task: [] for task in chosen}
    for entry, task in zip(entries, answered, strict=True):
        if task is None:
            raise InputError(
                f"{entry.place}: answers none of the prompts, though other texts there do. "
                f"Name it by a prompt's task_id, such as {every_task[0].task_id}, or take it out."
            )
        texts.get(task, []).append(entry.text)
    if not any(texts.values()):
        raise InputError(f"{path}: answers none of the prompts that --limit leaves. Raise the limit.")
    return ReadyArm(name, {task: own for task, own in texts.items() if own})


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _from_table(path: Path) -> list[_Text]:
    table = read_table(path, ["text"], {**COLUMNS, "text": ["answer", "story", "copy", "content", "response"]})
    return [_Text(table.place(row.line), row["task_id"], row["prompt"], str(row.text("text"))) for row in table.rows]


def _from_documents(path: Path) -> list[_Text]:
    entries = []
    for file in find_files([path]):
        if file.suffix.lower() in SPREADSHEETS + JSON_LINES:
            raise InputError(f"{file}: a table among documents. Give it to --texts by itself, or move it.")
        [piece] = read_pieces(file)
        if piece.unread:
            gap = piece.unread[0]
            raise InputError(f"{file}: {gap.location}: {gap.reason} Save the whole text as .txt or .docx.")
        entries.append(_Text(str(file), file.stem, "", piece.text))
    if not entries:
        raise InputError(f"{path}: holds no texts. Put one in each file.")
    return entries
