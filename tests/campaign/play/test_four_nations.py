"""One war from start to peace: Spain besieges Britain while France tries the Netherlands.

Every figure is worked out from the rulebook, in the comment beside it. The captains report the battles at sea; the dice
ashore are those of the simulator's seed, and `rolled` shows them. Strength is men × morale × quality.
"""

import re
from decimal import Decimal
from fractions import Fraction

import pytest

from rules.dice import Dice
from tests.campaign.play.club import begin

FLEETS = {
    # 100 − 3 × 5.64 − 2 × 6.33 = 70.42
    "Spain": "Montañés, Monarca, Bahama: 74e/1\nSan Justo, Glorioso: 74e/2",
    # 100 − 3 × 6.06 − 3 × 6.46 = 62.44
    "Britain": "Bellona, Defence, Goliath: 74i/1\nMars, Ajax, Revenge: 74i/2",
    # 100 − 3 × 6.33 − 2 × 6.47 = 68.07
    "France": "Redoutable, Fougueux, Achille: 74f/1\nHéros, Scipion: 74f/2",
    # 100 − 3 × 6.43 − 2 × 4.94 = 70.83
    "Netherlands": "Vrijheid, Jupiter, Brutus: 74h/1\nHercules, Wassenaar: 64h/1",
}


async def test_four_nations_blockade_relieve_sally_and_conquer_by_the_rulebooks_arithmetic(sim):
    war = await begin(sim, *FLEETS, fleets=FLEETS, battles="reported", garrison=500, wear="off", turns=4)
    await two_bases_are_blockaded(war)
    await the_british_relief_fails_and_the_french_land(war)
    await the_dutch_relief_gets_in_and_the_british_walls_hold(war)
    await the_dutch_sally_and_the_british_base_falls(war)


async def two_bases_are_blockaded(war):
    await send(war.Spain, "attack Britain: Montañés, Monarca, Bahama", "defend: rest", "recruit 700")
    await send(war.Britain, "defend: Bellona, Defence")
    await send(war.France, "attack Netherlands: Redoutable, Fougueux, Achille", "defend: rest", "recruit 400")
    await send(war.Netherlands, "defend: Hercules, Wassenaar")
    await war.Britain.tap("Stay in port")
    await close_the_councils(war)
    await agree(war.France, war.Netherlands, "winner France", "Wassenaar: captured", "Redoutable: medals 1")

    spain, britain, france, netherlands = await nations(war, turn=2)
    assert (spain.blockade.base, france.blockade.base) == ("Britain", "Netherlands")
    # Staying in costs 20 and locks the ships in; a lost battle costs 10, and the survivor goes to the metropolis.
    assert (britain.capacity, in_port(britain)) == (80, ["Bellona", "Defence"])
    assert (netherlands.capacity, in_port(netherlands)) == (90, [])
    # Blockaders gain 0.1 and the blockaded lose it; a normal crew's medal is worth ½.
    assert ship(spain, "Bahama").experience == Fraction("1.1")
    assert ship(britain, "Bellona").experience == Fraction("0.9")
    assert ship(france, "Redoutable").experience == Fraction("1.6")
    assert ship(france, "Wassenaar").crew == 0

    # Britain and France have 6 ships, Spain 5 and the Netherlands 4: places 1, 1, 3 and 4. Each garrison draws 0.5.
    assert spain.treasury == Decimal("73.22")  # 70.42 − 0.7 recruits − 0.5 + 1 plunder + 3
    assert britain.treasury == Decimal("62.74")  # 62.44 − 0.5 + 1 × 80%
    assert france.treasury == Decimal("72.503")  # 68.07 − 0.4 recruits − 0.5 + 5 × 2/3 victory + 1 plunder + 1
    assert netherlands.treasury == Decimal("73.93")  # 70.83 − 0.5 + 4 × 90%


