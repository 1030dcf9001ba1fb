"""Change one nation's secrets, and all that anyone else can get from the bot is the same, to the byte.

Spain has the secrets. The eavesdroppers are a stranger, the British captain, and a game master who sails with him.
They try all that table.py offers them while orders are open, every autocomplete, and guesses that fish for an answer.
"""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from random import Random

import pytest
from discord import app_commands

from presentation.campaign.war_chart import WarChart
from rules.campaign import commands, nation_view
from rules.campaign.language import write_orders
from rules.campaign.news.bulletin import Band
from rules.campaign.ships import bundled_catalogue
from rules.refusals import Refusal
from services.campaign import announcing, public_views, saving
from services.campaign.loading import LoadedCampaign, load
from services.gm import access
from storage import campaigns, games
from tests.campaign.random_orders import random_orders
from tests.foundation.toy import within
from tests.secrecy import scenes
from tests.secrecy.stage import GM, RIVAL, STRANGER, bodies, command
from tests.secrecy.table import CAMPAIGN, GAME_MASTER

FISHING = (
    f"attack Spain: Bellona, {scenes.SECRET}\nspy Spain 0.2\nrepair Diana: hull\nbuild Diana: 74i/1\nrecruit 99,000"
)
ENDS_THE_WAIT = ("campaign-close", "campaign-end")
_EDIT = {"nation": "Spain", "reason": "A guess"}
GUESSES = [
    command("gm ship", {GM}, None, **_EDIT, ship="Diuna", crew=270),
    command("gm ship", {GM}, None, **_EDIT, ship="#8", name="Bahama"),
    command("gm troops", {GM}, None, **_EDIT, place="metropolis", morale=50),
]
CALLS = [
    *(call for call in (*CAMPAIGN, *GAME_MASTER) if call.scene is scenes.ordering and call.name not in ENDS_THE_WAIT),
    *(command(f"battle {name}", {RIVAL, GM}, None) for name in ("sheet", "report")),
    *GUESSES,
]


@pytest.fixture(autouse=True)
def each_chart_drawn_once(monkeypatch):
    draw, drawn = WarChart.render, {}

    def render(chart):
        return drawn.get(chart.model_dump_json()) or drawn.setdefault(chart.model_dump_json(), draw(chart))

    monkeypatch.setattr(WarChart, "render", render)


async def blind(stage):
    await stage.set(scenes.ordering)
    await stage.gm.slash("campaign nation", nation="Britain", captain=stage.gm.member)


async def change(stage, *edits):
    """As fortune might, with no game master to announce it."""

    async def work(tx):
        war = await load(tx, await games.latest_in(tx.sql, stage.sim.channel.id, "campaign"))
        for edit in edits:
            war.step(edit)
        await saving.save_changes(tx, war)
        return war.state

    return await within(stage.sim, work)


async def as_it_was(stage):
    """Spain sends nothing."""


async def at_random(seed, stage):
    luck = Random(seed)
    state = await change(
        stage,
        commands.AddShip("Spain", f"Sorpresa {seed}", "74e/1", "Luck"),
        commands.RemoveShip("Spain", (5, 3, 7)[seed % 3], "Luck"),
        commands.EditShip("Spain", 1, {"hull": luck.randrange(4000), "crew": luck.randrange(700)}, "Luck"),
        commands.EditTroops("Spain", luck.choice(("metropolis", "garrison")), "Luck", men=luck.randint(1, 3000)),
        commands.EditNation("Spain", "Luck", Decimal(luck.randrange(30)), luck.randrange(50), luck.randrange(3)),
    )
    view = nation_view(state, "Spain")
    await stage.captain.dm(write_orders(random_orders(view, bundled_catalogue(), luck), view, "en"))
    await stage.captain.dm("spy Britain 0.1\nwhat a day")
    await stage.captain.dm("tell France: a secret")
    assert stage.sim.query("SELECT nation FROM orders WHERE nation = 'Spain'")


def suggestions(bot):
    leaves = (leaf for leaf in bot.tree.walk_commands() if isinstance(leaf, app_commands.Command))
    for leaf in leaves:
        if leaf.qualified_name.startswith(("gm", "campaign", "shipyard", "team", "tell", "trade")):
            yield from ((leaf, option.name) for option in leaf.parameters if option.autocomplete)


