"""What a measurement holds, and the arithmetic of its curves."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from statistics import fmean
from typing import Any, Literal, Self

from critbench.novelty.definition import LENGTHS, SHORTEST_SPAN, WINDOW_WORDS
from critbench.novelty.hits import Hit

RESULT_FORMAT = 1


@dataclass(frozen=True)
class Curve:
    """By L, the share of words in no match of L words or more. None where the text is shorter than L."""

    uniqueness: dict[int, float | None]

    @classmethod
    def of(cls, hits: Sequence[Hit], words: int) -> Self:
        """`hits` are in the order of their starts."""
        spans = [(hit.start, hit.end) for hit in hits]
        uniqueness: dict[int, float | None] = dict.fromkeys(LENGTHS)
        for length in range(LENGTHS.start, min(LENGTHS.stop, words + 1)):
            spans = [span for span in spans if span[1] - span[0] >= length]
            covered = reached = 0
            for start, end in spans:
                if end > reached:
                    covered += end - max(start, reached)
                    reached = end
            uniqueness[length] = (words - covered) / words
        return cls(uniqueness)

    @classmethod
    def mean(cls, curves: Sequence[Self]) -> Self:
        """Of windows, each long enough for every L."""
        if not curves:
            return cls(dict.fromkeys(LENGTHS))
        return cls({length: fmean(curve.uniqueness[length] or 0 for curve in curves) for length in LENGTHS})

    @property
    def creativity_index(self) -> float | None:
        """The sum over L, from 0 to 8."""
        shares = [share for share in self.uniqueness.values() if share is not None]
        return sum(shares) if len(shares) == len(LENGTHS) else None

    @property
    def percentage(self) -> float | None:
        """The mean over L, from 0 to 100."""
        return None if self.creativity_index is None else 100 * self.creativity_index / len(LENGTHS)


@dataclass(frozen=True)
class Match:
    """Words of the text that the corpus has too."""

    kind: Literal["exact", "semantic"]
    start: int  # in characters of the text
    end: int
    text: str
    words: int
    similarity: float
    document: str
    passage: str  # the document's own words
    before: str  # and a few on each side of them
    after: str
    recycled: bool  # too long or too whole to be a stock phrase

    @property
    def quote(self) -> str:
        return _shorten(self.text)

    @property
    def message(self) -> str:
        subject = f"These {self.words} words are" if self.words > 1 else "This word is"
        if self.kind == "exact":
            return f"{subject} also in {self.document}."
        return f'{subject} close to {self.document}: "{_shorten(self.passage)}"'


@dataclass(frozen=True)
class Novelty:
    """One text, measured."""

    source: str
    words: int
    exact: Curve
    semantic: Curve | None
    matches: list[Match]
    record: dict[str, Any]  # the corpus, embedding and threshold
    windows: int | None = None  # how many the curves are the mean of, if windows were asked for
    excluded: list[str] = field(default_factory=list)  # documents left out for being this text

    @property
    def best(self) -> Curve:
        return self.semantic or self.exact

    @property
    def recycled(self) -> list[Match]:
        """The matches that a person should look at, longest first."""
        return sorted((match for match in self.matches if match.recycled), key=lambda match: -match.words)

    @property
    def note(self) -> str | None:
        """Why a score is missing."""
        count = f"{self.words} word{'s' * (self.words != 1)}"
        if self.windows == 0:
            return f"{count}: too short for a window of {WINDOW_WORDS}, so there is no score."
        if self.words < SHORTEST_SPAN:
            return f"{count}: too short for a score, which needs {SHORTEST_SPAN} or more."
        if self.words < LENGTHS[-1]:
            return f"{count}: too short for a score above L = {self.words}, or for a creativity index."
        return None

    def to_dict(self) -> dict[str, Any]:
        curves = {"exact": self.exact, "semantic": self.semantic}
        return {
            "format": RESULT_FORMAT,
            "source": self.source,
            "words": self.words,
            "windows": self.windows,
            **{
                mode: curve and {str(length): share for length, share in curve.uniqueness.items()}
                for mode, curve in curves.items()
            },
            "creativity_index": {mode: curve and curve.creativity_index for mode, curve in curves.items()},
            "percentage": {mode: curve and curve.percentage for mode, curve in curves.items()},
            "note": self.note,
            "matches": [asdict(match) for match in self.matches],
            "excluded": self.excluded,
            "record": self.record,
        }


def _shorten(text: str, limit: int = 160) -> str:
    """A quote on one line."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[:limit].rsplit(" ", 1)[0] + "..."
