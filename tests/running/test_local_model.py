"""Opt-in: a real model as writer and judge. docs/models.md says how to start one."""

import os
from pathlib import Path

import pytest

from tests.cases import lines_of

URL = os.environ.get("CRITBENCH_LOCAL_URL")
MODEL = "openai/" + os.environ.get("CRITBENCH_LOCAL_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.mark.timeout(3600)
@pytest.mark.skipif(not URL, reason="set CRITBENCH_LOCAL_URL to a local model server")
@pytest.mark.parametrize("scenario_id", ["chimney_postcard", "broadband_door_drop"])
def test_a_weak_model_writes_and_its_bad_judging_never_passes(cli, scenario_id):
    options = ["--model", MODEL, "--judge", MODEL, "--base-url", URL, "--concurrency", "1", "--timeout", "1200"]
    cli("run", scenario_id, *options, "--max-tokens", "1024", "--judge-max-tokens", "256", "--out", "out")
    (result,) = lines_of("out/results.jsonl")
    assert lines_of(Path("out", result["metadata"]["transcript"]))[1]["content"].strip()
    if result["metadata"]["error"]:
        assert "cut off" in result["metadata"]["error"]
        assert result["overall_score"] is None
    else:
        assert lines_of(next(Path("out/judges").iterdir()))
    assert result["metadata"]["complete"] or result["verdict"] != "pass"
