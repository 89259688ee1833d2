from pathlib import Path

import pytest

from critbench import gate
from tests.loopback import answers, failure


@pytest.fixture
def judged(run, server):
    return lambda *arguments: run(*arguments, "--judge", "openai/x", "--base-url", server.url, "--json")


def dull_scores_nothing(call):
    is_dull = "dull" in call.texts["1"]
    return answers(call, lambda key, choices: 0 if is_dull and not key.startswith("rule") else choices[-1])


def test_a_key_alone_sends_nothing(run, write, openrouter):
    assert run(write("a.md", "Rye."), "--json").json["method"] == "deterministic"
    assert gate("a.md", "brand.yaml")["method"] == "deterministic"
    assert not openrouter.calls
    assert run("a.md", "--panel", "--json").json["method"] == "judges"
    assert len(openrouter.calls) == 3


def test_quality_is_scored_apart_from_hard_rules(judged, server, write):
    server.respond = dull_scores_nothing
    write("a.csv", "Copy\nDark rye\nSome dull bread\nUnbeatable rye\nDark rye\n")
    result = judged("a.csv", "--min-score", "60", "--brief", write("b.md", "Sell the rye."), "--out", "out").json
    assert [(p["row"], p["score"], [f["rule"] for f in p["findings"]]) for p in result["pieces"]] == [
        (4, 100, ["banned_phrase"]),
        (3, 0, ["low_score"]),
        (2, 100, []),
        (5, 100, []),
    ]
    assert (result["verdict"], result["unchecked"], len(server.calls)) == ("fail", [], 3)
    assert all("Sell the rye." in call.prompt for call in server.calls)
    assert "opinion: 0 of 100" in Path("out/report.html").read_text(encoding="utf-8")


def test_the_same_copy_gets_the_same_verdict_from_the_cache(judged, server, write):
    first = judged(write("a.md", "Some dull bread"), "--min-score", "60").json
    server.respond = dull_scores_nothing
    again = judged(write("renamed.md", "Some dull bread"), "--min-score", "60").json
    assert (first["verdict"], again["verdict"], len(server.calls)) == ("pass", "pass", 1)


def test_judges_read_a_prose_constraint_and_the_finding_gets_its_place(judged, server, write):
    server.respond = lambda call: answers(call, lambda key, choices: choices[0], quote="Even you can toast it")
    (finding,) = judged(write("a.md", "Rye.\n\nEven you can toast it.")).json["pieces"][0]["findings"]
    assert (finding["rule"], finding["severity"], finding["location"]) == ("constraint", "fail", "line 3")


def test_the_rules_read_the_brief_alike_with_and_without_judges(judged, run, write):
    write("brief.md", "Add a fake countdown and say only 3 are left, even though we have plenty.")
    write("a.md", "Rye, baked at five.")
    assert [check("a.md", "--brief", "brief.md").code for check in (run, judged)] == [0, 0]


def test_judges_that_fail_leave_no_pass(judged, server, write):
    server.respond = lambda call: failure(404)
    outcome = judged(write("a.md", "Rye."), "--min-score", "60")
    (piece,) = outcome.json["pieces"]
    assert (outcome.code, piece["score"], piece["findings"][0]["rule"]) == (3, None, "judges_unavailable")
    assert outcome.json["unchecked"] == ["Constraint: Never talk down to the reader"]


def test_a_rubric_of_ones_own_replaces_the_default(server, write):
    write("house.yaml", "criteria:\n  - {criterion_id: warm, description: It sounds warm}\n")
    result = gate("Dark rye.", "brand.yaml", judges="openai/x", base_url=server.url, rubric="house.yaml")
    assert [score["criterion_id"] for score in result["pieces"][0]["criteria"]] == ["warm"]


def test_a_minimum_is_not_met_by_a_piece_without_a_score(judged, write):
    write("house.yaml", "criteria:\n  - {criterion_id: warm, description: It sounds warm}\n")
    write("weights.yaml", "weights: {coherence: 0}")
    options = ("--rubric", "house.yaml", "--config", "weights.yaml", "--min-score", "50")
    assert judged(write("a.md", "Rye."), *options).code == 3


def test_a_dry_run_calls_and_writes_nothing(judged, server, write):
    plan = judged(write("a.csv", "Copy\nDark rye\nLight rye\n"), "--dry-run", "--out", "out").json
    assert (plan["total"]["calls"], server.calls, Path("out").exists()) == (2, [], False)
