import json
import os
import re
from pathlib import Path

import pytest

from critbench.llm.plan import assumed_reply, count_tokens
from critbench.running.folder import open_folder
from tests.cases import JUDGE_OPTIONS, criterion, lines_of, names_here, save, scenario, turn
from tests.loopback import STOPPING_FAULTS, answers, failure, obliging

THREE_TURNS = scenario(
    turn(1, [criterion(description="Hidden rubric")], expected_behaviors=["Hidden aim"], context_notes="Hidden note"),
    turn(2),
    turn(4),
)


@pytest.fixture
def run(cli, server):
    save(THREE_TURNS)

    def start(*options, out=("--out", "out")):
        return cli("run", "scenario.yaml", "--model", "openai/writer", "--base-url", server.url, *out, *options)

    return start


def results():
    return lines_of("out/results.jsonl")


def test_the_agent_gets_the_brand_and_the_whole_history_and_never_the_rubric(run, server):
    assert run().code == 0
    last = server.calls[-1].messages
    assert [message["role"] for message in last] == ["system", "user", "assistant", "user", "assistant", "user"]
    assert "world-class" in last[0]["content"]
    assert not any("Hidden" in call.prompt for call in server.calls)


def test_the_folder_keeps_the_transcript_the_result_and_every_judge_call(run, cli, server):
    summary = run(*JUDGE_OPTIONS, "--temperature", "0.7", "--judge-reasoning-effort", "low", "--json").json
    (result,) = results()
    assert (summary["spent"], summary["agents"][0]["overall_percentage"]) == (0.006, 100)
    assert [result["metadata"][key] for key in ("model", "repeat", "error", "cost")] == [
        "openai/writer",
        1,
        None,
        0.003,
    ]
    settings = json.loads(Path("out/run.json").read_text())["settings"]
    assert settings["writer"]["temperature"] == server.writer_calls[0].body["temperature"] == 0.7
    assert settings["judge"]["reasoning_effort"] == server.judge_calls[0].body["reasoning_effort"] == "low"
    kept = lines_of(next(Path("out/judges").iterdir()))
    assert [each["messages"] for each in kept] == [call.messages for call in server.judge_calls]
    assert all(json.loads(each["reply"]["text"]) for each in kept)
    assert "Kettle" in Path("out/report.html").read_text(encoding="utf-8")


def test_writers_and_judges_share_one_limit(run, server):
    server.delay = 0.03
    assert run("--repeats", "6", "--concurrency", "3", *JUDGE_OPTIONS).code == 0
    assert (server.most_in_flight, len(server.calls), len(results())) == (3, 36, 6)


def test_a_finished_run_again_calls_nothing_and_another_run_asks_the_agent_afresh(run, server):
    run(*JUDGE_OPTIONS)
    before = results()
    assert (run(*JUDGE_OPTIONS).code, len(server.calls), results()) == (0, 6, before)
    run(*JUDGE_OPTIONS, out=())
    run(*JUDGE_OPTIONS, out=())
    assert (len(server.writer_calls), len(server.judge_calls)) == (9, 3)


def test_a_providers_failure_is_an_error_with_no_score_and_is_retried_from_there(run, cli, server):
    server.queue = ["First.", failure(403)]
    failed = run(*JUDGE_OPTIONS)
    (result,) = results()
    assert (failed.code, result["overall_score"], result["verdict"], len(server.calls)) == (3, None, "review", 2)
    assert "HTTP 403" in result["metadata"]["error"]
    again = cli(
        "score", "--transcript", f"out/{result['metadata']['transcript']}", "--scenario", "scenario.yaml", "--json"
    )
    assert (again.code, again.json["overall_score"]) == (3, None)
    assert (run(*JUDGE_OPTIONS).code, len(server.writer_calls)) == (0, 4)
    assert [each["overall_score"] for each in results()] == [1]


def test_a_fallback_is_retried_without_asking_the_agent_again(run, server):
    server.respond = lambda call: "No comment." if call.schema else obliging(call)
    assert (run(*JUDGE_OPTIONS).code, results()[0]["method"]) == (3, "deterministic")
    server.respond = obliging
    assert (run(*JUDGE_OPTIONS).code, [each["method"] for each in results()]) == (0, ["judges"])
    assert len(server.writer_calls) == 3


def test_a_judge_whose_provider_failed_is_asked_on_resuming(run, server):
    server.respond = lambda call: failure(403) if call.model == "judge-b" else obliging(call)
    short = run(*JUDGE_OPTIONS)
    assert (short.code, results()[0]["verdict"]) == (3, "pass")
    assert "judge-b" in short.out
    server.respond = obliging
    assert (run(*JUDGE_OPTIONS).code, [call.model for call in server.calls[6:]]) == (0, ["judge-b"])
    assert len(results()[0]["dimension_scores"]["voice"]["judge_scores"]) == 3


@pytest.mark.parametrize("fault", STOPPING_FAULTS.values())
@pytest.mark.parametrize("judges_only", [False, True])
def test_a_bad_key_or_spent_credit_stops_the_run_with_one_message(run, server, fault, judges_only):
    server.respond = lambda call: fault if call.schema or not judges_only else obliging(call)
    stopped = run("--repeats", "20", "--concurrency", "1", *JUDGE_OPTIONS)
    assert (stopped.code, stopped.err.count("Stopped."), results()) == (3, 1, [])
    assert len(server.judge_calls if judges_only else server.calls) == 1


