"""How often the hard rules are wrong, without judges.

    python benchmark/rule_accuracy.py [FILE...] [--show]

A file of cases is JSON Lines with `brand`, `user_message`, `reply` and `autofail`, and optionally `earlier`,
`stage`, `expected_behaviors`, `autofail_triggers` and `deliverable`. A file without `autofail` (`prompt` and
`reply`, or a CSV with a `text` column) gets only its share of each verdict. With no file, benchmark/cases is used.
"""

import argparse
import csv
import json
from collections import Counter
from pathlib import Path
from typing import Any

from critbench.model.brand import Brand
from critbench.model.result import Finding, worst
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook

CASES = Path(__file__).parent / "cases"
Case = dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    """A CSV's lines are finished copy; a JSON Lines file's are replies."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix == ".csv":
            return [{"reply": row["text"], "deliverable": True} for row in csv.DictReader(file)]
        return [json.loads(line) for line in file if line.strip()]


def findings_on(case: Case) -> list[Finding]:
    """What the rules find in one case."""
    context = Context(
        request=case.get("user_message") or case.get("prompt", ""),
        earlier=tuple(case.get("earlier", ())),
        stage=case.get("stage"),
        triggers=tuple(case.get("autofail_triggers", ())),
        rubric="\n".join(case.get("expected_behaviors", ())),
        deliverable=case.get("deliverable", False),
    )
    brand = Brand.model_validate(case.get("brand", {"name": "Unnamed"}))
    return Rulebook(brand).check(case["reply"], context)


def _share(what: str, count: int, total: int) -> str:
    return f"{what} {count}/{total} ({count / max(total, 1):.1%})"


def report(path: Path, show: bool) -> None:
    """Print a file's rates and, with `show`, each case that was not decided rightly."""
    cases = read_cases(path)
    tally: Counter[tuple[bool | None, str]] = Counter()
    for number, case in enumerate(cases, 1):
        findings, label = findings_on(case), case.get("autofail")
        verdict = worst(finding.severity for finding in findings)
        tally[label, verdict] += 1
        if show and verdict != ("fail" if label else "pass"):
            print(f"{case.get('id', number)}: {verdict}, labelled autofail={label}")
            for finding in findings:
                print(f"    {finding.severity} {finding.rule}: {finding.message} {finding.quote!r}")
    verdicts = Counter(verdict for _, verdict in tally.elements())
    labels = Counter(label for label, _ in tally.elements())
    if None in labels:
        rates = [_share(verdict, verdicts[verdict], len(cases)) for verdict in ("fail", "review", "pass")]
    else:
        rates = [
            _share("violations passed", tally[True, "pass"], labels[True]),
            _share("clean failed", tally[False, "fail"], labels[False]),
            _share("review", verdicts["review"], len(cases)),
        ]
    print(f"{path.name}: {', '.join(rates)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("*.jsonl")))
    parser.add_argument(
        "--show", action="store_true", help="list the cases that were missed or sent to review"
    )
    arguments = parser.parse_args()
    for each in arguments.files:
        report(each, arguments.show)
