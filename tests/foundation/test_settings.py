from tests.foundation.toy import start
from tests.simulator import said


async def test_an_admin_sets_language_and_zone_and_anyone_reads_them(sim):
    ana, ben = sim.member("Ana", admin=True), sim.member("Ben", locale="fr")
    assert "Manage Server" in said(await ben.slash(sim.channel, "settings", language="es"))
    await ana.slash(sim.channel, "settings", language="es", timezone="madrid")
    assert "**Europe/Madrid**, donde son las 01:00" in said(await ben.slash(sim.channel, "settings"))


async def test_a_misspelt_zone_is_refused_with_the_likely_one(sim):
    ana = sim.member("Ana", admin=True)
    assert "Europe/Lisbon" in said(await ana.slash(sim.channel, "settings", timezone="Europe/Lisbom"))
    assert sim.query("SELECT * FROM servers") == []
    offered = await ana.autocomplete(sim.channel, "settings", "timezone", "buenos aires")
    assert "America/Argentina/Buenos_Aires" in [choice["value"] for choice in offered]


async def test_forgetting_a_server_deletes_its_games_and_no_other_servers(sim):
    ana = sim.member("Ana", admin=True)
    elsewhere = sim.env.create_guild("Elsewhere")
    await sim.member("Ben", admin=True, server=elsewhere).slash(
        elsewhere.create_text_channel("a"), "settings", language="es"
    )
    before = sim.saved()
    await start(sim, ana)
    await ana.slash(sim.channel, "settings", language="es")
    await ana.click((await ana.slash(sim.channel, "forget")).response, label="Delete everything")
    assert sim.saved() | {"sqlite_sequence": []} == before
    assert "no longer here" in said(await ana.click(sim.public()[0], label="roll"))


async def test_an_offset_is_ahead_of_greenwich_and_comes_with_a_word_on_summer_time(sim):
    reply = said(await sim.member("Ana", admin=True).slash(sim.channel, "settings", timezone="GMT+2"))
    assert "**UTC+2**, where it's 02:00" in reply
    assert "summer time" in reply
