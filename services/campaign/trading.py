"""`offer` and `/trade`: deals between nations, under the house rule that allows them."""

from contextlib import suppress

from presentation.campaign import actions
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import deals as prompts
from presentation.campaign.prompts.brief import key
from presentation.messages import Message, Update
from presentation.text import mention
from rules.campaign.commands import AcceptDeal, CallOffDeal, OfferDeal
from rules.campaign.deals import Deal
from rules.campaign.language.goods import read_goods, read_price
from rules.campaign.language.names import read_nation
from rules.campaign.ships import Ship
from rules.campaign.turn.trade import check_goods
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, letters, saving
from services.campaign.loading import Captain, all_captains, campaign_here, tapped_captain
from services.transaction import Transaction


async def trade(tx: Transaction, caller: Caller, to: str | None, gives: str | None, asks: str | None) -> list[Message]:
    """With nothing to give or ask, it shows how things stand."""
    captain = (await campaign_here(tx, caller)).captain(caller.id, caller.t)
    if gives is None and asks is None:
        return overview(captain)
    if to is None:
        raise Refusal("trade-with-whom")
    return [await offer(tx, captain, to, gives or "", asks or "")]


def overview(captain: Captain) -> list[Message]:
    view = captain.view
    _require_trade(captain)
    return [prompts.overview(captain.t, view.nation.prisoners), *(_standing(captain, deal) for deal in view.deals)]


async def offer(tx: Transaction, captain: Captain, typed: str, gives: str, asks: str) -> Message:
    """It replaces the nation's last offer to the same one, which is not told twice of the same terms."""
    campaign = captain.campaign
    _require_trade(captain)
    nations = sorted(campaign.state.nations)
    to = read_nation(typed, nations)
    if campaign.is_computer(to):
        raise Refusal("letter-to-the-computer", nation=nation_term(to))
    ships = captain.view.nation.navy.ships
    deal = Deal(by=captain.nation, to=to, gives=read_goods(gives, ships), asks=read_price(asks, nations))
    if deal in captain.view.deals:
        return _standing(captain, deal)
    await saving.apply_and_save(tx, campaign, OfferDeal(deal))
    for other in await _others(tx, captain, deal):
        announcing.send_to(tx, other, [_standing(other, deal, by=captain)])
    return _standing(captain, deal)


async def answer(tx: Transaction, caller: Caller, tap: Tap[actions.Deal]) -> Update:
    """The buttons name the terms that they were shown with, so nobody accepts others."""
    captain = await tapped_captain(tx, caller, tap)
    deals = [(deal, deal.model_copy(update={"accepted": False})) for deal in captain.view.deals]
    deal = next((deal for deal, as_offered in deals if tap.action.terms in (key(deal), key(as_offered))), None)
    if deal is None or (tap.action.accepts and (deal.accepted or deal.to != captain.nation)):
        raise Refusal("trade-gone")
    await saving.apply_and_save(tx, captain.campaign, AcceptDeal(deal) if tap.action.accepts else CallOffDeal(deal))

    def outcome(reader: Captain) -> Message:
        if tap.action.accepts:
            return _standing(reader, deal.model_copy(update={"accepted": True}), by=captain)
        return prompts.called_off(reader.t, deal, reader.nation, captain.nation)

    for other in await _others(tx, captain, deal):
        announcing.send_to(tx, other, [outcome(other)])
    return Update(outcome(captain))


def _require_trade(captain: Captain) -> None:
    captain.campaign.require_under_way()
    if not captain.campaign.state.settings.trade:
        raise Refusal("trade-off")


def _standing(reader: Captain, deal: Deal, by: Captain | None = None) -> Message:
    ships: list[Ship] = []
    if reader.nation == deal.to and not deal.accepted:
        with suppress(Refusal):  # the game master has changed the navy since; the deal will fall through
            ships = check_goods(reader.campaign.state.nations[deal.by], deal.gives, deal.to)
    lead = reader.t("trade-by", user=mention(by.user_id)) if by and by.user_id != reader.user_id else ""
    return prompts.standing(reader.brief, deal, ships, lead)


async def _others(tx: Transaction, captain: Captain, deal: Deal) -> list[Captain]:
    """Both nations' other captains. Muting a nation silences its offers, but not the end of a deal that was agreed."""
    campaign = captain.campaign
    both = [each for nation in (deal.by, deal.to) for each in await all_captains(tx, campaign, nation)]
    users = [each.user_id for each in both if each.user_id != captain.user_id]
    heard = users if deal.accepted or captain.nation == deal.to else letters.listeners(campaign, users, captain.nation)
    return [each for each in both if each.user_id in heard]