async def eavesdrop(stage, doings, only=None):
    """All that the eavesdroppers get, by what they tried, once Spain has done `doings`. `only` names one command."""
    everyone = [stage.stranger, stage.rival, stage.gm]
    heard = {}

    async def world(stage):
        await stage.set(blind)
        heard["unasked"] = stage.reaching(await stage.watch(doings(stage)), everyone)
        await stage.rival.slash("inbox")  # so that the latest buttons, which are those pressed, are the rival's own

    await stage.set(world)
    for call in (call for call in CALLS if only in (None, call.name)):
        for role in sorted(call.may & {STRANGER, RIVAL, GM}) or [RIVAL]:
            await stage.set(world)
            heard[role, str(call)] = stage.reaching(await stage.perform(call, stage.cast[role]), everyone)

    await stage.set(world)
    for leaf, option in (found for found in suggestions(stage.sim.bot) if only in (None, found[0].qualified_name)):
        filled = {name: typed for name, typed in (("nation", "Spain"), ("ship", "#1")) if leaf.get_parameter(name)}
        filled.pop(option, None)
        ask = stage.gm.member.autocomplete(stage.sim.channel, leaf.qualified_name, option, "", **filled)
        heard[GM, f"/{leaf.qualified_name} {option}:"] = stage.reaching(await stage.watch(ask), everyone)
    if only is None:
        heard[RIVAL, "DM"] = stage.reaching(await stage.watch(stage.rival.dm(FISHING)), everyone)
    return heard


async def leaks(stage, one, others, only=None):
    usual = await eavesdrop(stage, one, only)
    heard = [await eavesdrop(stage, other, only) for other in others]
    return {tried for other in heard for tried in usual if other[tried] != usual[tried]}


async def test_while_orders_are_open_nothing_depends_on_another_nations_secrets(stage):
    assert await leaks(stage, as_it_was, [partial(at_random, seed) for seed in (1, 2)]) == set()


async def test_while_a_turn_resolves_a_bystander_cannot_tell_who_is_fighting(stage):
    async def attacking(orders, person, stage):
        await stage.cast[person].dm(orders)
        await scenes.close(stage)

    by_spain, by_france = (scenes.ATTACK, "captain"), ("attack Spain: Redoutable, Achille\nscouts: none", "enemy")
    assert await leaks(stage, partial(attacking, *by_spain), [partial(attacking, *by_france)]) == set()


async def test_an_officer_learns_nothing_of_their_own_nations_orders_and_can_give_none(stage):
    async def heard(doings):
        async def world(stage):
            await stage.set(scenes.ordering)
            unasked.extend(stage.reaching(await stage.watch(doings(stage)), [stage.officer]))

        unasked, outcomes = [], {}
        for call in CALLS:
            await stage.set(world)
            outcomes[call.name] = outcome = await stage.perform(call, stage.officer)
            unasked.append(stage.reaching(outcome, [stage.officer]))
        return unasked, {name for name, outcome in outcomes.items() if not outcome.refusal}

    (usual, allowed), (other, _) = await heard(as_it_was), await heard(partial(at_random, 1))
    assert usual == other
    public = {"campaign status", "campaign history", "campaign-history"}
    assert allowed == public | {"team roster", "team record", "campaign leave", "campaign-leave"}


async def test_an_offer_cannot_fish_for_what_another_nation_has(stage):
    async def fished(doings):
        await stage.set(scenes.corresponding)
        await doings(stage)
        asking = stage.rival.dm("offer Spain: 1 point for Sorpresa 1, Diana, 25 points, 300 prisoners")
        heard = stage.reaching(await stage.watch(asking), [stage.rival])
        return heard, stage.reaching(await stage.watch(stage.rival.slash("trade")), [stage.rival])

    usual = await fished(as_it_was)
    assert "Our offer" in str(usual)
    assert "Achille" not in str(usual)
    assert await fished(partial(at_random, 1)) == usual


def in_the_status(monkeypatch):
    campaign_here = public_views.campaign_here

    async def telling(tx, caller):
        war = await campaign_here(tx, caller)
        war.arrangements.name += f" ({len(war.state.received)} have sent orders)"
        return war

    monkeypatch.setattr(public_views, "campaign_here", telling)
    return "campaign status"


