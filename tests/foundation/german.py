"""Run by `test_languages.py` in a copy of the project that has a folder `locales/de`."""

import asyncio
from pathlib import Path

from typer.testing import CliRunner

import bot
from cli.main import command_line
from presentation.campaign.names import number
from presentation.text import Text
from rules.languages import LANGUAGES
from tests.campaign.play.club import fleet_list
from tests.championship.club import enter_result, filled_in, found, run, stamp
from tests.simulator import said, simulate


async def play():
    async with simulate(Path("club.db")) as sim:
        uwe, ana = sim.member("Uwe", locale="de", admin=True), sim.member("Ana", locale="es-ES")
        assert "Öffentliche Nachrichten: **Deutsch**" in said(await uwe.slash(sim.channel, "settings", language="de"))
        await ana.slash(sim.channel, "language", language="de")
        assert "Öffentliche Nachrichten" in said(await ana.slash(sim.channel, "settings"))
        described = await sim.bot.tree.get_command("championship").get_translated_payload(
            sim.bot.tree, sim.bot.tree.translator
        )
        calendar = next(option for option in described["options"] if option["name"] == "calendar")
        assert calendar["description_localizations"]["de"] == "Kalender und Reglement"

        await found(sim, uwe, "Monza, 1/2, Brett\nSpa, Samstag 14. März, Brett")
        programme = await run(sim, uwe, "calendar")
        assert stamp("02-01 18:00") in programme
        assert stamp("03-14 18:00") in programme
        assert "Spa, 14 März 2026" in filled_in(await uwe.slash(sim.channel, "championship edit"))["calendar"]
        for driver in (uwe, ana):
            await run(sim, driver, "join")
        await enter_result(sim, uwe, "Monza", "Uwe\nAna Ausfall")
        exported = sim.picture((await uwe.slash(sim.channel, "championship export")).response).decode()
        assert "2;Ana;;DNF;" in exported


if __name__ == "__main__":
    asyncio.run(play())
    assert bot.Config(language="de").language == "de"
    assert (number(Text("de"), 1500), Text("de").listed(["a", "b"])) == ("1.500", "a und b")
    Path("results.csv").write_text("Fahrer;Monza\nUwe;1\nAna;Ausfall", encoding="utf-8")
    checked = CliRunner().invoke(command_line(bot.create_bot), ["check", "results", "results.csv", "--language", "de"])
    assert checked.stdout.split() == ["1", "Uwe", "10", "10", "2", "Ana", "X", "0"]
    Path("fleet.txt").write_text(fleet_list("Spain"), encoding="utf-8")
    Path("orders.txt").write_text("Rekrutiere 1.500", encoding="utf-8")
    checked = CliRunner().invoke(
        command_line(bot.create_bot), ["check", "orders", "orders.txt", "--fleet", "fleet.txt", "--language", "de"]
    )
    assert "Recruit 1.500" in checked.stdout, checked.output
    print(*LANGUAGES)
