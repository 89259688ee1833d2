"""A term is found however it is typed, and never inside another word."""

import pytest

from critbench.text.disguises import Disguised
from critbench.text.document import parse
from critbench.text.phrases import phrases


def found(term, text):
    return [text[match.start : match.end] for match in Disguised([term]).find(parse(text)) if match.certain]


@pytest.mark.parametrize(
    ("term", "typed"),
    [
        ("game-changer", "Game Changers"),
        ("game-changer", "gamechanger"),
        ("game-changer", "game‑changing"),
        ("game changer", "game** **changer"),
        ("game changer", "game\r\nchanger"),
        ("game changer", "game&nbsp;<b>changer"),
        ("leverage", "leveraging"),
        ("seamless", "SEAMLESSLY"),
        ("seamless", "seam\u00adless"),
        ("cheap", "cheapest"),
        ("synergies", "synergy"),
        ("optimise", "optimizing"),
        ("take it easy", "took it easy"),
        ("won't believe", "won’t believe"),
        ("cafe", "Café"),
        ("café", "cafe\u0301"),
        ("rock and roll", "rock & roll"),
        ("etc.", "etc"),
        ("C++", "c++"),
        ("#1", "#1"),
        ("24/7", "24/7"),
        ("100%", "100%"),
        ("🔥", "🔥"),
        ("скидка", "СКИДКА"),
        ("मुफ़्त", "मुफ़्त"),
    ],
)
def test_spellings_of_a_term(term, typed):
    assert found(term, f"It is the {typed}, for you.") == [typed]


@pytest.mark.parametrize(
    ("term", "text", "typed"),
    [
        ("game changer", "#TheGameChangerIsHere", "GameChanger"),
        ("synergy", "@synergy_hq", "synergy"),
        ("革命性", "这是革命性的产品", "革命性"),
        ("innovation", "Vive l'innovation", "l'innovation"),
        ("erstklassig", "Ein erstklassiger Kaffee", "erstklassiger"),
    ],
)
def test_tags_and_other_languages(term, text, typed):
    assert found(term, text) == [typed]


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("art", "the smart party"),
        ("new", "the news"),
        ("car", "the caring sort"),
        ("deal", "the dealer"),
        ("well", "we'll see"),
        ("ahead", "a head"),
        ("C++", "vitamin C"),
        ("#1", "chapter 1"),
        ("24/7", "room 247"),
        ("&", "salt and pepper"),
        ("game changer", "a good game. Changer of sheets"),
        ("game changer", "game\n\nchanger"),
        ("game changer", "- game\n- changer"),
    ],
)
def test_what_is_not_the_term(term, text):
    assert found(term, text) == []


def test_a_word_of_the_same_family_is_not_certain():
    (match,) = phrases("disrupt").find(parse("It is disruptive."))
    assert not match.certain
