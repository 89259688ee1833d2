"""Building an index and measuring novelty, in the terminal."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from critbench.reports.terminal import console, note, plain, say, show_table

if TYPE_CHECKING:
    from critbench.novelty.measuring import Measured
    from critbench.novelty.result import Curve, Match, Novelty

_MOST_LISTED = 5
_LOG_SECONDS = 5


@contextmanager
def build_progress() -> Iterator[Callable[[float, int, int], None]]:
    """A bar on a terminal, and a line every few seconds in a log."""
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    screen, logged = console(stderr=True), time.monotonic()
    columns = BarColumn(), TextColumn("{task.description}"), TimeElapsedColumn()
    with Progress(*columns, console=screen, disable=not screen.is_terminal, transient=True) as bar:
        task = bar.add_task("Starting", total=1.001)  # a full bar would stop the clock

        def show(share: float, documents: int, words: int) -> None:
            nonlocal logged
            status = f"{share:.0%}: {documents:,} documents and {words:,} words indexed"
            bar.update(task, completed=share, description=status)
            if not screen.is_terminal and time.monotonic() > logged + _LOG_SECONDS:
                logged = time.monotonic()
                note(status)

        yield show


def note_left_out(skipped: Sequence[str], unread: Sequence[str]) -> None:
    if skipped:
        more = f" and {len(skipped) - _MOST_LISTED:,} more" if len(skipped) > _MOST_LISTED else ""
        note(f"Skipped, being empty or of another type: {', '.join(skipped[:_MOST_LISTED])}{more}")
    for problem in unread:
        note(f"Not read: {problem}")


def show_built(built: dict[str, Any]) -> None:
    known = f"; {built['already_indexed']:,} were there already" if built["already_indexed"] else ""
    say(f"Added {counted(built['added'], 'document')} to {built['index']}{known}.")
    say(
        f"It holds {counted(built['documents'], 'document')} and {counted(built['words'], 'word')} "
        f"in {counted(built['shards'], 'shard')}, {built['bytes'] / 1e6:,.1f} MB.",
        f"Embedding: {built['embedding']}." if built["embedding"] else "Verbatim matching only.",
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def curve_header(novelty: "Novelty") -> list[str]:
    return ["Matching", *(f"L={length}" for length in novelty.exact.uniqueness), "Index (of 8)", "Original"]


def curve_rows(novelty: "Novelty") -> list[list[str]]:
    def cells(curve: "Curve") -> list[str]:
        shares = ["-" if share is None else f"{share:.0%}" for share in curve.uniqueness.values()]
        if curve.creativity_index is None:
            return [*shares, "-", "-"]
        return [*shares, f"{curve.creativity_index:.2f}", f"{curve.percentage:.1f}%"]

    curves = {"exact": novelty.exact, "semantic": novelty.semantic}
    return [[mode, *cells(curve)] for mode, curve in curves.items() if curve]


def size_of(novelty: "Novelty") -> str:
    windows = f", scored as the mean of {counted(novelty.windows, 'window')}" if novelty.windows else ""
    return counted(novelty.words, "word") + windows


def basis(record: dict[str, Any]) -> str:
    """What the scores were measured against."""
    corpus = record["corpus"]
    near = f"{record['embedding']} at {record['threshold']}" if record["embedding"] else "verbatim matches only"
    lacking = f" It lacks text from {counted(corpus['unread_files'], 'file')} that could not be read."
    return (
        f"Against {corpus['index']} ({counted(corpus['documents'], 'document')}, {counted(corpus['words'], 'word')}, "
        f"fingerprint {corpus['fingerprint']}); {near}.{lacking if corpus['unread_files'] else ''}"
    )


def show_measured(measured: "Measured") -> None:
    for text, novelty in zip(measured.texts, measured.results, strict=True):
        say(plain(novelty.source, "bold"), f"({size_of(novelty)})")
        if any(share is not None for share in novelty.exact.uniqueness.values()):
            header = curve_header(novelty)
            show_table(header, curve_rows(novelty), right=range(1, len(header)))
        if novelty.note:
            say(f"  {novelty.note}")
        if novelty.excluded:
            say(f"  Excluded, as the text itself: {'; '.join(novelty.excluded)}")
        ranked = sorted(novelty.matches, key=lambda match: (not match.recycled, match.kind != "exact", -match.words))
        listed = [match for match in ranked if match.recycled or match.kind == "exact"]
        listed = listed[: max(_MOST_LISTED, len(novelty.recycled))]
        for match in listed:
            _show_match(match, text.locate(match.start))
        if rest := len(ranked) - len(listed):
            say(f"  Lesser matches not shown: {rest:,}. --html and --json have them all.")
        elif not ranked:
            say("  No matches.")
        say()
    say(basis(measured.results[0].record))


def _show_match(match: "Match", place: str) -> None:
    label = plain("recycled", "bold yellow") if match.recycled else plain("shared", "dim")
    say(" ", label, f'{place}: "{match.quote}"' if place else f'"{match.quote}"')
    say(f"    {match.message}")
