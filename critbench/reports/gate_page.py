"""The gate's result as one page to forward."""

import datetime
import os
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

from markupsafe import Markup

from critbench.model.gate import LOW_SCORE, GateFinding, GateResult, PieceResult
from critbench.reports.gate_wording import headline, place_within, rule_title
from critbench.reports.page import highlight, write_page

_SHORT_PIECE = 420  # characters: up to here the whole copy stands above its findings
_AROUND = 110
_PREVIEW = 90


def write_gate_page(path: Path, result: GateResult) -> None:
    folder = _shared_folder(piece.source for piece in result.pieces)
    checked = datetime.datetime.fromisoformat(result.checked_at)
    write_page(
        path,
        "gate.html",
        result=result,
        headline=headline(result),
        date=f"{checked.day} {checked:%B %Y, %H:%M}",
        short=lambda text: text.removeprefix(folder),  # the reader has no use for the sender's folders
        base_name=os.path.basename,
        is_short=lambda piece: len(piece.text) <= _SHORT_PIECE,
        low_score=LOW_SCORE,
        rule_title=rule_title,
        place_within=place_within,
        marked_copy=marked_copy,
        excerpt=excerpt,
        preview=preview,
    )


def _shared_folder(sources: Iterable[str]) -> str:
    steps = zip(*(Path(source).parent.parts for source in set(sources)), strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, steps)]
    return str(Path(*shared)).rstrip(os.sep) + os.sep if shared else ""


def _span(finding: GateFinding, shift: int = 0) -> tuple[int, int, str]:
    start = (finding.start or 0) - shift
    return start, start + len(finding.quote), "waived" if finding.waiver else finding.severity


def marked_copy(piece: PieceResult) -> Markup:
    quoted = [finding for finding in (*piece.findings, *piece.waived) if finding.start is not None]
    marked = highlight(piece.text, _failures_on_top([_span(finding) for finding in quoted]))
    return marked.replace("\n\n", Markup('\n<span class="gap"></span>'))


def _failures_on_top(spans: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """A banned word inside a doubtful sentence keeps its own colour."""
    colours: dict[int, str] = {}
    for start, end, colour in sorted(spans, key=lambda span: ("waived", "review", "fail").index(span[2])):
        colours |= dict.fromkeys(range(start, end), colour)
    runs: list[tuple[int, int, str]] = []
    for offset, colour in sorted(colours.items()):
        start = runs.pop()[0] if runs and runs[-1][1:] == (offset, colour) else offset
        runs.append((start, offset + 1, colour))
    return runs


def excerpt(finding: GateFinding, piece: PieceResult) -> Markup:
    """The quote, marked, within its paragraph."""
    if finding.start is None:
        return highlight(finding.quote, [_span(finding)])
    end = finding.start + len(finding.quote)
    before = piece.text[max(0, finding.start - _AROUND) : finding.start].rpartition("\n\n")[2]
    after = piece.text[end : end + _AROUND].partition("\n\n")[0]
    before = f"…{before.partition(' ')[2] or before}" if len(before) == _AROUND else before
    after = f"{after.rpartition(' ')[0] or after}…" if len(after) == _AROUND else after
    return highlight(before + finding.quote + after, [_span(finding, finding.start - len(before))])


def preview(piece: PieceResult) -> str:
    words = " ".join(" · ".join(filter(None, piece.text[: 3 * _PREVIEW].strip().split("\n\n"))).split())
    return words if len(words) <= _PREVIEW else f"{words[:_PREVIEW].rpartition(' ')[0] or words[:_PREVIEW]}…"
