"""Every intervention is logged."""

from rules.campaign.interventions import Act
from tests.campaign.play.club import begin
from tests.gm.game_master import confirm, gm, logged
from tests.simulator import buttons


async def off_the_british_base(war):
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama")
    for _ in range(2):
        await war.master.tap("Close now", (await war.master.slash("campaign close")).response)


async def test_every_kind_of_intervention_is_logged_and_reads_in_both_languages(sim):
    war = await begin(sim, "Spain", "Britain", "France", battles="reported")
    master, why = war.master, {"nation": "France", "reason": "Because"}
    await master.slash("campaign pause")
    await master.slash("campaign resume")
    await master.slash("campaign extend", time="2h")
    await gm(war, "settings", battle_time="3 days")
    await gm(war, "ship", **why, ship="Achille", crew=400)
    await gm(war, "add-ship", **why, code="74f/1", name="Héros")
    await gm(war, "remove-ship", **why, ship="Héros")
    await gm(war, "troops", **why, place="garrison", men=100)
    await gm(war, "treasury", **why, points="+1")
    await gm(war, "transfer", **why, to="Spain", points="1")

    await off_the_british_base(war)
    await master.tap("Let the bot fight it")
    await confirm(war, "rollback", "Go back, without the orders", turn=1, reason="It was played after all")
    await off_the_british_base(war)
    proof = await master.slash("battle report", file=("report.txt", b"winner Britain\nMonarca: sunk"))
    await master.tap("Enter this report", proof.response)
    await confirm(war, "rollback", "Go back, without the orders", turn=1, reason="The wrong ship")
    await off_the_british_base(war)
    await war.Spain.dm("winner Spain\nBellona: sunk")
    await war.Spain.tap("Enter this report")
    await master.tap("Confirm")

    await confirm(war, "remove-captain", "Remove", nation="France")
    heir = war.person("Heredera", locale="es-ES")
    await gm(war, "appoint", member=heir.member)
    await heir.tap("Terminar la campaña", (await heir.slash("campaign end")).response)
    assert set(logged(war)) == set(Act)
    assert logged(war).count("report") == 1

    for reader, older, words in (
        (master, "Older ▶", "between Spain and Britain"),
        (heir, "Anteriores ▶", "ha pausado"),
    ):
        page = (await reader.slash("gm log")).response
        pages = [page.content]
        while older in buttons(page):
            await reader.tap(older, page)
            pages.append(page.content)
        assert "\n".join(pages).count("-# ") == len(logged(war))
        assert words in "\n".join(pages)
