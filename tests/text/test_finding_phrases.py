"""A term is found however it is typed, and never inside another word."""

import pytest

from critbench.text.disguises import Disguised
from critbench.text.document import parse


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
        ("speaks for itself", "spoke for themselves"),
        ("pushing the boundaries", "push the boundary"),
        ("to die for", "to die for"),
        ("fight", "fought"),
        ("leaf", "leaves"),
        ("best in class", "best](https://a.example/x) in class"),
        ("best in class", 'best <a href="x">in class'),
        ("world-class", "world&#8209;class"),
        ("fish & chips", "fish &amp; chips"),
        ("game changer", "game 🔥 changer"),
        ("eat, sleep, repeat", "EAT. SLEEP. REPEAT"),
        ("flavour bomb", "flavor bomb"),
        ("5-star", "five-star"),
        ("100% natural", "100 percent natural"),
        ("don't miss out", "do not miss out"),
        ("VIP", "V.I.P"),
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
        ("game changer", "#totalgamechanger", "gamechanger"),
        ("game changer", "See thegamechanger.example", "gamechanger"),
        ("game changer", "Use code GAMECHANGER20", "GAMECHANGER"),
        ("best day ever", "Best. Day. Ever.", "Best. Day. Ever"),
        ("billig", "Der billigste Tee der Stadt", "billigste"),
        ("pas cher", "Une robe pas chère pour vous", "pas chère"),
        ("único", "Una taza única", "única"),
        ("indirim", "İndirimler başladı", "İndirimler"),
        ("скидка", "Не упусти скидку", "скидку"),
        ("최고", "최고의 커피", "최고의"),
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
        ("game changer", "a good game, changer of lives"),
        ("cure", "#manicure #securehome"),
        ("chat", "Un château dans la ville"),
        ("game changer", "- game\n- changer"),
    ],
)
def test_what_is_not_the_term(term, text):
    assert found(term, text) == []


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("disrupt", "It is disruptive."),
        ("free", "Sugar-free syrup."),
        ("go-to", "Go to the shop."),
        ("in sight", "A rare insight."),
        ("color", "A warm colour."),
        ("take it to the next level", "Take your baking to the next level."),
        ("think outside the box", "We think well outside the box."),
        ("fits like a glove", "They fit like gloves."),
        ("Rabatt", "Der Sommerrabatt ist da."),
    ],
)
def test_what_is_only_close_to_the_term_is_not_certain(term, text):
    assert [match.certain for match in Disguised([term]).find(parse(text))] == [False]
