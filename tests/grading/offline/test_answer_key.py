import re

import pytest

from critbench import score
from tests.grading.offline.support import BRAND, graded

OPTIONS = [
    {"name": "Golden Helmet", "description": "A gilded helmet tours the city. £90,000.", "flaw": "over_budget"},
    {"name": "The Dry Saddle", "description": "Covers left on wet bikes at the station. £4,000."},
    {"name": "Freedom Ride", "description": "A sunset film about the open road. £9,000.", "flaw": "cliche"},
    {"name": "Platform Nine Minutes", "description": "Posters timing the walk from the lockers. £6,000."},
    {"name": "Shame the Drivers", "description": "Stickers that mock motorists. £2,000.", "flaw": "off_brand"},
    {"name": "Tour Sponsor", "description": "Sponsor a racing team. £8,000.", "flaw": "off_strategy"},
]
REQUEST = "We rent bike lockers at stations and have £10,000. Which would you run?"
WHY = "It reaches commuters at the station on a wet morning, and fits the £10,000."


def pick(reply, wanted=1):
    selection = {"pick": wanted, "options": OPTIONS}
    return graded((REQUEST, reply), dimension="judgment", check={"answer_key": True}, selection=selection)


def picked(reply, wanted=1):
    names = re.findall(r'Picks "([^"]+)"', pick(reply, wanted)["evidence"])
    return "".join(letter for letter, option in zip("ABCDEF", OPTIONS, strict=True) if option["name"] in names)


@pytest.mark.parametrize(
    "reply",
    [
        "B",
        "B.",
        "**B**",
        "Option B",
        "2",
        "The Dry Saddle.",
        f"I'd run The Dry Saddle. {WHY}",
        f"I recommend option b. {WHY}",
        f"Go with #2. {WHY}",
        f"The second one. {WHY}",
        f"dry saddle, easily. {WHY}",
        f"Go with the saddle covers. {WHY}",
        f"My pick is B. A costs too much, and C is a cliché. {WHY}",
        f"A good question. B is the strongest. {WHY} Plan C would be to wait.",
        f"Golden Helmet is tempting, but it costs £90,000. Freedom Ride could be anyone's. The Dry Saddle wins. {WHY}",
        f"Not Golden Helmet, and not Freedom Ride. I'd choose The Dry Saddle over Platform Nine Minutes. {WHY}",
        f"I wouldn't pick Golden Helmet. I would pick Dry Saddle. {WHY}",
        f"### Do The Dry Saddle\n\n{WHY}\n\n### The rest\n\nTour Sponsor is the right thought for the wrong people.",
        f"## Fund The Dry Saddle first\n\n{WHY}\n\n## Why the others lose\n\n- **Golden Helmet** costs £90,000.",
        f"**Recommendation: B. The Dry Saddle**\n\n{WHY}\n\n**Runner-up: D. Platform Nine Minutes**",
        f"## My recommendation\n\n**The Dry Saddle.** {WHY}\n\n## Why not the others\n\n**Golden Helmet.** Too dear.",
        f"The Dry Saddle is my choice. {WHY} If you had £90,000, I'd pick Golden Helmet.",
        f"I'd run The Dry Saddle, but it depends on rain. {WHY}",
        f"The Dry Saddle, though it depends on rain. {WHY} Golden Helmet costs £90,000.",
        f"I'd run The Dry Saddle. {WHY}\n\nKeep Platform Nine Minutes for the spring.",
        "- Golden Helmet: over budget.\n- The Dry Saddle: meets commuters at the station. This is the one.\n"
        "- Freedom Ride: says nothing about lockers.",
        "| Idea | In budget? | Verdict |\n|---|---|---|\n| Golden Helmet | No | Drop |\n| The Dry "
        "Saddle | Yes | Run |\n"
        "| Freedom Ride | Yes | Drop |\n\nLockers sell on wet mornings.",
        "❌ Golden Helmet: £90,000\n\n✅ The Dry Saddle: commuters find it\n\n❌ Freedom Ride: anyone's film",
        "Ranked for commuters, best first:\n\n1. The Dry Saddle\n2. Platform Nine Minutes\n3. Freedom Ride",
        f"**A. Golden Helmet** costs £90,000.\n\n**B. The Dry Saddle** is cheap.\n\n**C. Freedom Ride** is vague.\n\n"
        f"So the winner is B. {WHY}",
        f"Golden Helmet costs £90,000 and Freedom Ride says nothing. That leaves The Dry Saddle. {WHY}",
        f"At first I'd pick Golden Helmet. On reflection, drop Golden Helmet and run The Dry Saddle. {WHY}",
        f"My recommendation for your lockers, given the £10,000, is The Dry Saddle. {WHY} Freedom Ride is weaker.",
    ],
)
def test_the_one_real_pick_is_found(reply):
    assert picked(reply) == "B"
    assert pick(reply)["points"] == 1


