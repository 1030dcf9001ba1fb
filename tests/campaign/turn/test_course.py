"""A campaign's course: setting up, its waits, upkeep between turns, the bulletin and the end."""

from decimal import Decimal

import pytest

from rules.campaign import Campaign, Orders, Phase, Settings, apply, commands, public_view
from rules.campaign.dockyard import Build, Clean
from rules.campaign.events import Dispatch
from rules.campaign.news import bulletin, home, record
from rules.campaign.news.bulletin import Band, Bulletin
from rules.campaign.orders import GARRISON, Answers
from rules.campaign.ships import Purchase
from rules.dice import Dice
from rules.events import PUBLIC, REFEREE, only
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, FRANCE, SPAIN, War, first, fleet, lost, names, ship

WEAR = {"wear": "as-written"}


def set_up(*nations, **settings):
    war = War()
    war.state = Campaign(settings=Settings(**settings))
    for nation in nations:
        war.do(commands.EnterNation(nation))
    return war


def test_a_campaign_starts_with_the_unspent_points_in_the_treasury_and_a_proposed_fleet_for_the_undecided():
    war = set_up(SPAIN, "Inglaterra", garrison=400)
    war.do(commands.ChooseFleet(SPAIN, (Purchase(name="Montañés", code="74e/1"),)))
    assert war.state.awaited == [BRITAIN]
    war.do(commands.Start())
    assert (war.state.decision, war[SPAIN].treasury, war[SPAIN].army(GARRISON).men) == (
        "1-orders",
        Decimal("94.36"),
        400,
    )
    assert len(war[BRITAIN].navy.ships) >= 15


def test_setting_up_is_refused_out_of_turn():
    war = set_up(SPAIN, BRITAIN).do(commands.WithdrawNation(BRITAIN))
    for command, rule in [
        (commands.EnterNation("España"), "campaign-nation-entered"),
        (commands.Start(), "campaign-too-few-nations"),
        (commands.Close("0-setup"), "campaign-not-started"),
        (commands.ChooseFleet(FRANCE, ()), "campaign-nation-absent"),
    ]:
        with pytest.raises(Refusal, match=rule):
            war.do(command)
    with pytest.raises(Refusal, match="campaign-started"):
        War(Spain=1).do(commands.EnterNation(FRANCE))


def test_the_last_ready_closes_the_turn_and_the_deadline_cannot_close_it_again():
    war = War(Spain=1, Britain=1).do(commands.Ready(SPAIN, "1-orders"))
    war.do(commands.SubmitOrders(BRITAIN, 1, Orders(), received=1, ready=True))
    with pytest.raises(Refusal, match="campaign-decision-stale"):
        war.do(commands.Close("1-orders"))
    assert (war.state.decision, war.state.awaited) == ("2-orders", [BRITAIN, SPAIN])


def test_orders_for_another_turn_or_after_the_close_are_refused():
    war = War(Spain=1, Britain=1).close()
    with pytest.raises(Refusal, match="campaign-wrong-turn"):
        war.do(commands.SubmitOrders(SPAIN, 1, Orders(), received=1))
    with pytest.raises(Refusal, match="campaign-orders-closed"):
        war.attack(SPAIN, BRITAIN, [1]).close().defend(BRITAIN)


def test_blank_orders_count_as_sent_and_leave_the_base_empty_while_silence_defends_it():
    war = War(Spain=1, Britain=1).order(SPAIN).close()
    assert (war[SPAIN].port, war[BRITAIN].port) == ([], [1])
    assert (war.one(home.DefaultOrdersUsed).nation, war.told(record.NobodyOrdered)) == (BRITAIN, [])
    assert len(war.close().told(record.NobodyOrdered)) == 1


def test_a_ship_ordered_in_turn_one_sails_in_turn_three():
    war = War(WEAR, Spain=0, Britain=1).order(SPAIN, works=[Build(name="Rayo", code="74e/1")]).close()
    assert not war[SPAIN].navy.ships[1].can_defend
    assert names(war.close().one(home.WorksFinished).launched) == ["Rayo"]
    assert (war.state.turn, war[SPAIN].navy.ships[1].can_attack) == (3, True)


def worn(nation):
    return [one.speed_lost + one.turning_lost for one in nation.navy.ships.values()]


def test_the_first_ships_lose_a_point_as_turn_three_opens():
    war = War(WEAR, Spain=1, Britain=1)
    assert [worn(war.defend(SPAIN).close()[SPAIN]) for _ in range(3)] == [[0], [1], [2]]


def test_a_turn_blockaded_or_idle_in_the_metropolis_counts_twice():
    war = War(WEAR, Spain=3, Britain=3).blockade(BRITAIN, [1], SPAIN, port=[1])
    war.order(SPAIN, works=[Clean(ship=3)], home=Answers(fight=False)).attack(BRITAIN, SPAIN, [1], defence=fleet(2))
    assert (worn(war.sail()[SPAIN]), worn(war[BRITAIN])) == ([1, 1, 0], [0, 0, 1])


def test_a_blockaded_ship_that_rots_away_leaves_the_port():
    war = (
        War(WEAR, Spain=[ship(speed_lost=3, turning_lost=2)], Britain=1).blockade(BRITAIN, [1], SPAIN, port=[1]).sail()
    )
    assert (war[SPAIN].navy.ships, war[SPAIN].port, war.one(home.ShipsWore).worn[0].decay) == ({}, [], "destroyed")


