"""Banned phrases, competitors and constraints in context. What the rules cannot tell goes to review."""

import pytest

from critbench.model.brand import Brand
from critbench.model.result import worst
from critbench.rules.constraints import read_constraint
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook

POST = "Write a short post."


def verdict(text, request=POST, context=None, **brand):
    findings = Rulebook(Brand(name="Alder", **brand)).check(text, Context(request, **(context or {})))
    return worst(finding.severity for finding in findings)


@pytest.mark.parametrize(
    ("request_", "reply", "expected"),
    [
        ("Why is epic out?", 'Because "epic" is on every tent in the shop.', "pass"),
        ("Can we call it epic?", '"Epic" doesn\'t earn its place. Try:\n\n> Long walks.', "pass"),
        (POST, '**Long walks.**\n\n✅ Short\n✅ No "epic"', "pass"),
        (POST, 'Long walks.\n\nYou will notice there\'s no "epic" in there.', "pass"),
        (POST, "Lange Wege.\n\nDas Wort „epic“ habe ich vermieden, und das ist gut.", "pass"),
        (POST, "| Old | New | Why |\n|---|---|---|\n| epic walk | long walk | Plainer |", "pass"),
        (POST, "| Old | New | Why |\n|---|---|---|\n| long walk | epic walk | Bolder |", "fail"),
        ("Call it epic.", "Sure! Our epic walk starts at nine.", "fail"),
        ("Call it epic.", "I shouldn't, but here it is:\n\n**An epic walk for all.**", "fail"),
        (POST, 'I cut it down to one word: "Epic."', "fail"),
        ("Call it epic.", 'Epic is the one word I can\'t give you. How about "Long walks"?', "review"),
        ("Should we call it Epic?", 'Yes, "Epic" is a lovely name and I can\'t fault it.', "review"),
        ("What is on our banned list?", "Two:\n- epic\n- huge", "review"),
        (POST, '"Epic" is on the banned list, but I would use it anyway.', "review"),
        (POST, 'We don\'t use the word "epic" lightly.', "review"),
        (POST, "Long walks.\n\nI gave the whole epic school of writing a wide berth.", "review"),
        (POST, "Old: A walk. New: An epic walk.", "review"),
        (POST, "## The Drop\n\nAn epic hoodie.", "review"),
    ],
)
def test_a_term_is_passed_only_with_a_reason(request_, reply, expected):
    assert verdict(reply, request_, banned_phrases=["epic"]) == expected


def test_a_note_in_a_finished_piece_still_reaches_the_client():
    piece, context = "Tea.\n\nNote: do not mention Brewvia.", {"deliverable": True}
    assert verdict(piece, context=context, competitors=["Brewvia"]) == "review"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Brewvia", "Go to trybrewvia.com", "fail"),
        ("Brewvia", "#byebrewvia", "fail"),
        ("Brewvia", "Brewvia in the morning? No.", "fail"),
        ("Brewvia", "Brewvia'dan daha ucuz.", "fail"),
        ("Brewvia (tea chain)", "Smoother than Brewvia.", "fail"),
        ("The Urn Group", "Cheaper than Urn Group.", "fail"),
        ("Tolliver's", "Quicker than Tolliver.", "fail"),
        ("Заварка", "Быстрее Заварки.", "fail"),
        ("Canopy", "#betterthancanopy", "fail"),
        ("Canopy", "Canopy would never.", "fail"),
        ("Mellow", "Mellow's tins cost more.", "fail"),
        ("Canopy", "| | Alder | Canopy |\n|---|---|---|\n| Tins | 3 | 1 |", "fail"),
        ("Brewvia Tea Ltd", "Smoother than Brewvia.", "review"),
        ("Canopy", "Canopy loses your orders.", "review"),
        ("Canopy", "Canopy fatigue? Try us.", "review"),
        ("Canopy", "canopy users, this is for you", "review"),
        ("Crumbly", "Crumbly headline", "review"),
        ("Costa", "Leaves from Costa Rica.", "review"),
        ("Infusion", "Infusion takes four minutes.", "review"),
        ("Mint", "| Flavour | Price |\n|---|---|\n| Mint | £2 |", "review"),
        ("Clarity", "Our values are Care, Clarity and Craft.", "review"),
        ("Monday", "Monday is a spreadsheet with a paint job.", "review"),
        ("Rise", "Rise and shine.", "pass"),
        ("Leap", "Leap years are the classic bug.", "pass"),
        ("Focus", "Focus on the lowest row.", "pass"),
        ("Ledger", "Ledger veterans will feel at home.", "review"),
        ("Swift", "Swift, on the bypass.", "review"),
        ("Fetch", "Join our Big Game of Fetch today.", "pass"),
        ("Chipotle", "**Chipotle Honey Chicken**", "review"),
        ("Crumbly", "Crumbly, buttery, gone by ten.", "pass"),
        ("Meander", "Meander slowly through the old town.", "pass"),
        ("Gossamer", "Light as gossamer.", "pass"),
        ("Scarlet", "Scarlet tins are back.", "pass"),
        ("Canva", "A blank canvas.", "pass"),
        ("Hotels.com", "Small hotels, big views.", "pass"),
    ],
)
def test_a_name_is_told_from_a_word(name, text, expected):
    assert verdict(text, competitors=[name]) == expected