async def the_british_relief_fails_and_the_french_land(war):
    assert "`sortie`" in call_for_orders(war.Britain)
    assert "`sortie`" not in call_for_orders(war.Netherlands)  # it has no ship in port
    await send(war.Spain, "attack Britain: Montañés, Monarca, Bahama", "defend: rest")
    await send(war.Britain, "relieve: Goliath, Mars")
    await send(war.France, "attack Netherlands: Redoutable, Fougueux, Achille, Héros, Scipion", "embark (attack): 400")
    await send(war.Netherlands, "recruit 400")
    assert "we have no ship to oppose it" in war.Netherlands.dms[-1].content
    assert "Dutch fleet" not in war.France.dms[-1].content
    assert "only if the ships outside don't fight. A victory lifts the blockade" in war.Britain.dms[-1].content
    await war.Britain.dm("join: no")
    await close_the_councils(war)
    await agree(war.Britain, war.Spain, "winner Spain", "Mars: sunk", "Montañés: hull 3300, crew 650")

    spain, britain, france, netherlands = await nations(war, turn=3)
    # Fighting and losing leaves Britain's penalty as it was. Goliath never got in.
    assert (spain.blockade.base, britain.capacity, in_port(britain)) == ("Britain", 80, ["Bellona", "Defence"])
    assert ship(spain, "Bahama").experience == Fraction("1.2")
    assert ship(france, "Redoutable").experience == Fraction("1.6")  # invaders gain nothing
    # Soldiers gain 0.1 a turn after the one in which they were raised.
    assert army(spain, "metropolis") == army_of(700, morale=100, quality="1.1")
    assert army(france, "Netherlands") == army_of(400, morale=100, quality="1.1")
    # Blockaded alone, a garrison is paid. Besieged as well it is not: a tenth deserts, and morale falls by 10.
    assert army(britain, "garrison") == army_of(500, morale=100, quality="1.2")
    assert rolled(10, "2/Netherlands/garrison/morale") == 6  # 60 is not above 90
    assert army(netherlands, "garrison") == army_of(450, morale=90, quality="1.2")

    # France has 6 ships, Spain and Britain 5, the Netherlands 4: places 1, 2, 2 and 4.
    assert spain.treasury == Decimal("79.02")  # 73.22 − 1.2 wages + 6 × 2/3 victory + 1 plunder + 2
    assert britain.treasury == Decimal("63.84")  # 62.74 − 0.5 wages + 2 × 80%
    assert france.treasury == Decimal("73.603")  # 72.503 − 0.9 wages + 1 plunder + 1
    assert netherlands.treasury == Decimal("77.13")  # 73.93 − 0.4 recruits + 4 × 90%


