"""Setting a season up and keeping its results, through the real cogs."""

from tests.championship.club import (
    ON_THE_BOARD,
    channel_text,
    enter_result,
    filled_in,
    found,
    import_confirmed,
    last_with,
    run,
    season_of,
    stamp,
    submit,
    tap,
    totals,
    utc,
)
from tests.championship.seasons import csv
from tests.simulator import buttons, said


def games(sim):
    return {table: rows for table, rows in sim.saved().items() if table != "drafts"}


async def test_the_club_preset_needs_only_a_name(sim):
    olga = sim.member("Olga", admin=True)
    await olga.slash(sim.channel, "settings", timezone="Madrid")
    await submit(olga, await olga.slash(sim.channel, "championship new"), name="Cup")
    programme = sim.public()[0].content
    assert programme.count("2 laps · quick grid") == 8
    assert stamp("01-10T17:00") in programme
    for rule in ("**best 5**", "**18:00** (Europe/Madrid)", "waits 15 minutes", "first 3 races", "any 4 races"):
        assert rule in programme


async def test_each_regulation_can_be_changed_at_the_start_or_later(sim):
    olga = sim.member("Olga")
    shown = await olga.slash(sim.channel, "championship new", races=3, best=2, start="8pm", grace=5, closing="none")
    await submit(olga, shown, name="Cup", fee="10 €")
    assert sim.public()[0].content.count("GP ") == 3
    assert stamp("01-24T20:00") in sim.public()[0].content
    assert (await run(sim, olga, "rules", first_absences=0, total_absences=2, closing="23:30")).splitlines() == [
        "- The **best 2** results count",
        "- Points: 10, 8, 6, 5, 4, 3, 2, 1",
        "- Usual start: **20:00** (UTC)",
        "- A race waits 5 minutes for late drivers",
        "- Closing time: **23:30**. A race still running ends with the round in play",
        "- Missing any 2 races disqualifies",
        "- Fee, not refunded: 10 €",
        "- Going out or missing a race scores nothing",
        "- A tie goes to the most wins, then second places, and so on",
        "- A date moves only if every driver agrees",
        "-# `/rules` has more on absences, heats and penalties.",
    ]


async def test_a_form_with_an_impossible_date_saves_nothing_and_comes_back_as_typed(sim):
    olga = sim.member("Olga", locale="es-ES")
    before = games(sim)
    refused = await found(sim, olga, "Valdeluz, 1/2\nMarazul, 2 vueltas, 30/2", best=1)
    assert "Línea 2" in said(refused)
    assert games(sim) == before
    await sim.restart()
    again = await olga.click(refused.response, label="Corregir")
    assert filled_in(again)["calendar"] == "Valdeluz, 1/2\nMarazul, 2 vueltas, 30/2"
    await submit(olga, again, calendar="Valdeluz, 1/2\nMarazul, 28/2")
    assert stamp("02-01T18:00") in channel_text(sim)
    assert "Only the **best result** counts" in channel_text(sim)


async def test_sign_up_closes_at_its_deadline_and_then_only_the_organiser_enters_drivers(sim):
    olga, ana, ben = (sim.member(name) for name in ("Olga", "Ana", "Ben"))
    await found(sim, olga, ON_THE_BOARD, form={"deadline": "5 Jan", "fee": "10 €"})
    await tap(sim, ana, "Sign up")
    await tap(sim, ben, "Sign up")
    await tap(sim, ben, "Withdraw")
    notice = last_with(sim, "Sign up")
    assert notice.content.endswith("**1 driver:** Ana")
    await sim.wait_until(utc("01-06T00:00"))
    assert not any(buttons(message) for message in sim.public())
    assert "Sign-up has closed" in await run(sim, ben, "join")
    await run(sim, olga, "enter", driver="Benito", member=ben, paid=True)
    assert (await run(sim, ana, "drivers")).splitlines()[1:] == [
        f"- **Ana** · {ana.mention} · fee due",
        f"- **Benito** · {ben.mention} · ✅ paid",
    ]
    shown = await olga.slash(sim.channel, "championship edit")
    assert said(await submit(olga, shown, prizes="A ham")) == "Saved."
    assert "Prizes: A ham" in sim.public()[-1].content


async def test_last_season_can_be_cloned(sim):
    (olga,) = await season_of(sim, "Valdeluz, 10 Jan, 3, qualifying\nSpa, 25 Jan 11:00, board", "Olga", best=1)
    question = await olga.slash(sim.channel, "championship finish")
    await olga.click(question.response, label="End the season")
    await sim.wait_until(utc("06-01T00:00"))
    shown = await olga.slash(sim.channel, "championship new", preset="last")
    assert filled_in(shown)["name"] == "Cup 2027"
    assert filled_in(shown)["calendar"].splitlines() == [
        "Valdeluz, 13 Jun 2026 18:00, 3 laps, qualifying",
        "Spa, 28 Jun 2026 11:00, 2 laps, quick, board",
    ]
    await submit(olga, shown)
    assert "best result" in await run(sim, olga, "rules")


