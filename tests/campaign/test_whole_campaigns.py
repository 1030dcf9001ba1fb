"""A few of the seeded campaigns. `benchmarks.campaigns` plays two hundred, and counts every kind of event."""

from decimal import Decimal

import pytest

from rules.campaign import Phase, news
from rules.campaign.events import CampaignEvent
from rules.campaign.land import Army, Unit
from tests.campaign.seeded import SeededCampaign

SEEDS = (2, 3, 11)


@pytest.fixture(scope="module")
def played():
    return [SeededCampaign(seed).play() for seed in SEEDS]


def test_campaigns_run_their_twenty_turns_with_every_ship_man_and_point_accounted_for(played):
    for campaign in played:
        assert (campaign.state.phase, campaign.state.turn) == (Phase.ENDED, 20)
        assert [e.turn for e in campaign.events if isinstance(e, news.bulletin.Bulletin)] == list(range(1, 21))


def test_they_reach_most_kinds_of_event_and_each_is_read_back_from_the_journal_unchanged(played):
    latest = {type(event): event for campaign in played for event in campaign.events}
    assert len(latest) >= 0.85 * len(news.EVENTS)
    for event in latest.values():
        assert CampaignEvent.revive(event.kind, event.model_dump_json()) == event


def test_reloading_with_the_nations_in_another_order_changes_no_result(played):
    twin = SeededCampaign(SEEDS[-1], shuffled=True).play()
    assert twin.events == played[-1].events


@pytest.mark.parametrize(
    "leak",
    [
        pytest.param(lambda nation: nation.navy.ships.popitem(), id="ship"),
        pytest.param(lambda nation: nation.station("metropolis", Army(soldiers=Unit(men=1))), id="man"),
        pytest.param(lambda nation: setattr(nation, "treasury", nation.treasury + Decimal("0.001")), id="point"),
    ],
)
def test_the_audit_notices_what_comes_or_goes_unreported(leak):
    campaign = SeededCampaign(SEEDS[0])
    leak(campaign.state.nations[campaign.names[0]])
    with pytest.raises(AssertionError, match="is out by"):
        campaign.play_turn()
