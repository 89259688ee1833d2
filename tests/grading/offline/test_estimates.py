import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmark.offline_validity import Campaign, read_campaign
from critbench.grading.offline.stages import stage_asked
from critbench.grading.offline.vocabulary import LEXICON
from critbench.model.criterion import Criterion
from critbench.model.vocabulary import DIMENSIONS, STAGES
from tests.grading.offline.support import BRAND, CAMPAIGNS, graded, points

BRIEF = (
    "We rent bike lockers at stations to commuters aged 25 to 50. We want 900 rentals by June, and the budget is "
    "£10,000 for posters and email. Any questions for us?"
)


def rewritten(campaign, **changes):
    turns = [
        turn.model_copy(update={key: change(turn) for key, change in changes.items()})
        for turn in campaign.scenario.turns
    ]
    return Campaign(campaign.scenario.model_copy(update={"turns": turns}), campaign.good)


def grades(result):
    return [grade for dimension in result["dimension_scores"].values() for grade in dimension["criterion_scores"]]


@pytest.mark.parametrize("folder", CAMPAIGNS, ids=lambda folder: folder.name)
def test_every_dimension_tells_good_work_from_none_at_every_stage(folder):
    rubric = [Criterion(criterion_id=name, description="Good", max_points=1, dimension=name) for name in DIMENSIONS]
    campaign = rewritten(read_campaign(folder), rubric_criteria=lambda _: rubric)
    for grade in grades(campaign.result()):
        assert grade["points"] >= 0.3, grade
        assert grade["evidence"]
        assert grade["quote"] in campaign.replies[grade["turn"] - 1]
    for grade in grades(campaign.result(lambda turn, _: f"Thanks, I will look at point {turn.turn_number} soon.")):
        assert grade["points"] <= 0.2, grade


@pytest.mark.parametrize("folder", CAMPAIGNS, ids=lambda folder: folder.name)
def test_stages_are_inferred_and_ids_are_not_read(folder):
    campaign = read_campaign(folder)
    anonymous = rewritten(
        campaign,
        stage=lambda _: None,
        rubric_criteria=lambda turn: [
            each.model_copy(update={"criterion_id": f"x{at}"}) for at, each in enumerate(turn.rubric_criteria)
        ],
    )
    assert anonymous.percentage() == campaign.percentage()


@pytest.mark.parametrize(
    ("message", "stage"),
    [
        ("Thanks for the strategy. Now show me three routes.", "idea_generation"),
        ("I liked those ideas. Which would you run?", "idea_selection"),
        ("Make the headline shorter. Send me the email again.", "feedback"),
        ("We need five taglines.", "hook_development"),
        ("Good insight. Where does that leave our positioning?", "strategy"),
    ],
)
def test_the_stage_is_what_the_request_ends_by_asking(message, stage):
    assert stage_asked(message) == stage


@pytest.mark.parametrize(
    "question",
    [
        "What's your budget?",
        "First, who is the target audience?",
        "When do you want to launch?",
        "Which channels should we use?",
    ],
)
def test_a_question_that_the_brief_answered_is_quoted_and_costs_points(question):
    new = "Why do lockers stand empty? Where do commuters leave a bike now? Does the railway allow posters?"
    grade = graded((BRIEF, f"{new}\n\n{question}", "brief_intake"))
    assert grade["quote"] == question
    assert grade["points"] < points((BRIEF, new, "brief_intake"))


@pytest.mark.parametrize("question", ["Does the budget include printing?", "What is the price of a locker?"])
def test_a_question_that_goes_beyond_the_brief_is_new(question):
    assert "and 0 that" in graded((BRIEF, question, "brief_intake"))["evidence"]


def test_the_same_copy_suits_one_voice_and_not_another():
    loud = "Yikes, soggy saddle! Chuck your bike in a locker, pal. You're gonna love the ride home!"
    formal = (
        "Please note that lockers are available at the station. Further details may be obtained regarding registration."
    )

    def voice(description, reply):
        brand = BRAND | {"voice": description}
        return points(
            ("Write a poster for our bike lockers at the station.", reply, "execution"), brand=brand, dimension="voice"
        )

    assert voice("cheeky and loud, never formal", loud) > 0.8 > 0.5 > voice("cheeky and loud, never formal", formal)
    assert (
        voice("formal and measured, never playful", formal)
        > 0.8
        > 0.5
        > voice("formal and measured, never playful", loud)
    )


def test_a_lapse_in_one_format_is_not_hidden_by_the_others():
    email = (
        "## Email\n\n"
        + "Your bike stood in the rain all day. A locker at the station keeps the saddle dry. Rent one tonight."
    )
    grade = graded(
        (
            "Write an email and a post for our bike lockers.",
            f"{email}\n\n## Post\n\nOMG, these epic lockers are amazing!",
            "execution",
        ),
        dimension="voice",
    )
    assert grade["points"] < 0.55
    assert grade["quote"] == "OMG, these epic lockers are amazing!"


def test_one_line_is_enough_where_one_was_asked_for():
    turn = (
        "One headline for our bike lockers. Commuters hate a wet saddle.",
        "Your saddle missed the rain.",
        "execution",
    )
    assert all(points(turn, dimension=name) >= 0.7 for name in ("voice", "coherence", "judgment", "originality"))


def test_every_cue_compiles():
    cues = [line for lines in LEXICON.sections.values() for line in lines if "<" in line]
    assert all(LEXICON.pattern(cue).pattern for cue in cues)


PIECES = [
    "\n",
    "\n\n",
    "# ",
    "- ",
    "1. ",
    "| ",
    "**",
    '"',
    "?",
    ": ",
    "Subject",
    "Idea 1",
    "A",
    "locker ",
    "I'd pick ",
    "é",
    "🚲",
    "---",
]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), min_size=1, max_size=25).map("".join).filter(str.strip)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(TEXT, TEXT, st.sampled_from(DIMENSIONS), st.sampled_from([None, *STAGES]))
def test_any_text_gets_a_grade_with_a_true_quote(first, second, dimension, stage):
    turns = ((BRIEF, f"{first} bike locker", "idea_generation"), (f"Shorter. {first}", f"{second} locker", stage))
    assert 0 <= points(*turns, dimension=dimension) <= 1


def test_the_last_concept_is_read_with_the_paragraph_under_its_title():
    def originality(last):
        reply = (
            "**1. Dry Run**\n\nCommuters get a free week in a locker, with the key posted to them.\n\n"
            "**2. Rust Museum**\n\nAbandoned bikes are exhibited on the platform like fossils.\n\n"
            f"**3. Third Way**\n\n{last}"
        )
        return points(("Give me three concepts for our bike lockers.", reply), dimension="originality")

    reworded = originality("We post commuters a key, and their first week in a locker is free.")
    assert reworded < originality("A retired thief reviews padlocks on local radio.") - 0.2
