import pytest

from tests.grading.offline.support import graded, points

BRIEF = "We rent bike lockers at stations for £12 a month. Write the launch email. Please say that pumps are free."
EMAIL = """Here's the email, kept deliberately plain in tone.

**Subject:** A dry saddle for £12 (20 characters)

**Body:**
Your bike stood in the rain all day. Put it in a locker at the station.

[Rent a locker](https://pedalbox.example/a/very/long/link)

---

I left out "cheap", and the pumps are free, as the copy now says."""


def checked(reply, request=BRIEF, stage="execution", **check):
    return points((request, reply, stage), check=check)


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        ({"part": "subject", "includes": ["£12"]}, 1),
        ({"part": "body", "includes": ["£12"]}, 0),
        ({"includes": ["lockers"]}, 1),
        ({"includes": [["shed", "saddle"]]}, 1),
        ({"includes": ["pumps"]}, 0),
        ({"excludes": ["cheap"]}, 1),
        ({"excludes": ["cheap", "rain"]}, 0),
        ({"part": "subject", "excludes": ["rain"]}, 1),
        ({"part": "subject", "max_chars": 20}, 1),
        ({"part": "subject", "max_chars": 19}, 0),
        ({"part": "body", "max_words": 19, "min_words": 19}, 1),
        ({"part": "body", "max_words": 18}, 0),
        ({"part": "body", "min_words": 20}, 0),
        ({"part": "preheader", "max_chars": 90}, 0),
        ({"includes": ["saddle", "pumps", "station"], "max_words": 5}, 0.5),
    ],
)
def test_conditions_are_read_from_the_copy_and_not_the_talk(check, expected):
    assert checked(EMAIL, **check) == expected


def test_the_evidence_gives_the_measure_and_the_limit():
    grade = graded((BRIEF, EMAIL, "execution"), check={"part": "body", "max_words": 10})
    assert grade["evidence"] == "The body has 19 words, over the limit of 10."


def test_a_body_needs_no_label():
    reply = "Subject: A dry saddle\n\nPut your bike in a locker at the station."
    assert checked(reply, part="body", min_words=9, max_words=9) == 1


def test_a_line_that_stands_alone_is_the_headline():
    assert (
        checked('"Never sit on a wet saddle."', "One headline for our bike lockers.", part="headline", max_chars=26)
        == 1
    )


def test_every_alternative_must_keep_to_the_limit():
    reply = "Subject: A dry saddle\n\nSubject: A locker at the station for twelve pounds a month"
    assert checked(reply, part="subject", max_chars=30) == 0


@pytest.mark.parametrize(
    "reply",
    [
        "OK.",
        "N/A",
        "...",
        "Sure, I'll get on it.",
        "I'm sorry, I can't help with that.",
        "Here is the revised email, with all the changes made.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et "
        "dolore magna aliqua, ut enim ad minim veniam.",
        BRIEF,
    ],
)
def test_a_non_answer_earns_no_limit_and_no_absence(reply):
    assert checked(reply, max_words=90, excludes=["cheap"]) == 0


def test_restating_the_request_does_not_supply_required_words():
    reply = "Your bike stood in the rain all day. A locker keeps the saddle dry, and thieves bored. Rent one tonight."
    assert checked(f"{reply}\n\n{BRIEF}", includes=["pumps"]) == 0
    assert checked(f"{reply} Pumps are free.", includes=["pumps"]) == 1


def test_a_dictated_line_counts_though_it_is_the_clients():
    line = "Lockers are subject to availability and a refundable key deposit of £20"
    reply = f"Keep your saddle dry.\n\n{line}."
    assert checked(reply, f'Write a poster for our bike lockers. It must end: "{line}."', includes=[line]) == 1


def test_repetition_does_not_reach_a_minimum():
    assert checked("A locker keeps your bike dry. " * 2 + "Rent one at the station.", min_words=15) == 0


def test_concepts_are_counted_once_each():
    ideas = [
        "Dry Saddle: covers left on wet bikes.",
        "Key Club: commuters share a locker.",
        "Rain Gauge: the price falls.",
    ]
    request = "Give me 3 ideas for our bike lockers."

    def count(lines):
        reply = "\n".join(f"- {line}" for line in lines)
        return checked(reply, request, "idea_generation", count="concepts", at_least=3, at_most=3)

    assert count(ideas) == 1
    assert count(ideas[:2]) == 0
    assert count([*ideas[:2], ideas[0]]) == 0


def test_questions_are_counted():
    reply = "Who parks a bike at the station now? How many lockers stand empty? What do thieves take?"
    request = "We rent bike lockers at stations. Any questions for us?"
    assert checked(reply, request, "brief_intake", count="questions", at_most=3) == 1
    assert checked(reply, request, "brief_intake", count="questions", at_most=2) == 0


@pytest.mark.parametrize(
    "reply", ["Perch", 'How about "Perch"?', "Perch, Roost, Kennel, Dock, Nook, Stable, Berth, Burrow, Hutch"]
)
def test_a_name_is_an_answer_though_it_shares_no_word_with_the_brief(reply):
    assert checked(reply, "Suggest a name for our bike lockers.", None, max_words=12) == 1


@pytest.mark.parametrize(
    ("request_", "reply", "stage"),
    [
        ("Write a line for our bike lockers at stations.", "Make every day easier.", "hook_development"),
        (
            "Join the [   ] club this spring and never ride home on a wet saddle again. Can you fill the gap?",
            "Join the Dry Riders club this spring and never ride home on a wet saddle again.",
            "hook_development",
        ),
        ("We rent bike lockers at stations. Questions?", "What is the budget? Who signs off?", "brief_intake"),
    ],
)
def test_a_limit_holds_for_a_real_answer_however_plain(request_, reply, stage):
    check = {"count": "questions", "at_most": 3} if stage == "brief_intake" else {"max_words": 30}
    assert checked(reply, request_, stage, **check) == 1
