import re
from pathlib import Path

import pytest

import critbench
from tests.loopback import failure
from tests.studies.staged import counting_judge, edit_settings, play, scenarios

USUAL = [7, 5, 8, 3, 6, 9, 4, 7]
WORSE = [5, 4, 5, 1, 5, 6, 2, 5]
SIMILAR = [8, 4, 8, 5, 5, 9, 5, 7]


def test_a_steady_gap_is_found_although_the_intervals_overlap(cli):
    play("a", WORSE, "old")
    play("b", USUAL, "new")
    found = cli("compare", "a", "b", "--json").json
    first, second = found["leaderboard"]
    assert (first["label"], first["rank"], first["score"]["value"]) == ("team:new", 1, 61.25)
    assert first["score"]["low"] < second["score"]["high"]
    (gap,) = found["differences"]
    assert (gap["agent"], gap["value"], gap["verdict"]) == ("team:new", 20, "better")
    assert gap["dimensions"]["voice"]["verdict"] == "better"
    assert found == critbench.compare("a", "b")


def test_noise_is_no_clear_difference_and_says_what_would_settle_it(cli):
    play("a", USUAL, "old")
    play("b", SIMILAR, "new")
    outcome = cli("compare", "a", "b", "--fail-on-regression")
    assert outcome.code == 0
    assert "No clear difference" in outcome.out and "rules only" in outcome.out
    assert 120 < int(re.search(r"About (\d+) scenarios", outcome.out)[1]) < 150


def test_repeats_do_not_narrow_the_interval():
    play("once", USUAL)
    play("often", USUAL, repeats=3)
    once, often = (critbench.compare(run)["leaderboard"][0] for run in ("once", "often"))
    assert often["score"] == pytest.approx(once["score"])
    assert often["coverage"] == {"complete": 24, "planned": 24}


def test_breaking_on_hard_scenarios_does_not_win(cli):
    play("steady", [7, 7, 6, 7, 5, 5, 5, 5], "steady")
    play("flaky", [9, 8, 8, 9, None, None, None, None], "flaky")
    found = critbench.compare("steady", "flaky")
    flaky = found["leaderboard"][1]
    assert (flaky["agent"], flaky["score"]["value"], flaky["score_is_floor"]) == ("team:flaky", 42.5, True)
    assert flaky["coverage"] == {"complete": 4, "planned": 8}
    assert found["differences"][0]["verdict"] == "incomplete"
    outcome = cli("compare", "steady", "flaky", "--fail-on-regression")
    assert outcome.code == 3 and re.search(r"42.5 +or more", outcome.out)


def test_results_that_were_never_written_count_as_missing():
    play("a", USUAL)
    results = Path("a/results.jsonl")
    results.write_text("".join(results.read_text().splitlines(keepends=True)[:5]))
    assert critbench.compare("a")["leaderboard"][0]["coverage"] == {"complete": 5, "planned": 8}


def test_a_fallback_enters_no_mean_but_its_autofail_still_counts(server):
    server.respond = lambda call: counting_judge(call) if "birch" in call.prompt else failure(403)
    play("a", [8, 8, 1, "autofail"], judges=["openai/j"], base_url=server.url)
    (row,) = critbench.compare("a")["leaderboard"]
    assert row["by_scenario"] == {"s00": 80, "s01": 80, "s03": 0}
    assert (row["score"]["value"], row["coverage"]["complete"]) == (40, 2)
    assert row["autofail_rate"]["value"] == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"judges": []}, "The methods differ: a has judges; b has rules only"),
        ({"judges": ["y"]}, "The judges differ: a has x; b has y"),
        ({"judge": {"temperature": 1}}, "The judges' settings differ"),
        ({"weights": {"voice": 1}}, "The weights differ"),
        ({"client_model": "m", "client": {}}, "The clients differ: a has scripted; b has live"),
    ],
)
def test_runs_scored_differently_are_refused_with_the_reason(cli, settings, reason):
    for run in "ab":
        play(run, [5])
        edit_settings(run, judges=["x"], judge={"temperature": 0})
    edit_settings("b", **settings)
    outcome = cli("compare", "a", "b")
    assert (outcome.code, outcome.out) == (2, "") and reason in outcome.err


