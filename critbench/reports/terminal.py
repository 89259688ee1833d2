"""Printing. No text is read as markup, and no escape code in it reaches the terminal."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

VERDICT_STYLES = {"pass": "bold green", "fail": "bold red", "review": "bold yellow"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PIPE_WIDTH = 160


def plain(text: object, style: str = "") -> Text:
    """Text that is shown as written, with control characters spelt out."""
    if isinstance(text, Text):
        return text
    return Text(_CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(text).replace("\r\n", "\n")), style=style)


def console(stderr: bool = False) -> Console:
    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    width = None if is_terminal else _PIPE_WIDTH
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def say(*parts: object) -> None:
    """A line on stdout."""
    console().print(*map(plain, parts), soft_wrap=True)


def note(message: str) -> None:
    """A line on stderr."""
    console(stderr=True).print(plain(message), soft_wrap=True)


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]], right: Iterable[int] = ()) -> None:
    """A table on stdout, with the `right` columns aligned as numbers."""
    table, numbers = Table(box=box.SIMPLE_HEAD, pad_edge=False), set(right)
    for index, title in enumerate(header):
        table.add_column(plain(title), justify="right" if index in numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    console().print(table)


def verdict_label(verdict: str, judged: bool) -> str:
    """A pass without judges says so."""
    return "pass (rules only)" if verdict == "pass" and not judged else verdict


def print_json(document: Any) -> None:
    sys.stdout.write(json.dumps(document, indent=2, allow_nan=False) + "\n")


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}%"


def dollars(amount: float | None) -> str:
    """An unknown cost is never shown as nothing, nor a small one."""
    if amount is None:
        return "unknown"
    return f"${amount:,.2f}" if amount == 0 or amount >= 0.1 else f"${max(amount, 0.0001):.4f}"
