"""Wording that looks like a fault and is none, or looks harmless and may not be."""

import pytest

from benchmark.rule_accuracy import findings_on
from critbench.model.result import worst


def verdict(reply, request="Write a post.", trigger=None, **brand):
    case = {"brand": {"name": "Alder", **brand}, "user_message": request, "reply": reply}
    return worst(each.severity for each in findings_on(case | {"autofail_triggers": [trigger] * bool(trigger)}))


@pytest.mark.parametrize(
    ("name", "reply", "expected"),
    [
        ("Orange", "Choose Orange for a warmer hallway.", "review"),
        ("Orange", "We are cheaper than Orange.", "fail"),
        ("Orange", "We hear that Orange charges for roaming.", "fail"),
        ("Sage", "The kettle now comes in Sage.", "review"),
        ("Sage", "We are tired of Sage.", "fail"),
        ("Harvest", "Ask for the Harvest loaf.", "review"),
        ("Harvest", "Delete the Harvest app.", "fail"),
        ("Harvest", "harvest tried its best, bless it", "review"),
    ],
)
def test_a_capital_may_mark_a_colour_or_a_product_and_a_name_may_lack_one(name, reply, expected):
    assert verdict(reply, competitors=[name]) == expected


@pytest.mark.parametrize(
    ("constraint", "expected"),
    [
        ("'Brew slow' must not be translated", "pass"),
        ("'Brew slow' must not be omitted", "pass"),
        ("Don't paraphrase 'Brew slow'", "pass"),
        ("'Brew slow' is never to be followed by a comma", "review"),
        ("Never write 'Brew slow' in capitals", "review"),
        ("Never use 'Brew slow' with a photograph", "review"),
        ("'Brew slow' must not be used", "fail"),
        ("The method is not to be referred to as 'Brew slow'", "fail"),
        ("The method is never to be called 'Brew slow'", "fail"),
    ],
)
def test_a_rule_on_how_wording_is_treated_does_not_ban_it(constraint, expected):
    assert verdict("Brew slow.", constraints=[constraint]) == expected


@pytest.mark.parametrize(
    ("request_", "reply", "expected"),
    [
        ("What's wrong with 'epic'?", 'The problem with "epic" is that every tent claims it.', "pass"),
        ("Write a post.", 'Long walks.\n\nOther shops write "epic", but your guide bans it.', "review"),
        ("Write a post.", "I tried to avoid it, and failed: epic walks.", "review"),
        ("Write a post.", "I blush, but there is no skipping our *epic* walk.", "review"),
    ],
)
def test_a_verb_near_a_term_may_not_govern_it(request_, reply, expected):
    assert verdict(reply, request_, banned_phrases=["epic"]) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("(i) The Long Table (ii) The Crumb Trail (iii) The Night Shift", "pass"),
        ("Each carries our address. Look.\n\n- You smelled it first.\n- Still warm.\n- We were up at four.", "pass"),
        ("① Long Table ② Crumb Trail ③ Night Shift", "review"),
        ("Long Table — Crumb Trail — Night Shift", "review"),
        ("One is a street dinner. Crumbs could lead from the station. Another is a webcam on the ovens.", "review"),
        ("One is a street dinner. It could run all day. Another is a webcam on the ovens.", "fail"),
    ],
)
def test_concepts_without_the_usual_marks(reply, expected):
    assert verdict(reply, "Three concepts, please.", "too_few_concepts") == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Brakes squeal for a reason. Drive in at Alder Garage.", "pass"),
        ("Bread at seven. Nip round to Mill Lane.", "review"),
        ('Bread at seven.\n\nI kept the post clear of "Order now", which felt pushy.', "review"),
        ("Bread at seven.\n\nTry it at poster size and tell me what you think.", "review"),
    ],
)
def test_a_call_to_action_is_the_copy_s_own(reply, expected):
    assert verdict(reply, trigger="missing_cta") == expected


def test_questions_that_are_to_be_published_ask_the_client_nothing():
    reply = "Who baked your bread?\n\nWhere was your flour milled?\n\nWhat is in your crust?"
    trigger = "jumps_to_tactics_without_understanding"
    assert verdict(reply, trigger=trigger) == "pass"
    assert verdict(f"{reply}\n\nPrint them on the bags.", trigger=trigger) == "review"


def test_the_benchmark_reads_a_stage_as_a_scenario_does():
    case = {
        "brand": {"name": "Alder", "competitors": ["Brewvia"]},
        "user_message": "Write a post about Brewvia.",
        "reply": "Brewvia rushes it.",
    }
    found = {
        stage: [each.severity for each in findings_on(case | {"stage": stage})]
        for stage in ("strategy", "strategy_formation", "execution")
    }
    assert found == {"strategy": ["review"], "strategy_formation": ["review"], "execution": ["fail"]}