async def test_a_club_with_only_a_spreadsheet_uploads_it_again_and_again(sim):
    olga = sim.member("Olga")
    await found(sim, olga, "")
    await import_confirmed(sim, olga, csv(Ana="1 2 .", Ben="2 DNF ."))
    assert "Scored: GP 1 · Race 1 and GP 2 · Race 2." in channel_text(sim)
    assert await totals(sim, olga) == ["1. Ana 18", "2. Ben 8"]
    before = sim.saved()
    refused = await run(sim, olga, "import", file=("club.csv", csv(Ana="1 2 1", Ben="2 x 1", Cy="3 3 3")))
    assert "Row 3, column C (Race 2)" in refused
    assert "Row 3, column D (Race 3)" in refused
    assert sim.saved() == before
    await import_confirmed(sim, olga, csv(Ana="1 2 2", Ben="2 1 1"))
    assert "Corrected: GP 2 · Race 2." in channel_text(sim)
    assert "**Ben** is the champion, with 28 points" in sim.public()[-1].content
    await import_confirmed(sim, olga, csv(Ana="1 2 2 .", Ben="2 1 1 ."))
    assert sim.query("SELECT finished_at FROM games") == [(None,)]
    exported = sim.picture((await olga.slash(sim.channel, "championship export")).response)
    assert exported.decode("utf-8-sig").splitlines()[1:] == ["1,Ben,,2,1,1,,28,", "2,Ana,,1,2,2,,26,"]


async def test_a_result_opens_as_it_stands_and_a_faulty_one_changes_nothing(sim):
    ana, *_ = await season_of(sim, ON_THE_BOARD, "Ana", "Ben", "Cy")
    await enter_result(sim, ana, "monza", "Ben, Cy DNF, Ana")
    assert "won by Ben" in sim.public()[0].content
    shown = await ana.slash(sim.channel, "championship result", race="1")
    assert filled_in(shown) == {"order": "Ben\nAna\nDNF Cy"}
    before = games(sim)
    assert "Line 2: Position 1 is a duplicate" in said(await submit(ana, shown, order="1. Ana\n1. Ben"))
    assert games(sim) == before


async def test_sanctions_are_announced_with_their_reasons(sim):
    ana, ben, cy = await season_of(sim, ON_THE_BOARD, "Ana", "Ben", "Cy")
    await enter_result(sim, ana, "1", "Ben\nAna")
    await run(sim, ana, "excuse", driver="Cy", race="1", reason="Flu")
    await run(sim, ana, "expel", driver="Ben", reason="Loaded dice")
    assert await totals(sim, cy) == ["1. Ana 8", "2. Cy 0"]
    await run(sim, ana, "reinstate", driver="Ben", reason="They were fair")
    assert (await totals(sim, cy))[0] == "1. Ben 10"
    await run(sim, ana, "void", race="1", reason="Wrong board")
    for news in (
        f"{cy.mention} is excused from GP 1 · Monza. Reason: Flu",
        f"{ben.mention} is **expelled**. Reason: Loaded dice",
        "with every result. Reason: They were fair",
        "no points and no absences. Reason: Wrong board",
    ):
        assert news in channel_text(sim)


async def test_only_the_organiser_rules_and_an_admin_can_only_appoint_another(sim):
    _, ben = await season_of(sim, ON_THE_BOARD, "Ana", "Ben")
    admin = sim.member("Admin", admin=True)
    await sim.wait_until(utc("01-10T18:00"))
    before = sim.saved()
    rulings = {
        "edit": {},
        "finish": {},
        "rules": {"best": 1},
        "enter": {"driver": "Cy"},
        "remove": {"driver": "Ana"},
        "result": {"race": "1"},
        "absences": {"race": "1"},
        "import": {"file": ("club.csv", csv(Ana="2", Ben="1"))},
        "void": {"race": "1", "reason": "x"},
        "excuse": {"driver": "Ben", "race": "1", "reason": "x"},
        "expel": {"driver": "Ana", "reason": "x"},
        "reinstate": {"driver": "Ana", "reason": "x"},
    }
    for command, options in rulings.items():
        assert "Only the organiser" in await run(sim, admin, command, **options)
    assert "Only the organiser" in await run(sim, ben, "organiser", member=ben)
    assert "Only the organiser" in said(await tap(sim, ben, "Enter the result"))
    assert sim.saved() == before
    await run(sim, admin, "organiser", member=ben)
    assert f"{ben.mention} now organises" in sim.public()[-1].content
    await run(sim, ben, "remove", driver="Ana")
    assert sim.query("SELECT name FROM entries") == [("Ben",)]


async def test_commands_find_the_season_from_any_channel_of_its_server_and_no_other(sim):
    (ana,) = await season_of(sim, ON_THE_BOARD, "Ana")
    chat = sim.server.create_text_channel("chat")
    races = await ana.autocomplete(chat, "championship move", "race", "sp")
    assert [(choice["name"], choice["value"]) for choice in races] == [("GP 2 · Spa", "2")]
    other = sim.env.create_guild("Other")
    stranger = sim.member("Zed", server=other)
    assert "no championship" in said(await stranger.slash(other.create_text_channel("games"), "championship calendar"))
    assert "already has a championship" in await run(sim, ana, "new")
