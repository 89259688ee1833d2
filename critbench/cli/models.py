"""The options of every command that calls models."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from critbench.cli.options import ConfigFile
from critbench.errors import InputError
from critbench.llm.settings import DEFAULT_CONCURRENCY, DEFAULT_TIMEOUT, CallSettings

if TYPE_CHECKING:
    from critbench.llm.plan import Plan
    from critbench.model.config import Config


@dataclass(frozen=True)
class CallOptions:
    config_file: ConfigFile = None
    base_url: Annotated[
        str | None, Option(metavar="URL", help="Send models named openai/... to this OpenAI-compatible server.")
    ] = None
    concurrency: Annotated[int, Option(min=1, max=1024, help="The most calls at once.")] = DEFAULT_CONCURRENCY
    max_cost: Annotated[float | None, Option(min=0, metavar="DOLLARS", help="A hard stop. Default: 10.")] = None
    timeout: Annotated[float, Option(min=0.01, metavar="SECONDS", help="For one call.")] = DEFAULT_TIMEOUT
    no_cache: Annotated[bool, Option("--no-cache", help="Neither read nor fill the judges' cache.")] = False
    dry_run: Annotated[bool, Option("--dry-run", help="Show calls, tokens and dollars, and call nothing.")] = False
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask before spending.")] = False

    @property
    def settings(self) -> CallSettings:
        return CallSettings(self.base_url, self.concurrency, self.max_cost, self.timeout, not self.no_cache)

    def config(self, judging: "JudgeOptions | None" = None, writing: "WriterOptions | None" = None) -> "Config":
        """The defaults, then the --config file, then the options."""
        from critbench.files.scenarios import load_config

        config = load_config(self.config_file)
        judging, writing = judging or JudgeOptions(), writing or WriterOptions()
        judge = config.judge.changed(
            temperature=judging.judge_temperature,
            reasoning_effort=judging.judge_reasoning_effort,
            max_tokens=judging.judge_max_tokens,
        )
        return config.model_copy(update={"judge": judge, "writer": config.writer.changed(**vars(writing))})

    def approve(self, plan: Callable[[], "Plan"], as_json: bool, spends: bool = True) -> None:
        """With --dry-run, show the plan and exit. At a terminal, ask before anything is spent."""
        from critbench.reports.plan_terminal import show_plan
        from critbench.reports.terminal import dollars, note, print_json

        if self.dry_run:
            (print_json if as_json else show_plan)(plan().summary())
            raise typer.Exit
        if spends and not self.yes and sys.stdin and sys.stdin.isatty():
            total = plan().summary()["total"]
            question = f"About {total['calls']:,} model calls, estimated cost {dollars(total['cost'])}. Go on?"
            if not typer.confirm(question, err=True):
                note("Nothing was sent.")
                raise typer.Exit(3)


@dataclass(frozen=True)
class JudgeOptions:
    judge: Annotated[list[str] | None, Option(metavar="MODEL", help="A judge. Repeat it for a panel.")] = None
    panel: Annotated[bool, Option("--panel", help="Use the default three judges.")] = False
    no_judges: Annotated[bool, Option("--no-judges", help="Use the deterministic path, whatever keys are set.")] = False
    judge_temperature: Annotated[float | None, Option(min=0, max=2, help="The judges' temperature.")] = None
    judge_reasoning_effort: Annotated[str | None, Option(metavar="LEVEL", help="The judges' reasoning effort.")] = None
    judge_max_tokens: Annotated[int | None, Option(min=1, help="The longest reply of a judge.")] = None

    def chosen(self, config: "Config", by_default: bool) -> list[str]:
        """The judges to ask. With `by_default`, a key for OpenRouter brings in the panel."""
        from critbench.grading.judge_choice import choose_judges
        from critbench.reports.terminal import note

        if self.no_judges and (self.judge or self.panel):
            raise InputError("--no-judges cannot go with --judge or --panel. Leave one out.")
        named = [*(config.judges if self.panel else ()), *(self.judge or ())]
        return choose_judges(config, named, False if self.no_judges else None, by_default, note)


@dataclass(frozen=True)
class WriterOptions:
    temperature: Annotated[float | None, Option(min=0, max=2, help="The writer's temperature.")] = None
    reasoning_effort: Annotated[str | None, Option(metavar="LEVEL", help="The writer's reasoning effort.")] = None
    max_tokens: Annotated[int | None, Option(min=1, help="The writer's longest reply.")] = None


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a dataclass of options as one keyword-only parameter."""
    own = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {each.name: each.annotation for each in own if is_dataclass(each.annotation)}
    spread = [
        inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=field.default, annotation=field.type)
        for group in groups.values()
        for field in fields(group)
    ]
    parameters = [*(each for each in own if each.name not in groups), *spread]

    @wraps(command)
    def gather(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field.name: given.pop(field.name) for field in fields(group)})
        command(**given)

    vars(gather)["__signature__"] = inspect.Signature(parameters)
    gather.__annotations__ = {each.name: each.annotation for each in parameters}
    return gather