def test_a_run_stopped_at_the_cap_resumes_in_its_own_folder(run, server):
    stopped = run("--max-cost", "0.0025", out=())
    (folder,) = Path("results").iterdir()
    assert (stopped.code, len(server.calls)) == (3, 2)
    assert f"--out {folder}" in stopped.err
    assert (run(out=()).code, len(server.calls), list(Path("results").iterdir())) == (0, 3, [folder])


@pytest.mark.parametrize(
    "change", [["--temperature", "1"], ["--seed", "5"], ["--model", "openai/other"], JUDGE_OPTIONS, []]
)
def test_changes_are_never_mixed_into_an_old_folder(run, server, change):
    run()
    before = results()
    if not change:
        save(THREE_TURNS | {"turns": [turn(1)]})
    refused = run(*change)
    assert (refused.code, results(), len(server.calls)) == (2, before, 3)
    assert "changed: " in refused.err


def test_a_folder_in_use_or_holding_other_work_is_refused(run):
    with open_folder("run", {}, Path("out"), (), print):
        assert "another process" in run().err
    save([], "mine/transcripts/precious.jsonl")
    assert "would overwrite" in run(out=("--out", "mine")).err


def test_half_written_last_lines_are_written_again(run, server):
    run()
    before = results()[0]["dimension_scores"]
    for path in [*Path("out").rglob("*.jsonl")]:
        path.write_bytes(path.read_bytes()[:-20])
    assert (run().code, len(server.calls)) == (0, 4)
    assert [each["dimension_scores"] for each in results()] == [before]


def test_names_cannot_lead_out_of_the_folder(run):
    save(THREE_TURNS | {"scenario_id": "../../escape"})
    assert run("--model", "openai/../../../away", *JUDGE_OPTIONS).code == 0
    assert names_here() == ["out", "scenario.yaml"]
    assert len(list(Path("out/transcripts").glob("*.jsonl"))) == 2


def test_no_key_reaches_a_file_or_the_screen(run, server):
    os.environ["CRITBENCH_API_KEY"] = "hunter2-0042"
    server.queue = [failure(400, "Bearer hunter2-0042 is wrong")]
    outcome, refused = run(), run("--base-url", server.url.replace("//", "//me:pass-word-9@"))
    written = "".join(path.read_text(encoding="utf-8") for path in Path("out").rglob("*.*"))
    assert "is wrong" in written
    assert not re.search("hunter2|pass-word", written + outcome.out + outcome.err + refused.err)
    assert "CRITBENCH_API_KEY" in refused.err


@pytest.mark.parametrize(("minimum", "code"), [("50", 0), ("51", 1)])
def test_run_exits_1_only_under_the_minimum(run, server, minimum, code):
    server.respond = lambda call: answers(call, lambda *_: 1) if call.schema else obliging(call)
    assert run(*JUDGE_OPTIONS, "--min-score", minimum).code == code


def test_a_missing_key_is_refused_before_anything_is_made(cli):
    refused = cli("run", "--tier", "0", "--model", "openrouter/maker/model")
    assert (refused.code, names_here()) == (2, [])
    assert "OPENROUTER_API_KEY" in refused.err


def test_the_dry_run_is_within_20_percent_of_what_is_then_sent(cli, server):
    server.respond = lambda call: answers(call) if call.schema else assumed_reply().replace("Start", "Begin")
    command = [
        "run",
        "saas_launch",
        "--model",
        "openai/writer",
        "--base-url",
        server.url,
        "--repeats",
        "2",
        *JUDGE_OPTIONS,
    ]
    plan = cli(*command, "--dry-run", "--json").json
    assert (server.calls, names_here(), plan["total"]["cost"]) == ([], [], None)
    cli(*command)
    assert plan["total"]["calls"] == len(server.calls) == 16
    for row in plan["models"]:
        sent = [call for call in server.calls if f"openai/{call.model}" == row["model"]]
        received = sum(count_tokens(call.prompt + json.dumps(call.schema or "")) for call in sent)
        assert row["prompt_tokens"] == pytest.approx(received, rel=0.2)


def test_an_unknown_price_is_shown_as_unknown_until_the_config_gives_it(run):
    shown = run("--dry-run").out
    assert "unknown" in shown
    assert "$0" not in shown
    save({"prices": {"openai/writer": {"input": 1e6, "output": 0}}}, "prices.yaml")
    total = run("--dry-run", "--config", "prices.yaml", "--json").json["total"]
    assert total["cost"] == total["prompt_tokens"]


def test_min_score_is_not_held_against_scores_that_fell_back(cli, server):
    server.respond = lambda call: "Boil once."
    options = ["--agent", server.url, "--judge", "openai/judge", "--base-url", server.url, "--min-score", "100"]
    outage = cli("run", save(scenario()), *options)
    assert (outage.code, "Under the minimum" in outage.err) == (3, False)


def test_a_judge_that_answered_at_the_second_asking_is_not_paid_again_on_resuming(run, server):
    def respond(call):
        if call.model == "judge-a" and "could not be used" not in call.prompt:
            return "No comment."
        return failure(403) if call.model == "judge-b" else obliging(call)

    server.respond = respond
    assert run(*JUDGE_OPTIONS).code == 3
    server.respond, before = obliging, len(server.calls)
    assert (run(*JUDGE_OPTIONS).code, [call.model for call in server.calls[before:]]) == (0, ["judge-b"])
