"""Ships, troops and treasuries changed by hand."""

from decimal import Decimal
from fractions import Fraction

from rules.campaign.ships import Guns
from tests.campaign.play.club import begin, text_of
from tests.foundation.toy import within
from tests.gm.game_master import gm, logged, nation, refused, suggested

SPAIN = {"nation": "Spain", "reason": "Agreed on Sunday"}


async def test_a_ships_edit_is_told_to_its_captains_and_nobody_else(sim):
    war = await begin(sim, "Spain", "Britain")
    public = text_of(war.public)
    reply = await gm(war, "ship", **SPAIN, ship="montanes", hull=900, experience="2,5", coppered=True, name="El  Rayo")
    ship = (await nation(war, "Spain")).navy.ships[1]
    assert (ship.name, ship.hull, ship.experience, ship.coppered) == ("El Rayo", 900, Fraction(5, 2), True)
    assert "→ 900" in reply
    told = text_of(war.Spain.news())
    assert all(words in told for words in ("→ 900", "Agreed on Sunday"))
    assert (war.Britain.news(), text_of(war.public)) == ([], public)
    assert "Agreed on Sunday" in await gm(war, "log")


async def test_guns_taken_off_a_deck_leave_ports_to_refill(sim):
    war = await begin(sim, "Spain", "Britain")
    before = (await nation(war, "Spain")).navy.ships[1]
    main = before.batteries[0]
    offered = await suggested(war.master, "ship", "guns", nation="Spain", ship="#1")
    assert f"first deck: {main.count}×{main.calibre}" in offered
    await gm(war, "ship", **SPAIN, ship="#1", guns=f"first deck: {main.count - 2}×{main.calibre}, toldilla 4x18c")
    after = (await nation(war, "Spain")).navy.ships[1]
    assert (after.guns_lost, after.firepower) == (2, before.firepower - 2 * main.calibre + 4 * 18)


async def test_an_edit_that_spoils_saved_orders_shows_them_to_the_captain(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama")
    await gm(war, "ship", **SPAIN, ship="Bahama", masts_lost=1)
    assert "can't be carried out" in text_of(war.Spain.news())


async def test_ships_come_and_go_by_what_autocomplete_offers_or_by_its_labels(sim):
    war = await begin(sim, "Spain", "Britain")
    label, code = next(iter((await suggested(war.master, "add-ship", "code", "74", nation="Spain")).items()))
    await gm(war, "add-ship", **SPAIN, code=code, name="Rayo")
    await gm(war, "add-ship", **SPAIN, code=label, name="Trueno")
    assert await suggested(war.master, "remove-ship", "ship", "dia", nation="España") == {"#5 Diana (34)": "#5"}
    await gm(war, "remove-ship", **SPAIN, ship="#5 Diana (34)")
    lists = await suggested(war.master, "transfer", "ships", "#6 Rayo (74), tru", nation="Spain")
    assert lists == {"#6 Rayo (74), #7 Trueno (74)": "#6, #7"}
    await gm(war, "transfer", **SPAIN, to="Inglaterra", ships="#6, #7")
    names = sim.query("SELECT nation, name FROM ships WHERE id > 3 ORDER BY nation, id")
    assert names == [("Britain", "Rayo"), ("Britain", "Trueno"), ("Spain", "Santa Ana")]
    assert logged(war)[-4:] == ["add-ship", "add-ship", "remove-ship", "transfer"]


async def test_points_are_added_taken_or_set_and_the_ledger_accounts_for_them(sim):
    war = await begin(sim, "Spain", "Britain")
    for typed, total in (("10", "10"), ("+2,5", "12.5"), ("-.125", "12.375"), ("0", "0")):
        await gm(war, "treasury", **SPAIN, points=typed)
        assert (await nation(war, "Spain")).treasury == Decimal(total)
    await gm(war, "treasury", **SPAIN, capacity_lost=30, reserve_bases=1)
    spain = await nation(war, "Spain")
    assert (spain.capacity, spain.bases, len(spain.ledger)) == (70, 2, 4)


async def test_troops_are_set_in_a_place_and_men_guns_and_points_change_hands(sim):
    war = await begin(sim, "Spain", "Britain")
    assert "At the British base" in await suggested(war.master, "troops", "place", nation="Spain")
    await gm(war, "troops", **SPAIN, place="At the British base", men=300, quality="1,2", morale=80)
    await gm(war, "troops", **SPAIN, place="metrópoli", men=1000)
    await gm(war, "treasury", **SPAIN, points="5")

    async def stock(tx):
        stores = '{"men": 60, "experience": "1", "guns": [{"count": 6, "calibre": 24}]}'
        await tx.sql.run("UPDATE nations SET detail = json_set(detail, '$.navy.stores', json(?))", stores)

    await within(sim, stock)
    await gm(war, "transfer", **SPAIN, to="Britain", soldiers=400, sailors=50, guns="4x24", points="1.5")
    spain, britain = await nation(war, "Spain"), await nation(war, "Britain")
    invaders = spain.army("Britain").soldiers
    assert (invaders.men, invaders.quality, invaders.morale) == (300, Fraction(6, 5), 80)
    assert (spain.army("metropolis").men, spain.navy.stores.men, spain.treasury) == (600, 10, Decimal("3.5"))
    assert (britain.army("metropolis").men, britain.navy.stores.guns) == (400, (Guns(count=10, calibre=24),))
    assert "Transfer with Spain" in text_of(war.Britain.news())


async def test_a_slip_is_named_and_changes_nothing(sim):
    war = await begin(sim, "Spain", "Britain")
    for command, options, words in (
        ("ship", {"ship": "Diana"}, "Add what should change"),
        ("ship", {"ship": "Diuna", "hull": 1}, "Spain has no ship “Diuna”. Did you mean Diana?"),
        ("ship", {"ship": "Victory", "hull": 1}, "Spain has no ship “Victory”"),
        ("ship", {"ship": "Diana", "hull": 99_999}, "“hull” goes from 0 to"),
        ("ship", {"ship": "Diana", "experience": "1e999999999"}, "should be a number"),
        ("ship", {"ship": "Diana", "experience": "1"}, "change nothing"),
        ("ship", {"ship": "Diana", "name": "bahama"}, "Spain already has a ship called"),
        ("ship", {"ship": "Diana", "guns": "26x12"}, "Give the deck"),
        ("ship", {"ship": "Diana", "guns": "first deck: 26x13"}, "no 13-pounders"),
        ("ship", {"ship": "Diana", "hull": 1, "reason": "\u3000"}, "Give a reason"),
        ("add-ship", {"code": "74i/1", "name": "Rayo"}, "74i/1"),
        ("troops", {"place": "Atlantis", "men": 1}, "can't be at “Atlantis”"),
        ("troops", {"place": "afloat", "men": 1}, "Spain has no soldiers there"),
        ("treasury", {"points": "-999"}, "can't go below 0"),
        ("treasury", {"points": "NaN"}, "should be points"),
        ("treasury", {"points": "1", "nation": "France"}, "Britain and Spain"),
        ("transfer", {"to": "Spain", "points": "1"}, "two different nations"),
        ("transfer", {"to": "Britain", "ships": "Diana", "soldiers": 5}, "“soldiers” goes from 0 to 0"),
        ("transfer", {"to": "Britain", "guns": "lots"}, "as guns"),
    ):
        assert words in await refused(war, command, **SPAIN | options)
