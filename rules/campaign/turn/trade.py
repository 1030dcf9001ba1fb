"""Offering and accepting deals, and carrying them out as the orders close: each whole, or not at all."""

from rules.campaign.commands import AcceptDeal, CallOffDeal, OfferDeal, Trading
from rules.campaign.deals import Deal, Goods
from rules.campaign.money import points
from rules.campaign.nations import Item, Nation
from rules.campaign.news import home
from rules.campaign.ships import Ship
from rules.campaign.state import Campaign, Phase
from rules.campaign.turn.context import TurnContext
from rules.reading import fold
from rules.refusals import Refusal, Term


def handle(state: Campaign, command: Trading) -> None:
    if not state.settings.trade:
        raise Refusal("trade-off")
    if state.phase is not Phase.ORDERS:
        raise Refusal("campaign-orders-closed", turn=state.turn)
    deal = command.deal
    others = [other for other in state.deals if (other.by, other.to) != (deal.by, deal.to)]
    match command:
        case OfferDeal():
            _check_offer(state, deal)
            state.deals = [*others, deal.model_copy(update={"accepted": False})]
        case _ if deal not in state.deals:
            raise Refusal("trade-gone")
        case AcceptDeal():
            check_goods(state.nations[deal.to], deal.asks, deal.by)
            state.deals = [*others, deal.model_copy(update={"accepted": True})]
        case CallOffDeal():
            state.deals = others


def _check_offer(state: Campaign, deal: Deal) -> None:
    """Only against what the nation that offers has. What it asks for is the other's secret."""
    if state.nation(deal.by) is state.nation(deal.to):
        raise Refusal("trade-with-itself")
    if deal.gives == deal.asks == Goods():
        raise Refusal("trade-nothing")
    if any(other.accepted and (other.by, other.to) == (deal.by, deal.to) for other in state.deals):
        raise Refusal("trade-already-agreed", nation=Term("nation", deal.to))
    if any(goods.points != points(goods.points) for goods in (deal.gives, deal.asks)):
        raise Refusal("points-too-fine")
    check_goods(state.nations[deal.by], deal.gives, deal.to)


def check_goods(giver: Nation, goods: Goods, taker: str) -> list[Ship]:
    """Returns the ships that are meant, each once however it is spelt."""
    ships = list({ship.id: ship for ship in (_ship(giver, name) for name in goods.ships)}.values())
    for guns in goods.guns:
        wanted = sum(lot.count for lot in goods.guns if (lot.calibre, lot.piece) == (guns.calibre, guns.piece))
        if wanted > (held := giver.navy.stores.held(guns.calibre, guns.piece)):
            raise Refusal("trade-too-few-guns", held=held, calibre=guns.calibre)
    if goods.points > giver.treasury:
        raise Refusal("orders-too-dear", cost=goods.points, left=giver.treasury)
    held = giver.prisoners[taker].men if taker in giver.prisoners else 0
    if (1 if goods.prisoners == "all" else goods.prisoners) > held:
        raise Refusal("trade-too-few-prisoners", held=held, nation=Term("nation", taker))
    return ships


def _ship(nation: Nation, name: str) -> Ship:
    ships, typed = nation.navy.ships.values(), fold(name)
    found = [ship for ship in ships if fold(ship.name) == typed]
    # A name that is asked for loses its article, which may be part of it: La Hogue.
    found = found or [
        ship for ship in ships if fold(ship.name).partition(" ")[2] == typed and len(ship.name) - len(name) <= 4
    ]
    if len(found) != 1:
        raise Refusal("trade-ship-unknown", ship=name, count=len(found))
    if found[0].id in (*nation.locked_in, *nation.on_blockade):
        raise Refusal("trade-ship-at-blockade", ship=found[0].name)
    return found[0]


def carry_out_deals(turn: TurnContext) -> None:
    """In the order in which they were accepted, and before anyone's orders. Offers that nobody took lapse."""
    deals, turn.state.deals = [deal for deal in turn.state.deals if deal.accepted], []
    for deal in deals:
        sides = turn.nations[deal.by], turn.nations[deal.to]
        defaulter = next((side.name for side in sides if not _can_deliver(side, deal)), None)
        if defaulter is None:
            ships = [check_goods(side, deal.owed_by(side.name), deal.other(side.name)) for side in sides]
            counted = [
                _deliver(side, turn.nations[deal.other(side.name)], deal, own)
                for side, own in zip(sides, ships, strict=True)
            ]
            done = deal.model_copy(update={"gives": counted[0], "asks": counted[1]})
        for side in sides:
            turn.tell(side.name, home.DealClosed, deal=deal if defaulter else done, defaulter=defaulter)
    if deals:
        turn.state.count_ships_abroad()


def _can_deliver(giver: Nation, deal: Deal) -> bool:
    try:
        check_goods(giver, deal.owed_by(giver.name), deal.other(giver.name))
    except Refusal:
        return False
    return True


def _deliver(giver: Nation, taker: Nation, deal: Deal, ships: list[Ship]) -> Goods:
    """Ships go with their crews. Returns the goods, with the prisoners counted."""
    goods = deal.owed_by(giver.name)
    for ship in ships:
        giver.strike_off(ship.id)
        taker.navy.add(ship)
    for guns in goods.guns:
        giver.navy.stores.add_guns(-guns.count, guns.calibre, guns.piece)
        taker.navy.stores.add_guns(guns.count, guns.calibre, guns.piece)
    giver.book(Item.TRADE, -goods.points, taker.name)
    taker.book(Item.TRADE, goods.points, giver.name)
    if not goods.prisoners:
        return goods
    held = giver.prisoners.pop(taker.name)
    men = held.men if goods.prisoners == "all" else goods.prisoners
    taker.navy.stores.add_men(men, held.experience)
    giver.hold_prisoners(taker.name, held.men - men, held.experience)
    return goods.model_copy(update={"prisoners": men})
