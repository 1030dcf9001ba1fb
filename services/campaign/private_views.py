"""What a captain may look up at any time: `/orders`, `/fleet`, `/shipyard` and `/inbox`."""

from presentation.campaign import actions, fleet, reports, shipyard
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import status, waits
from presentation.campaign.prompts.brief import headed
from presentation.campaign.prompts.fleet import at_a_glance
from presentation.campaign.prompts.orders import proposal, receipt
from presentation.campaign.prompts.suggestions import matching_nations
from presentation.messages import Message, Option, Reply, Update
from rules.campaign import Phase
from rules.campaign.events import Dispatch
from rules.campaign.news.home import SpiesReported
from rules.campaign.ships import Catalogue, bundled_catalogue, find_nation
from rules.events import only
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, fleets, menus, orders, public_views
from services.campaign.loading import Captain, campaign_here, load, own_captaincies, tapped_campaign
from services.transaction import Transaction
from storage import journal


async def open_view(tx: Transaction, caller: Caller, name: str, turn: int | None = None) -> Reply:
    captaincies = await own_captaincies(tx, caller)
    if not captaincies:
        raise Refusal("play-not-captain")
    if len(captaincies) > 1:
        choices = [(captaincy.game.id, captaincy.campaign, captaincy.nation) for captaincy in captaincies]
        return waits.which_campaign(caller.t, choices, lambda game: actions.Open(game, name, turn or 0))
    return await _open(tx, (await load(tx, captaincies[0].game)).captain(caller.id, caller.t), name, turn)


async def open_tapped(tx: Transaction, caller: Caller, tap: Tap[actions.Open]) -> Reply:
    captain = (await tapped_campaign(tx, caller, tap)).captain(caller.id, caller.t)
    return await _open(tx, captain, tap.action.view, tap.action.turn or None)


async def page_inbox(tx: Transaction, caller: Caller, tap: Tap[actions.Inbox]) -> Update:
    captain = (await tapped_campaign(tx, caller, tap)).captain(caller.id, caller.t)
    return Update(await _report(tx, captain, tap.action.turn))


async def browse_shipyard(tx: Transaction, caller: Caller, typed: str | None) -> Reply:
    """The catalogue is no secret: anyone may look at any nation's designs."""
    if typed is None and await own_captaincies(tx, caller):
        return await open_view(tx, caller, "shipyard")
    catalogue = await _catalogue_here(tx, caller)
    if typed is None:
        raise Refusal("play-name-a-nation", nations=[nation_term(nation) for nation in catalogue.nations])
    return Message(text=shipyard.shipyard(caller.t, catalogue, find_nation(typed, catalogue.nations)))


async def suggest_shipyards(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return matching_nations(caller.t, (await _catalogue_here(tx, caller)).nations, typed)


async def _catalogue_here(tx: Transaction, caller: Caller) -> Catalogue:
    try:
        return (await campaign_here(tx, caller)).catalogue
    except Refusal as refusal:
        if refusal.rule != "play-no-campaign":
            raise
    return bundled_catalogue()


async def _open(tx: Transaction, captain: Captain, name: str, turn: int | None) -> Reply:
    match name, captain.campaign.state.phase:
        case "orders", Phase.SETUP:
            return await fleets.form(tx, captain)
        case "orders", Phase.ORDERS:
            return orders.form(captain)
        case "menus", Phase.ORDERS:
            return menus.home(captain)
        case "receipt", Phase.ORDERS:
            return receipt(captain.brief)
        case "proposal", Phase.ORDERS:
            return proposal(captain.brief)
        case "report" | "spies", _:
            return await _part_of_report(tx, captain, turn or 0, spies=name == "spies")
        case "gazette", _:
            return await public_views.past_bulletin(tx, captain.t, captain.campaign, turn)
    return await as_messages(tx, captain, name, turn)


async def as_messages(tx: Transaction, captain: Captain, name: str, turn: int | None = None) -> list[Message]:
    """With no form, which only a tap or a command can open."""
    view, campaign = captain.view, captain.campaign
    match name, view.phase:
        case "shipyard", _:
            navy = None if view.phase is Phase.SETUP else view.nation.navy
            return [Message(text=shipyard.shipyard(captain.t, campaign.catalogue, captain.nation, navy))]
        case _, Phase.SETUP:
            return waits.prompts(captain.brief)
        case "fleet", _:
            return [at_a_glance(captain.brief)]
        case "fleet-text", _:
            return [Message(text=fleet.fleet(captain.t, view))]
        case "inbox", _:
            return await _inbox(tx, captain, turn)
    campaign.require_unfinished()
    if prompts := await announcing.asked_of(tx, captain):
        return prompts
    raise Refusal("play-resolving", turn=view.turn)


async def _inbox(tx: Transaction, captain: Captain, turn: int | None) -> list[Message]:
    """The latest report, and then whatever the nation is being asked."""
    report = await _report(tx, captain, turn)
    return [report] if turn else [report, *await announcing.asked_of(tx, captain)]


async def _report(tx: Transaction, captain: Captain, turn: int | None) -> Message:
    campaign, t, last = captain.campaign, captain.t, captain.campaign.state.turn
    if turn and turn > last:
        raise Refusal("play-no-such-turn", last=last)
    if last > 1 and not await _dispatches(tx, captain, last):
        last -= 1
    turn = turn or last
    text = reports.report(t, await _dispatches(tx, captain, turn)) or t("play-inbox-empty", turn=turn)
    rows = status.turn_buttons(t, actions.Inbox, campaign.game.id, turn, last)
    return headed(campaign.arrangements.name, Message(text=text, rows=rows))


async def _part_of_report(tx: Transaction, captain: Captain, turn: int, *, spies: bool) -> Message:
    """What lies behind a summary's button. `/inbox` has both parts together."""
    part = [one for one in await _dispatches(tx, captain, turn) if isinstance(one, SpiesReported) == spies]
    text = reports.report(captain.t, part) or captain.t("play-inbox-empty", turn=turn)
    return headed(captain.campaign.arrangements.name, Message(text=text))


async def _dispatches(tx: Transaction, captain: Captain, turn: int) -> list[Dispatch]:
    return await journal.read(tx.sql, captain.campaign.game.id, Dispatch, [only(captain.nation)], turn, turn)
