"""Replies that look like real ones and never repeat, so that no cache flatters a figure."""

import json
import random
from functools import cache

from critbench.bundled import bundled
from critbench.files.scenarios import load_scenario

SCENARIO = "saas_launch"


@cache
def _paragraphs() -> list[str]:
    paths = sorted(bundled("transcripts").glob("*.strong.jsonl"))
    lines = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    return [part for line in lines if line["role"] == "assistant" for part in line["content"].split("\n\n")]


def prose(seed: object, words: int = 400) -> str:
    """Paragraphs drawn from the sample transcripts."""
    draw, parts = random.Random(str(seed)), list[str]()
    while words > 15:
        parts.append(draw.choice(_paragraphs()))
        words -= len(parts[-1].split())
    return "\n\n".join(parts)


def transcript(seed: object, words: int = 400) -> list[dict[str, object]]:
    """A five-turn conversation."""
    return [
        {"turn": turn.turn_number, "role": role, "content": content}
        for turn in load_scenario(SCENARIO).turns
        for role, content in (("user", turn.message()), ("assistant", prose((seed, turn.turn_number), words)))
    ]


def agent(messages: list[dict[str, str]]) -> str:
    """An agent that costs nothing, for runs that time the engine alone."""
    return prose(random.random())