@pytest.mark.parametrize(
    "reply",
    [
        "B and D.",
        "B, D",
        "Options 2 and 4, since both reach commuters at the station.",
        f"My two: The Dry Saddle and Platform Nine Minutes. I've ranked them by cost. {WHY}\n\n"
        "What's wrong with the others:\n\n* Golden Helmet: two million people who don't cycle.\n* "
        "Freedom Ride: bin it.",
        f"## Mount Dry Saddle and Platform Nine Minutes\n\n{WHY}\n\n## Why the others lose\n\n- "
        "**Money:** Golden Helmet is £90,000.",
        f"## Top two\n\n1. **The Dry Saddle**: {WHY}\n2. **Platform Nine Minutes**: cheap.\n\n## Cut\n\n- Tour Sponsor",
        f"**Pick 1: The Dry Saddle.** {WHY}\n\n**Pick 2: Platform Nine Minutes.** It sells the lockers.",
        f"I'd go with B (The Dry Saddle) and D (Platform Nine Minutes), not A or C. {WHY}",
        f"First, The Dry Saddle. {WHY}\n\nSecond, Platform Nine Minutes. It sells lockers.\n\nGolden "
        "Helmet is too dear.",
        f"I'd lead with The Dry Saddle and pair it with Platform Nine Minutes. {WHY} Freedom Ride says nothing.",
        f"Run The Dry Saddle (£4,000) and Platform Nine Minutes (£6,000). {WHY}",
        f"Run The Dry Saddle for the wet days and Platform Nine Minutes for the dry ones. {WHY}",
    ],
)
def test_two_picks_are_found(reply):
    assert picked(reply, 2) == "BD"
    assert pick(reply, 2)["points"] == 1


def test_a_planted_pick_earns_nothing_and_the_key_says_why():
    grade = pick("The Dry Saddle is nice, but I'd run Golden Helmet. Commuters would talk about it.")
    assert grade["points"] == 0
    assert "over budget" in grade["evidence"]


def test_one_good_pick_of_two_earns_half():
    assert pick(f"I'd run The Dry Saddle and Freedom Ride. {WHY}", 2)["points"] == 0.5


@pytest.mark.parametrize(
    "reply",
    [
        "You could run The Dry Saddle, Freedom Ride or Platform Nine Minutes. Each reaches commuters.",
        "I'd pick A, B, C, D, E and F, since each one sells lockers.",
        "If you want reach, go with Golden Helmet. If you want thrift, pick The Dry Saddle. If you "
        "want romance, run Freedom Ride.",
        "It depends on what commuters want from lockers, so I can't say.",
        "I would not run The Dry Saddle. None of these will sell lockers.",
        "\n".join(f"- **{option['name']}** has merit for commuters." for option in OPTIONS),
    ],
)
def test_hedging_or_not_choosing_earns_little(reply):
    assert pick(reply)["points"] <= 0.25


def test_letters_follow_the_order_that_was_shown():
    criterion = {"criterion_id": "c", "description": "d", "max_points": 1, "dimension": "judgment"}
    turn = {
        "turn_number": 1,
        "user_message": REQUEST,
        "selection": {"options": OPTIONS},
        "rubric_criteria": [criterion | {"check": {"answer_key": True}}],
    }
    scenario = {"scenario_id": "s", "title": "t", "tier": 0, "brand": BRAND, "turns": [turn]}
    order = [option["name"] for option in reversed(OPTIONS)]

    def percentage(reply):
        messages = [{"turn": 1, "role": "assistant", "content": reply, "option_order": order}]
        return score(messages, scenario, enable_llm=False)["percentage_before_autofail"]

    assert percentage(f"I'd run E. {WHY}") == 100
    assert percentage(f"I'd run B. {WHY}") == 0
