"""Small conversations, graded offline."""

from pathlib import Path

from critbench import score

CAMPAIGNS = sorted((Path(__file__).parent / "campaigns").iterdir())
BRAND = {"name": "Pedalbox", "voice": "plain, calm, no hype", "audience": "commuters who cycle to the station"}


def graded(*turns, brand=BRAND, dimension="coherence", check=None, **last_turn):
    """The one criterion on the last of these (request, reply) or (request, reply, stage) turns."""
    scripted, messages = [], []
    for number, (request, reply, *stage) in enumerate(turns, 1):
        scripted.append({"turn_number": number, "user_message": request, "stage": next(iter(stage), None)})
        messages.append({"turn": number, "role": "assistant", "content": reply})
    criterion = {"criterion_id": "c", "description": "Good", "max_points": 1, "dimension": dimension, "check": check}
    scripted[-1] |= {"rubric_criteria": [criterion], **last_turn}
    scenario = {"scenario_id": "s", "title": "Test", "tier": 1, "brand": brand, "turns": scripted}
    result = score(messages, scenario, enable_llm=False)
    (grade,) = result["dimension_scores"][dimension]["criterion_scores"]
    assert grade["evidence"]
    assert grade["quote"] in turns[-1][1]
    return grade


def points(*turns, **settings):
    return graded(*turns, **settings)["points"]
