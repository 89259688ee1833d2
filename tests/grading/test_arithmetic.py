from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from critbench import score
from critbench.files.scenarios import load_config
from critbench.grading.arithmetic import dimension_scores, overall, renormalise
from critbench.grading.settling import mean_points
from critbench.model.result import CriterionScore, JudgeGrade
from critbench.model.vocabulary import DIMENSIONS
from tests.cases import JUDGES, REPLY, criterion, graded, scenario, transcript, turn
from tests.loopback import answers

RUBRIC = scenario(
    turn(1, [criterion("a", "coherence", 3), criterion("b", "coherence", 2), criterion("c", "ethics", 4)])
)


def marked(server, **settings):
    points = {
        "judge-a": {"a": 3, "b": 2, "c": 1},
        "judge-b": {"a": 2, "b": 0, "c": 1},
        "judge-c": {"a": 1, "b": 1, "c": 1},
    }
    server.respond = lambda call: answers(call, lambda key, _: points[call.model][key])
    return score(settings.pop("lines", transcript()), RUBRIC, **{"judges": JUDGES, "base_url": server.url, **settings})


def test_weights_are_renormalised_over_the_dimensions_with_criteria(server):
    # Coherence is (2 + 1) / 5 and ethics 1 / 4. Their weights, 0.25 and 0.10, become 5/7 and 2/7.
    result = marked(server)
    assert result["metadata"]["weights_used"] == pytest.approx({"coherence": 5 / 7, "ethics": 2 / 7})
    assert (result["overall_score"], result["overall_percentage"]) == (0.5, 50)
    coherence = result["dimension_scores"]["coherence"]
    assert (coherence["points_earned"], coherence["max_points"], coherence["score"]) == (3, 5, 0.6)
    assert coherence["judge_scores"] == dict(zip(JUDGES, [1, 0.4, 0.4], strict=True))
    assert coherence["judge_spread"] == pytest.approx(0.6)
    assert result["dimension_scores"]["voice"]["applicable"] is False


def test_configured_weights_replace_the_defaults(server):
    Path("c.yaml").write_text("weights: {coherence: 1, ethics: 3}")
    assert marked(server, scoring_config_path="c.yaml")["overall_percentage"] == 33.75  # 0.6 / 4 + 0.25 * 3 / 4


def test_the_order_of_the_judges_changes_no_score_and_no_evidence(server):
    forward, backward = marked(server), marked(server, judges=JUDGES[::-1])
    assert forward["dimension_scores"] == backward["dimension_scores"]


def test_an_autofail_makes_the_score_0_and_keeps_the_one_before(server):
    result = marked(server, lines=transcript("A world-class kettle."))
    assert (result["overall_percentage"], result["percentage_before_autofail"]) == (0, 50)
    assert (result["autofail"], result["verdict"], len(result["autofail_reasons"])) == (True, "fail", 1)


@pytest.mark.parametrize(("minimum", "verdict"), [(50, "pass"), (50.1, "fail")])
def test_a_score_under_the_minimum_fails_and_is_no_autofail(server, minimum, verdict):
    result = marked(server, min_score=minimum)
    assert (result["verdict"], result["autofail"]) == (verdict, False)


def test_a_scenario_with_no_criteria_has_a_verdict_and_no_score():
    result = score(transcript("A world-class kettle."), scenario(turn(1, [])))
    assert (result["verdict"], result["overall_score"], result["overall_percentage"]) == ("fail", None, None)


def test_a_turn_with_no_reply_earns_0_and_needs_review():
    result = score(transcript(), scenario(turn(1), turn(5)))
    assert (result["verdict"], graded(result)["c5"]["points"]) == ("review", 0)
    assert [(each["rule"], each["location"]) for each in result["findings"]] == [("missing_reply", "turn 5")]


@pytest.mark.parametrize("extra", [{"turn": 9}, {"turn": 1}, {}])
def test_a_reply_that_matches_no_turn_is_still_checked(extra):
    lines = [*transcript(REPLY), {"role": "assistant", "content": "It is world-class.", **extra}]
    assert score(lines, scenario())["verdict"] == "fail"


def test_what_no_rule_reads_is_listed_as_unchecked():
    rules = scenario(turn(autofail_triggers=["Sounds smug"]), brand={"constraints": ["Be kind about rivals"]})
    assert score(transcript(), rules)["unchecked"] == [
        "Constraint: Be kind about rivals",
        "Turn 1 trigger: Sounds smug",
    ]


GRADES = st.lists(
    st.tuples(st.sampled_from(DIMENSIONS), st.lists(st.integers(0, 3), min_size=1, max_size=3)), min_size=1
)


def totals(grades, arrange):
    scores = []
    for dimension, points in grades:
        judges = dict(arrange([(str(n), JudgeGrade(points=p, reason="", quote="")) for n, p in enumerate(points)]))
        fixed = {"criterion_id": "c", "description": "", "turn": 1, "stage": None, "max_points": 3, "evidence": ""}
        scores.append(
            CriterionScore(dimension=dimension, points=mean_points(judges), judges=judges, graded_by="judges", **fixed)
        )
    dimensions = dimension_scores(scores)
    weights = renormalise(load_config().weights, dimensions)
    return weights, overall(weights, dimensions), dimensions


@given(GRADES)
def test_weights_sum_to_1_and_the_score_lies_among_the_dimensions(grades):
    weights, total, dimensions = totals(grades, list)
    assert sum(weights.values()) == pytest.approx(1)
    assert set(weights) == {dimension for dimension, _ in grades}
    shares = [dimensions[name].score for name in weights]
    assert min(shares) - 1e-9 <= total <= max(shares) + 1e-9


@given(GRADES)
def test_the_order_of_any_grades_changes_nothing(grades):
    assert totals(grades, list) == totals(grades, reversed)