@pytest.mark.parametrize(
    ("count", "band"), [(0, (0, 0)), (1, (1, 3)), (3, (1, 3)), (4, (4, 6)), (12, (10, 12)), (13, (13, 15))]
)
def test_public_counts_come_in_threes(count, band):
    assert (Band.of(count).low, Band.of(count).high) == band


def test_the_bulletin_names_the_winner_at_a_base_and_gives_bands():
    war = War(Spain=7, Britain=5).attack(SPAIN, BRITAIN, first(7)).sail()
    war.report(SPAIN, SPAIN, lost(BRITAIN, 1, 2, 3) + lost(SPAIN, 1, fate="exploded"))
    (fight,) = war.one(Bulletin).base_fights
    assert (fight.kind, fight.attacker, fight.winner) == ("battle", SPAIN, SPAIN)
    assert [band.high for band in (fight.attackers, fight.defenders, fight.sunk, fight.captured)] == [9, 6, 6, 0]


def test_at_sea_it_is_the_same_whoever_won_and_whatever_base_they_were_bound_for():
    def published(winner, loser, ships, target):
        war = War(Spain=ships, Britain=5, France=12, Netherlands=12)
        war.attack(winner, target, first(5 if winner == BRITAIN else ships))
        war.attack(loser, target, first(5 if loser == BRITAIN else ships)).sail()
        return war.report(SPAIN, winner, lost(loser, 1, 2)).one(Bulletin).model_dump_json()

    assert published(SPAIN, BRITAIN, 4, FRANCE) == published(BRITAIN, SPAIN, 6, "Netherlands")


def test_while_a_turn_resolves_a_bystander_sees_nothing_move_not_even_a_blockade_lapsing():
    war = War(Spain=2, Britain=2, France=1, Netherlands=2).blockade(SPAIN, [1], BRITAIN)
    during_councils = war.attack(SPAIN, "Netherlands", [1, 2]).close().view(FRANCE)
    assert during_councils.blockades == {BRITAIN: SPAIN}
    assert (war.close().view(FRANCE), public_view(war.state).stage) == (during_councils, "resolving")


def test_a_dispatch_goes_to_its_nation_the_record_to_the_referee_and_only_the_bulletins_news_to_all():
    war = War(Spain=4, Britain=3).attack(SPAIN, BRITAIN, first(4), spies={BRITAIN: 1}).sail().close()
    audiences = {record.__name__: REFEREE, bulletin.__name__: PUBLIC}
    expected = [only(e.nation) if isinstance(e, Dispatch) else audiences[type(e).__module__] for e in war.events]
    assert [event.audience for event in war.events] == expected


def test_apply_leaves_the_state_that_it_was_given_untouched():
    war = War(WEAR | {"battles": "auto"}, Spain=8, Britain=7).attack(SPAIN, BRITAIN, fleet(*first(8), scouts=[1]))
    state = war.defend(BRITAIN, spies={SPAIN: 1}, recruit=100).state
    for _ in range(6):
        before = state.model_dump_json()
        after, _ = apply(state, commands.Close(state.decision), Dice("seed"), CATALOGUE)
        assert state.model_dump_json() == before
        state = after


def test_settings_change_between_turns_and_are_announced():
    war = War(Spain=1, Britain=1).do(commands.ChangeSettings(Settings(income=3)))
    assert (war.one(bulletin.SettingsChanged).after.income, war.close().income(SPAIN)) == (3, {"rank": 3})
    with pytest.raises(Refusal, match="campaign-turn-limit-past"):
        war.do(commands.ChangeSettings(Settings(turn_limit=1)))
    with pytest.raises(Refusal, match="edit-while-resolving"):
        war.attack(SPAIN, BRITAIN, [1]).close().do(commands.ChangeSettings(Settings()))


def test_the_last_turn_ends_the_campaign_in_order_of_bases_ships_and_treasury():
    war = War({"turn_limit": 1}, Spain=1, Britain=3, France=3, Netherlands=3, Russia=4)
    war[SPAIN].reserve_bases = 1
    standings = war.defend(BRITAIN, counterspy=1).close().one(bulletin.CampaignEnded).standings
    expected = [(1, SPAIN), (2, "Russia"), (3, FRANCE), (3, "Netherlands"), (5, BRITAIN)]
    assert [(standing.place, standing.nation) for standing in standings] == expected


def test_the_game_master_may_end_it_at_any_moment_and_then_nothing_more_happens():
    war = War(Spain=1, Britain=1).attack(SPAIN, BRITAIN, [1]).sail().do(commands.End())
    assert (war.state.phase, war.state.awaited) == (Phase.ENDED, [])
    with pytest.raises(Refusal, match="campaign-ended"):
        war.defend(SPAIN)


def test_the_warning_of_wear_counts_the_coming_turn_twice_for_a_blockaded_ship():
    """Two turns of blockade take a point of speed and one of turning each, which is useless."""
    war = War(WEAR, Spain=[ship(age=1)], Britain=1).blockade(BRITAIN, [1], SPAIN, port=[1])
    wore = war.defend(SPAIN, home=Answers(fight=False)).sail().one(home.ShipsWore, SPAIN)
    assert [(worn.ship.speed_lost, worn.ship.turning_lost) for worn in wore.worn] == [(1, 1)]
    assert [worn.decay for worn in wore.at_risk] == ["useless"]
