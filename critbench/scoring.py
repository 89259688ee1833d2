"""`critbench.score`: one transcript against one scenario."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critbench.errors import InputError
from critbench.files.scenarios import StrPath, load_brand, load_config, load_scenario
from critbench.files.transcripts import TranscriptSource, load_transcript
from critbench.grading.alignment import align
from critbench.grading.judge_choice import choose_judges
from critbench.grading.recycled import NoveltyProbe
from critbench.grading.scorer import Scorer
from critbench.llm.settings import CallSettings, notify_stderr
from critbench.model.result import Result
from critbench.model.transcript import Conversation


@dataclass(frozen=True)
class Submission:
    """A transcript matched to its scenario, and the model that wrote it if its lines say."""

    conversation: Conversation
    writer: str | None

    @classmethod
    def load(
        cls, transcript: TranscriptSource, scenario: StrPath | Mapping[str, Any], brand: StrPath | None
    ) -> "Submission":
        loaded = load_scenario(scenario, load_brand(brand) if brand else None)
        messages = load_transcript(transcript)
        writers = (message.model for message in messages if message.role == "assistant" and message.model)
        return cls(align(messages, loaded), next(writers, None))

    def score(self, scorer: Scorer, judges: Sequence[str], calls: CallSettings) -> Result:
        if not judges:
            return scorer.offline(self.conversation)
        from critbench.grading.panel import Panel
        from critbench.llm.client import ModelClient
        from critbench.llm.loop import run_sync

        panel = Panel(ModelClient(calls, scorer.config.prices), judges, scorer.config.judge)
        return run_sync(scorer.judged(self.conversation, panel, self.writer))


def score(
    transcript: TranscriptSource | None = None,
    scenario: StrPath | Mapping[str, Any] | None = None,
    *,
    transcript_path: StrPath | None = None,
    scenario_path: StrPath | None = None,
    brand_path: StrPath | None = None,
    scoring_config_path: StrPath | None = None,
    enable_llm: bool | None = None,
    judges: Sequence[str] | None = None,
    base_url: str | None = None,
    min_score: float | None = None,
    max_cost: float | None = None,
    index: StrPath | None = None,
    exact: bool = False,
) -> dict[str, Any]:
    """Score a transcript (a path or a list of messages) against a scenario (a path or a mapping).

    `enable_llm=False` calls no model and True asks the panel; left out, the panel is asked when
    OPENROUTER_API_KEY is set. The result is what `critbench score --json` prints.
    """
    transcript = transcript_path if transcript is None else transcript
    scenario = scenario_path if scenario is None else scenario
    if transcript is None or scenario is None:
        raise InputError("score() needs a transcript and a scenario.")
    submission = Submission.load(transcript, scenario, brand_path)
    config = load_config(scoring_config_path)
    chosen = choose_judges(config, judges, enable_llm, base_url is None, notify_stderr)
    scorer = Scorer(config, min_score, open_index(index, exact))
    return submission.score(scorer, chosen, CallSettings(base_url, max_cost=max_cost)).model_dump(mode="json")


def open_index(index: StrPath | None, exact: bool) -> NoveltyProbe | None:
    if index is None:
        return None
    from critbench.novelty.probe import open_probe

    return open_probe(Path(index), exact)
