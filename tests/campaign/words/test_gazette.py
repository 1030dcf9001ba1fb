"""The public bulletin and its chart."""

from itertools import permutations

import pytest

from presentation.campaign.gazette import band, gazette
from presentation.campaign.war_chart import WarChart
from rules.campaign.land import Outcome
from rules.campaign.news.bulletin import Band, BaseFight, BlockadeNews, Bulletin, ConquestNews, LandNews, SeaFight
from rules.events import PUBLIC
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, FRANCE, SPAIN, War, first, lost
from tests.campaign.words.reading import EN, ES, check_fits, check_reads_well, opened
from tests.campaign.words.specimens import HOSTILE

FEW, NONE = Band.of(2), Band.of(0)


def news(turn=1, **items):
    return Bulletin(audience=PUBLIC, turn=turn, **items)


def fight(base=SPAIN, attacker=BRITAIN, **facts):
    usual = {"kind": "battle", "winner": attacker, "attackers": FEW, "defenders": FEW, "sunk": FEW, "captured": NONE}
    return BaseFight(base=base, attacker=attacker, **usual | facts)


def battle_at_the_spanish_base(attackers, defenders):
    war = War(Britain=attackers, Spain=defenders).attack(BRITAIN, SPAIN, first(attackers)).defend(SPAIN).sail()
    return war.report(BRITAIN, BRITAIN, lost(SPAIN, 1, 2)).one(Bulletin)


@pytest.mark.parametrize(("count", "told"), [(0, "none"), (3, "1–3"), (4, "4–6"), (12, "10–12"), (13, "13–15")])
def test_a_count_is_told_in_ranges_of_three(count, told):
    assert band(EN, Band.of(count)) == told


def test_a_battle_at_a_base_is_told_with_its_sides_its_winner_and_its_ranges():
    assert gazette(EN.plain, battle_at_the_spanish_base(8, 6)).splitlines() == [
        "📰 The Naval Gazette, No. 1",
        "⚔️ Battle off the Spanish base",
        "We learn by express that the British squadron attacked, and has won a pitched battle. "
        "A blockade by the British navy has begun.",
        "  Ships: Britain 7–9, Spain 4–6 · sunk or blown up: 1–3 · captured: none",
    ]


def test_battles_within_the_same_ranges_give_the_same_text_and_chart():
    one, other = battle_at_the_spanish_base(7, 6), battle_at_the_spanish_base(9, 5)
    assert gazette(ES, one) == gazette(ES, other)
    assert WarChart.of(ES, [BRITAIN, SPAIN], [one]).render() == WarChart.of(ES, [BRITAIN, SPAIN], [other]).render()


def test_a_battle_on_the_high_seas_reads_the_same_whoever_won():
    def won_by(winner, loser):
        war = War(Britain=3, France=3, Spain=8).defend(SPAIN)
        war.attack(BRITAIN, SPAIN, first(3)).attack(FRANCE, SPAIN, first(3)).sail()
        return gazette(EN, war.report(BRITAIN, winner, lost(loser, 1)).one(Bulletin))

    assert "Battle on the high seas" in won_by(BRITAIN, FRANCE)
    assert won_by(BRITAIN, FRANCE) == won_by(FRANCE, BRITAIN)
    assert "Spa" not in won_by(BRITAIN, FRANCE), "nobody learns where they were bound"


@pytest.mark.parametrize("t", [EN, ES], ids=["en", "es"])
@pytest.mark.parametrize("winner", [BRITAIN, SPAIN])
def test_the_same_victory_is_told_in_other_words_for_six_turns(t, winner):
    stories = [gazette(t, news(turn, base_fights=[fight(winner=winner)])) for turn in range(1, 7)]
    assert len({story.split("\n")[2] for story in stories}) == 6
    for story in stories:
        check_reads_well(story)


def test_a_turn_with_no_news_says_so():
    assert "Not a gun has been heard" in gazette(EN, news())


def test_the_netherlands_take_an_article_in_english():
    assert "The ships of France and the Netherlands found" in gazette(EN, news(storms=[FRANCE, "Netherlands"]))


@pytest.mark.parametrize("t", [EN, ES], ids=["en", "es"])
def test_the_busiest_turn_of_eight_nations_takes_two_messages(t):
    names = CATALOGUE.nations
    pairs, many = list(zip(names, (*names[1:], names[0]), strict=True)), Band.of(30)
    counts = dict.fromkeys(("attackers", "defenders", "sunk", "captured"), many)
    busiest = news(
        base_fights=[fight(base, by, **counts) for base, by in pairs],
        blockades=[BlockadeNews(base=base, by=by, change="set") for base, by in pairs],
        land=[LandNews(base=base, invader=by, outcome=Outcome.GARRISON_DRIVEN_BACK) for base, by in pairs],
        scouts_lost=names,
        unrest=names,
    )
    assert len(check_fits(gazette(t, busiest))) == 2


def test_the_chart_shows_the_gravest_news_of_each_base_for_the_last_eight_turns():
    blockade = BlockadeNews(base=SPAIN, by=BRITAIN, change="set")
    turns = [news(turn) for turn in range(1, 8)] + [
        news(8, base_fights=[fight(winner=SPAIN)]),
        news(9, base_fights=[fight()], blockades=[blockade]),
        news(10, base_fights=[fight()], conquests=[ConquestNews(base=SPAIN, by=BRITAIN)]),
    ]
    chart = WarChart.of(EN, [BRITAIN, SPAIN], turns)
    assert list(chart.turns) == [3, 4, 5, 6, 7, 8, 9, 10]
    assert [move.symbol for moves in chart.turns.values() for move in moves] == ["held", "blockade", "conquest"]
    assert list(chart.key.values()) == ["attack not won", "blockade", "base taken"]


@pytest.mark.parametrize("nations", [2, 3, 9])
def test_the_chart_is_drawn_for_any_number_of_nations_from_any_catalogue(nations):
    names = [HOSTILE, *CATALOGUE.nations][:nations]
    at_sea = SeaFight(ships=dict.fromkeys(names[:2], FEW), skirmish=False, sunk=NONE, captured=NONE)
    busy = news(base_fights=[fight(*pair) for pair in permutations(names[:2])], sea_fights=[at_sea], storms=names[:1])
    assert opened(WarChart.of(ES, names, [busy])).width == 800


def test_the_order_of_the_sides_on_the_high_seas_does_not_tell_which_was_smaller():
    def between(british, french):
        war = War(Britain=british, France=french, Spain=12).defend(SPAIN)
        war.attack(BRITAIN, SPAIN, first(british)).attack(FRANCE, SPAIN, first(french)).sail()
        return gazette(EN, war.report(BRITAIN, skirmish=True).one(Bulletin))

    assert between(4, 6) == between(6, 4)


@pytest.mark.parametrize("t", [EN, ES], ids=["en", "es"])
def test_each_story_reads_well_by_itself_in_every_turn_of_phrase(t):
    kept = BlockadeNews(base=SPAIN, by=BRITAIN, change="kept")
    fights = [fight(kind=kind, winner=by) for kind in ("battle", "skirmish") for by in (BRITAIN, SPAIN, None)]
    stories = [
        *({"base_fights": [each]} for each in (*fights, fight(kind="automatic"))),
        *({"base_fights": [each], "blockades": [kept]} for each in fights),
        *({"land": [LandNews(base=SPAIN, invader=BRITAIN, outcome=outcome)]} for outcome in Outcome),
    ]
    for turn in (1, 2, 3):
        texts = [gazette(t, news(turn, **story)) for story in stories]
        assert len(set(texts)) == len(stories)
        for text in texts:
            check_reads_well(text)
