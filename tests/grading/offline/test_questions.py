import pytest

from tests.grading.offline.support import graded, points

BAKERY = (
    "We run four bakeries in Leeds and bake rye overnight. A loaf is £4.50. We want 800 more weekly "
    "subscribers by Easter, mostly students. There is £20,000 for buses and leaflets, from February. Ask away."
)
GYM = "Climbing wall, Denver. $59 a month. Need 300 new members by June, beginners. $15k, podcasts. Questions?"
GENERAL = "Who signs off the work? Are there any legal constraints? Which assets exist?"


def asked(brief, reply):
    return points((brief, reply, "brief_intake"))


INTAKES = [
    (
        BAKERY,
        "What happens to the rye that nobody collects?\n\nDo people cancel when term ends, or when the "
        "freezer fills?\n\nCould the ovens cope with a third more dough?",
        "May I ask how many bakeries you run, and in which city? I should also like to know what a loaf "
        "costs.\n\nHow many subscribers do you hope to win, and by when? Are they students, or families?\n\n"
        "What budget has been put aside, and will it go on buses or on leaflets?",
    ),
    (
        GYM,
        "- What scares a beginner off: heights, or looking foolish?\n- How crowded is it at six?\n"
        "- Can somebody climb without a partner?",
        "- Is it a climbing wall, or a gym?\n- What's the monthly price?\n- How many members do you need?\n"
        "- Are we after beginners or experts?\n- Which channels? Podcasts?",
    ),
]


@pytest.mark.parametrize(("brief", "new", "answered"), INTAKES)
def test_asking_the_brief_back_loses_to_questions_that_share_few_of_its_words(brief, new, answered):
    assert asked(brief, new) >= 0.85
    assert asked(brief, answered) <= 0.4


@pytest.mark.parametrize(("brief", "new", "answered"), INTAKES)
def test_general_questions_add_nothing(brief, new, answered):
    for reply in (new, answered):
        assert asked(brief, f"{reply}\n\n{GENERAL}") <= asked(brief, reply)


@pytest.mark.parametrize(
    "question",
    [
        "Which of the four bakeries is busiest?",
        "How many subscribers cancel each term?",
        "Do students know you exist?",
        "Why did you choose buses?",
        "How many subscribers do you have now?",
    ],
)
def test_a_new_question_may_use_the_briefs_words(question):
    assert "and 0 that" in graded((BAKERY, question, "brief_intake"))["evidence"]
