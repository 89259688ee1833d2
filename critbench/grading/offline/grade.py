"""A grade, and the arithmetic and wording that all grades share."""

from collections.abc import Iterable
from dataclasses import dataclass

_LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Grade:
    """A share of a criterion's points, and the evidence for it."""

    share: float
    evidence: str
    quote: str = ""  # the reply's own text

    def scaled(self, by: "Grade") -> "Grade":
        """This grade, cut to another's share. The other is mentioned only where it costs something."""
        if by.share >= 1:
            return self
        quote = (by.quote or self.quote) if by.share < self.share else (self.quote or by.quote)
        return Grade(self.share * by.share, f"{self.evidence} {by.evidence}", quote)

    def finished(self) -> "Grade":
        """As it is reported: the share to two places, and a quote of readable length."""
        return Grade(round(self.share, 2), self.evidence, self.quote[:_LONGEST_QUOTE].strip())


FULL = Grade(1, "")


def blend(*parts: tuple[float, Grade]) -> Grade:
    """The weighted mean of some grades, with all their evidence and the first quote."""
    return Grade(
        sum(weight * grade.share for weight, grade in parts) / sum(weight for weight, _ in parts),
        " ".join(dict.fromkeys(grade.evidence for _, grade in parts if grade.evidence)),
        next((grade.quote for _, grade in parts if grade.quote), ""),
    )


def lowest(*grades: Grade) -> Grade:
    """The first of those with the least share."""
    return min(grades, key=lambda grade: grade.share)


def ramp(value: float, low: float, high: float) -> float:
    """0 at or below `low`, 1 at or above `high`, and a straight line between."""
    return min(max((value - low) / (high - low), 0.0), 1.0)


def enough(value: float, target: float) -> float:
    """Nine tenths at the target and the rest by twice that, so that more is still seen to be better."""
    return 0.9 * ramp(value, 0, target) + 0.1 * ramp(value, target, 2 * target)


def counted(number: int, noun: str) -> str:
    """`1 word`, `2 words`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(texts: Iterable[str], most: int = 5) -> str:
    """The first few, in quotation marks."""
    unique = list(dict.fromkeys(texts))
    shown = ", ".join(f'"{" ".join(text[:80].split())}"' for text in unique[:most])
    return shown + (f" and {len(unique) - most} more" if len(unique) > most else "")