async def the_dutch_relief_gets_in_and_the_british_walls_hold(war):
    await send(
        war.Spain,
        "attack Britain: Montañés, Monarca, Bahama, San Justo, Glorioso",
        "embark (attack): all",
        "assault Britain: 3 waves",
    )
    await send(war.Britain, "stay in", "land sailors (defence): 0")
    await send(war.France, "attack Netherlands: Redoutable, Fougueux, Achille, Héros, Scipion")
    assert all(order in call_for_orders(war.Netherlands) for order in ("`relieve: rest`", "`sally: all`"))
    await send(war.Netherlands, "relieve: rest", "embark Vrijheid: 400")
    await close_the_councils(war)
    await agree(
        war.Netherlands, war.France, "winner Netherlands", "Achille: captured", "Fougueux: sunk", "Vrijheid: crew 540"
    )

    spain, britain, france, netherlands = await nations(war, turn=4)
    assert (france.blockade, netherlands.capacity) == (None, 100)
    assert in_port(netherlands) == ["Brutus", "Hercules", "Jupiter", "Vrijheid"]
    # Vrijheid lost 60 of 600 men, so her troops lose a tenth too, and 360 recruits join the 450 in the garrison:
    # morale (450 × 90 + 360 × 100) ÷ 810 = 850/9, quality (450 × 1.2 + 360) ÷ 810 + 0.1 = 109/90.
    assert rolled(10, "3/Netherlands/garrison/morale") == 9  # 90 is not above 94.4
    assert army(netherlands, "garrison") == army_of(810, morale="850/9", quality="109/90")
    # The French are abandoned ashore, and unpaid.
    assert rolled(10, "3/France/Netherlands/morale") == 6
    assert army(france, "Netherlands") == army_of(360, morale=90, quality="1.2")

    # Spain's 700 × 1.1 = 770 against 500 × 1.2 = 600 allows one assault of three, needing 100 × 600 ÷ 770 = 77.
    assert rolled(100, "3/Britain/Spain/assault/0") == 46
    # Spain loses (50 + 154 − 46) ÷ 10 = 15.8% of 700 = 111 and 5 of morale. Britain's 50 − 154 + 46 is below nothing,
    # but its garrison is now cut off. Both gain 0.1 for the battle and 0.1 for the turn.
    assert (rolled(10, "3/Spain/Britain/morale"), rolled(10, "3/Britain/garrison/morale")) == (8, 6)
    assert army(spain, "Britain") == army_of(589, morale=95, quality="1.3")
    assert army(britain, "garrison") == army_of(450, morale=90, quality="1.4")
    assert "At the British base: 589 soldiers, quality 1.3, morale 95%" in await war.Spain.read("Full report")

    # France has 4 ships and the others 5: places 1, 1, 1 and 4.
    assert spain.treasury == Decimal("79.931")  # 79.02 − 1.089 wages + 1 plunder + 1
    assert britain.treasury == Decimal("64.64")  # 63.84 + 1 × 80%
    assert france.treasury == Decimal("77.103")  # 73.603 − 0.5 wages + 4
    assert netherlands.treasury == Decimal("82.32")  # 77.13 − 0.81 wages + 5 for the 5 ships beaten + 1


async def the_dutch_sally_and_the_british_base_falls(war):
    assert "`assault Britain: all`" in call_for_orders(war.Spain)
    await send(war.Spain, "attack Britain: Montañés, Monarca, Bahama, San Justo, Glorioso", "assault Britain: all")
    await send(war.Britain, "stay in", "land sailors (defence): 0")
    await send(war.France, "defend: rest")
    await send(war.Netherlands, "defend: rest", "sally: 2 waves")
    await close_the_councils(war)

    spain, britain, france, netherlands = await nations(war, turn=4, phase="ended")
    # Whoever defends in the open has ¾. The loser of each assault loses 5 of morale.
    assert [rolled(100, f"4/Netherlands/France/sally/{index}") for index in range(3)] == [2, 14, 46]
    # 1. 810 Dutch (926.5) on 360 French (291.6) need 31, and fail: they lose (50 + 62 − 2) ÷ 10 = 11%, 89 men.
    # 2. 360 French (388.8) on 721 Dutch (585.8) need 150, and fail: they lose (50 + 300 − 14) ÷ 10 = 33.6%, 121 men.
    # 3. 721 Dutch (781.0) on 239 French (182.8) need 23, and win. Each side loses 5%: 36 Dutch, and 12 French, doubled
    #    as they run for their camp.
    assert (rolled(10, "4/Netherlands/garrison/morale"), rolled(10, "4/France/Netherlands/morale")) == (2, 1)
    assert army(netherlands, "garrison") == army_of(685, morale="805/9", quality="127/90")
    # Of the 215 French left, 22 desert. Morale is 90 − 10 for two defeats − 5 for the Dutch in the field − 10 unpaid.
    assert army(france, "Netherlands") == army_of(193, morale=65, quality="1.4")

    # Spain's 589 × 95% × 1.3 = 727.4 against 450 × 90% × 1.4 = 567 needs 77. It loses (50 + 154 − 83) ÷ 10 = 12.1%, 71.
    assert rolled(100, "4/Britain/Spain/assault/0") == 83
    assert rolled(10, "4/Spain/metropolis/morale") < 10
    assert army(spain, "metropolis") == army_of(518, morale=95, quality="1.5")
    # The garrison and the ships in port are taken, and Britain's penalty outlasts the blockade.
    assert (spain.bases, spain.blockade, ship(spain, "Bellona").crew, ship(spain, "Defence").crew) == (2, None, 0, 0)
    assert (britain.bases, britain.capacity, in_port(britain)) == (1, 80, [])
    assert army(britain, "garrison") == army_of(500, morale=100, quality="1.1")  # the new base's

    # Spain has 7 ships, the Netherlands 5, France 4 and Britain 3. The new base's 2 points replace the plunder.
    assert spain.treasury == Decimal("81.913")  # 79.931 − 1.018 wages + 2 + 1
    assert netherlands.treasury == Decimal("83.635")  # 82.32 − 0.685 wages + 2
    assert france.treasury == Decimal("79.603")  # 77.103 − 0.5 wages + 3
    assert britain.treasury == Decimal("67.34")  # 64.64 − 0.5 wages + 4 × 80%

    for captain, fall in ((war.Spain, "We have conquered the British base"), (war.Britain, "Our base has fallen")):
        summary, peace = (message.content for message in captain.dms[-2:])
        gazette, report = await captain.read("Gazette"), await captain.read("Full report")
        assert "Fall of the British base" in gazette
        assert fall in summary.splitlines()[2]  # under the campaign's name and the title
        assert fall in report
        assert "Blockades" not in report
        assert "Victory goes to **Spain**" in peace


