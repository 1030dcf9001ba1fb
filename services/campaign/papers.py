"""What a captain may look up at any time: `/orders`, `/fleet`, `/shipyard` and `/inbox`."""

from presentation.campaign import fleet, reports, shipyard
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import menus, status, waits
from presentation.campaign.prompts.brief import headed
from presentation.campaign.prompts.suggestions import matching_nations
from presentation.messages import Message, Option, Reply, Update
from rules.campaign import Phase
from rules.campaign.events import Dispatch
from rules.campaign.ships import Catalogue, bundled_catalogue, find_nation
from rules.events import only
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import fleets, orders, post
from services.campaign.finding import own_posts, tapped_war, war_here
from services.campaign.war import Seat, load
from services.transaction import Transaction
from storage import journal


async def open_paper(tx: Transaction, caller: Caller, paper: str, turn: int | None = None) -> Reply:
    posts = await own_posts(tx, caller)
    if not posts:
        raise Refusal("play-not-captain")
    if len(posts) > 1:
        choices = [(post.game.id, post.campaign, post.nation) for post in posts]
        return waits.which_campaign(caller.t, choices, "campaign-open", paper, turn or 0)
    return await _open(tx, (await load(tx, posts[0].game)).seat(caller.id, caller.t), paper, turn)


async def open_tapped(tx: Transaction, caller: Caller, tap: Tap) -> Reply:
    seat = (await tapped_war(tx, caller, tap)).seat(caller.id, caller.t)
    return await _open(tx, seat, tap.arguments[1], int(tap.arguments[2]) or None)


async def leaf_through_inbox(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    seat = (await tapped_war(tx, caller, tap)).seat(caller.id, caller.t)
    return Update(await _report(tx, seat, int(tap.arguments[1])))


async def browse_shipyard(tx: Transaction, caller: Caller, typed: str | None) -> Reply:
    """The catalogue is no secret: anyone may look at any nation's designs."""
    if typed is None and await own_posts(tx, caller):
        return await open_paper(tx, caller, "shipyard")
    catalogue = await _catalogue_here(tx, caller)
    if typed is None:
        raise Refusal("play-name-a-nation", nations=[nation_term(nation) for nation in catalogue.nations])
    return Message(text=shipyard.shipyard(caller.t, catalogue, find_nation(typed, catalogue.nations)))


async def suggest_shipyards(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return matching_nations(caller.t, (await _catalogue_here(tx, caller)).nations, typed)


async def _catalogue_here(tx: Transaction, caller: Caller) -> Catalogue:
    try:
        return (await war_here(tx, caller)).catalogue
    except Refusal as refusal:
        if refusal.rule != "play-no-campaign":
            raise
    return bundled_catalogue()


async def _open(tx: Transaction, seat: Seat, paper: str, turn: int | None) -> Reply:
    match paper, seat.war.state.phase:
        case "orders", Phase.SETUP:
            return await fleets.form(tx, seat)
        case "orders", Phase.ORDERS:
            return orders.form(seat)
        case "menus", Phase.ORDERS:
            return menus.page(seat.brief, "attack")
    return await as_messages(tx, seat, paper, turn)


async def as_messages(tx: Transaction, seat: Seat, paper: str, turn: int | None = None) -> list[Message]:
    """With no form, which only a tap or a command can open."""
    view, war = seat.view, seat.war
    match paper, view.phase:
        case "shipyard", _:
            navy = None if view.phase is Phase.SETUP else view.nation.navy
            return [Message(text=shipyard.shipyard(seat.t, war.catalogue, seat.nation, navy))]
        case _, Phase.SETUP:
            return waits.prompts(seat.brief)
        case "fleet", _:
            return [Message(text=fleet.fleet(seat.t, view))]
        case "inbox", _:
            return await _inbox(tx, seat, turn)
    war.require_unfinished()
    if prompts := await post.asked_of(tx, seat):
        return prompts
    raise Refusal("play-resolving", turn=view.turn)


async def _inbox(tx: Transaction, seat: Seat, turn: int | None) -> list[Message]:
    """The latest report, and then whatever the nation is being asked."""
    report = await _report(tx, seat, turn)
    return [report] if turn else [report, *await post.asked_of(tx, seat)]


async def _report(tx: Transaction, seat: Seat, turn: int | None) -> Message:
    war, t, last = seat.war, seat.t, seat.war.state.turn
    if turn and turn > last:
        raise Refusal("play-no-such-turn", last=last)
    if last > 1 and not await _dispatches(tx, seat, last):
        last -= 1
    turn = turn or last
    text = reports.report(t, await _dispatches(tx, seat, turn)) or t("play-inbox-empty", turn=turn)
    rows = status.leaves(t, "campaign-inbox", war.game.id, turn, last)
    return headed(war.arrangements.name, Message(text=text, rows=rows))


async def _dispatches(tx: Transaction, seat: Seat, turn: int) -> list[Dispatch]:
    return await journal.read(tx.sql, seat.war.game.id, Dispatch, [only(seat.nation)], turn, turn)
