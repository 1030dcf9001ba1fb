"""How much a turn gives a captain to read, and that the rest is a tap away."""

import pytest

from benchmarks.campaign_turns import campaign, play_turn
from benchmarks.campaign_words import read_turn
from tests.campaign.play.club import begin
from tests.simulator import buttons, said

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize("battles", ["auto", "played"])
async def test_a_battle_turn_of_eight_full_navies_is_at_most_four_messages_and_2500_characters(battles):
    async with campaign(0, battles=battles) as app:
        await play_turn(app)
        readings = await read_turn(app)
    assert {reading.language for reading in readings} >= {"en", "es"}
    assert all(2 <= reading.messages <= 4 and reading.characters <= 2500 for reading in readings), readings


async def test_of_two_councils_one_is_sent_and_its_ready_names_the_other(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    await war.Spain.dm("attack France: Montañés, Monarca, Bahama\ndefend: rest")
    await war.Britain.dm("attack Spain: rest")
    war.Spain.news()
    await war.reach_the_deadline()
    (council,) = war.Spain.news()
    assert "Council of war off our base" in council.content
    assert "another council, off the French base" in council.content
    assert "Attack fleet for the French base" in await war.Spain.read("Dispatches")

    await war.Spain.tap("Ready")
    shown = war.Spain.with_button("Not ready").content
    assert "other council, off the French base, still needs its Ready" in shown
    assert "You're ready" not in shown
    await war.Spain.tap("Other council")
    await war.Spain.tap("Ready")
    shown = war.Spain.with_button("Not ready")
    assert shown.id == council.id
    assert all(words in shown.content for words in ("war off the French base", "our base, is answered", "You're ready"))


async def test_a_conquest_leads_the_news_and_the_status_counts_it_only_once_the_gazette_has_told(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nland sailors (attack): all\nassault Britain: all")
    await war.Britain.dm("defend: none\nrecruit 100")
    await war.reach_the_deadline()
    assert "Bases" not in said(await war.France.slash("campaign status"))
    await war.finish_turn()
    assert "We have conquered the British base" in war.Spain.dms[-1].content.splitlines()[2]
    assert "Now ashore" not in war.Spain.dms[-1].content  # they have come home
    assert "Elsewhere, Spain took the British base." in war.France.dms[-1].content
    status = said(await war.person("Visitor").slash("campaign status"))
    assert status.splitlines()[-2:] == ["- 🇪🇸 Spain: 1 won, 0 lost", "- 🇬🇧 Britain: 0 won, 1 lost"]


async def test_the_fleet_is_a_picture_with_its_words_a_tap_away_and_a_list_where_uploads_fail(sim):
    war = await begin(sim, "Spain", "Britain")
    shown = (await war.Spain.slash("fleet")).response
    assert ([file.filename for file in shown.attachments], "Montañés" in shown.content) == (["navy-1.png"], False)
    assert "Montañés" in await war.Spain.read("Every detail", shown)

    sim.env.inject_error("POST", f"/channels/{war.Spain.user.dm_channel.id}/messages", status=403, code=400001)
    listed = await war.Spain.dm("fleet")
    assert all(name in listed for name in ("Montañés", "Monarca", "Bahama", "Santa Ana", "Diana"))
    assert (war.Spain.dms[-1].attachments, list(buttons(war.Spain.dms[-1]))) == ([], ["Every detail"])
