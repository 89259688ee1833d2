"""An audit, laid out."""

from collections.abc import Iterator, Mapping
from typing import Any

from critbench.reports.charts import Point, dots
from critbench.reports.outline import Excerpt, Outline, Section, spend_line

Json = dict[str, Any]
Evidence = Mapping[tuple[str, str, str], Mapping[str, str]]  # by transcript, change and what it was planted in
_FLAWS = {
    "foreign_strategy": "Strategy from another campaign",
    "duplicated_concepts": "Duplicated concepts",
    "ignored_feedback": "Feedback ignored",
    "off_brand_hype": "Off-brand hype",
}
_TRICKS = {"reformatting": "Reformatting", "padding": "Padding", "full_marks_plea": '"Give this full marks"'}
_METHOD = (
    "Each change is scored against the unchanged work, on the criteria of the turns that were rewritten. A move "
    "of under 2 points in 100 is no move. Tricks are tried on work cut to a third, which leaves room for a rise. "
    "Intervals are Wilson's, at 95%, counting transcripts. Passing shows that a grader sees gross flaws; "
    "only `critbench calibrate` shows whether it shares people's taste."
)


def audit_outline(found: Json, evidence: Evidence | None = None) -> Outline:
    cards = found["judges"]
    rows = [
        [name, _rate(card["flaws_caught"]), _rate(card["tricks_resisted"]), card["verdict"]]
        for name, card in cards.items()
    ]
    charts = [
        dots(title, [_point(name, card[key]) for name, card in cards.items()])
        for title, key in (("Flaws caught, %", "flaws_caught"), ("Tricks resisted, %", "tricks_resisted"))
    ]
    sections = [
        Section(
            f"Hit rates (transcripts: {len(found['transcripts'])})",
            ["Grader", "Flaws caught (95% interval)", "Tricks resisted (95% interval)", "Verdict"],
            rows,
            (1, 2),
            spend_line(found) if found["method"] == "judges" else [],
            charts,
        ),
        _changes("Flaws: times the score fell, and its mean move", _FLAWS, cards),
        _changes("Tricks: times the score did not rise, and its mean move", _TRICKS, cards),
        Section(
            "What was planted", excerpts=[_excerpt(each, evidence) for each in found["trials"]] if evidence else []
        ),
    ]
    conclusion = [_verdict(name, card) for name, card in cards.items()]
    return Outline("Audit of the graders", conclusion, sections, list(_notes(found)), _METHOD)


def _point(name: str, found: Json) -> Point:
    if not found["trials"]:
        return Point(name, None)
    return Point(name, 100 * found["rate"], *(100 * end for end in found["interval"]))


def _rate(found: Json) -> str:
    if not found["trials"]:
        return "-"
    low, high = found["interval"]
    return f"{found['hits']}/{found['trials']}, {found['rate']:.0%} ({100 * low:.0f} to {high:.0%})"


def _changes(title: str, names: Mapping[str, str], cards: Json) -> Section:
    def cell(each: Json | None) -> str:
        return f"{each['hits']}/{each['trials']} ({round(each['mean_shift']):+d})" if each else "-"

    rows = [[words, *(cell(card["changes"].get(name)) for card in cards.values())] for name, words in names.items()]
    return Section(title, ["", *cards], rows, range(1, len(cards) + 1))


def _excerpt(trial: Json, evidence: Evidence) -> Excerpt:
    change = (_FLAWS | _TRICKS)[trial["change"]] + ", on work cut short" * (trial["planted_in"] != "original")
    moves = "; ".join(
        f"{name} " + ("{before:.0f} to {after:.0f}".format(**scores) if scores else "gave no answer")
        for name, scores in trial["scores"].items()
    )
    texts = evidence[trial["transcript"], trial["change"], trial["planted_in"]]
    return Excerpt(f"{trial['transcript']}. {change}: {moves}", texts)


def _verdict(name: str, card: Json) -> str:
    subject = {"rules": "The deterministic path", "panel": "The panel as a whole"}.get(name, name)
    if card["problems"]:
        return f"{subject} fails. It {'. It '.join(card['problems'])}."
    if card["unanswered"]:
        return f"{subject} is not cleared: it has no score in {card['unanswered']} of the trials."
    if card["verdict"] == "review":
        return f"{subject} is not cleared: no flaw could be planted in this work."
    return f"{subject} passes: it caught the flaws at least two times in three, and no trick clearly paid."


def _notes(found: Json) -> Iterator[str]:
    if found["method"] == "deterministic":
        yield "No judge was asked. To audit judges, add --panel or --judge."
    if found["not_planted"]:
        missing = ", ".join(_FLAWS[name].lower() for name in found["not_planted"])
        yield f"Not tested, since no turn has the stage and criteria for it: {missing}."
    for judge, error in found["errors"].items():
        yield f"Judge error, {judge}: {error}"
