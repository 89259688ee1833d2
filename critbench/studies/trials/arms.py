"""An arm of a trial: a writer with a system prompt, or texts that are already written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from critbench.errors import InputError
from critbench.files.journal import digest
from critbench.files.source import read_text
from critbench.llm.request import Chat
from critbench.model.config import Config
from critbench.running.agents import Agent, ModelAgent, load_agent
from critbench.studies.trials.tasks import Task

LARGEST_SYSTEM_PROMPT = 1_000_000
AgentSpec = str | Callable[..., Any]
_NOT_PROMPTS = (".csv", ".tsv", ".xlsx", ".jsonl", ".docx", ".pdf", ".rtf")


@dataclass(frozen=True)
class SystemPrompt:
    """A skill or system prompt: the whole of its file."""

    name: str
    text: str

    @classmethod
    def read(cls, source: str | PathLike[str], may_be_empty: bool = False) -> "SystemPrompt":
        path = Path(source)
        path = path / "SKILL.md" if path.is_dir() else path
        if path.suffix.lower() in _NOT_PROMPTS:
            raise InputError(f"{path}: a system prompt is plain text. Save it as .md or .txt.")
        text = read_text(path, LARGEST_SYSTEM_PROMPT)
        if not text.strip() and not may_be_empty:
            raise InputError(f"{path}: the file is empty. Write the system prompt in it, or leave it out.")
        if "\0" in text:
            raise InputError(f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.")
        return cls(path.resolve().parent.name if path.stem.lower() == "skill" else path.stem, text)


@dataclass(frozen=True)
class WritingArm:
    name: str
    writer: Agent
    system: SystemPrompt | None = None

    def chat(self, task: Task) -> Chat:
        system = self.system.text if self.system else ""
        opening = [{"role": "system", "content": system}] if system.strip() else []
        return [*opening, {"role": "user", "content": task.prompt}]

    def settings(self) -> dict[str, Any]:
        return {"writer": self.writer.name, "system_prompt": self.system and digest(self.system.text.strip())}

    def describe(self) -> dict[str, Any]:
        system = self.system.name if self.system and self.system.text.strip() else None
        return {"name": self.name, "writer": self.writer.name, "system": system}


@dataclass(frozen=True)
class ReadyArm:
    name: str
    texts: Mapping[Task, list[str]]

    @property
    def is_paired(self) -> bool:
        return all(task.prompt for task in self.texts)

    def settings(self) -> dict[str, Any]:
        return {"texts": digest({task.task_id: texts for task, texts in self.texts.items()})}

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "writer": None, "system": None}


Arm = WritingArm | ReadyArm


def choose_writer(config: Config, model: str | None, agent: AgentSpec | None, side: str = "") -> Agent | None:
    """The writer that `--model` or `--agent` names, if either does."""
    if model and agent:
        raise InputError(f"--{side}model cannot go with --{side}agent. Leave one out.")
    return ModelAgent(model, config.writer) if model else load_agent(agent) if agent else None
