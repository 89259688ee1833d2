"""What a calibration means, in plain words."""

from collections.abc import Iterator
from typing import Any

_LOW_AGREEMENT = 0.4


def conclusion(found: dict[str, Any]) -> dict[str, Any]:
    """`keep` is the judge to keep if there is to be one, whether or not it beats the baseline."""
    judges, measure = found["judges"], found["measure"]
    tested = [name for name in judges if judges[name]["against_baseline"]["p"] is not None]
    keep = max(tested, key=lambda name: (judges[name]["beats_baseline"], judges[name][measure]), default=None)
    beats = any(each["beats_baseline"] for each in (*judges.values(), found["panel"]))
    return {"beats_baseline": beats, "keep": keep, "conclusion": [*_verdict(found, keep, beats), *_people(found)]}


def _verdict(found: dict[str, Any], keep: str | None, beats: bool) -> Iterator[str]:
    judges, measure = found["judges"], found["measure"]
    if not judges:
        yield "No judge's ratings are here. If this is a run's blind sheet, add --run and the run's folder."
        return
    if keep is None:
        yield (
            "Too little data to say whether the judges beat the baseline. It takes 20 rated questions from 3 groups, "
            "with ratings that vary."
        )
        return
    best, panel, guess = judges[keep][measure], found["panel"][measure], found["baseline"][measure] or 0
    scores = f"the best, {keep}, has kappa {best:.2f} against its {guess:.2f}"
    if judges[keep]["beats_baseline"]:
        winners = ", ".join(name for name, each in judges.items() if each["beats_baseline"])
        yield f"Clearly better than the baseline that uses no judge: {winners}."
        yield f"Keep {keep}, which agrees most with the people: kappa {best:.2f} against the baseline's {guess:.2f}."
    elif beats:
        yield f"The panel beats the baseline that uses no judge, but no single judge clearly does: {scores}."
        yield f"Keep the panel (kappa {panel:.2f}). If you must keep one judge, keep {keep}."
    elif best > guess:
        yield f"These judges do not beat the baseline by a clear margin: {scores}, which could be chance."
        yield f"If you keep one, keep {keep}. Rate more work before you rely on its scores."
    else:
        yield f"These judges do not beat the baseline, which uses no judge and never reads the work: {scores}."
        yield f"If you keep one, keep {keep}, but do not let its scores stand in for people's."
    if len(judges) > 1 and panel is not None and round(panel, 2) < round(best, 2):
        yield f"The panel's majority (kappa {panel:.2f}) does worse here than {keep} alone."


def _people(found: dict[str, Any]) -> Iterator[str]:
    people = found["human_agreement"]
    if not people["questions"]:
        yield "No question was rated by two people, so this measures agreement with one person's taste."
    elif people["krippendorff_alpha"] is not None and people["krippendorff_alpha"] < _LOW_AGREEMENT:
        yield "The people often disagree among themselves, which limits what any judge can reach. Sharpen the criteria."