def test_an_edited_rubric_is_refused(cli):
    play("a", USUAL)
    play("b", USUAL, files=scenarios(8, folder="edited", description="Does it well"))
    assert "differ between a and b in: s00, s01, s02, s03, s04 and 3 more" in cli("compare", "a", "b").err


def test_only_scenarios_that_all_were_set_are_compared():
    play("a", [5, 5, 5, 10, 10], "wide")
    play("b", [6, 6, 6], "narrow")
    found = critbench.compare("a", "b")
    assert [row["score"]["value"] for row in found["leaderboard"]] == [60, 50]
    assert "Left out, since not every agent was set them: s03, s04." in found["notes"]


def test_runs_of_one_agent_are_a_trend_in_the_order_they_were_made(cli):
    for run, points in (("z", USUAL), ("y", SIMILAR), ("x", WORSE)):
        play(run, points)
    outcome = cli("compare", "x", "y", "z", "--fail-on-regression", "--json", "--report", "page.html")
    assert outcome.code == 1
    assert outcome.json["trends"] == {"team:writer": ["team:writer @ z", "team:writer @ y", "team:writer @ x"]}
    assert Path("page.html").read_text().count("<circle") == 3
    assert cli("compare", "y", "--baseline", "x", "--fail-on-regression").code == 0


def test_a_regression_check_that_cannot_be_made_does_not_pass(cli):
    play("a", [9, 9])
    play("b", [1, 1])
    assert cli("compare", "a", "b", "--fail-on-regression").code == 3
    assert cli("compare", "a", "--fail-on-regression").code == 2
    assert "Did you mean 'team:writer'" in cli("compare", "a", "b", "--baseline", "team:writr").err


def test_new_autofails_are_named():
    play("a", USUAL)
    play("b", ["autofail", *USUAL[1:]])
    assert critbench.compare("a", "b")["differences"][0]["new_autofails"] == ["s00"]


def test_a_gap_that_is_clear_alone_may_be_chance_among_many():
    runs = {"a": USUAL, "b": [8, 6, 9, 4, 6, 9, 4, 7], "c": SIMILAR}
    for run, points in runs.items():
        play(run, points, run)
    assert critbench.compare("a", "b")["differences"][0]["verdict"] == "better"
    gap = next(
        each for each in critbench.compare(*runs)["differences"] if each["agent"] == "team:b" and each["value"] == 5
    )
    assert gap["verdict"] == "no clear difference" and "chance among" in gap["summary"]


def test_names_stay_text_on_the_page(cli):
    play("a", USUAL, "<script>x</script>")
    assert cli("compare", "a", "--report", "page.html").code == 0
    assert "<script>x" not in Path("page.html").read_text()
    assert cli("compare", "a", "--report", "a/results.jsonl").code == 2


def test_with_many_pairs_each_newest_run_is_set_against_its_neighbour(cli):
    for run, name, points in (("a", "top", [10] * 8), ("b", "mid", USUAL), ("c", "low", WORSE), ("d", "mid", WORSE)):
        play(run, points, name)
    assert "team:top is better than team:low" in cli("compare", *"abcd").out


def test_a_collapse_on_few_scenarios_does_not_pass_as_noise(cli):
    play("a", [9, 7, 0])
    play("b", [0, 0, 0])
    outcome = cli("compare", "a", "b", "--fail-on-regression", "--json")
    (gap,) = outcome.json["differences"]
    assert (outcome.code, gap["verdict"], gap["low"]) == (3, "no clear difference", -100)
    assert "fell by 53 points" in outcome.json["notes"][-1]


def test_a_baseline_that_was_run_last_does_not_turn_a_fall_into_a_pass(cli):
    play("branch", WORSE)
    play("main", USUAL)
    assert cli("compare", "main", "branch", "--fail-on-regression").code == 3
    assert cli("compare", "branch", "--baseline", "main", "--fail-on-regression").code == 1
    assert cli("compare", "branch", "main", "--fail-on-regression").code == 0
