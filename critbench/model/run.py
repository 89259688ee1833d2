"""`run.json`: what a run folder holds."""

from typing import Any, Literal

from pydantic import ConfigDict, Field

from critbench.model.base import Record

RUN_FORMAT = 1


class Manifest(Record):
    model_config = ConfigDict(extra="allow")

    format: int = RUN_FORMAT
    kind: str = Field(description="The command that wrote it.")
    critbench_version: str
    created: str
    status: Literal["unfinished", "finished"] = "unfinished"
    settings: dict[str, Any] = Field(description="Everything that must stay the same for the run to resume.")
    spent: float = 0.0
    outside_cap: list[str] = Field(default=[], description="Models whose cost is unknown, and not in `spent`.")
