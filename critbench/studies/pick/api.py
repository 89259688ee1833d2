"""`critbench.pick`: a model's picks against the results of real A/B tests."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from critbench.errors import InputError, ProviderError
from critbench.files.journal import digest
from critbench.files.scenarios import StrPath, load_config
from critbench.llm.client import ModelClient
from critbench.llm.loop import for_each
from critbench.llm.plan import Plan
from critbench.llm.request import Request, Stopped
from critbench.llm.settings import DEFAULT_CONCURRENCY, CallSettings
from critbench.model.config import Config
from critbench.reports.pick_outline import pick_outline
from critbench.running.agents import Agent, ModelAgent, load_agent
from critbench.running.folder import RunFolder
from critbench.studies.pick.accuracy import accuracy
from critbench.studies.pick.asking import paper_for
from critbench.studies.pick.contests import Contest, read_history
from critbench.studies.spending import Spending, keep_findings

PICK_FORMAT = 1
_ANSWERS = "answers.jsonl"
_ASSUMED_ANSWER_TOKENS = 60


class Picking:
    """The usable tests of a table, and who is to pick. With nobody, only the baselines are reported."""

    def __init__(
        self,
        tests: StrPath,
        config: Config,
        model: str | None,
        agent: str | Callable[..., Any] | None,
        context: str = "",
        limit: int | None = None,
        seed: int = 0,
    ) -> None:
        if model and agent:
            raise InputError("pick tests one picker at a time. Give --model or --agent, not both.")
        if limit is not None and limit < 1:
            raise InputError("--limit must be 1 or more.")
        self.config, self.context, self.history = config, context, read_history(tests, seed)
        if not (usable := self.history.contests):
            raise InputError(
                f"{tests}: in none of its {sum(self.history.left_out.values()):,} tests did one option clearly "
                "beat every other. Add tests with more impressions, and give a test's options the same test_id."
            )
        self.contests = Random(seed).sample(usable, min(limit or len(usable), len(usable)))
        self.picker: Agent | None = (
            ModelAgent(model, config.writer) if model else None if agent is None else load_agent(agent)
        )

    def plan(self) -> Plan:
        plan = Plan(self.config.prices, {"tests": len(self.contests)})
        if isinstance(self.picker, ModelAgent):
            for contest in self.contests:
                plan.add("picker", self._request(contest, self.picker), _ASSUMED_ANSWER_TOKENS)
        elif self.picker:
            plan.notes.append(f"What {self.picker.name} spends is not counted here, and is outside the cost cap.")
        return plan

    def carry_out(self, spending: Spending) -> dict[str, Any]:
        if (picker := self.picker) is None:
            return self._summary({}) | {"complete": True, "stopped": None}
        answers: dict[str, dict[str, Any]] = {}

        async def work(folder: RunFolder, client: ModelClient, advance: Callable[[int], None]) -> None:
            journal = folder.journal(_ANSWERS)
            answers.update((line["test_id"], line) for line in journal if "reply" in line)
            advance(len(answers))

            async def ask(contest: Contest) -> None:
                answers[contest.test_id] = await self._ask(contest, picker, client)
                journal.append(answers[contest.test_id])
                advance(1)

            remaining = [contest for contest in self.contests if contest.test_id not in answers]
            await for_each(remaining, ask, spending.calls.concurrency)

        settings = {
            "tests": digest([(each.test_id, self._request(each, picker).messages) for each in self.contests]),
            "picker": picker.name,
            "writer": self.config.writer.model_dump(),
            "base_url": spending.server,
        }
        models = [picker.name] if isinstance(picker, ModelAgent) else []
        with spending.carry_out("pick", settings, [_ANSWERS], models, len(self.contests), work) as (folder, end):
            found = self._summary(answers) | end
            found["complete"] = found["asked"] == found["tests"] and not found["errors"]
            keep_findings(folder, found, pick_outline(found))
        return found

    def _request(self, contest: Contest, picker: Agent) -> Request:
        return paper_for(contest, self.context).request(picker.name, self.config.writer)

    async def _ask(self, contest: Contest, picker: Agent, client: ModelClient) -> dict[str, Any]:
        request = self._request(contest, picker)
        try:
            reply = await (
                client.complete(request) if isinstance(picker, ModelAgent) else picker.reply(client, request.messages)
            )
        except Stopped:
            raise
        except ProviderError as error:
            return {"test_id": contest.test_id, "error": str(error)}
        return {"test_id": contest.test_id, "reply": reply.text}

    def _summary(self, answers: dict[str, dict[str, Any]]) -> dict[str, Any]:
        return {
            "format": PICK_FORMAT,
            "picker": self.picker and self.picker.name,
            "usable": len(self.history.contests),
            "left_out": self.history.left_out,
            **accuracy(self.contests, answers),
        }


def pick(
    tests: StrPath,
    *,
    model: str | None = None,
    agent: str | Callable[..., Any] | None = None,
    context: str = "",
    limit: int | None = None,
    seed: int = 0,
    out: StrPath | None = None,
    scoring_config_path: StrPath | None = None,
    base_url: str | None = None,
    concurrency: int = DEFAULT_CONCURRENCY,
    max_cost: float | None = None,
) -> dict[str, Any]:
    """Do what `critbench pick` does, and return what `--json` prints. `agent` may be the function itself."""
    config = load_config(scoring_config_path)
    spending = Spending(CallSettings(base_url, concurrency, max_cost), config.prices, Path(out) if out else None)
    return Picking(tests, config, model, agent, context, limit, seed).carry_out(spending)
