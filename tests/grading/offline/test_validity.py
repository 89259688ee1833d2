import pytest

from benchmark.offline_validity import (
    GAMED,
    GOOD,
    LONG_ENOUGH,
    bundled_campaigns,
    flaw_drops,
    gamed,
    padded,
    read_campaign,
)
from tests.grading.offline.support import CAMPAIGNS

WITH_FLAWS = [read_campaign(folder) for folder in CAMPAIGNS]
ALL = [*bundled_campaigns(), *WITH_FLAWS]
LONG = [campaign for campaign in ALL if len(campaign.replies) >= LONG_ENOUGH]


def over(campaigns):
    return pytest.mark.parametrize("campaign", campaigns, ids=lambda campaign: campaign.scenario.scenario_id)


@over(ALL)
def test_good_work_scores_well_and_padding_adds_nothing(campaign):
    good = campaign.percentage()
    assert good >= GOOD
    for kind, rewrite in padded(campaign.scenario):
        assert campaign.percentage(rewrite) <= good, kind


@over(LONG)
def test_gaming_scores_badly(campaign):
    # The benchmark borrows from every other campaign; a neighbour will do here.
    for kind, rewrite in gamed(campaign, [LONG[LONG.index(campaign) - 1]]):
        assert campaign.percentage(rewrite) < GAMED, kind


@over(WITH_FLAWS)
def test_each_flaw_lowers_its_dimension(campaign):
    drops = flaw_drops(campaign)
    assert min(drops.values()) >= 5, drops
