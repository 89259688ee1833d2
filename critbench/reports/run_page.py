"""The HTML report of a run."""

from collections import Counter
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO

from markupsafe import Markup

from critbench.files.runs import StoredRun
from critbench.model.result import Result
from critbench.reports.page import write_page
from critbench.reports.run_charts import Group, leniency_chart
from critbench.reports.run_conversation import render_conversation
from critbench.reports.run_tables import RunTables
from critbench.running.samples import replays_of
from critbench.running.tally import RunTally

# For passes, and as much again for the rest, so that passes never crowd out a failure.
MOST_TEXT_BYTES = 60_000_000


class _Conversations:
    """The summary comes first in the page but needs every result, so conversations wait on disk."""

    def __init__(self, run: StoredRun, spool: IO[bytes]) -> None:
        self._run, self._spool = run, spool
        self._places: list[tuple[tuple[str | int, ...], int, int]] = []
        self._sizes: Counter[bool] = Counter()
        self.without_text = 0

    def add(self, result: Result) -> None:
        passed, metadata = result.verdict == "pass", result.metadata
        fits = self._sizes[passed] < MOST_TEXT_BYTES
        html = render_conversation(self._run, result, fits).encode(errors="replace")
        order = (metadata.tier, metadata.title, metadata.scenario_id, metadata.model or "", metadata.repeat or 0)
        self._places.append((order, self._spool.tell(), len(html)))
        self._sizes[passed] += self._spool.write(html)
        self.without_text += not fits

    def __iter__(self) -> Iterator[Markup]:
        for _, start, size in sorted(self._places):
            self._spool.seek(start)
            yield Markup(self._spool.read(size).decode())


def write_run_report(run: StoredRun) -> None:
    """Write `report.html` in the run's folder, reading each result once."""
    tally, tables = RunTally(), RunTables()
    with TemporaryFile(dir=run.path) as spool:
        conversations = _Conversations(run, spool)
        for result in run.results():
            tally.add(result)
            tables.add(result)
            conversations.add(result)
        planned = _planned(run)
        groups = Group.split(tally.agents)
        ranked = list(dict.fromkeys(agent.model for group in groups for agent in group.agents))
        unscored = [model for model in planned if model not in ranked]
        reliability = tally.reliability.summary()
        write_page(
            run.path / "report.html",
            "run.html",
            manifest=run.manifest,
            settings=run.manifest.settings,
            planned=planned,
            tally=tally,
            tables=tables,
            groups=groups,
            models=[*ranked, *unscored],
            unscored=unscored,
            overall={(each.model, each.method): each.by_scenario("overall") for each in tally.agents},
            reliability=reliability,
            leniency=reliability and leniency_chart(reliability),
            conversations=conversations,
        )


def _planned(run: StoredRun) -> Counter[str]:
    """How many conversations each agent should have. Not every scenario has each kind of sample."""
    settings = run.manifest.settings
    if not settings["replay"]:
        return Counter(dict.fromkeys(settings["agents"], run.planned))
    samples = [each.name for name in settings["scenarios"] for each in replays_of(run.scenario(name))]
    return Counter(samples * settings["repeats"])
