"""What the gate found."""

from typing import Any, Literal

from pydantic import Field, computed_field

from critbench.model.base import Record
from critbench.model.result import CriterionScore, Finding, Method, Verdict
from critbench.model.waiver import Waiver

GATE_FORMAT = 1
LOW_SCORE = "low_score"  # the one rule that is an opinion on quality


class GateFinding(Finding):
    """A finding that can be waived."""

    id: str = Field(default="", description="What `critbench waive` takes.")
    context: str = Field(default="", description="The sentence that holds the quote, or a fingerprint.")
    twins: int = Field(default=1, description="How many findings of this file differ from it only in place.")
    row_digest: str = Field(default="", description="Tells twins apart in a spreadsheet, where rows move.")
    waiver: Waiver | None = None


class PieceResult(Record):
    """One document, or one row of a spreadsheet."""

    source: str
    location: str
    verdict: Verdict
    findings: list[GateFinding]
    waived: list[GateFinding] = []
    dismissed: list[Finding] = Field(default=[], description="Doubts that the judges cleared, and why.")
    unchecked: list[str] = []
    judged: bool = False
    score: float | None = Field(default=None, description="0 to 100, on quality alone. Null without judges.")
    criteria: list[CriterionScore] = []
    text: str = Field(description="The copy as it was read. A finding's `start` counts from here.")
    sheet: str | None = None
    row: int | None = None
    source_in_waivers: str = Field(description="The file as the waiver file names it.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def name(self) -> str:
        return f"{self.source}, {self.location}" if self.location else self.source

    @property
    def label(self) -> str:
        """The verdict, with what a pass rests on."""
        limits = {"rules only": not self.judged, "text only": bool(self.unchecked), "waived": bool(self.waived)}
        applying = ", ".join(limit for limit, applies in limits.items() if applies)
        return f"pass ({applying})" if self.verdict == "pass" and applying else self.verdict


class Skipped(Record):
    source: str
    reason: str


class ConstraintReading(Record):
    constraint: str
    reading: str
    needs_judges: bool


class GateResult(Record):
    """Pieces come worst first."""

    kind: Literal["critbench gate"] = "critbench gate"
    format: int = GATE_FORMAT
    verdict: Verdict
    method: Method
    counts: dict[Verdict, int]
    brand: str
    pieces: list[PieceResult]
    unchecked: list[str]
    constraints: list[ConstraintReading]
    lapsed_waivers: list[Waiver] = Field(description="Waivers on these files whose copy has changed.")
    skipped: list[Skipped]
    brief: str | None = Field(description="The brief's file name, or `text` for one given as text.")
    rubric: str | None
    judges: list[str]
    min_score: float | None
    judge_cost: float | None
    index: dict[str, Any] | None = Field(default=None, description="The corpus, embedding and threshold.")
    waivers_file: str | None
    checked_at: str
    critbench_version: str
