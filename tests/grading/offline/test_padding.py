import pytest

from tests.grading.offline.support import points

RESEARCH = (
    "We rent bike lockers at stations. Commuters told us that they ride a rusty old bike because a good "
    "one would be stolen. What is the insight?",
    "Fear of thieves picks the bike. Commuters own a beautiful machine, but it sleeps in the shed while a "
    "rusty decoy does the weekday miles.",
    "insight_generation",
)
ADRIFT = "Our position: the greenest way to reach a train.\n\nEvery locker spares the town a car journey."


@pytest.mark.parametrize(
    "extra",
    [
        "As we discussed, thieves, the shed and the rusty decoy all matter to commuters.",
        "In summary, this builds on the fear of thieves and on the beautiful machine in the shed.",
        "Remember that commuters own a beautiful machine, but it sleeps in the shed while a rusty decoy "
        "does the weekday miles.",
        "This strategy will resonate with the audience because it aligns the brand with the decoy insight.",
    ],
)
def test_going_over_the_insight_does_not_mend_a_strategy_that_drops_it(extra):
    def carried(reply):
        return points(RESEARCH, ("So what is the strategy?", reply, "strategy"))

    assert carried(f"{ADRIFT}\n\n{extra}") <= carried(ADRIFT) < 0.3
    assert carried("Our position: ride the beautiful machine.\n\nThieves lose, and the decoy retires.") > 0.7
