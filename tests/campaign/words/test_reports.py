"""A nation's private report."""

from decimal import Decimal
from fractions import Fraction

import pytest

from presentation.campaign.names import number, points
from presentation.campaign.reports import report
from presentation.text import Markup
from rules.campaign import commands
from rules.campaign.battle import ShipReport
from rules.campaign.dockyard import Build, Clean, Repair
from rules.campaign.events import Dispatch
from rules.campaign.news import ashore, sea
from tests.campaign.turn.builders import BRITAIN, FRANCE, SPAIN, War, first, lost, ship
from tests.campaign.words.reading import EN, ES, check_fits, check_reads_well
from tests.campaign.words.specimens import specimen


def read(war, nation, t=EN.plain):
    return report(t, war.told(Dispatch, nation))


def victory(**spanish_orders):
    """Eight beat six at the base of a navy of sixteen."""
    war = War(Britain=8, Spain=16, France=1).attack(BRITAIN, SPAIN, first(8))
    war.order(SPAIN, defence={"ships": first(6)}, **spanish_orders).order(FRANCE, spies={SPAIN: Decimal("0.2")}).sail()
    hurt = [
        ShipReport(nation=BRITAIN, ship=2, hull=3100, crew=540, masts=1, medals=2),
        ShipReport(nation=SPAIN, ship=3, hull=1234, crew=321),
    ]
    losses = [*lost(SPAIN, 1), *lost(SPAIN, 2, fate="captured"), *lost(BRITAIN, 1, fate="captured")]
    return war.report(BRITAIN, BRITAIN, [*losses, *hurt])


def test_a_fleet_beaten_at_its_own_base_is_told_where_its_ships_went():
    war = victory()
    assert "make for the metropolis" in read(war, SPAIN)
    assert "make for the metropolis" not in read(war, BRITAIN)


def test_a_ship_reported_in_the_red_without_a_figure_is_not_called_unharmed():
    war = War(Britain=2, Spain=2).attack(BRITAIN, SPAIN, [1, 2]).defend(SPAIN).sail()
    text = read(war.report(BRITAIN, None, [ShipReport(nation=SPAIN, ship=2, red=True)]), SPAIN)
    assert "Spain 2 (74): hit" in text
    assert "Ours unharmed: Spain 1 (74)\n" in text


@pytest.mark.parametrize(
    ("amount", "english", "spanish"),
    [("0.200", "0.2", "0,2"), ("100.000", "100", "100"), ("-1234.044", "−1,234.044", "−1.234,044"), ("0", "0", "0")],
)
def test_points_are_written_as_each_language_writes_them(amount, english, spanish):
    assert (points(EN, Decimal(amount)), points(ES, Decimal(amount))) == (english, spanish)


def test_experience_is_never_rounded_up_to_the_next_quality():
    assert number(EN, Fraction(1999, 1000), 2) == "1.99"


def test_a_remembered_phrase_does_not_let_the_same_characters_through_unescaped():
    t = EN
    assert t("sheet-player", player=Markup("**x**")) == "sailed by **x**"
    assert t("sheet-player", player="**x**") == r"sailed by \*\*x\*\*"
    assert (t.name(Markup("*")), t.name("*")) == ("*", r"\*")


def test_the_ledger_accounts_for_every_point():
    assert read(victory(), BRITAIN).split("\n\n")[-1].splitlines() == [
        "💰 Treasury: 10 → 25",
        "- +12 victory over Spain",
        "- +1 plunder from Spain",
        "- +2 income, ranked no. 2 in ships",
        "- Merchant capacity 100% · 1 base",
    ]


def test_income_cut_by_a_blockade_says_what_it_would_have_been():
    assert "- +0,9 ingreso fijo, por el puesto 1 en buques (1 antes de la capacidad mercante)" in read(
        victory(), SPAIN, ES.plain
    )


def test_a_battle_gives_ones_own_damage_exactly_and_the_enemys_by_name():
    text = read(victory(), BRITAIN)
    assert "🏆 Victory off the Spanish base\n- Our 8 ships met 6 of the Spanish navy. We had the wind." in text
    assert "- We captured: Spain 2 (74)\n- We sank: Spain 1 (74)\n- We damaged: Spain 3 (74)" in text
    assert "- We lost Britain 1 (74), captured, and 600 men" in text
    assert "- Britain 2 (74): hull 3,100/4,000, −1 mast, −60 men, 2 medals, now veteran" in text
    assert "1,234" not in text
    assert "💥 Defeat off our base" in read(victory(), SPAIN)


