import subprocess
import sys

import krippendorff
import pytest

import critbench
from tests.studies.staged import counting_judge, line_for, play, scenarios

POINTS = [7, 5, 8, 3, 6, 1, 4, 7, 2, 6]


def test_a_run_reports_agreement_leniency_and_length_from_the_real_grades(server):
    server.respond = lambda call: counting_judge(call, bonus=2 * (call.model == "kind"))
    found = play("a", POINTS, judges=["openai/fair", "openai/kind"], base_url=server.url)["reliability"]
    assert found["alpha"] == pytest.approx(krippendorff.alpha([POINTS * 3, [each + 2 for each in POINTS] * 3]))
    assert found["judges"]["openai/kind"]["leniency"]["value"] == pytest.approx(20)
    assert found["length"]["value"] == pytest.approx(1)
    lines = "\n".join(found["lines"])
    assert "openai/kind is kinder" in lines and "longer replies scored higher" in lines


def test_favouring_its_own_family_is_told_apart_from_being_kind_to_all(server):
    def respond(call):
        if not call.schema:
            return f"{line_for(call.prompt, POINTS)} Code {len(call.model)}."
        return counting_judge(call, {"gpt-judge": 1 + ("Code 5" in call.prompt), "claude-judge": 0}[call.model])

    server.respond = respond
    found = critbench.run(
        scenarios(6, judged=True),
        models=["openai/gpt-w", "openai/llama-w"],
        judges=["openai/gpt-judge", "openai/claude-judge"],
        base_url=server.url,
    )["reliability"]
    assert found["judges"]["openai/gpt-judge"]["own_family_preference"]["value"] == pytest.approx(10)
    assert found["judges"]["openai/claude-judge"]["own_family_preference"] is None
    assert "openai/gpt-judge favours openai/gpt-w" in found["lines"][-1]


def test_thin_data_gives_words_and_no_numbers(cli, server):
    judges = ["--judge", "openai/a", "--judge", "openai/b", "--base-url", server.url]
    arguments = ["run", *scenarios(2, judged=True), "--model", "openai/w", *judges, "--out", "a"]
    assert cli(*arguments).out.count("too little data") == 3
    found = cli(*arguments, "--json").json["reliability"]
    assert (found["alpha"], found["length"], found["judges"]["openai/a"]["leniency"]) == (None, None, None)


def test_judges_that_give_full_marks_to_all_are_not_said_to_agree(server):
    found = play("a", POINTS, judges=["openai/a", "openai/b"], base_url=server.url)["reliability"]
    assert found["alpha"] is None and "every grade was the same" in found["lines"][0]


def test_a_run_without_judges_has_none_and_loads_no_heavy_library():
    assert play("a", [5])["reliability"] is None
    probe = "import sys, critbench.stats.reliability; sys.exit(len({'numpy', 'scipy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
