"""`critbench.score`."""

from typing import Any

from critbench.files.scenarios import load_config, load_scenario
from critbench.files.transcripts import load_transcript
from critbench.grading.alignment import align
from critbench.grading.scorer import Scorer


def score(transcript: Any, scenario: Any, enable_llm: bool | None = None) -> dict[str, Any]:
    """Score a transcript against a scenario."""
    conversation = align(load_transcript(transcript), load_scenario(scenario))
    return Scorer(load_config()).score_offline(conversation).model_dump(mode="json")