def in_a_refusal(monkeypatch):
    def require_sight(war, user_id):
        raise Refusal("gm-blind" if war.state.nations["Spain"].orders else "play-not-started")

    monkeypatch.setattr(access, "require_sight", require_sight)
    return "gm look"


def in_autocomplete(monkeypatch):
    monkeypatch.setattr(access, "sees", lambda war, user_id, nation: True)
    return "gm remove-ship"


def in_a_buttons_id(monkeypatch):
    brief = LoadedCampaign.brief
    counted = lambda war: 100 + war.state.nations["Spain"].navy.last_id  # noqa: E731
    monkeypatch.setattr(
        LoadedCampaign, "brief", lambda war, t, nation: replace(brief(war, t, nation), game=counted(war))
    )
    return "inbox"


def in_a_picture(monkeypatch):
    bulletin = announcing.bulletin

    async def of_the_rich(tx, war, t, turn):
        message = await bulletin(tx, war, t, turn)
        rich = [name for name, nation in war.state.nations.items() if nation.treasury > 40]
        chart = WarChart.of(t, rich, await campaigns.bulletins(tx.sql, war.game.id, 1, 1))
        return message.model_copy(update={"attachments": [chart]})

    monkeypatch.setattr(announcing, "bulletin", of_the_rich)
    return "campaign history"


async def test_a_planted_leak_is_caught_wherever_it_is(stage):
    for plant in (in_the_status, in_a_refusal, in_autocomplete, in_a_buttons_id, in_a_picture):
        with pytest.MonkeyPatch.context() as monkeypatch:
            where = plant(monkeypatch)
            found = await leaks(stage, as_it_was, [partial(at_random, 1)], only=where)
        assert any(where in str(tried) for tried in found), plant.__name__


async def published(stage, attackers, sunk, besides=""):
    """All that the bystanders are sent, from the orders to the bulletin."""

    async def turn():
        await stage.captain.dm(f"attack France: {attackers}\n{besides}")
        for _ in range(2):
            await scenes.close(stage)
        await stage.captain.dm("winner Spain\n" + "\n".join(f"{ship}: sunk" for ship in sunk))
        await scenes.tap(stage, stage.captain, "campaign-enter")
        await scenes.tap(stage, stage.enemy, "campaign-verdict", ":yes")

    async def reinforced(stage):
        await stage.set(blind)
        await change(
            stage, *(commands.AddShip("France", name, "74f/1", "Luck") for name in ("Héros", "Pluton", "Argo"))
        )

    await stage.set(reinforced)
    outcome = await stage.watch(turn())
    assert stage.sim.query("SELECT turn FROM campaigns") == [(4,)]
    sent = replace(outcome, requests=[request for request in outcome.requests if request.path.startswith("/channels")])
    return stage.reaching(sent, [stage.rival, stage.gm])


async def test_once_a_turn_resolves_the_public_learns_only_the_bands(stage, monkeypatch):
    four = "Montañés, Monarca, Bahama, Diana"
    least = await published(stage, four, ["Achille"])
    assert any("4–6" in text for text in least[0])
    assert least[1], "the chart is compared too"
    most = four + ", Santa Ana, #6", ["Achille", "Héros", "Monarca"], "spy France 0.3\nrecruit 500\nbuild Rayo: 34e/1"
    assert await published(stage, *most) == least
    assert await published(stage, four, ["Achille", "Héros", "Pluton", "Diana"]) != least

    monkeypatch.setattr(Band, "of", classmethod(lambda band, count: band(low=count, high=count)))
    assert await published(stage, *most) != await published(stage, four, ["Achille"])


async def test_the_nonces_of_public_messages_do_not_count_the_dms_between_them(stage):
    await stage.set(scenes.lobbies)
    nonces = [body["nonce"] for body in bodies(stage.sim.env.http_requests) if "nonce" in body]
    assert len(set(nonces)) == len(nonces) > 4
    assert len({nonce[:8] for nonce in nonces}) == len({nonce[-8:] for nonce in nonces}) == len(nonces)
