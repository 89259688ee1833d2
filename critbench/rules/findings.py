"""Findings whose quote is always the source's own text."""

from critbench.model.result import Finding, Severity
from critbench.text.document import Document


def quoting(document: Document, start: int, end: int, rule: str, severity: Severity, message: str, fix: str) -> Finding:
    """A finding about this stretch of the text."""
    quote = document.source[start:end]
    return Finding(rule=rule, severity=severity, message=message, fix=fix, quote=quote, start=start)


def absence(rule: str, severity: Severity, message: str, fix: str) -> Finding:
    """A finding about something that is missing."""
    return Finding(rule=rule, severity=severity, message=message, fix=fix)
