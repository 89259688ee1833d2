"""A progress bar that shows spend, and the way back into an interrupted run."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, Task, TimeElapsedColumn
from rich.text import Text

from critbench.cli.streams import prints_to_stderr
from critbench.errors import InputError
from critbench.llm.keys import redact
from critbench.reports.terminal import console, dollars, note

if TYPE_CHECKING:
    from pathlib import Path

    from critbench.llm.client import ModelClient
    from critbench.running.folder import RunFolder

INTERRUPTED = 130


class _Spend(ProgressColumn):
    def __init__(self, client: "ModelClient") -> None:
        super().__init__()
        self.budget = client.budget

    def render(self, task: Task) -> Text:
        unknown = " + unknown" if self.budget.outside_cap else ""
        return Text(f"{dollars(self.budget.spent)}{unknown} of ${self.budget.cap:g}")


@contextmanager
def watch(folder: "RunFolder | None", client: "ModelClient", total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that counts finished work. What agents print goes to stderr, to keep stdout whole."""
    screen = console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), _Spend(client), TimeElapsedColumn()
    try:
        with (
            Progress(*columns, console=screen, disable=not screen.is_terminal, transient=True) as progress,
            prints_to_stderr(),
        ):
            task = progress.add_task("", total=total)
            yield lambda count: progress.advance(task, count)
    except KeyboardInterrupt:
        note("Interrupted." if folder is None else f"Interrupted. {resume_hint(folder.path)}")
        raise typer.Exit(INTERRUPTED) from None
    except OSError as error:
        if folder is None:
            raise
        raise InputError(
            f"{error.filename or folder.path}: {error.strerror or error}. "
            f"Check the disk's space and permissions. {resume_hint(folder.path)}"
        ) from None


def resume_hint(folder: "Path | str") -> str:
    """The command that was typed, pointed at this folder."""
    from critbench.cli import app

    typed = list(app.typed_arguments)
    if not any(word.partition("=")[0] == "--out" for word in typed):
        typed += ["--out", str(folder)]
    return f"To resume, run:\n  {shlex.join(['critbench', *map(redact, typed)])}"
