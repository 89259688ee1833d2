"""A study's findings, laid out once and shown both in the terminal and as a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup

from critbench.reports.page import write_page
from critbench.reports.terminal import dollars, plain, say, show_table


@dataclass(frozen=True)
class Excerpt:
    """Evidence for the page, folded under its title."""

    title: str
    texts: Mapping[str, str]  # by label


@dataclass(frozen=True)
class Section:
    """Charts and excerpts are for the page alone."""

    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    numbers: Sequence[int] = ()  # the columns that are aligned as numbers
    lines: Sequence[str] = ()
    charts: Sequence[Markup] = ()
    excerpts: Sequence[Excerpt] = ()
    page_only: bool = False


@dataclass(frozen=True)
class Outline:
    title: str
    conclusion: Sequence[str]
    sections: Sequence[Section]
    notes: Sequence[str] = ()
    method: str = ""

    def show(self) -> None:
        """In the terminal, where the conclusion comes last so that it stays on the screen."""
        for section in self.sections:
            if section.page_only or not (section.rows or section.lines):
                continue
            say(plain(section.title, "bold"))
            if section.rows:
                show_table(section.header, section.rows, section.numbers)
            if section.lines:
                say("\n".join(section.lines) + "\n")
        for line in self.notes:
            say(plain("Note:", "yellow"), line)
        for line in self.conclusion:
            say(plain(line, "bold"))

    def write(self, path: Path) -> None:
        write_page(path, "outline.html", outline=self)


def figure(value: float | None, style: str = ".1f") -> str:
    return "-" if value is None else format(value, style)


def with_interval(found: Mapping[str, Any], style: str = ".1f", key: str = "value") -> str:
    """As in `61.0 (54.2 to 66.9)`."""
    if found[key] is None or found["low"] is None:
        return figure(found[key], style)
    return f"{found[key]:{style}} ({found['low']:{style}} to {found['high']:{style}})"


def spend_line(found: Mapping[str, Any]) -> list[str]:
    """What a study that called models spent."""
    if "spent" not in found:
        return []
    unknown = f", not counting {', '.join(found['outside_cap'])} (cost unknown)" if found["outside_cap"] else ""
    return [f"Spent: {dollars(found['spent'])}{unknown}."]
