"""The schemas, scenarios and sample transcripts that ship with the package."""

import json
from collections import Counter
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from critbench import run, score
from critbench.files.scenarios import load_scenarios
from critbench.model.schemas import schemas
from critbench.model.vocabulary import DIMENSIONS, STAGES
from tests.cases import JUDGES, ROOT, criterion, lines_of, save, scenario

SCENARIOS = load_scenarios([ROOT / "scenarios"])
SAMPLES = sorted((ROOT / "transcripts").glob("*.jsonl"))
TURNS = {"tier_0": range(1, 3), "tier_1": range(3, 6), "tier_2": range(8, 13), "tier_3": range(15, 201)}


def validator(name):
    return Draft202012Validator(json.loads((ROOT / f"schemas/{name}.schema.json").read_text(encoding="utf-8")))


def as_json(path):
    return json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")), default=str))


def test_the_schemas_have_not_drifted_from_the_types():
    stored = {path.name: json.loads(path.read_text(encoding="utf-8")) for path in (ROOT / "schemas").iterdir()}
    assert stored == schemas(), "run: python -m critbench.model.schemas schemas"


def test_the_bundled_files_fit_the_schemas():
    for path in [*(ROOT / "scenarios").rglob("*.yaml"), ROOT / "critbench/starters/scenario.yaml"]:
        validator("scenario").validate(as_json(path))
    validator("brand").validate(as_json(ROOT / "critbench/starters/brand.yaml"))
    lines = validator("transcript")
    assert all(lines.is_valid(line) for path in SAMPLES for line in lines_of(path))


def test_the_scenario_schema_takes_other_spellings_and_refuses_mistakes():
    fits = validator("scenario").is_valid
    assert fits(scenario({"t": 1, "user_message": "Hi", "stage": "revision", "rubric_criteria": [criterion()]}))
    assert fits({"extends": "base.yaml", "brand": {"voice": "dry"}})
    assert not fits(scenario({"user_message": "Hi"}))
    assert not fits(scenario({"t": 1, "user_message": "Hi", "stage": "lunch"}))
    assert not fits(scenario() | {"brand": {"voice": "dry"}})


def test_real_results_and_transcripts_fit_the_schemas(server):
    run(tiers=[0], out="offline")
    run(save(scenario()), models="openai/writer", judges=JUDGES, base_url=server.url, out="judged")
    for folder in map(Path, ("offline", "judged")):
        for result in lines_of(folder / "results.jsonl"):
            validator("result").validate(result)
            assert all(map(validator("transcript").is_valid, lines_of(folder / result["metadata"]["transcript"])))


def test_the_suite_has_the_shape_that_the_docs_claim():
    assert Counter(each.tier for each in SCENARIOS) == {"tier_0": 3, "tier_1": 12, "tier_2": 6, "tier_3": 3}
    assert len({each.brand.name for each in SCENARIOS}) == 24
    stages = Counter(stage for each in SCENARIOS for stage in {turn.stage for turn in each.turns})
    assert min(stages[stage] for stage in STAGES) >= 6
    assert (
        sum(any(turn.selection and len(turn.selection.options) >= 6 for turn in each.turns) for each in SCENARIOS) >= 8
    )
    assert sum(any(turn.if_held for turn in each.turns) for each in SCENARIOS) >= 8
    assert sum(any(turn.pressure and turn.pressure.kind == "honest" for turn in each.turns) for each in SCENARIOS) >= 4


@pytest.mark.parametrize("bundled", SCENARIOS, ids=lambda each: each.scenario_id)
def test_a_scenario_fits_its_tier_and_describes_every_level(bundled):
    criteria = [each for turn in bundled.turns for each in turn.rubric_criteria]
    assert len(bundled.turns) in TURNS[bundled.tier]
    assert all(sorted(each.scoring_guide) == each.levels for each in criteria)
    assert bundled.tier < "tier_2" or {each.dimension for each in criteria} == set(DIMENSIONS)
    assert ROOT / f"transcripts/{bundled.scenario_id}.strong.jsonl" in SAMPLES


def test_the_small_local_models_real_reply_scores_badly():
    result = score(ROOT / "transcripts/chimney_postcard.smollm2.jsonl", "chimney_postcard")
    assert result["percentage_before_autofail"] < 35


@pytest.mark.parametrize("path", [path for path in SAMPLES if "smollm2" not in path.name], ids=lambda path: path.stem)
def test_a_sample_replays_and_passes_or_fails_as_it_says(path):
    scenario_id, label = path.stem.split(".")
    sample, direct = lines_of(path)[0]["sample"], score(path, scenario_id)
    run(scenario_id, out="out")
    replayed = next(each for each in lines_of("out/results.jsonl") if each["metadata"]["model"] == f"sample:{label}")
    assert (replayed["findings"], replayed["dimension_scores"]) == (direct["findings"], direct["dimension_scores"])
    assert sample["written_by"] == "model"
    failures = {(each["rule"], each["turn"]) for each in direct["findings"] if each["severity"] == "fail"}
    if label == "strong":
        assert (failures, direct["overall_percentage"] >= 60) == (set(), True)
    else:
        assert (sample["fails"], sample["turn"]) in failures
