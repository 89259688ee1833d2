"""The tasks that every arm answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from unicodedata import normalize

from critbench.errors import InputError
from critbench.files.source import read_text
from critbench.files.tables import read_table

MOST_TASKS = 20_000
LONGEST_PROMPT = 100_000
NO_CATEGORY = "uncategorised"
COLUMNS = {
    "task_id": ["prompt_id", "id"],
    "prompt": ["brief", "task", "question"],
    "category": ["group", "kind"],
    "rubric": [],
}
TaskSource = str | PathLike[str] | Sequence[str | Mapping[str, object]]
_Entry = tuple[str, dict[str, str]]  # where it stands, and its fields


@dataclass(frozen=True)
class Task:
    task_id: str
    category: str
    prompt: str  # empty for a ready-made text that answers no prompt
    rubric: str = ""


def load_tasks(source: TaskSource) -> list[Task]:
    """From a table, a text file with a prompt a line, or a list of prompts or mappings."""
    entries = _from_file(Path(source)) if isinstance(source, str | PathLike) else _from_list(source)
    tasks: list[Task] = []
    places: dict[str, str] = {}
    spellings: dict[str, str] = {}
    for place, fields in entries:
        prompt, task_id = fields["prompt"], fields.get("task_id") or f"task-{len(tasks) + 1}"
        if not prompt:
            raise InputError(f"{place}: prompt: empty. Fill it in, or delete the row.")
        if len(prompt) > LONGEST_PROMPT:
            raise InputError(f"{place}: prompt: over the limit of {LONGEST_PROMPT:,} characters. Shorten it.")
        if len(tasks) == MOST_TASKS:
            raise InputError(f"{place}: over the limit of {MOST_TASKS:,} tasks. Split them.")
        if (first := places.setdefault(task_id.casefold(), place)) != place:
            raise InputError(f"{place}: task_id: '{task_id[:60]}' is also at {first}. Give each its own.")
        category = " ".join(fields.get("category", "").split()) or NO_CATEGORY
        category = spellings.setdefault(normalize("NFKC", category).casefold().rstrip("."), category)
        tasks.append(Task(task_id, category, prompt, fields.get("rubric", "").casefold()))
    if not tasks:
        raise InputError(f"{source or 'tasks'}: holds no prompt. Add some.")
    return tasks


def _from_file(path: Path) -> Iterator[_Entry]:
    if path.suffix.lower() == ".txt":
        lines = [(n, line.strip()) for n, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
        # A spreadsheet saves tab-separated text under this ending too.
        if not any("\t" in line for _, line in lines):
            yield from ((f"{path}:{number}", {"prompt": line}) for number, line in lines)
            return
    table = read_table(path, ["prompt"], COLUMNS)
    yield from ((table.place(row.line), {name: str(row[name]) for name in COLUMNS}) for row in table.rows)


def _from_list(items: Sequence[str | Mapping[str, object]]) -> Iterator[_Entry]:
    for number, item in enumerate(items):
        given = item if isinstance(item, Mapping) else {"prompt": item}
        fields = {name: "" if given.get(name) is None else str(given[name]).strip() for name in COLUMNS}
        yield f"tasks[{number}]", fields


def first_of_each(tasks: Sequence[Task], limit: int | None) -> list[Task]:
    """At most `limit` tasks, taken from the categories by turns, in their own order."""
    if limit is not None and limit < 1:
        raise InputError("--limit must be 1 or more.")
    met, ranks = Counter[str](), []
    for number, task in enumerate(tasks):
        met[task.category] += 1
        ranks.append((met[task.category], number))
    return [tasks[number] for number in sorted(number for _, number in sorted(ranks)[:limit])]
