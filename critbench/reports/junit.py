"""The gate's result as JUnit XML: a test a piece, where `fail` is a failure and `review` an error."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from critbench.model.gate import GateResult
from critbench.reports.gate_wording import one_line
from critbench.reports.spreadsheets import xml_safe

# `skipped` would show green, and a piece that a person must look at has not passed.
_OUTCOMES = {"fail": "failure", "review": "error"}


def junit_xml(result: GateResult) -> str:
    totals = {"tests": len(result.pieces), "failures": result.counts["fail"], "errors": result.counts["review"]}
    counts = {name: str(total) for name, total in totals.items()}
    root = Element("testsuites", {"name": "critbench gate", **counts})
    suite = SubElement(root, "testsuite", {"name": result.brand, **counts, "timestamp": result.checked_at[:19]})
    for piece in result.pieces:
        case = SubElement(suite, "testcase", classname=piece.source, name=piece.name, file=piece.source)
        if lines := [one_line(finding, finding.location) for finding in piece.findings]:
            outcome = SubElement(case, _OUTCOMES[piece.verdict], type=piece.findings[0].rule, message=lines[0])
            outcome.text = "\n".join(lines)
        waived = [one_line(finding, finding.location) for finding in piece.waived]
        SubElement(case, "system-out").text = "\n".join([piece.label, *waived, *piece.unchecked])
    SubElement(suite, "system-out").text = "\n".join(f"Not checked: {line}" for line in result.unchecked)
    indent(root)
    return xml_safe(f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n')
