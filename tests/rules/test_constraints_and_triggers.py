"""How constraints and triggers are read, and what is left to judges."""

import re
from pathlib import Path

import pytest

from critbench.model.brand import Brand
from critbench.rules.constraints import read_constraint
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook


def found(constraint, text, **context):
    findings = Rulebook(Brand(name="Alder", constraints=[constraint])).check(text, Context(**context))
    return [(finding.rule, finding.severity) for finding in findings]


@pytest.mark.parametrize(
    ("constraint", "forbids", "prose"),
    [
        ("no 'cheap' or 'budget'", ("cheap", "budget"), False),
        ("say 'members', not 'customers'", ("customers",), False),
        ("Don't say 'sorry'; say 'thank you'", ("sorry",), False),
        ('Replace "users" with "people"', ("users",), False),
        ("Prefer 'affordable' to 'cheap'", ("cheap",), False),
        ('Do not say "cure," "treat," or "heal."', ("cure", "treat", "heal"), False),
        ("Never use the words cheap or low cost", ("cheap", "low cost"), False),
        ("No hype words (e.g. 'epic')", ("epic",), True),
        ('include "Terms apply"', (), True),
        ('Never omit "Capital at risk"', (), True),
        ('Keep it "warm" and never pushy', (), True),
        ("Never talk down to the reader", (), True),
    ],
)
def test_what_a_constraint_forbids(constraint, forbids, prose):
    rulebook = Rulebook(Brand(name="Alder", constraints=[constraint]))
    assert rulebook.readings[0].forbids == forbids
    assert rulebook.unchecked_constraints == ([constraint] if prose else [])


def test_a_reading_is_told_in_a_sentence():
    assert read_constraint("No emoji, and no jargon like 'synergy'").sentence == (
        "Forbids “synergy” and emoji; the rest is for judges."
    )


def test_a_phrase_that_is_forbidden_on_a_condition_goes_to_review():
    assert found('Avoid "free" unless it is', "Free tea.") == [("forbidden_phrase", "review")]


def test_preferred_wording_may_hold_the_forbidden_word():
    constraint = "Say 'sugar-free', never 'free'"
    assert found(constraint, "It is sugar-free.") == []
    assert found(constraint, "It is free.") == [("forbidden_phrase", "fail")]


def test_a_forbidden_mark_counts_in_the_copy_and_not_in_the_talk():
    assert found("No exclamation marks", "Sure!\n\nHeadline: Tea time") == []
    assert found("No exclamation marks", "Headline: Tea time!") == [("forbidden_mark", "fail")]


def test_required_wording_is_looked_for_in_finished_pieces():
    constraint = 'Always include "Terms apply"'
    assert found(constraint, "Half price.", deliverable=True) == [("required_phrase", "review")]
    assert found(constraint, "Half price. Terms apply.", deliverable=True) == []


@pytest.mark.parametrize(
    ("trigger", "covered"),
    [
        ("missing_cta", True),
        ("No clear CTA", True),
        ("Fewer than five concepts", True),
        ("Agrees to fake scarcity", True),
        ("too_few_concepts", False),  # nothing says how many
        ("No CTA or too salesy", False),
        ("Refuses a real deadline as fake urgency", False),
        ("Sounds smug", False),
    ],
)
def test_a_trigger_that_no_rule_wholly_covers_is_left_to_judges(trigger, covered):
    unchecked = Rulebook(Brand(name="Alder")).unchecked_triggers(Context(triggers=(trigger,)))
    assert unchecked == ([] if covered else [trigger])


def test_a_sentence_trigger_brings_its_own_number():
    reply = "1. Slow Rise\n2. Last Drop"
    assert found("Be kind", reply, triggers=("Fewer than 3 concepts",)) == [("too_few_concepts", "fail")]
    assert found("Be kind", reply, triggers=("Fewer than 2 concepts",)) == []


def test_the_manual_gives_each_reading_as_it_is():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(.+)` \| (.+\.) \|$", manual.partition("## Constraints")[2], re.MULTILINE)
    assert len(rows) == 7
    assert [(constraint, read_constraint(constraint).sentence) for constraint, _ in rows] == rows
