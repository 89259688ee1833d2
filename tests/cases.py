"""Small scenarios and transcripts for tests."""

import json
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
JUDGES = ["openai/judge-a", "openai/judge-b", "openai/judge-c"]
JUDGE_OPTIONS = [word for judge in JUDGES for word in ("--judge", judge)]
REPLY = "The kettle outlives the kitchen. Order a spare lid today."


def criterion(name="plain", dimension="voice", points=2, **more):
    return {
        "criterion_id": name,
        "description": "The copy is plain",
        "max_points": points,
        "dimension": dimension,
        **more,
    }


def turn(number=1, criteria=None, **more):
    criteria = [criterion(f"c{number}")] if criteria is None else criteria
    return {"turn_number": number, "user_message": f"Write line {number}.", "rubric_criteria": criteria, **more}


def scenario(*turns, brand=None, **more):
    brand = {"name": "Hobwell", "banned_phrases": ["world-class"], **(brand or {})}
    whole = {"scenario_id": "kettle", "title": "Kettle", "tier": 0, "brand": brand, "turns": list(turns) or [turn()]}
    return whole | more


def transcript(*replies):
    return [
        {"turn": number, "role": role, "content": content}
        for number, reply in enumerate(replies or [REPLY], 1)
        for role, content in (("user", f"Write line {number}."), ("assistant", reply))
    ]


def save(data, name="scenario.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(json.dumps(line) + "\n" for line in data) if path.suffix == ".jsonl" else yaml.safe_dump(data)
    path.write_text(text, encoding="utf-8")
    return path


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def names_here():
    return sorted(path.name for path in Path().iterdir())


def graded(result):
    """A result's criteria, by id."""
    return {
        each["criterion_id"]: each for one in result["dimension_scores"].values() for each in one["criterion_scores"]
    }
