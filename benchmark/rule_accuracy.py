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
from tempfile import TemporaryDirectory
from typing import Any

import critbench
from critbench.model.result import Finding, worst

CASES = Path(__file__).parent / "cases"
Case = dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    """A CSV's lines are finished copy; a JSON Lines file's are replies."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix == ".csv":
            return [{"reply": row["text"], "deliverable": True} for row in csv.DictReader(file)]
        return [json.loads(line) for line in file if line.strip()]


def findings_on(case: Case) -> list[Finding]:
    """What a user would be shown for one case: by `gate` for a deliverable, and otherwise by `score`."""
    brand = case.get("brand", {"name": "Unnamed"})
    found = _gated(case, brand) if case.get("deliverable") else _scored(case, brand)
    return [Finding(**{name: each[name] for name in Finding.model_fields}) for each in found]


def _gated(case: Case, brand: Case) -> list[Case]:
    with TemporaryDirectory() as folder:
        brief = Path(folder, "brief.md")
        has_a_brief = brief.write_text("\n\n".join(case.get("earlier", ())), encoding="utf-8") > 0
        result = critbench.gate(text=case["reply"], brand=brand, brief=brief if has_a_brief else None)
    return [finding for piece in result["pieces"] for finding in piece["findings"]]


def _scored(case: Case, brand: Case) -> list[Case]:
    asks = [*case.get("earlier", ()), case.get("user_message") or case.get("prompt") or "..."]
    turns: list[Case] = [{"turn_number": number, "user_message": ask} for number, ask in enumerate(asks, 1)]
    turns[-1] |= {key: case[key] for key in ("stage", "expected_behaviors", "autofail_triggers") if key in case}
    replies = [*["Noted."] * (len(asks) - 1), case["reply"]]
    transcript = [
        {"turn": number, "role": role, "content": content}
        for number, exchange in enumerate(zip(asks, replies, strict=True), 1)
        for role, content in zip(("user", "assistant"), exchange, strict=True)
    ]
    scenario = {"scenario_id": "case", "title": "Case", "tier": 0, "brand": brand, "turns": turns}
    result = critbench.score(transcript, scenario, enable_llm=False)
    return [finding for finding in result["findings"] if finding["turn"] == len(asks)]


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
    parser.add_argument("--show", action="store_true", help="list the cases that were missed or sent to review")
    arguments = parser.parse_args()
    for each in arguments.files:
        report(each, arguments.show)
