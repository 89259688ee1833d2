"""The gate's result in a terminal: pieces in trouble first, the verdict last."""

from collections.abc import Iterator

from rich.text import Text

from critbench.model.gate import LOW_SCORE, GateFinding, GateResult, PieceResult
from critbench.reports.gate_wording import headline, place_within, rule_title
from critbench.reports.terminal import VERDICT_STYLES, plain, say, verdict_label

_LISTED = 10
_INDENT = " " * 8


def show_gate(result: GateResult) -> None:
    lines: list[Text] = []
    for piece in result.pieces:
        if piece.findings or piece.waived:
            lines += [*_piece(piece), Text()]
    passed = [_title(piece) for piece in result.pieces if not (piece.findings or piece.waived)]
    lines += _capped(passed)
    lines += _section(
        "How the constraints were read", [f"{one.constraint} -> {one.reading}" for one in result.constraints]
    )
    lines += _section("Not checked", result.unchecked)
    lapsed = [f'{one.source}: "{one.quote or one.rule}", waived by {one.by}' for one in result.lapsed_waivers]
    lines += _section("Waivers that have lapsed", lapsed)
    lines += _section("Left out", [f"{one.source} ({one.reason})" for one in result.skipped])
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in result.counts.items())
    label = verdict_label(result.verdict, result.method == "judges")
    basis = " Rules only." if result.method != "judges" and result.verdict != "pass" else ""
    summary = plain(f"  {headline(result)}: {counts}.{basis}")
    lines += [Text(), Text.assemble("Verdict: ", (label, VERDICT_STYLES[result.verdict]), summary)]
    say(Text("\n").join(lines))


def _title(piece: PieceResult) -> Text:
    notes = [piece.label.removeprefix(piece.verdict).strip()]
    notes += [] if piece.score is None else [f"quality {piece.score:.0f}/100"]
    return Text.assemble(
        (f"{piece.verdict.upper():<{len(_INDENT)}}", VERDICT_STYLES[piece.verdict]),
        plain(piece.name, "bold"),
        plain("".join(f"  {note}" for note in notes if note), "dim"),
    )


def _piece(piece: PieceResult) -> Iterator[Text]:
    yield _title(piece)
    for finding in sorted([*piece.findings, *piece.waived], key=lambda found: found.rule == LOW_SCORE):
        yield from (Text(_INDENT) + line for line in _finding(finding, piece))
    if any(finding.rule == LOW_SCORE for finding in piece.findings):
        for score in sorted(piece.criteria, key=lambda score: score.points / score.max_points)[:3]:
            points = f"{round(score.points, 1):g}/{score.max_points:g}"
            yield plain(f"{_INDENT}  {score.criterion_id} {points}: {' '.join(score.evidence.split())}")


def _finding(finding: GateFinding, piece: PieceResult) -> Iterator[Text]:
    waiver, place = finding.waiver, place_within(finding, piece)
    style = "dim" if waiver else VERDICT_STYLES[finding.severity]
    yield Text.assemble(
        (f"{rule_title(finding.rule)} ({'waived' if waiver else finding.severity})", style),
        plain(f"  {place}" if place else ""),
        plain(f'  "{" ".join(finding.quote.split())}"' if finding.quote else "", "bold"),
        ("" if waiver else f"  id {finding.id}", "dim"),
    )
    ending = f"Waived by {waiver.by}: {waiver.reason}" if waiver else finding.fix
    yield plain(f"  {' '.join(f'{finding.message} {ending}'.split())}")


def _section(title: str, entries: list[str]) -> list[Text]:
    lines = [plain(f"  {' '.join(entry.split())}") for entry in entries]
    return [Text(), Text(title, "bold"), *_capped(lines, 2 * _LISTED)] if lines else []


def _capped(lines: list[Text], most: int = _LISTED) -> list[Text]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], Text(f"{_INDENT}and {len(lines) - most:,} more, in the report", "dim")]
