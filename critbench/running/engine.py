"""A run: every agent on every scenario, recorded and scored."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import fsum
from pathlib import Path
from typing import Any

from critbench import __version__
from critbench.errors import InputError
from critbench.files.journal import replace_file
from critbench.files.runs import scenario_path
from critbench.grading.alignment import align
from critbench.grading.panel import Panel
from critbench.grading.scorer import Scorer, scenario_digest
from critbench.llm.client import ModelClient
from critbench.llm.keys import redact
from critbench.llm.loop import for_each
from critbench.llm.settings import CallSettings
from critbench.model.result import Result
from critbench.model.scenario import Scenario
from critbench.running.agents import Agent, ModelAgent
from critbench.running.folder import RunFolder
from critbench.running.playing import Player, Sitting
from critbench.running.samples import replays_of

WRITES = ("results.jsonl", "transcripts", "scenarios")


@dataclass
class Run:
    """What to play and how to score it. With no agents, the bundled samples are replayed."""

    scenarios: Sequence[Scenario]
    agents: Sequence[Agent]
    scorer: Scorer
    judges: Sequence[str] = ()
    calls: CallSettings = field(default_factory=CallSettings)
    repeats: int = 1
    seed: int = 0
    client_model: str | None = None
    index: Path | None = None

    def __post_init__(self) -> None:
        self._cast = [(scenario, self.agents or replays_of(scenario)) for scenario in self.scenarios]
        names = [agent.name for agent in self.agents]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise InputError(f"{twice} is named twice. Name it once, and use --repeats to play it again.")
        if self.repeats < 1:
            raise InputError("--repeats must be 1 or more.")
        if self.client_model and not self.agents:
            raise InputError("--client-model needs a --model or an --agent to talk to.")
        if unplayed := [scenario.scenario_id for scenario, agents in self._cast if not agents]:
            raise InputError(
                f"No recorded sample to replay for {', '.join(unplayed[:5])}. Name a --model or an --agent to play it."
            )

    @property
    def models(self) -> list[str]:
        """Every model that will be called."""
        writers = [agent.name for agent in self.agents if isinstance(agent, ModelAgent)]
        return [*writers, *self.judges, *filter(None, [self.client_model])]

    @property
    def total(self) -> int:
        return self.repeats * sum(len(agents) for _, agents in self._cast)

    def sittings(self) -> Iterator[Sitting]:
        """Repeat by repeat, so that a run stopped early has covered as many scenarios as it could."""
        for repeat in range(1, self.repeats + 1):
            yield from (Sitting(agent, scenario, repeat) for scenario, agents in self._cast for agent in agents)

    def settings(self) -> dict[str, Any]:
        """All that shapes the results, and so must not change within one folder."""
        config = self.scorer.config
        return {
            "critbench_version": __version__,
            "replay": not self.agents,
            "scenarios": {scenario.scenario_id: scenario_digest(scenario) for scenario in self.scenarios},
            "agents": sorted({agent.name for _, agents in self._cast for agent in agents}),
            "repeats": self.repeats,
            "seed": self.seed,
            "base_url": self.calls.base_url and redact(self.calls.base_url).rstrip("/"),
            "writer": config.writer.model_dump(),
            "client_model": self.client_model,
            "client": config.client.model_dump() if self.client_model else None,
            "judges": sorted(self.judges),
            "judge": config.judge.model_dump() if self.judges else None,
            "weights": config.weights,
            "index": self.index and self.index.resolve().name,
        }

    async def play(self, folder: RunFolder, client: ModelClient, advance: Callable[[int], None]) -> None:
        """Play and score what the folder lacks. `Stopped` leaves it ready to resume."""
        results = folder.journal("results.jsonl")
        done: set[str] = set()

        def keep(line: dict[str, Any]) -> bool:
            metadata = line["metadata"]
            if wanted := metadata["complete"] and metadata["transcript"] not in done:
                done.add(metadata["transcript"])
            return bool(wanted)

        results.rewrite(filter(keep, results))
        advance(len(done))
        if len(done) < self.total:
            client.check_models(self.models)
        for scenario in self.scenarios:
            copy = scenario.model_dump_json(exclude_defaults=True, indent=1)
            replace_file(scenario_path(folder.path, scenario.scenario_id), [copy])

        async def sit(sitting: Sitting) -> None:
            result = await self._score(sitting, folder, client)
            if not result.metadata.complete:
                client.raise_if_stopped()
            results.append(result.model_dump(mode="json"))
            advance(1)

        finished = False
        try:
            folder.record(client.budget, finished)
            await for_each(
                (each for each in self.sittings() if each.transcript not in done), sit, self.calls.concurrency
            )
            client.budget.refuse_cap_if_blind()
            finished = True
        finally:
            folder.record(client.budget, finished)

    async def _score(self, sitting: Sitting, folder: RunFolder, client: ModelClient) -> Result:
        config = self.scorer.config
        player = Player(client, self.seed, self.client_model, config.client)
        lines = await player.play(sitting, folder.journal(sitting.transcript))
        conversation = align(lines, sitting.scenario)
        if self.judges:
            panel, log = Panel(client, self.judges, config.judge), folder.judge_log(*sitting.names)
            result = await self.scorer.judged(conversation, panel, sitting.agent.name, sitting.repeat, log)
        else:
            result = self.scorer.offline(conversation)
        replies = [line for line in lines if line.role == "assistant" and not line.error]
        costs = [line.cost for line in replies if line.cost is not None]
        metadata = result.metadata
        metadata.model, metadata.repeat, metadata.transcript = (sitting.agent.name, sitting.repeat, sitting.transcript)
        metadata.client_model = self.client_model
        metadata.cost = fsum(costs) if len(costs) == len(replies) else None
        metadata.seconds = round(fsum(line.seconds or 0 for line in replies), 3)
        return result