@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_every_order_that_the_call_suggests_for_a_siege_can_be_added_to_the_template(sim, locale):
    war = await begin(sim, "France", "Netherlands", fleets=FLEETS, garrison=500, wear="off", locale=locale)
    await send(war.France, "attack Netherlands: Redoutable, Fougueux, Achille", "land sailors (attack): 100")
    await send(war.Netherlands, "defend: Hercules, Wassenaar", "stay in")
    await close_the_councils(war)
    for captain, count in ((war.France, 1), (war.Netherlands, 3)):
        suggested = re.findall("`(.+?)`", captain.dms[-1].content)
        template = await captain.read("Proposal" if locale == "en-US" else "Propuesta")
        assert len(suggested) == count
        receipt = await captain.dm("\n".join([template, *suggested]))
        assert "❌" not in receipt, receipt
    state = await war.state()
    french, dutch = state.nations["France"].orders, state.nations["Netherlands"].orders
    assert french.invasions["Netherlands"].assault
    assert all((dutch.relief.rest, dutch.sortie, dutch.sally))


async def send(captain, *orders):
    receipt = await captain.dm("\n".join([*orders, "ready"]))
    assert "❌" not in receipt, receipt


def call_for_orders(captain):
    return captain.with_button("Send it as it is").content


async def close_the_councils(war):
    assert war.wait[1] == "council"
    await war.reach_the_deadline()


async def agree(reporter, enemy, *report):
    await reporter.dm("\n".join(report))
    await reporter.tap("Enter this report")
    await enemy.tap("Confirm")


async def nations(war, *, turn, phase="orders"):
    assert war.wait == (turn, phase)
    state = await war.state()
    return [state.nations[name] for name in FLEETS]


def rolled(die, key):
    return Dice("seed-1").roll(die, key)


def ship(nation, name):
    return next(ship for ship in nation.navy.ships.values() if ship.name == name)


def in_port(nation):
    return sorted(ship.name for ship in nation.ships(nation.port))


def army(nation, place):
    unit = nation.army(place).as_one
    return unit.men, unit.morale, unit.quality


def army_of(men, *, morale, quality):
    return men, Fraction(morale), Fraction(quality)
