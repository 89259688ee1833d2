"""The one page layout. Everything put into a template is escaped."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from critbench.reports.terminal import dollars, verdict_label
from critbench.reports.wording import counted, label, points

COLOURS = 8  # charts.css has .series-0 to .series-7


def colour_class(number: int) -> str:
    """The CSS class that sets `--series` for the series of this number."""
    return f"series-{number % COLOURS}"


def highlight(text: str, spans: Iterable[tuple[int, int, str]]) -> Markup:
    """`text` with each (start, end, CSS class) marked. Where spans overlap, the earlier one wins."""
    parts, done = [], 0
    for start, end, css_class in sorted(spans):
        start = max(start, done)
        if start < end:
            parts += [escape(text[done:start]), Markup('<mark class="{}">{}</mark>').format(css_class, text[start:end])]
            done = end
    return Markup().join([*parts, escape(text[done:])])


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("critbench.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(highlight=highlight, label=label, counted=counted, points=points, dollars=dollars)
    environment.globals.update(verdict_label=verdict_label, colour_class=colour_class)
    return environment


def fragment(template: str, macro: str, *arguments: Any) -> Markup:
    """What one macro of a template renders."""
    return Markup(getattr(_templates().get_template(template).module, macro)(*arguments))


def write_page(path: Path, template: str, **values: Any) -> None:
    """Render a template that extends `layout.html`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _templates().get_template(template).stream(**values).dump(str(path), encoding="utf-8", errors="replace")
