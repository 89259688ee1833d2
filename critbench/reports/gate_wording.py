"""What every report of the gate says in the same words."""

from critbench.model.gate import LOW_SCORE, GateFinding, GateResult, PieceResult
from critbench.model.result import Finding

_RULE_TITLES = {"unread": "Not read", "dark_pattern": "Pressure tactic", LOW_SCORE: "Quality"}


def rule_title(rule: str) -> str:
    return _RULE_TITLES.get(rule) or rule.replace("_", " ").capitalize()


def headline(result: GateResult) -> str:
    """The verdict as a sentence."""
    total, trouble = len(result.pieces), result.counts["fail"] + result.counts["review"]
    if total == 1:
        return {"fail": "This piece must change", "review": "This piece needs a look", "pass": "This piece passes"}[
            result.verdict
        ]
    if not trouble:
        return f"All {total:,} pieces pass"
    return f"{trouble:,} of {total:,} pieces {'needs' if trouble == 1 else 'need'} attention"


def place_within(finding: Finding, piece: PieceResult) -> str:
    """A finding's place, without what the piece's name already says."""
    return finding.location.removeprefix(piece.location).lstrip(", ")


def one_line(finding: GateFinding, place: str) -> str:
    quote = f'"{" ".join(finding.quote.split())}"' if finding.quote else ""
    waiver = finding.waiver
    ending = f"Waived by {waiver.by}: {waiver.reason}" if waiver else finding.fix
    label = ", ".join(filter(None, ("waived" if waiver else finding.severity, finding.rule, place)))
    return " ".join(filter(None, (f"[{label}]", quote, finding.message, ending)))
