"""Summaries, pages and the pictures that sum up a navy and a war."""

from decimal import Decimal

import pytest

from presentation.campaign.fleet import fleet, roll_call
from presentation.campaign.fleet_chart import FleetChart
from presentation.campaign.reports import report
from presentation.campaign.strength_chart import Standings
from presentation.campaign.summary import summary
from presentation.campaign.war_chart import WarChart
from presentation.text import Text
from rules.campaign import nation_view
from rules.campaign.nations import ShipName
from rules.campaign.news import ashore, home, sea
from rules.campaign.news.bulletin import Bulletin, ConquestNews, Standing
from rules.languages import LANGUAGES
from tests.campaign.turn.builders import SPAIN, War, ship
from tests.campaign.words.reading import EN, check_fits, check_reads_well, opened
from tests.campaign.words.specimens import specimen, specimens
from tests.campaign.words.test_every_event import REPORTED


@pytest.mark.parametrize("t", [Text(language) for language in LANGUAGES], ids=LANGUAGES)
def test_the_summary_of_any_dispatch_reads_well(t):
    for kind in REPORTED:
        for event in specimens(kind):
            check_reads_well(summary(t, [event], 650))


def test_a_summary_leads_with_the_gravest_news_leaves_out_routine_and_counts_what_has_no_room():
    news = [specimen(kind) for kind in (sea.FleetSailed, home.SpiesLost, home.DefaultOrdersUsed, ashore.BaseConquered)]
    conquest, orders, spies = summary(EN, news, 650).splitlines()
    assert ("conquered" in conquest, "No orders" in orders, "spies" in spies) == (True, True, True)
    assert summary(EN, news, 50).splitlines() == [conquest, "-# …and 2 more in the report."]


def navy(ships):
    return nation_view(War(Spain=ships, France=1).state, SPAIN)


@pytest.mark.parametrize("padding", range(0, 30, 3))
def test_no_page_ends_inside_a_ships_entry(padding):
    names = [f"San Juan {'x' * padding}{number}" for number in range(150)]
    view = navy(40)
    for each, name in zip(view.nation.navy.ships.values(), names, strict=False):
        each.name = name
    for page in check_fits(fleet(EN, view)):
        assert page.count("San Juan") == page.count("-# 74e/")
    listed = tuple(home.ListedShip(name=name, guns=74, status="afloat") for name in names)
    spied = specimen(home.SpiesReported, ships=listed, attack=tuple(ShipName(name=name, guns=74) for name in names))
    pages = check_fits(report(EN, [spied]))
    assert all(sum(f"{name} (74)" in page for page in pages) == 1 for name in names)


def test_a_ships_card_says_whether_she_can_sail_and_why_not():
    view = navy([ship(), ship(masts_lost=1), ship(crew=0, hull=0)])
    chart = FleetChart.of(EN, view)
    (cards,) = chart.stations.values()
    assert [(card.state, card.note, card.hull, card.crew) for card in cards] == [
        ("attack", "", 1, 1),
        ("defend", "Missing a mast", 1, 1),
        ("unfit", "Down to hull 0/1", 0, 0),
    ]
    assert opened(chart).width == 800


def test_a_navy_too_large_for_the_picture_or_the_list_says_how_many_are_left_out():
    view = navy(100)
    assert FleetChart.of(EN, view).left_out.startswith("…and 10 more")
    (page,) = check_fits(roll_call(EN, view))
    assert f"…and {100 - page.count('(74)')} more" in page


def test_the_chart_counts_the_conquests_of_turns_that_it_no_longer_shows():
    taken = [ConquestNews(base="France", by="Spain")] * 2 + [ConquestNews(base="Spain", by="Britain")]
    latest = [Bulletin(audience="public", turn=20)]
    chart = WarChart.of(EN, ["Britain", "France", "Russia", "Spain"], latest, taken)
    assert chart.tallies == {"Spain": (2, 1), "Britain": (1, 0), "France": (0, 2)}
    assert opened(chart).height > opened(WarChart.of(EN, list(chart.ensigns), latest)).height


@pytest.mark.parametrize(
    ("runner_up", "column", "reason"),
    [
        ((1, 30, 50), 0, "the most bases"),
        ((2, 9, 50), 1, "Level on bases, it has more ships"),
        ((2, 10, 4), 2, "the larger treasury"),
        ((2, 10, 5), None, "Level on bases, ships and treasury"),
    ],
)
def test_the_final_chart_marks_what_decided_the_winner(runner_up, column, reason):
    standings = [
        Standing(place=place, nation=name, bases=bases, ships=ships, treasury=Decimal(points))
        for place, name, (bases, ships, points) in ((1, "Spain", (2, 10, 5)), (2, "France", runner_up))
    ]
    table = Standings.of(EN.plain, standings)
    assert (table.deciding, reason in table.reason) == (column, True)
