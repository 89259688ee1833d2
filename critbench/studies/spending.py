"""Paid work in a folder that can be resumed."""

import json
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critbench.benchmarking import Watcher
from critbench.files.journal import replace_file
from critbench.llm.client import ModelClient
from critbench.llm.keys import redact
from critbench.llm.loop import run_sync
from critbench.llm.request import Stopped
from critbench.llm.settings import CallSettings, notify_stderr
from critbench.model.config import Price
from critbench.reports.outline import Outline
from critbench.running.folder import RunFolder, open_folder

_SUMMARY = "summary.json"
Work = Callable[[RunFolder, ModelClient, Callable[[int], None]], Coroutine[Any, Any, None]]


@contextmanager
def unwatched(folder: RunFolder, client: ModelClient, total: int) -> Iterator[Callable[[int], None]]:
    yield lambda _: None


@dataclass(frozen=True)
class Spending:
    """How a study reaches models, where it keeps their answers, and who is told of its progress."""

    calls: CallSettings
    prices: Mapping[str, Price]
    out: Path | None = None
    notify: Callable[[str], None] = notify_stderr
    watch: Watcher = unwatched

    @property
    def server(self) -> str | None:
        """The --base-url, as it may be stored."""
        return self.calls.base_url and redact(self.calls.base_url).rstrip("/")

    @contextmanager
    def carry_out(
        self,
        kind: str,
        settings: Mapping[str, Any],
        writes: Sequence[str],
        models: Sequence[str],
        total: int,
        work: Work,
    ) -> Iterator[tuple[RunFolder, dict[str, Any]]]:
        """Do the work, then give its folder, still locked, and the JSON-ready facts of where and how it ended."""
        if self.out is None or not (self.out / "run.json").exists():
            ModelClient(self.calls, self.prices).check_models(models)  # before a folder is made for nothing
        with open_folder(kind, settings, self.out, [*writes, _SUMMARY], self.notify) as folder:
            client = ModelClient(self.calls, self.prices, folder.ledger, self.notify)
            stopped, finished = None, False
            try:
                with self.watch(folder, client, total) as advance:
                    run_sync(work(folder, client, advance))
                client.budget.refuse_cap_if_blind()
                finished = True
            except Stopped as stop:
                stopped = str(stop)
            finally:
                folder.record(client.budget, finished)
            yield (
                folder,
                {
                    "out": str(folder.path),
                    "report": str(folder.path / "report.html"),
                    "stopped": stopped,
                    "spent": folder.manifest.spent,
                    "outside_cap": folder.manifest.outside_cap,
                },
            )


def keep_findings(folder: RunFolder, found: dict[str, Any], outline: Outline) -> None:
    replace_file(folder.path / _SUMMARY, [json.dumps(found, indent=2), "\n"])
    outline.write(folder.path / "report.html")