def test_a_spy_report_has_all_that_the_rulebook_lists_and_each_ship_once():
    works = [Build(name="Rayo", code="16e/1"), Clean(ship=16, copper=True)]
    spied = read(victory(works=works), FRANCE).partition("Spy report: Spain")[2].split("\n\n")[0]

    def spanish(*numbers):
        return ", ".join(f"Spain {number} (74)" for number in numbers)

    assert spied.splitlines()[1:] == [
        "- 16 ships · Treasury 9.85 · Merchant capacity 90% · 1 base",  # 10, less 0.85 and 0.2, and 1 at 90%
        "- Attack fleet: none",
        f"- Defence fleet, 6 ships. {spanish(4, 5, 6)}. Captured: {spanish(2)}. "
        f"Damaged: {spanish(3)}. Sunk: {spanish(1)}",
        f"- In no fleet. {spanish(*range(7, 16))}. Being built: Rayo (16). Under repair: {spanish(16)}",
        "- Prizes taken: Britain 1 (74)",
    ]


def test_both_sides_hear_of_spies_who_are_caught():
    war = victory(counterspy=Decimal("0.2"))
    assert "We caught spies sent by France." in read(war, SPAIN)
    assert "Our spies in Spain were caught, and sent no report." in read(war, FRANCE)


def test_a_ships_works_share_a_line_with_their_longest_slot_and_whole_cost():
    war = War(Spain=[ship(hull=3000)], France=1)
    war.order(SPAIN, works=[Repair(ship=1, hull=True, enlist=25), Clean(ship=1, copper=True)]).sail()
    assert "- Spain 1: hull, +25 men, coppering · serious repair · 0.8 pts" in read(war, SPAIN)


@pytest.mark.parametrize(
    ("counts", "english", "spanish"),
    [
        (
            (7, 1, 1),
            "about 7 of the line (1 three-decker) and 1 smaller vessel",
            "unos 7 navíos (1 de tres puentes) y 1 buque menor",
        ),
        ((1, 0, 2), "about 1 of the line and 2 smaller vessels", "al parecer 1 navío y 2 buques menores"),
        ((0, 0, 0), "sails too far off to count", "velas lejanas, imposibles de contar,"),
    ],
)
def test_a_sighting_agrees_in_number(counts, english, spanish):
    facts = dict(zip(("of_the_line", "three_deckers", "auxiliaries"), counts, strict=True))
    sighting = specimen(sea.ScoutReported, enemy=FRANCE, heading="away", **facts)
    assert f": {english} under French colours, keeping away" in report(EN, [sighting])
    assert f": {spanish} con bandera francesa, alejándose" in report(ES, [sighting])


def test_sightings_of_one_enemy_in_two_places_are_kept_apart():
    text = report(EN, [specimen(sea.ScoutReported, nation=SPAIN, base=base) for base in (SPAIN, FRANCE, SPAIN)])
    assert [line for line in text.splitlines() if "🔭" in line] == [
        "**🔭 Sightings off our base**",
        "**🔭 Sightings off the French base**",
    ]


def test_what_needs_buttons_is_left_for_a_message_of_its_own():
    war = War(Britain=4, Spain=4).attack(BRITAIN, SPAIN, first(4)).defend(SPAIN).close()
    assert report(EN, [war.one(sea.CouncilCalled, SPAIN)]) == ""


def test_one_nations_report_never_takes_in_anothers_news():
    with pytest.raises(ValueError, match="one nation"):
        report(EN, [specimen(ashore.TroopsRecruited, nation=name) for name in (SPAIN, FRANCE)])


def test_the_report_of_a_huge_war_is_paged_with_nothing_lost():
    war = War(Britain=120, Spain=120).defend(SPAIN)
    war.attack(BRITAIN, SPAIN, first(120), spies={SPAIN: Decimal(1)}).sail().report(BRITAIN, BRITAIN, lost(SPAIN, 1))
    text = read(war, BRITAIN, ES)
    check_reads_well(text)
    assert len(check_fits(text)) > 2


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (commands.EditShip(SPAIN, 1, {"coppered": True}, "Why"), "Spain 1 (74): forro de cobre no → sí"),
        (commands.RemoveShip(SPAIN, 1, "Why"), "Baja de buque, Spain 1"),
        (commands.AddShip(SPAIN, "Rayo", "74e/1", "Why"), "Alta de buque, Rayo"),
        (commands.EditTroops(SPAIN, "garrison", "Why", men=1500), "Tropa en la guarnición: hombres 0 → 1.500"),
        (commands.Transfer(SPAIN, FRANCE, "Why", points=Decimal("0.5")), "Traspaso con Francia: tesoro 10 → 9,5"),
    ],
)
def test_a_nation_is_told_what_the_game_master_changed_and_why(edit, told):
    assert f"- {told}. Motivo: «Why»" in read(War(Spain=1, France=1).do(edit), SPAIN, ES)
