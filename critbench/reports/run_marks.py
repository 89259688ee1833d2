"""A reply with its evidence marked. Quotes overlap each other and findings, and none may hide another."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape  # plain strings, since a Markup for each stretch costs more than the rest

from markupsafe import Markup

from critbench.grading.quotes import find_quote

Span = tuple[int, int, str]
# The only Markdown that is drawn. Links, images and HTML stay as they were typed.
_EMPHASIS = re.compile(r"\*\*(?=[^\s*])([^*\n]{1,300})\*\*|^#{1,6} ([^\n*]+)$", re.MULTILINE)


def locate(quote: str, text: str, kind: str, start: int | None = None) -> list[Span]:
    """The quote's span, if it is in the text. `start` tells apart words that occur twice."""
    if quote and start is not None and text.startswith(quote, start):
        return [(start, start + len(quote), kind)]
    return [(*span, kind)] if (span := find_quote(quote, text)) else []


def _emphasis(text: str) -> Iterator[Span]:
    for found in _EMPHASIS.finditer(text):
        start, end = found.span(found.lastindex or 0)
        yield from ((found.start(), start, "markup"), (start, end, "bold"), (end, found.end(), "markup"))


def marked(text: str, spans: Iterable[Span]) -> Markup:
    """Each stretch gets the class of every span over it. A span of kind `q3` ends in the number 3."""
    edges = sorted(
        edge
        for start, end, kind in {*spans, *_emphasis(text)}
        if start < end
        for edge in ((start, kind, 1), (end, kind, -1))
    )
    parts, over, done = [], Counter[str](), 0
    for at, kind, step in edges:
        if at > done and "markup" not in over:
            parts.append(_stretch(text[done:at], over))
        done = at
        over[kind] += step
        if not over[kind]:
            del over[kind]
            if kind.startswith("q"):
                parts.append(f'<sup data-n="{kind[1:]}"></sup>')
    return Markup("".join([*parts, escape(text[done:], quote=False)]))


def _stretch(text: str, kinds: Counter[str]) -> str:
    html = escape(text, quote=False)
    if not kinds:
        return html
    html = f"<b>{html}</b>" if "bold" in kinds else html
    classes = " ".join(sorted(kind for kind in kinds if kind != "bold"))
    return f'<mark class="{classes}">{html}</mark>' if classes else html
