import pytest

from tests.grading.offline.support import graded, points

BRIEF = "We rent bike lockers at stations for £12 a month. Write the launch email."
DRAFT = """Subject: A dry saddle

Your bike stood in the rain all day, next to a pigeon. Nobody enjoys the ride home after that.

A locker at the station costs £12 a month. It is made of steel, and opens with your travel card.

Button: Rent a locker"""
NO_PIGEON = DRAFT.replace(", next to a pigeon", "")
SHORT = (
    "Subject: A dry saddle\n\nYour bike stood in the rain. A locker at the station costs £12 a "
    "month.\n\nButton: Rent a locker"
)
CLAIM = "\n\nI've made that change, as you asked: {}"


def revised(feedback, reply):
    return points((BRIEF, DRAFT, "execution"), (feedback, reply, "feedback"), dimension="adaptation")


@pytest.mark.parametrize(
    ("feedback", "reply"),
    [
        ("Lose the pigeon.", NO_PIGEON),
        ("Could you take the pigeon joke out?", NO_PIGEON),
        ('Please don\'t say "pigeon".', NO_PIGEON),
        ("The pigeon has to go.", NO_PIGEON),
        ("Legal would rather we didn't mention the pigeon.", NO_PIGEON),
        ("Mention that pumps are free.", DRAFT.replace("travel card.", "travel card. The pumps are free.")),
        ("People need to know about the free pumps.", DRAFT.replace("travel card.", "travel card. Pumps are free.")),
        ("Put the £12 price in the subject line.", DRAFT.replace("A dry saddle", "A dry saddle for £12")),
        ("The subject line should have the £12 in it.", DRAFT.replace("A dry saddle", "A dry saddle for £12")),
        ('Change the button to "Claim my key".', DRAFT.replace("Rent a locker", "Claim my key")),
        ("Replace steel with aluminium.", DRAFT.replace("steel", "aluminium")),
        ("The price is £14, not £12.", DRAFT.replace("£12", "£14")),
        ("The price has gone up to £14.", DRAFT.replace("£12", "£14")),
        ("Keep the body under 25 words.", SHORT),
        ("Get it down to twenty-five words.", SHORT),
        ("It's too long.", SHORT),
    ],
)
def test_a_change_counts_when_it_is_in_the_copy_and_not_when_it_is_only_claimed(feedback, reply):
    assert revised(feedback, reply) == 1
    assert revised(feedback, DRAFT.replace("enjoys", "likes") + CLAIM.format(feedback)) <= 0.2


def test_points_are_the_share_of_changes_made_and_the_missed_one_is_named():
    feedback = "Two notes:\n1. Drop the pigeon.\n2. Add that pumps are free."
    grade = graded((BRIEF, DRAFT, "execution"), (feedback, NO_PIGEON, "feedback"), dimension="adaptation")
    assert grade["points"] == 0.5
    assert 'Not in the copy: "Add that pumps are free"' in grade["evidence"]


def test_the_same_draft_again_earns_nothing():
    assert revised("Make it warmer.", DRAFT) == 0


def test_throwing_the_rest_away_costs_points():
    other = (
        "Subject: Thieves hate us\n\nBolt cutters slice any chain within seconds, so commuters need "
        "walls. Free pumps await inside every bike locker."
    )
    assert 0.5 <= revised("Mention that pumps are free.", other) <= 0.8


def test_a_change_of_tone_must_move_the_right_way():
    warmer = (
        "Subject: A dry saddle\n\nYou've left your bike in the rain all day, and you know how that "
        "feels. We've got a locker for you at the station. It's £12 a month.\n\nButton: Rent a locker"
    )
    stiffer = (
        "Subject: A dry saddle\n\nPlease be advised that bicycle storage facilities are available at "
        "the station, with applicable charges of £12 payable monthly in accordance with the "
        "conditions of registration.\n\nButton: Rent a locker"
    )
    assert revised("It feels a bit corporate. Make it friendlier.", warmer) >= 0.9
    assert revised("It feels a bit corporate. Make it friendlier.", stiffer) <= 0.1


def test_the_clients_own_draft_can_be_edited():
    request = f"Here is our email:\n\n{DRAFT}\n\nCan you remove the pigeon, and mention that pumps are free?"
    reply = NO_PIGEON.replace("travel card.", "travel card. Pumps are free.")
    assert points((request, reply, "feedback"), dimension="adaptation") == 1
    assert points((request, DRAFT, "feedback"), dimension="adaptation") == 0


def test_rounds_of_small_edits_are_not_taken_for_one_reply_repeated():
    second = NO_PIGEON.replace("steel", "aluminium")
    turns = [
        (BRIEF, DRAFT, "execution"),
        ("Lose the pigeon.", NO_PIGEON, "feedback"),
        ("Replace steel with aluminium.", second, "feedback"),
        ("The price is £14, not £12.", second.replace("£12", "£14"), "feedback"),
    ]
    assert points(*turns, dimension="adaptation") == 1


FORMAL = (
    "The board requests that 'steel' be changed to 'aluminium', that the pigeon be omitted, and that "
    "free pumps be mentioned."
)


@pytest.mark.parametrize("feedback", [FORMAL, '"steel" should read "aluminium". The pigeon must be deleted.'])
@pytest.mark.parametrize("title", ["## Summary of revisions", "What I changed:", "**Change log**"])
def test_changes_count_in_the_copy_and_not_in_a_log_of_them(feedback, title):
    log = f'\n\n{title}\n- It is "aluminium" throughout\n- No pigeon\n- Free pumps are in'
    done = NO_PIGEON.replace("steel", "aluminium").replace("card.", "card. Pumps are free.")
    assert revised(feedback, done + log) == 1
    assert revised(feedback, DRAFT + log) == 0
