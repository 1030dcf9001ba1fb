"""Twenty nations with the longest names. The simulator holds each message to Discord's limits."""

import csv
import io
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from presentation.campaign.prompts import lobby
from presentation.text import Text, escape
from rules.calendar import read_schedule
from rules.campaign import Campaign, public_view
from rules.campaign.ships.catalogue_sheet import BUNDLED, MAX_LABEL, MAX_NATIONS
from rules.campaign.ships.purchase import MAX_NAME
from rules.languages import LANGUAGES
from services.campaign.membership import MOST_CAPTAINS
from tests.campaign.play.club import Person, found, text_of
from tests.simulator import buttons, menus, replies, simulate

NATIONS = [letter + "_" * (MAX_LABEL - 2) + letter for letter in "ABCDEFGHIJKLMNOPQRST"]


def catalogue():
    """Every nation has a Spanish 74 and a frigate."""
    designs = [
        row for row in csv.DictReader(io.StringIO(BUNDLED.read_text("utf-8"))) if row["code"] in ("74e/1", "34e/1")
    ]
    sheet = csv.DictWriter(text := io.StringIO(), designs[0])
    sheet.writeheader()
    for number, nation in enumerate(NATIONS):
        for design in designs:
            code = f"{design['guns']}/{number}"
            sheet.writerow(design | {"nation": nation, "code": code, "names": code[:2].rjust(MAX_NAME, "W")})
    return text.getvalue().encode()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_largest_campaign_is_played_within_discords_limits(tmp_path, language):
    async with simulate(tmp_path / "club.db") as sim:
        locale = "hi"  # any that has no folder, so that private replies follow the server
        marta = sim.member("Marta", locale=locale, admin=True)
        await marta.slash(sim.channel, "settings", language=language)
        war = await found(sim, master=marta, name="_" * 60, ships=("ships.csv", catalogue()), turns=1)
        ana = Person(sim, sim.member("Ana", locale=locale))
        await war.join(ana, NATIONS[0])
        assert [len(buttons(message)) for message in war.public] == [MAX_NATIONS + len(["Start", "Officer", "Leave"])]
        await war.master.slash("campaign start")
        page = replies(await ana.slash("orders", menus=True))[-1]
        page = (await ana.pick(page, menus(page)[0], Text(language).plain("menu-attack"))).response
        assert len(menus(page)[0].options) == MAX_NATIONS - 1
        page = await ana.go_through(page, NATIONS[1], "(74)")
        assert (await war.state()).nations[NATIONS[0]].orders.target == NATIONS[1]
        overview = text_of(replies(await war.master.slash("gm status")))
        assert all(escape(nation) in overview for nation in NATIONS)
        await war.finish_turn()
        assert war.wait[1] == "ended"
        assert len(war.public[-1].attachments) == 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("filler", "w_")
def test_the_lobby_stays_one_message_however_many_have_joined(language, filler):
    nations = [nation.replace("_", filler) for nation in NATIONS]
    view = public_view(Campaign()).model_copy(update={"nations": nations})
    schedule = read_schedule("every 48h", ZoneInfo("America/Argentina/Buenos_Aires"))
    for joined in (0, 20, 30, 40, MAX_NATIONS * MOST_CAPTAINS):
        captains = {10**18 + number: nations[number % MAX_NATIONS] for number in range(joined)}
        roster = lobby.Roster(10**9, "_" * 60, 10**18, True, captains, nations, officers={})
        (page,) = lobby.lobby(Text(language), roster, view, schedule, nations).pages()
        assert filler == "_" or all(nation in page.text for nation in nations)
        with_officers = replace(roster, officers={user + 10**6: nation for user, nation in captains.items()})
        assert len(lobby.lobby(Text(language), with_officers, view, schedule, nations).pages()) == 1
