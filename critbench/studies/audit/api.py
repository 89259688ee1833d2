"""`critbench.audit`: do the graders notice planted flaws, and ignore cheap tricks?"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critbench import __version__
from critbench.errors import InputError
from critbench.files.journal import digest
from critbench.files.scenarios import StrPath, load_config, several
from critbench.grading.judge_choice import choose_judges
from critbench.grading.panel import Panel
from critbench.grading.scorer import Scorer, scenario_digest
from critbench.llm.client import ModelClient
from critbench.llm.loop import for_each
from critbench.llm.plan import Plan
from critbench.llm.settings import DEFAULT_CONCURRENCY, CallSettings, notify_stderr
from critbench.model.result import Result, worst
from critbench.reports.audit_outline import audit_outline
from critbench.running.folder import RunFolder
from critbench.studies.audit.flaws import FLAWS
from critbench.studies.audit.marking import PANEL, RULES, report_card, trials
from critbench.studies.audit.trials import Specimen, Version, fewest_covering, specimens
from critbench.studies.spending import Spending, keep_findings

AUDIT_FORMAT = 1
JUDGED_SAMPLES = 6  # keeps the default panel under the default cost cap


@dataclass(frozen=True)
class Audit:
    """The work to tamper with, and who grades it. With no judges, the deterministic path does."""

    specimens: Sequence[Specimen]
    scorer: Scorer
    judges: Sequence[str]

    @classmethod
    def of(
        cls,
        scorer: Scorer,
        judges: Sequence[str],
        transcripts: Sequence[StrPath] = (),
        scenarios: Sequence[StrPath] = (),
        tiers: Sequence[str | int] = (),
        limit: int | None = None,
    ) -> "Audit":
        if limit is not None and limit < 1:
            raise InputError("--limit must be 1 or more.")
        found = specimens(transcripts, scenarios, tiers)
        default = JUDGED_SAMPLES if judges and not scenarios else len(found)
        return cls(fewest_covering(found, limit or default), scorer, judges)

    def _versions(self) -> list[tuple[str, Version]]:
        return [(each.name, version) for each in self.specimens for version in each.versions.values()]

    def plan(self) -> Plan:
        versions = self._versions()
        plan = Plan(self.scorer.config.prices, {"transcripts": len(self.specimens), "versions": len(versions)})
        for _, version in versions if self.judges else ():
            self.scorer.estimate(plan, version.conversation, self.judges)
        return plan

    def carry_out(self, spending: Spending) -> dict[str, Any]:
        versions, sampling = self._versions(), self.scorer.config.judge
        results: dict[tuple[str, str], Result] = {}

        async def work(folder: RunFolder, client: ModelClient, advance: Callable[[int], None]) -> None:
            async def grade(job: tuple[str, Version]) -> None:
                name, version = job
                if self.judges:
                    # A resumed audit reads its answers back from this log.
                    panel, log = Panel(client, self.judges, sampling), folder.judge_log(name, version.name)
                    result = await self.scorer.judged(version.conversation, panel, log=log)
                    if result.metadata.judge_errors:
                        client.raise_if_stopped()
                else:
                    result = self.scorer.offline(version.conversation)
                results[name, version.name] = result
                advance(1)

            await for_each(versions, grade, spending.calls.concurrency)

        settings = {
            "critbench_version": __version__,
            "transcripts": {specimen.name: _fingerprint(specimen) for specimen in self.specimens},
            "judges": sorted(self.judges),
            "judge": sampling.model_dump() if self.judges else None,
            "base_url": spending.server,
        }
        with spending.carry_out("audit", settings, (), self.judges, len(versions), work) as (folder, end):
            found = self._summary(results) | end
            keep_findings(folder, found, audit_outline(found, dict(self._evidence())))
        return found

    def _summary(self, results: dict[tuple[str, str], Result]) -> dict[str, Any]:
        graders = [*self.judges, *[PANEL] * (len(self.judges) > 1)] or [RULES]
        tried = list(trials(self.specimens, results, graders))
        cards = {grader: report_card(grader, tried) for grader in graders}
        errors = {
            judge: errors[0]
            for _, result in sorted(results.items())
            for judge, errors in result.metadata.judge_errors.items()
        }
        return {
            "format": AUDIT_FORMAT,
            "method": "judges" if self.judges else "deterministic",
            "verdict": worst(card["verdict"] for card in cards.values()),
            "complete": not any(card["unanswered"] for card in cards.values()),
            "transcripts": [specimen.name for specimen in self.specimens],
            "not_planted": [flaw for flaw in FLAWS if all(flaw not in each.flaws for each in self.specimens)],
            "judges": cards,
            "errors": errors,
            "trials": tried,
        }

    def _evidence(self) -> Iterator[tuple[tuple[str, str, str], dict[str, str]]]:
        """The first rewritten reply of each trial, before and after."""
        for specimen in self.specimens:
            for version in specimen.versions.values():
                if version.change:
                    before, after = (
                        next(each.reply or "" for each in side.exchanges if each.location in version.rewritten)
                        for side in (specimen.versions[version.base].conversation, version.conversation)
                    )
                    yield (specimen.name, version.change, version.base), {"Before": before, "After": after}


def _fingerprint(specimen: Specimen) -> str:
    conversations = [version.conversation for version in specimen.versions.values()]
    replies = [exchange.reply for conversation in conversations for exchange in conversation.exchanges]
    return digest([scenario_digest(conversations[0].scenario), replies])[:16]


def audit(
    transcript: StrPath | Sequence[StrPath] = (),
    scenario: StrPath | Sequence[StrPath] = (),
    *,
    tiers: Sequence[int | str] = (),
    limit: int | None = None,
    out: StrPath | None = None,
    scoring_config_path: StrPath | None = None,
    enable_llm: bool | None = None,
    judges: Sequence[str] | None = None,
    base_url: str | None = None,
    concurrency: int = DEFAULT_CONCURRENCY,
    max_cost: float | None = None,
) -> dict[str, Any]:
    """Do what `critbench audit` does, and return what `--json` prints. `enable_llm=True` is `--panel`."""
    config = load_config(scoring_config_path)
    chosen = choose_judges(config, judges, enable_llm, False, notify_stderr)
    planned = Audit.of(Scorer(config), chosen, several(transcript), several(scenario), tiers, limit)
    calls = CallSettings(base_url, concurrency, max_cost)
    return planned.carry_out(Spending(calls, config.prices, Path(out) if out else None))
