"""The lobby: opening a campaign, joining it, choosing a fleet and leaving."""

from rules.campaign.ships.catalogue_sheet import BUNDLED
from tests.campaign.play.club import Person, begin, fleet_list, found, typed_in
from tests.simulator import buttons, said


async def test_a_campaign_that_cannot_be_opened_says_why_and_leaves_nothing(sim):
    master = Person(sim, sim.member("Marta"))
    faulty = BUNDLED.read_bytes().replace(b"74e/1", b"", 1)
    assert "as a schedule" in said(await master.slash("campaign new", schedule="now and then"))
    assert "Did you mean France" in said(await master.slash("campaign new", nations="Spain, Frnace"))
    assert "at least two nations" in said(await master.slash("campaign new", nations="Spain"))
    assert "Row " in said(await master.slash("campaign new", ships=("ships.csv", faulty)))
    assert "server's channel" in said(await master.user.slash("campaign new"))
    assert "no campaign here" in said(await master.slash("campaign status"))
    assert (sim.query("SELECT * FROM games"), sim.public()) == ([], [])


async def test_an_uploaded_catalogue_and_the_settings_are_the_campaigns_own(sim):
    rows = [row for row in BUNDLED.read_text(encoding="utf-8").splitlines() if row.startswith(("nation", "Sp", "Sw"))]
    ships = "\n".join(rows).replace("Sweden", "Gondor").encode()
    war = await found(sim, ships=("ships.csv", ships), name="@everyone **war**", income=0.5, garrison=300, wear="off")
    assert "Gondor" in " ".join(buttons(war.lobby))
    assert "@everyone" not in war.lobby.content
    assert "already has a campaign" in said(await war.master.slash("campaign new"))
    assert "Nobody has joined" in said(await war.master.tap("Start", war.lobby))
    ana = war.person("Ana")
    await war.join(ana, "Gondor")
    assert "Only the game master" in said(await ana.tap("Start", war.lobby))
    assert "at least two nations" in said(await war.master.slash("campaign start", computers=0))
    await war.master.tap("Start", war.lobby)
    state = await war.state()
    assert (str(state.settings.income), state.settings.wear) == ("0.500", "off")
    assert state.nations["Gondor"].army("garrison").men == 300
    offered = await ana.member.autocomplete(sim.channel, "shipyard", "nation", "gon")
    assert [choice["value"] for choice in offered] == ["Gondor"]
    assert "Gondor" in said(await war.person("Visitor").slash("shipyard", nation="gondor"))


async def test_a_fleet_is_edited_in_a_form_that_keeps_a_list_it_turned_down(sim):
    war = await found(sim)
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    await ana.dm("hello")  # brings the offer again, and only the first loses its buttons at the start
    proposed = typed_in(await ana.tap("Edit"))
    too_dear = f"{proposed}\nbuy Uno: 112e/1\nbuy Dos: 112e/1"
    assert "more than your 100" in said(await ana.fill(await ana.tap("Edit"), too_dear, in_dm=True))
    assert sim.query("SELECT * FROM ships") == []
    assert typed_in(await ana.tap("Edit")) == too_dear
    await ana.fill(await ana.tap("Edit"), fleet_list("Spain"), in_dm=True)
    assert sim.query("SELECT name FROM ships WHERE code = '112e/1'") == [("Santa Ana",)]
    await war.master.slash("campaign start", computers=2)
    assert sorted((await war.state()).nations) == ["Britain", "France", "Spain"]
    assert "moved on" in said(await ana.tap("Use this fleet"))


async def test_a_second_captain_needs_approval_and_is_then_told_of_changes(sim):
    war = await begin(sim, "Spain", "Britain")
    mate = war.person("Mate", locale="es-ES")
    await war.join(mate, "Spain")
    await war.join(mate, "Spain")
    (request,) = [message for message in war.public if "Approve" in buttons(message)]
    saved = war.saved()
    assert "no tienes mando" in said(await mate.slash("fleet"))
    assert "solo lo decide" in said(await mate.tap("Approve", request))
    assert "Only the first captain" in said(await war.Britain.tap("Approve", request))
    assert "already a captain of Britain" in said(await war.join(war.Britain, "Spain"))
    assert (war.saved(), mate.news()) == (saved, [])

    await war.Spain.tap("Approve", request)
    assert mate.news()[-1].content.startswith("turno 1")
    await war.Spain.dm("defend: rest\nspy Britain 0.2")
    (told,) = mate.news()
    assert f"<@{war.Spain.id}> ha cambiado nuestras órdenes" in told.content
    assert "0,2" in told.content
    await mate.dm("contraespionaje 0,3")
    (told,) = war.Spain.news()
    assert ("0.3" in told.content, "0.2" in told.content) == (True, False)
    assert war.Britain.news() == []


async def test_a_removed_captain_loses_access_at_once_and_the_computer_takes_over(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("defend: rest\nready")
    await war.Britain.dm("defend: rest")
    question = (await war.master.slash("campaign nation", nation="Inglaterra")).response
    await war.master.tap("Give it to the computer", question)
    assert war.wait[0] == 2 or war.wait[1] == "council"
    assert ["relieved you" in message.content for message in war.Britain.news()] == [True]
    for reply in (
        said(await war.Britain.tap("Ready")),
        said(await war.Britain.tap("My fleet")),
        said(await war.Britain.slash("inbox")),
        await war.Britain.dm("spy Spain 0.2"),
    ):
        assert "aren't a captain" in reply
    assert "asked in the channel" in said(await war.join(war.Britain, "Britain"))


async def test_leaving_before_the_start_frees_the_nation_and_forgets_its_fleet(sim):
    war = await found(sim, nations="Spain, Britain")
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    assert "a fleet ready to sail" in await ana.dm("hello")
    assert sim.query("SELECT * FROM ships") == []
    await ana.dm("ready")
    assert sim.query("SELECT count(*) > 10 FROM ships") == [(1,)]
    await ana.tap("Leave", (await ana.slash("campaign leave")).response)
    assert sim.query("SELECT * FROM ships") == []
    assert "Spain: free" in war.lobby.content

    await war.join(war.master, "Britain")
    assert "sees no other nation's secrets" in war.public[-1].content
    assert "who sees no secrets" in war.lobby.content
    await war.master.tap("End the campaign", (await war.master.slash("campaign end")).response)
    assert "called off" in war.public[-1].content
    assert "you are its game master" in said(await ana.slash("campaign new"))
