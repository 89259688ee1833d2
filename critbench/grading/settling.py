"""What the judges' answers mean for findings and grades."""

from dataclasses import dataclass, field
from math import fsum
from typing import TYPE_CHECKING

from critbench.model.result import Finding, JudgeGrade

if TYPE_CHECKING:
    from critbench.grading.judging import Examination, Ruling
    from critbench.grading.panel import Marks


@dataclass
class Settlement:
    """The state of the hard rules and of the judged criteria."""

    findings: list[Finding]
    unchecked: list[str] = field(default_factory=list)
    dismissed: list[Finding] = field(default_factory=list)
    # By turn and criterion id. None where judges were not used.
    grades: dict[tuple[int | None, str], dict[str, JudgeGrade]] | None = None
    fallback_reason: str | None = None
    complete: bool = True


def mean_points(grades: dict[str, JudgeGrade]) -> float:
    return fsum(grade.points for grade in grades.values()) / len(grades)


def why_judges_failed(examination: "Examination", marks: "Marks") -> str | None:
    """The reason to fall back, where no judge gave anything to score with."""
    keys = list(examination.criteria.values()) or [ruling.question.key for ruling in examination.rulings]
    if not keys or any(map(marks.on, keys)):
        return None
    return f"No judge gave a usable answer. {_errors(marks)}"


def _errors(marks: "Marks") -> str:
    judges_by_error: dict[str, list[str]] = {}
    for judge in marks.judges:
        for error in marks.errors.get(judge, [])[:1]:
            judges_by_error.setdefault(error.rstrip("."), []).append(judge)
    return " ".join(f"{', '.join(judges)}: {error}." for error, judges in judges_by_error.items())


def judges_missing(message: str) -> Finding:
    fix = "Mend the cause and run it again, or read the work yourself."
    return Finding(rule="judges_unavailable", severity="review", message=message, location="all replies", fix=fix)


def settle(examination: "Examination", marks: "Marks", findings: list[Finding]) -> Settlement:
    """A majority of the judges asked settles a question. Short of one, a person must look."""
    doubts = {id(ruling.finding) for ruling in examination.rulings}
    settlement = Settlement([finding for finding in findings if id(finding) not in doubts])
    settlement.complete = not marks.unreached
    for ruling in examination.rulings:
        _apply(ruling, marks, settlement)
    settlement.grades = {
        place: {
            judge: JudgeGrade(points=float(answer.choice), reason=answer.reason, quote=answer.quote)
            for judge, answer in marks.on(key).items()
        }
        for place, key in examination.criteria.items()
    }
    for (turn, criterion_id), grades in settlement.grades.items():
        if not grades:
            settlement.unchecked.append(f"Turn {turn} criterion: {criterion_id} (no judge gave a valid grade)")
    questions = [question for paper in examination.papers for question in paper.questions]
    if short := sum(not marks.is_majority(len(marks.on(question.key))) for question in questions):
        settlement.complete = False
        message = f"No majority of the judges answered {short} of {len(questions)} questions. {_errors(marks)}"
        settlement.findings.append(judges_missing(message))
    return settlement


def _apply(ruling: "Ruling", marks: "Marks", settlement: Settlement) -> None:
    answers, broken = list(marks.on(ruling.question.key).values()), marks.majority(ruling.question.key)
    finding, side = ruling.finding, [answer for answer in answers if answer.choice is (broken is not False)]
    if not side:
        if ruling.is_doubt:
            settlement.findings.append(finding)
        else:
            settlement.unchecked.append(unchecked_line(finding.rule, finding.message, ruling.exchanges[0].location))
        return
    witness = max(side, key=lambda answer: bool(answer.quote))
    opinion = f"{len(side)} of {len(marks.judges)} judges"
    if broken is False:
        if ruling.is_doubt:
            message = f"{finding.message} Cleared by {opinion}: {witness.reason}"
            settlement.dismissed.append(finding.model_copy(update={"message": message}))
        return
    update: dict[str, object] = {"severity": "fail" if broken else "review"}
    if ruling.is_doubt:
        update["message"] = f"{finding.message} A breach, say {opinion}: {witness.reason}"
    else:
        exchange = ruling.exchanges[witness.source]
        update |= {
            "message": f"Breaks the {finding.rule} “{finding.message}”, say {opinion}: {witness.reason}",
            "quote": witness.quote,
            "start": witness.start,
            "location": exchange.location,
            "turn": exchange.number,
            "fix": f"Rework it so that it keeps to the {finding.rule}.",
        }
    settlement.findings.append(finding.model_copy(update=update))


def unchecked_line(kind: str, text: str, location: str = "") -> str:
    """How a constraint or a trigger that nobody read is listed."""
    return f"Constraint: {text}" if kind == "constraint" else f"{location.capitalize()} trigger: {text}"
