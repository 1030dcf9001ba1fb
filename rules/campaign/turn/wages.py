"""Step 6: wages, desertion and morale; then drill, and the new recruits."""

from decimal import Decimal

from rules.campaign.land import Situation, Unit, pay_day, share_wages, wages_due
from rules.campaign.money import NOTHING, points
from rules.campaign.nations import Item, Nation
from rules.campaign.news import ashore
from rules.campaign.orders import GARRISON, METROPOLIS, Place
from rules.campaign.turn import landings
from rules.campaign.turn.conquest import Fall, besieger, conquer
from rules.campaign.turn.context import TurnContext


def situations(nation: Nation, *, besieged: bool) -> dict[Place, Situation]:
    """Of every place in which the nation has men."""
    found = dict.fromkeys(nation.troops, Situation.FREE)
    if besieged and GARRISON in found:
        found[GARRISON] = Situation.CUT_OFF if nation.blockaded else Situation.BESIEGED
    return found | {base: Situation.CUT_OFF for base in nation.invaded if not nation.blockades(base)}


def payroll(nation: Nation, situation: dict[Place, Situation]) -> dict[Place, Decimal]:
    """What each army within reach gets. Those with a stated share come first; the others divide what is left."""
    due = {place: wages_due(nation.army(place)) for place in situation if situation[place] is not Situation.CUT_OFF}
    shares, money = nation.acting.wages, nation.treasury
    pay: dict[Place, Decimal] = {}
    for stated in (True, False):
        owed = {p: points(due[p] * shares.get(p, 100) / 100) for p in due if (p in shares) == stated}
        pay |= dict(zip(owed, share_wages(list(owed.values()), money), strict=True))
        money = nation.treasury - sum(pay.values())
    return pay


def pay_troops(turn: TurnContext) -> None:
    # Taken for all before anyone is paid, since one army's surrender would lift another's siege.
    standing = {name: situations(n, besieged=bool(turn.state.invaders(name))) for name, n in turn.nations.items()}
    given_up = [nation.name for nation in turn.nations.values() if _pay(turn, nation, standing[nation.name])]
    if not turn.state.under_truce:
        conquer(turn, [Fall(base, victor, "morale") for base in given_up if (victor := besieger(turn, base))])
    for nation in turn.nations.values():
        if not turn.state.invaders(nation.name):
            landings.stand_down(turn, nation)


def _pay(turn: TurnContext, nation: Nation, situation: dict[Place, Situation]) -> bool:
    """Returns whether its garrison surrendered."""
    offered, surrendered = payroll(nation, situation), False
    for place, army in nation.troops.items():
        pay = pay_day(army, offered.get(place, NOTHING), situation[place], turn.dice, turn.number, nation.name, place)
        nation.station(place, pay.army)
        if pay.due or pay.roll:
            turn.tell(nation.name, ashore.WagesPaid, place=place, situation=situation[place], pay=pay)
        if pay.fate != "stands":
            turn.gazette.unrest.add(nation.name)
            surrendered |= place == GARRISON and pay.fate == "surrendered"
            if place in turn.nations and pay.fate == "surrendered":
                turn.tell(place, ashore.ArmySurrendered, base=place, invader=nation.name, men=pay.lost)
    nation.book(Item.WAGES, -sum(offered.values(), NOTHING))
    return surrendered


def drill_and_recruit(turn: TurnContext) -> None:
    for nation in turn.nations.values():
        nation.armies = {place: army.trained() for place, army in nation.armies.items()}
        nation.aboard = {ship: troops.trained() for ship, troops in nation.aboard.items()}
        if men := nation.acting.recruit:
            nation.reinforce(METROPOLIS, Unit(men=men))
            turn.tell(nation.name, ashore.TroopsRecruited, men=men)
