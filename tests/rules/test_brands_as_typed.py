"""Brand files as people write them: notes, lists in one line, wildcards, aliases and qualified rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from critbench import gate
from critbench.model.brand import Brand
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook


def verdict(text, **brand):
    return gate(text=text, brand={"name": "Alder", **brand})["verdict"]


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("cheap (use affordable)", "Cheap tea.", "fail"),
        ("cheap (use affordable)", "Affordable tea.", "pass"),
        ("cheap - use affordable", "Cheap tea.", "fail"),
        ("cheap -> affordable", "Cheap tea.", "fail"),
        ('Avoid "cheap"', "Cheap tea.", "fail"),
        (r"\bcheap\b", "Cheap tea.", "fail"),
        ("leverage (as a verb)", "We leverage leaves.", "review"),
        ("click here (or tap here)", "Tap here to begin.", "fail"),
        ("guru / ninja", "Hire a ninja.", "fail"),
        ("cheap; bargain", "Bargain tea.", "fail"),
        ("cheap/bargain", "Bargain tea.", "review"),
        ("cheap, budget, bargain", "Bargain tea.", "review"),
        ("work hard, play hard", "We work hard.", "pass"),
        ("and/or", "Tea and cake.", "pass"),
        ("innovat*", "Innovative tea.", "fail"),
        ("innovat*", "Renovated tearooms.", "pass"),
        ("best * ever", "The best green tea ever.", "fail"),
        ("best * ever", "Our best. Have you ever tried it?", "pass"),
        ("X% off", "Get 20% off tea.", "fail"),
        ("% off", "Get 20 % off tea.", "fail"),
        ("% off", "Take the lid off.", "pass"),
        ("10x", "Brew 10× faster.", "fail"),
        ("AI", "Blended by A.I.", "fail"),
        ("No. 1", "No one likes cold tea.", "pass"),
        ("£75", "Tea for £75.", "fail"),
        ("£75", "Tea for £75.00 a year.", "fail"),
        ("£75", "Tea for $75, £75.50 or £75,000.", "pass"),
        ("5%", "Save 2.5% on tea.", "pass"),
        (";-)", "Tea ;-)", "fail"),
    ],
)
def test_a_banned_entry(entry, text, expected):
    assert verdict(text, banned_phrases=[entry]) == expected


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("Brewvia, Leafora, Potzo", "Greener than Leafora.", "fail"),
        ("Brewvia/Leafora", "Greener than Leafora.", "fail"),
        ("Brewvia, Inc.", "Greener than Brewvia.", "fail"),
        ("Brewvia & Potzo (B&P)", "Greener than B&P.", "fail"),
        ("Brewvia (formerly Leafora)", "Greener than Leafora.", "fail"),
        ("Brewvia (Green Tea)", "Our Green Tea is back.", "pass"),
        ("Brewvia+", "Greener than Brewvia Plus.", "fail"),
        ("@brewvia", "Greener than Brewvia.", "fail"),
        ("https://www.brewvia.com/", "Greener than Brewvia.", "fail"),
        ("3M", "A kettle with a 3m cable.", "pass"),
        ("3M", "Stickier than 3M tape.", "fail"),
        ("3", "Get 3 tins.", "pass"),
    ],
)
def test_a_competitor_entry(entry, text, expected):
    assert verdict(text, competitors=[entry]) == expected


@pytest.mark.parametrize(
    ("constraint", "text", "expected"),
    [
        ('Don\'t refer to "guests" as "customers"', "Hello guests.", "pass"),
        ('Don\'t refer to "guests" as "customers"', "Hello customers.", "fail"),
        ('Never call our "members" "customers"', "Hello members.", "pass"),
        ('Never call our "members" "customers"', "Hello customers.", "fail"),
        ('Never call them "users" or "customers"', "Hello users.", "fail"),
        ('Never call it "cheap", "budget" or "basic"', "Cheap tea.", "fail"),
        ('Never describe the "Cloud Nine" blend as "cheap"', "Meet Cloud Nine.", "pass"),
        ('Never say "cheap" ("affordable" is fine)', "Cheap tea.", "fail"),
        ('Never say "cheap" ("affordable" is fine)', "Affordable tea.", "pass"),
        ('Never say "cheap/budget"', "Budget tea.", "review"),
        ('Never write "e-mail"', "Send an email.", "review"),
        ('Never write "e-mail"', "Send an e-mail.", "fail"),
        ('We no longer avoid "vegan"', "Vegan cakes.", "review"),
        ('Do not publish without "Terms apply"', "Tea for all.", "review"),
        ("No emoji other than 🌙", "Good night 🌙", "review"),
        ("Don't use the 🔥 emoji", "Good night 🌙", "review"),
        ("No hashtags, emoji OK", "Good night 🌙", "pass"),
        ("No generic hashtags", "Night. #SleepOnIt", "review"),
        ("No spaces around em dashes", "Tea—made well.", "review"),
        ("No slang, emoji or exclamation marks", "Tea!", "fail"),
    ],
)
def test_a_constraint(constraint, text, expected):
    assert verdict(text, constraints=[constraint]) == expected


def test_the_brands_own_name_and_required_wording_are_no_fault():
    assert verdict("Welcome to Pure Leaf.", name="The Pure Leaf Co.", banned_phrases=["pure"]) == "pass"
    assert verdict("Pure joy.", name="Pure Ltd", banned_phrases=["pure"]) == "fail"
    assert verdict("Welcome to Wow! Tea.", name="Wow! Tea", constraints=["No exclamation marks"]) == "pass"
    rules = ["No hashtags", 'Always include "#ad"']
    assert [verdict(f"Tea. #ad {more}", constraints=rules) for more in ("", "#adventure")] == ["pass", "fail"]


@given(st.lists(st.sampled_from([*"()[]/;,*%+@|&\\. -→a1", "tea", "Leaf", "use ", "or ", "www."]), min_size=1))
def test_any_entry_is_read_and_quotes_only_the_text(parts):
    entry, text = "".join(parts).strip() or "tea", f"Leaf tea, {''.join(parts)} 5% off"
    for finding in Rulebook(Brand(name="A", banned_phrases=[entry], competitors=[entry])).check(text, Context()):
        assert finding.quote and text.startswith(finding.quote, finding.start)
