"""What the reports of a duel and a sweep both say."""

from collections.abc import Iterator, Mapping
from typing import Any

from critbench.reports.outline import figure, with_interval
from critbench.reports.wording import counted

Json = Mapping[str, Any]
MOST_ERRORS_SHOWN = 3


def in_percent(share: Json) -> dict[str, float | None]:
    return {key: None if share[key] is None else 100 * share[key] for key in ("value", "low", "high")}


def rate(share: Json) -> str:
    """As in `78.8% (68.6 to 86.3)`."""
    value, space, interval = with_interval(in_percent(share)).partition(" ")
    return value if share["value"] is None else f"{value}%{space}{interval}"


def p_value(p: float | None) -> str:
    return "<0.001" if p is not None and p < 0.001 else figure(p, ".3f")


def shortened(text: str, limit: int = 110) -> str:
    line = " ".join(text[: 4 * limit].split())
    return line if len(line) <= limit else f"{line[:limit].rsplit(' ', 1)[0]}…"


def trouble(found: Json, noun: str) -> Iterator[str]:
    """What was left out of the figures, and what may have bent them."""
    apart = {
        "lost to a failed answer": found["failed_answers"],
        "could not be judged": found["unjudged"],
        "not reached": found["not_reached"],
    }
    if listed := ", ".join(f"{count:,} {why}" for why, count in apart.items() if count):
        yield f"Of {counted(found['planned'], noun)}, these are counted apart: {listed}."
    if found["stopped"]:
        yield "The trial stopped early, so its figures are provisional."
    for error, count in list(found["errors"].items())[:MOST_ERRORS_SHOWN]:
        yield f"{counted(count, noun)}: {shortened(error, 240)}"
    if any("max_tokens" in error for error in found["errors"]):
        yield "Cut-off replies are the long ones, so leaving them out bends the figures. A new limit needs a new --out."
    if kin := found["same_family_judges"]:
        yield f"Judges tend to favour their own family, and a writer shares one with {', '.join(kin)}."
