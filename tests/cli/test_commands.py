import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from critbench import score
from tests.cases import JUDGE_OPTIONS, REPLY, ROOT, lines_of, names_here, save, scenario, transcript, turn

SCORE = ["score", "--transcript", "t.jsonl", "--scenario", "scenario.yaml"]


@pytest.mark.parametrize(
    ("replies", "code", "shown"),
    [
        ([REPLY, "Boil once."], 0, "pass (rules only)"),
        ([REPLY, "A world-class kettle."], 1, '"world-class"'),
        ([REPLY], 3, "no reply"),
    ],
)
def test_score_exits_by_verdict_and_prints_what_the_function_returns(cli, replies, code, shown):
    files = save(transcript(*replies), "t.jsonl"), save(scenario(turn(1), turn(2)))
    outcome = cli(*SCORE)
    assert (outcome.code, shown in outcome.out) == (code, True)
    assert cli(*SCORE, "--json").json == score(transcript_path=files[0], scenario_path=files[1])


def test_score_shows_each_judge_and_a_brand_file_replaces_the_scenarios(cli, server):
    (save(transcript(), "t.jsonl"), save(scenario()), save({"name": "B", "banned_phrases": ["spare lid"]}, "b.yaml"))
    assert cli(*SCORE, *JUDGE_OPTIONS, "--dry-run", "--json").json["total"]["calls"] == 3
    shown = cli(*SCORE, *JUDGE_OPTIONS, "--base-url", server.url).out
    assert all(word in shown for word in ("judge-a", "judge-c", "Spread", "100.0% (judges)"))
    assert cli(*SCORE, "--brand", "b.yaml").code == 1


def test_text_stays_text_in_the_terminal(cli):
    save(transcript(), "t.jsonl"), save(scenario(title="[red]Loud[/bold] \x1b[2J :smile:"))
    assert r"[red]Loud[/bold] \x1b[2J :smile:" in cli(*SCORE).out


@pytest.mark.parametrize(
    "arguments",
    [SCORE, ["run", "--tier", "7"], ["run", "sas_launch"], ["run", "--panel", "--no-judges"], ["validate", "."]],
)
def test_bad_input_gets_one_message_and_exit_2(cli, arguments):
    outcome = cli(*arguments)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)


def test_init_writes_valid_files_and_overwrites_nothing(cli):
    assert cli("init").code == 0
    assert [file["kind"] for file in cli("validate", ".", "--json").json["files"]] == ["brand", "scenario"]
    Path("brand.yaml").write_text("name: Mine\nbaned_phrases: [epic]\n")
    assert cli("init").code == 2
    checked = cli("validate", "brand.yaml", "scenario.yaml")
    assert (checked.code, "scenario.yaml: a valid scenario" in checked.out) == (2, True)
    assert "brand.yaml:2: baned_phrases: unknown key. Did you mean 'banned_phrases'?" in checked.err


def test_validate_knows_each_kind_of_file_in_a_folder(cli):
    save({"waivers": []}, "a.waivers.yaml"), save({"weights": {"voice": 1}}, "b.yaml")
    save({"criteria": [{"criterion_id": "c", "description": "Warm"}]}, "c.yaml")
    kinds = [file.get("kind") for file in cli("validate", ".", "--json").json["files"]]
    assert kinds == ["waiver file", "settings file", "rubric"]


def test_with_no_model_run_replays_offline_whatever_keys_are_set(cli, openrouter):
    outcome = cli("run", "--tier", "0", "--out", "out")
    assert (outcome.code, openrouter.calls) == (0, [])
    assert all(said in outcome.err for said in ("This is a replay", "critbench run --tier 0 --model "))
    reasons = [reason for result in lines_of("out/results.jsonl") for reason in result["autofail_reasons"]]
    assert reasons
    assert all(said in outcome.out for said in (*reasons, "coherence", "rules only"))


def test_a_named_model_gets_the_panel_when_the_key_is_set(cli, openrouter):
    outcome = cli("run", save(scenario()), "--model", "openrouter/openai/gpt-6.2-sol")
    assert (outcome.code, len(openrouter.judge_calls)) == (0, 3)
    assert "OPENROUTER_API_KEY is set" in outcome.err
    assert "same family" in outcome.out


@pytest.mark.parametrize(("answer", "code", "calls"), [("n", 3, 0), ("y", 0, 1)])
def test_at_a_terminal_it_asks_before_spending(cli, server, monkeypatch, answer, code, calls):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda *_, **__: answer == "y")
    outcome = cli("run", save(scenario()), "--model", "openai/writer", "--base-url", server.url)
    assert (outcome.code, len(server.calls)) == (code, calls)


def script(name, *options):
    command = [sys.executable, ROOT / "benchmark/scripts/validation" / name, *options, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_the_minimal_script_prices_tier_0_with_no_key():
    plan = script("run_minimal.py", "--dry-run")
    assert (plan["scenarios"], [row["role"] for row in plan["models"]]) == (3, ["writer", *["judge"] * 3])
    assert (plan["total"]["cost"] > 0, names_here()) == (True, [])


def test_the_full_script_runs_tiers_0_and_1():
    results = lines_of(Path(script("run_full.py", "-y")["out"], "results.jsonl"))
    assert len({result["metadata"]["scenario_id"] for result in results}) == 15


def test_offline_scoring_imports_nothing_heavy_and_survives_a_cp1252_pipe():
    save(transcript("A world-class kettle ☕."), "t.jsonl"), save(scenario(title="やかん"))
    command = [sys.executable, "-X", "importtime", "-m", "critbench", *SCORE]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert (done.returncode, b"Verdict: fail" in done.stdout, b"\x1b" in done.stdout) == (1, True, False)
    assert imported & {"pydantic", "litellm", "pandas", "numpy", "httpx2"} == {"pydantic"}