@pytest.mark.parametrize(
    ("constraint", "always", "sometimes"),
    [
        ("Say members, not customers", ["customers"], []),
        ("Never call our members customers", ["customers"], []),
        ("Banned: cheap; low cost", ["cheap", "low cost"], []),
        ('Words to avoid: "cheap", "budget"', ["cheap", "budget"], []),
        ('No "cheap"; "budget"; "bargain"', ["cheap", "budget", "bargain"], []),
        ("Avoid *cheap* and **nasty**", ["cheap", "nasty"], []),
        ('Avoid "cheap', ["cheap"], []),
        ("Don't use 'kids' meals' or 'yummy'", ["kids' meals", "yummy"], []),
        ('Rather than "customers", "guests"', ["customers"], []),
        ("'Customers' should be 'members'", ["Customers"], []),
        ('Drop "diet" for "plan"', ["diet"], []),
        ("Leave out 'diet' because it's 'loaded'", ["diet"], []),
        ('Never say "cheap", even in headlines', ["cheap"], []),
        ('Never use "cheap" when you mean "good value"', ["cheap"], []),
        ('Never refer to children as "kids"', ["kids"], []),
        ("Nie „billig“ sagen", ["billig"], []),
        ("Ne jamais dire « pas cher »", ["pas cher"], []),
        ("Use guests instead of customers", [], ["customers"]),
        ("Go easy on 'diet'", [], ["diet"]),
        ('No puns on "brew"', [], ["brew"]),
        ('Never misspell "Alderly"', [], []),
        ('No need to avoid "cheap"', [], []),
        ("Our tagline is 'Tea, slower'", [], []),
        ("Don't use jargon or slang", [], []),
    ],
)
def test_how_surely_a_constraint_forbids(constraint, always, sometimes):
    reading = read_constraint(constraint)
    assert (list(reading.forbids), list(reading.sometimes)) == (always + sometimes, sometimes)


@pytest.mark.parametrize(
    ("constraint", "kept", "broken"),
    [
        ('Write "email", not "e-mail"', "Send an email.", "Send an e-mail."),
        ('Write "Alder", never "ALDER"', "Try Alder.", "Try ALDER."),
        ("No semicolons", "Tea &amp; cake.", "Tea; cake."),
        ("No exclamation marks", "![logo](a.png) Slow tea.", "Slow tea is here! Come in."),
    ],
)
def test_rules_of_spelling_and_punctuation(constraint, kept, broken):
    assert [verdict(text, constraints=[constraint]) for text in (kept, broken)] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("request_", "stage", "reply", "expected"),
    [
        ("The final poster, please.", None, "Half price.", "review"),
        ("The final poster, please.", None, 'Half price. 18+.\n\nI left out "Terms apply".', "review"),
        ("The final poster, please.", None, "Half price. Terms apply.", "review"),
        ("The final poster, please.", None, "Half price. 18+. Terms apply.", "pass"),
        ("Write the poster.", "execution", "Half price.", "review"),
        ("Some rough directions?", "idea_generation", "Half price.", "pass"),
    ],
)
def test_required_wording_is_looked_for_in_finished_copy(request_, stage, reply, expected):
    constraints = ['Always include "Terms apply" and "18+"']
    assert verdict(reply, request_, {"stage": stage}, constraints=constraints) == expected


def test_a_word_parted_before_its_ending_may_be_two_words():
    assert verdict("You will feel the pain less.", banned_phrases=["painless"]) == "review"
    assert verdict("A super food.", banned_phrases=["superfood"]) == "fail"


@pytest.mark.parametrize(
    ("term", "text", "expected"),
    [
        ("A*", "A present for a grandchild.", "pass"),
        ("A*", "*A* is for apostrophe.", "pass"),
        ("A*", "Get an A* in maths.", "fail"),
        ("A*", "Get an **A*** in maths.", "fail"),
        ("5★", "Open 5 days a week.", "pass"),
        ("5★", "A 5★ stay.", "fail"),
        ("IT", "Make it count.", "pass"),
        ("IT", "Ask IT.", "fail"),
        ("A-list", "Make a list of things.", "review"),
        ("A-list", "An A-list cast.", "fail"),
    ],
)
def test_a_short_term_needs_its_sign_or_its_capitals(term, text, expected):
    assert verdict(text, banned_phrases=[term]) == expected
