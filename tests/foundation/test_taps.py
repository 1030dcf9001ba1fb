from tests.foundation.toy import start, texts
from tests.simulator import said


async def test_a_taps_edit_is_that_interactions_own_response(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    await ana.click(sim.public()[0], label="roll")
    ((value,),) = sim.query("SELECT value FROM rolls")
    assert texts(sim.public()) == [f"rolled {value}"]
    assert not [request for request in sim.env.http_requests if request.method == "PATCH"]
    assert sim.query("SELECT * FROM outbox") == []


async def test_the_edit_goes_through_the_outbox_if_the_response_fails(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    sim.env.inject_error("POST", "/interactions/*/callback", status=500)
    await ana.click(sim.public()[0], label="roll")
    assert sim.public()[0].content.startswith("rolled")


async def test_buttons_and_open_forms_outlive_a_restart(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    shown = await ana.click(sim.public()[0], label="form")
    await sim.restart()
    assert said(await ana.submit_modal(shown, {"word": "ahoy"})) == "ahoy"
    await ana.click(sim.public()[0], label="roll")
    assert sim.public()[0].content.startswith("rolled")


async def test_a_refusal_is_private_in_the_callers_language_and_saves_nothing(sim):
    ana = sim.member("Ana", locale="es-419")
    await start(sim, ana)
    before = sim.saved()
    result = await ana.click(sim.public()[0], label="refuse")
    assert result.response.ephemeral
    assert "Gestionar servidor" in said(result)
    assert sim.saved() == before
    assert texts(sim.public()) == ["table"]


async def test_a_crash_shows_and_logs_an_incident_id_but_not_the_exceptions_text(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    before = sim.saved()
    reply = said(await ana.click(sim.public()[0], label="crash"))
    logged = sim.incidents.pop()
    assert reply.split("`")[1] in logged
    assert "ValueError" in logged
    assert "attack France" not in reply + logged
    assert sim.saved() == before


async def test_an_update_replaces_a_private_message_but_never_a_public_one(sim):
    ana = sim.member("Ana")
    await start(sim, ana)
    assert (await ana.click(sim.public()[0], label="update")).response.ephemeral
    assert texts(sim.public()) == ["table"]
    mine = (await ana.click(sim.public()[0], label="private")).response
    await ana.click(mine, label="update")
    assert mine.content == "secret"
    assert sim.picture(mine) == "ñ".encode()


async def test_one_user_over_the_rate_limit_holds_up_nobody_else(sim):
    ana, ben = sim.member("Ana"), sim.member("Ben")
    sim.bot.responder.throttle._limit = 2
    answers = [said(await who.slash(sim.channel, "settings")) for who in (ana, ana, ana, ben)]
    assert ["more than 2" in answer for answer in answers] == [False, False, True, False]
    await sim.wait(minutes=1)
    assert "UTC" in said(await ana.slash(sim.channel, "settings"))
