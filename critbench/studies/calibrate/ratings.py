"""Ratings by people and by judges, from tables."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from critbench.errors import InputError
from critbench.files.tables import Row, read_table

MAX_SCORE = 1e6
_SHOWS_A_SCALE = 5  # ratings
_ANOTHER_SCALE = 5  # times the next rater's highest; one who is only stingy may give 1 where others give 5
_ALIASES = {"score": ["rating", "points"], "rater": ["reviewer"], "item": ["item_id"], "criterion": ["criterion_id"]}
_KINDS = {**dict.fromkeys(("human", "person", "expert"), "human"), **dict.fromkeys(("judge", "model", "llm"), "judge")}
_YES_NO = {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}
_SKIPPED = ("", "-", "na", "n/a")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Names that look alike are alike, whatever their letter case, spacing or way of storing accents."""
    return " ".join(normalize("NFKC", name).casefold().split())


class Cell(NamedTuple):
    """One question about one piece of work."""

    item: str
    criterion: str


@dataclass
class Ratings:
    """A rater keeps the spelling first met."""

    scores: dict[str, dict[Cell, dict[str, float]]] = field(default_factory=lambda: {"human": {}, "judge": {}})
    groups: dict[str, str] = field(default_factory=dict)  # by item
    levels: dict[Cell, list[float]] = field(default_factory=dict)  # known where a run gave the question
    blanks: int = 0
    _raters: dict[str, str] = field(default_factory=dict)

    def read(self, path: Path) -> None:
        """Add a table's ratings. Where a run's questions are known, it must be that run's sheet."""
        table = read_table(path, ["item", "rater", "kind", "score"], _ALIASES)
        # On a sheet that one person fills in, the name need be typed only once, or not at all.
        names = {name_key(row["rater"]): row["rater"] for row in table.rows if row["rater"]}
        owner = None if len(names) > 1 else next(iter(names.values()), str(path))
        for row in table.rows:
            if name_key(row["score"]) in _SKIPPED:
                self.blanks += bool(row["item"])
            elif not row["item"]:
                raise row.error("a score on a row with no item. Move it to its question's row.", "score")
            else:
                self._add(row, row["rater"] or owner or row.text("rater"))

    def _add(self, row: Row, rater: str) -> None:
        kind = _KINDS.get(name_key(row.text("kind")))
        if kind is None:
            raise row.error(f"'{row['kind'][:40]}' is neither. Write human or judge.", "kind")
        cell = Cell(name_key(row["item"]), name_key(row.text("criterion")) if "criterion" in row.table else "")
        score = _YES_NO[word] if (word := name_key(row["score"])) in _YES_NO else row.number("score")
        if abs(score) > MAX_SCORE:
            raise row.error(f"{score:g} is not a rating. Check the column.", "score")
        if self.levels:
            self._check_against_run(row, cell, score)
        elif (group := name_key(row["group"])) and (known := self.groups.setdefault(cell.item, group)) != group:
            raise row.error(f"an earlier row has this item in group '{known}'. Give an item one group.", "group")
        rater = self._raters.setdefault(name_key(rater), rater)
        if (before := self.scores[kind].setdefault(cell, {}).setdefault(rater, score)) != score:
            raise row.error(
                f"{rater} has already given this {before:g}. Delete one rating, or give each rater a name of "
                "their own.",
                "score",
            )

    def _check_against_run(self, row: Row, cell: Cell, score: float) -> None:
        if cell not in self.levels:
            raise row.error("the run has no such question. Give --run the folder that the sheet came from.", "item")
        if score not in self.levels[cell]:
            allowed = ", ".join(f"{level:g}" for level in self.levels[cell])
            raise row.error(f"{score:g} is not on this question's scale. Use one of: {allowed}.", "score")

    def refuse_mixed_scales(self, source: str) -> None:
        """A slip such as 55 for 5, or judges that mark out of 100 beside people who mark out of 5."""
        by_rater: dict[tuple[str, str], list[float]] = {}
        for kind, cells in self.scores.items():
            for given in cells.values():
                for rater, score in given.items():
                    by_rater.setdefault((kind, rater), []).append(score)
        tops = sorted((max(scores), rater) for (_, rater), scores in by_rater.items() if len(scores) >= _SHOWS_A_SCALE)
        for (low, lowest), (high, highest) in pairwise(tops):
            if high > _ANOTHER_SCALE * max(low, 1):
                raise InputError(
                    f"{source}: {highest} gives up to {high:g}, and {lowest} at most {low:g}. "
                    "Put every rating on one scale, and look for a mistyped one."
                )

    def group_of(self, cell: Cell) -> str:
        """An item with no group is a group of its own."""
        return self.groups.get(cell.item) or f"item {cell.item}"

    def top(self, cell: Cell) -> float:
        """Its full marks where they are known, so that questions on different scales weigh alike."""
        return self.levels[cell][-1] if self.levels else 1
