"""`critbench.calibrate`: do the judges agree with people more than a guess does?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from critbench.errors import InputError
from critbench.files.scenarios import StrPath, several
from critbench.stats.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha, patterns, quadratic_kappa
from critbench.stats.clustered import jackknife
from critbench.stats.estimate import ALPHA
from critbench.stats.means import Difference
from critbench.stats.significance import holm
from critbench.studies.calibrate.consensus import Scores, baseline, human_majority, panel_majority
from critbench.studies.calibrate.ratings import Cell, Ratings
from critbench.studies.calibrate.sheet import add_judges
from critbench.studies.calibrate.wording import conclusion
from critbench.studies.stored import open_runs

CALIBRATION_FORMAT = 1
FEWEST_RATINGS = 20


@dataclass(frozen=True)
class _Yardstick:
    """The people's majority, and how near to it a set of scores comes."""

    ratings: Ratings
    truth: Scores
    guesses: Scores
    graded: bool  # on a scale of more than two steps, a near miss is better than a far one

    def plain(self, scores: Scores, cells: Sequence[Cell]) -> float | None:
        return cohen_kappa([scores[cell] for cell in cells], [self.truth[cell] for cell in cells])

    def weighted(self, scores: Scores, cells: Sequence[Cell]) -> float | None:
        ours, theirs = ([each[cell] / self.ratings.top(cell) for cell in cells] for each in (scores, self.truth))
        return quadratic_kappa(ours, theirs)

    def figures(self, scores: Scores) -> dict[str, Any]:
        cells = [cell for cell in self.truth if cell in scores]
        # With two steps the two kappas are one number, so this interval serves for either.
        found = self._estimate(cells, lambda some: self.weighted(scores, some))
        return {
            "kappa": self.plain(scores, cells) if cells else None,
            "weighted_kappa": found.value if self.graded else None,
            "interval": found.interval and [max(-1.0, min(1.0, end)) for end in found.interval],
            "ratings": len(cells),
            "agreement": fmean(scores[cell] == self.truth[cell] for cell in cells) if cells else None,
            "leniency": fmean(scores[cell] - self.truth[cell] for cell in cells) if cells else None,
        }

    def lead(self, scores: Scores) -> Difference:
        """Its kappa less the baseline's, on the same questions."""

        def gap(cells: Sequence[Cell]) -> float | None:
            ours, theirs = self.weighted(scores, cells), self.weighted(self.guesses, cells)
            # Leaving a group out can push the baseline under zero, and beating that would prove nothing.
            return None if ours is None else ours - max(theirs or 0, 0)

        return self._estimate([cell for cell in self.truth if cell in scores and cell in self.guesses], gap)

    def _estimate(self, cells: list[Cell], statistic: Callable[[Sequence[Cell]], float | None]) -> Difference:
        found = jackknife(cells, self.ratings.group_of, statistic)
        return found if len(cells) >= FEWEST_RATINGS else Difference(found.value, None, None, found.n)


def calibrate(ratings: StrPath | Sequence[StrPath], *, run: StrPath | Sequence[StrPath] = ()) -> dict[str, Any]:
    """Do what `critbench calibrate` does, and return what `--json` prints. `run` brings in its judges' grades."""
    table = _read(several(ratings), run)
    human, judged = table.scores["human"], table.scores["judge"]
    by_judge: dict[str, Scores] = {}
    for cell in human:
        for name, score in judged.get(cell, {}).items():
            by_judge.setdefault(name, {})[cell] = score
    steps = {score for cell in human for score in (*human[cell].values(), *judged.get(cell, {}).values())}
    graded = len(steps) > 2 or len({table.top(cell) for cell in human}) > 1
    yardstick = _Yardstick(table, human_majority(table), baseline(table), graded)
    *judges, panel = _against_baseline(yardstick, [*map(by_judge.__getitem__, sorted(by_judge)), panel_majority(table)])
    shares = patterns([score / table.top(cell) for score in given.values()] for cell, given in human.items())
    found = {
        "format": CALIBRATION_FORMAT,
        "questions": len(human),
        "items": len({cell.item for cell in human}),
        "groups": len(set(map(table.group_of, human))),
        "split_evenly": len(human) - len(yardstick.truth),
        "blank": table.blanks,
        "unjudged": len(human.keys() - judged.keys()),
        "measure": "weighted_kappa" if graded else "kappa",
        "human_agreement": {
            "raters": len({name for given in human.values() for name in given}),
            "questions": sum(len(given) > 1 for given in human.values()),
            "fleiss_kappa": fleiss_kappa(patterns(given.values() for given in human.values())),
            "krippendorff_alpha": krippendorff_alpha(shares),
        },
        "judges": dict(zip(sorted(by_judge), judges, strict=True)),
        "panel": panel,
        "baseline": yardstick.figures(yardstick.guesses),
    }
    return found | conclusion(found)


def _read(paths: Sequence[Path], run: StrPath | Sequence[StrPath]) -> Ratings:
    table, names = Ratings(), ", ".join(map(str, paths))
    if run:
        add_judges(table, open_runs(run))
    for path in paths:
        table.read(path)
    if not table.scores["human"]:
        raise InputError(f"{names}: no person's rating. Fill in the score column, on rows whose kind is human.")
    if not table.levels:
        table.refuse_mixed_scales(names)
    if table.scores["judge"] and not table.scores["judge"].keys() & table.scores["human"].keys():
        raise InputError(
            f"{names}: no judge rated anything that a person rated. Spell item and criterion the same for both."
        )
    return table


def _against_baseline(yardstick: _Yardstick, raters: Sequence[Scores]) -> list[dict[str, Any]]:
    leads = [yardstick.lead(scores) for scores in raters]
    # A panel of one is that judge again, and not a second test.
    corrected = holm([lead.p for lead in leads]) if len(raters) > 2 else [lead.p for lead in leads]
    found = []
    for scores, lead, p in zip(raters, leads, corrected, strict=True):
        clear = lead.sign if p is not None and p < ALPHA else 0
        verdict = "too little data" if p is None else ("no clear difference", "better", "worse")[clear]
        against = {"value": lead.value, "low": lead.low, "high": lead.high, "p": p, "verdict": verdict}
        found.append(yardstick.figures(scores) | {"against_baseline": against, "beats_baseline": clear > 0})
    return found
