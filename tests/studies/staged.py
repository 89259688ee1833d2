"""Real runs whose scores the test decides: the agent says how many points it should get."""

import json
import re
from pathlib import Path

import critbench
from tests.loopback import answers

WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heron", "inlet", "jetty"]


def scenarios(count, judged=False, folder="scenarios", description="Does the job"):
    """One turn and one criterion of ten points each, or three for judges."""
    Path(folder).mkdir(exist_ok=True)
    criterion = {"description": description, "max_points": 10, "dimension": "voice"}
    criteria = (
        [criterion | {"criterion_id": f"c{number}"} for number in range(3)]
        if judged
        else [criterion | {"criterion_id": "words", "check": {"includes": WORDS}}]
    )
    for number in range(count):
        scenario = {
            "scenario_id": f"s{number:02}",
            "title": "Kites",
            "tier": 0,
            "brand": {"name": "Tailwind Kites", "banned_phrases": ["synergy"]},
            "turns": [{"turn_number": 1, "user_message": f"Write line {number}.", "rubric_criteria": criteria}],
        }
        Path(folder, f"s{number:02}.json").write_text(json.dumps(scenario))
    return [Path(folder, f"s{number:02}.json") for number in range(count)]


def line_for(request, points):
    """`points` has one entry a scenario: 0 to 10, "autofail", or None for an agent that breaks."""
    earned = points[int(re.search(r"line (\d+)", request)[1])]
    if earned is None:
        raise RuntimeError("out of order")
    return "Pure synergy." if earned == "autofail" else f"Fly {' '.join(WORDS[:earned])} today."


def play(out, points, name="writer", files=None, **options):
    def agent(messages):
        return line_for(messages[-1]["content"], points)

    agent.__module__, agent.__qualname__ = "team", name
    return critbench.run(files or scenarios(len(points), "judges" in options), agent=agent, out=out, **options)


def counting_judge(call, bonus=0):
    """A point for each of the words, as the deterministic check gives."""
    return answers(call, lambda key, _: min(10, bonus + sum(word in call.text_for(key) for word in WORDS)))


def edit_settings(run, **settings):
    path = Path(run, "run.json")
    manifest = json.loads(path.read_text())
    manifest["settings"] |= settings
    path.write_text(json.dumps(manifest))
