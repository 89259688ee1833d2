"""One run of the gate: what to check, against what, and the verdicts."""

import datetime
import os
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from critbench import __version__
from critbench.errors import InputError
from critbench.files.documents import Piece
from critbench.files.documents.finding import is_path
from critbench.files.scenarios import StrPath, load_brand, load_config
from critbench.gating.checks import Checker, placed, unseen_lines
from critbench.gating.inputs import Inputs, gather, read_brief
from critbench.gating.quality import quality, under_minimum
from critbench.gating.recycled import find_recycled
from critbench.gating.waivers import Waivers, waivers_beside, with_context
from critbench.gating.workers import check_all
from critbench.grading.hard_rules import rulebook_for
from critbench.grading.settling import unchecked_line
from critbench.llm.settings import CallSettings
from critbench.model.brand import Brand
from critbench.model.config import Config
from critbench.model.gate import LOW_SCORE, ConstraintReading, GateFinding, GateResult, PieceResult
from critbench.model.result import Finding, Result, worst
from critbench.model.waiver import Waiver

if TYPE_CHECKING:
    from critbench.files.rubrics import RubricSource
    from critbench.gating.judged import Jury, Watcher
    from critbench.llm.plan import Plan


@dataclass(kw_only=True)
class GateJob:
    """Nothing is sent anywhere unless `judges` is given."""

    paths: Sequence[StrPath]
    texts: Mapping[str, str] = field(default_factory=dict)  # by the name to show
    brand: StrPath | Mapping[str, Any] | Brand
    brief: StrPath | None = None
    columns: Sequence[str] = ()
    exclude: Sequence[str] = ()
    review_pictures: bool = False
    waivers: StrPath | None = None
    index: StrPath | None = None
    exact: bool = False
    judges: Sequence[str] = ()
    rubric: "RubricSource | None" = None
    min_score: float | None = None
    config: Config | None = None
    config_file: StrPath | None = None
    cores: int = 1  # starting processes is not ours to do in a caller's program

    def __post_init__(self) -> None:
        self._brand = load_brand(self.brand)
        self._brief, self._gaps_in_brief = ("", []) if self.brief is None else read_brief(self.brief)
        self._rulebook = rulebook_for(self._brand)
        beside = waivers_beside(Path(self.brand)) if isinstance(self.brand, str | os.PathLike) else None
        if self.waivers and not Path(self.waivers).parent.is_dir():
            raise InputError(f"{self.waivers}: its folder does not exist. Check the path.")
        self._waivers = Waivers.load(Path(self.waivers) if self.waivers else beside)
        self._jury = self._empanel()

    def _empanel(self) -> "Jury | None":
        if not self.judges:
            if self.min_score is not None or self.rubric is not None:
                option = "--rubric" if self.min_score is None else "--min-score"
                raise InputError(f"{option} needs judges, since rules give no score. Add --panel or --judge MODEL.")
            return None
        from critbench.files.rubrics import load_rubric
        from critbench.gating.judged import Jury

        rubric = load_rubric(self.rubric or "default")
        return Jury(self._brand, self._brief, rubric, self.judges, self.config or load_config())

    @cached_property
    def _inputs(self) -> Inputs:
        named = {"the brand": self.brand, "the rubric": self.rubric, "the settings": self.config_file}
        files = {Path(one): role for role, one in named.items() if isinstance(one, str | os.PathLike)}
        files |= {self._brief_file: "the brief"} if self._brief_file else {}
        files |= {self._waivers.path: "the waiver file"} if self._waivers.path else {}
        exclude = [*self.exclude, *([str(Path(self.index).absolute())] if self.index else [])]
        return gather(self.paths, self.texts, files, self.columns, exclude)

    @property
    def _brief_file(self) -> Path | None:
        return Path(self.brief) if self.brief is not None and is_path(self.brief) else None

    @cached_property
    def _copy(self) -> list[str]:
        return [piece.text for piece in self._inputs.pieces if piece.is_copy and piece.has_text]

    def plan(self) -> "Plan":
        """What the judges would be sent, and what that would cost."""
        from critbench.llm.plan import Plan

        return self._jury.plan(self._copy) if self._jury else Plan({}, {"pieces": len(self._copy)})

    def run(self, calls: CallSettings, watch: "Watcher | None" = None) -> GateResult:
        checker = Checker(self._rulebook, self._brief, self.review_pictures)
        recycled = find_recycled(self._copy, self.index, self.exact)
        graded = self._jury.grade(self._copy, calls, watch) if self._jury else {}
        results, foreign = [], []
        pieces = self._inputs.pieces
        grades = [graded.get(piece.text) if piece.is_copy else None for piece in pieces]
        if graded:
            checked = [
                checker.check(piece, grade.findings if grade else None)
                for piece, grade in zip(pieces, grades, strict=True)
            ]
        else:
            # An index keeps threads, which forking would break.
            checked = check_all(checker, pieces, 1 if self.index else self.cores)
        for piece, grade, (ruled, is_foreign) in zip(pieces, grades, checked, strict=True):
            on_copy = [*ruled, *recycled.findings.get(piece.text, ())]
            findings = [*placed(on_copy, piece), *checker.around_copy(piece), *under_minimum(grade, self.min_score)]
            if is_foreign and not (grade and grade.method == "judges"):
                foreign.append(piece.source)
            if piece.is_copy or findings:
                results.append(self._piece_result(piece, findings, grade))
        lapsed = self._waive(results)
        results.sort(key=_trouble)
        outcome = self._result(results, lapsed, list(graded.values()))
        outcome.unchecked += [
            f"{source}: Pressure tactics in copy that is not in English" for source in dict.fromkeys(foreign)
        ]
        outcome.index = recycled.record
        return outcome

    def _piece_result(self, piece: Piece, findings: list[Finding], grade: Result | None) -> PieceResult:
        file = self._inputs.files.get(piece.source)
        findings.sort(key=lambda found: (found.severity != "fail", found.start is None, found.start or 0))
        return PieceResult(
            source=piece.source,
            location=piece.location,
            verdict="review",  # until waivers have been applied
            findings=with_context(findings, piece, file),
            dismissed=placed(grade.dismissed, piece) if grade else [],
            unchecked=[] if self.review_pictures else unseen_lines(piece.unseen),
            judged=bool(grade and grade.method == "judges"),
            score=quality(grade),
            criteria=grade.criterion_scores() if grade and grade.method == "judges" else [],
            text=piece.text,
            sheet=piece.row[0] if piece.row else None,
            row=piece.row[1] if piece.row else None,
            source_in_waivers=self._names[piece.source],
        )

    @cached_property
    def _names(self) -> dict[str, str]:
        files = self._inputs.files
        return {source: self._waivers.name_of(source, files.get(source)) for source in [*files, *self.texts]}

    def _waive(self, results: list[PieceResult]) -> list[Waiver]:
        """Set each piece's verdict from the findings that no waiver covers. Return the waivers that lapsed."""
        by_file: dict[str, list[GateFinding]] = defaultdict(list)
        for result in results:
            by_file[result.source_in_waivers] += result.findings
        lapsed = [waiver for name, findings in by_file.items() for waiver in self._waivers.apply(name, findings)]
        for result in results:
            result.waived = [finding for finding in result.findings if finding.waiver]
            result.findings = [finding for finding in result.findings if not finding.waiver]
            result.verdict = worst(finding.severity for finding in result.findings)
        return lapsed

    def _result(self, results: list[PieceResult], lapsed: list[Waiver], grades: list[Result]) -> GateResult:
        in_prose = self._rulebook.unchecked_constraints
        unchecked = [line for grade in grades for line in grade.unchecked]
        unchecked += [] if grades else [unchecked_line("constraint", constraint) for constraint in in_prose]
        unchecked += [f"{result.name}: {line}" for result in results for line in result.unchecked]
        unchecked += [
            f"{piece.source}: {line}"
            for piece in self._inputs.pieces
            if not (piece.is_copy or self.review_pictures)
            for line in unseen_lines(piece.unseen)
        ]
        unchecked += self._inputs.columns_left_out()
        unchecked += [f"The brief, {gap.location or 'as a whole'}: {gap.reason}" for gap in self._gaps_in_brief]
        counts = Counter(result.verdict for result in results)
        costs = [grade.metadata.judge_cost for grade in grades if grade.metadata.judge_cost is not None]
        return GateResult(
            verdict=worst(counts),
            method="judges" if any(result.judged for result in results) else "deterministic",
            counts={"fail": counts["fail"], "review": counts["review"], "pass": counts["pass"]},
            brand=self._brand.name,
            pieces=results,
            unchecked=list(dict.fromkeys(unchecked)),
            constraints=[
                ConstraintReading(constraint=one.constraint, reading=one.sentence, needs_judges=one.prose)
                for one in self._rulebook.readings
            ],
            lapsed_waivers=lapsed,
            skipped=self._inputs.skipped,
            brief=self._brief_file.name if self._brief_file else "text" if self._brief else None,
            rubric=self._jury.rubric.name if self._jury else None,
            judges=list(self._jury.judges) if self._jury else [],
            min_score=self.min_score,
            judge_cost=sum(costs) if costs else None,
            waivers_file=str(self._waivers.path.absolute()) if self._waivers.path else None,
            checked_at=datetime.datetime.now().astimezone().isoformat(timespec="seconds"),
            critbench_version=__version__,
        )


def _trouble(piece: PieceResult) -> tuple[int, int, int, float]:
    hard_failures = sum(finding.severity == "fail" and finding.rule != LOW_SCORE for finding in piece.findings)
    return (("fail", "review", "pass").index(piece.verdict), -hard_failures, -len(piece.findings), piece.score or 0)
