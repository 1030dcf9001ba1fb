"""A base falls: its ships and garrison, reserve bases, merchant capacity, and the armies' way home."""

from dataclasses import dataclass

from rules.campaign.land import Army, Unit
from rules.campaign.nations import FULL_CAPACITY, Nation
from rules.campaign.news import ashore
from rules.campaign.news.bulletin import ConquestNews
from rules.campaign.orders import GARRISON, METROPOLIS
from rules.campaign.turn import bases, prizes, transport
from rules.campaign.turn.context import TurnContext


@dataclass(frozen=True)
class Fall:
    base: str
    to: str
    how: ashore.Fall


def besieger(turn: TurnContext, base: str) -> str | None:
    """The one to whom a base surrenders: the blockader if it has men ashore, else the strongest army."""

    def claim(name: str) -> tuple[object, ...]:
        return turn.nations[name].blockades(base), turn.nations[name].army(base).strength

    return max(turn.state.invaders(base), key=claim, default=None)


def conquer(turn: TurnContext, falls: list[Fall]) -> None:
    """All the losses and then all the gains, so that two nations may take each other's base in either order."""
    for fall in falls:
        _lose(turn, fall)
    for fall in falls:
        _gain(turn, fall)
        turn.gazette.conquests.append(ConquestNews(base=fall.base, by=fall.to))


def _lose(turn: TurnContext, fall: Fall) -> None:
    """A nation always has one base in play, so the loser goes on with a fresh one."""
    loser, victor = turn.nations[fall.base], turn.nations[fall.to]
    escaped = _at_large(turn, loser, fall)
    loser.leave_port(escaped)
    ships, garrison = loser.names(loser.port), turn.state.settings.garrison
    men = loser.army(GARRISON).men + prizes.seize(turn, victor, loser, loser.ships(loser.port))
    loser.station(GARRISON, Army(soldiers=Unit(men=garrison)))
    if reserve_spent := loser.reserve_bases > 0:
        loser.reserve_bases -= 1
    else:
        penalty = loser.blockade_penalty or bases.DID_NOT_FIGHT
        loser.capacity_lost = min(FULL_CAPACITY, loser.capacity_lost + penalty)

    for name in turn.state.invaders(fall.base):
        _come_home(turn, turn.nations[name], fall)
    if blockader := turn.state.blockader(fall.base):
        bases.end_blockade(turn, turn.nations[blockader], "conquest")
        transport.bring_troops_home(turn.nations[blockader], staying=())
    facts = {"ships": ships, "men_lost": men, "reserve_spent": reserve_spent, "capacity": loser.capacity}
    turn.tell(
        loser.name, ashore.BaseLost, to=fall.to, how=fall.how, garrison=garrison, escaped=loser.names(escaped), **facts
    )


def _at_large(turn: TurnContext, nation: Nation, fall: Fall) -> list[int]:
    """The ships at a base that do not fall with it, because they did not stay in port."""
    met, orders = turn.state.encounter_at(nation.name), nation.acting
    out = set() if nation.blockaded else set(orders.relief.ships)
    if met and met.battle:
        out.update(met.defender.ships)
    elif orders.sortie and not nation.blockaded:  # the blockaders were gone, or gave way
        out.update(orders.defence.ships)
    if fall.how == "surrender":  # they run, as when outnumbered; from an enemy fleet they have done so already
        out.update(set(nation.port) - {ship.id for ship in prizes.caught_running(nation.ships(nation.port))})
    return [ship for ship in nation.port if ship in out]


def _come_home(turn: TurnContext, nation: Nation, fall: Fall) -> None:
    """Sailors go back aboard, or to the port's pool if their ships have gone; soldiers go to the metropolis."""
    base, army = fall.base, nation.army(fall.base)
    if nation.blockades(base):
        transport.recall_sailors(nation, base, nation.on_blockade)
    for party in nation.army(base).sailors:
        nation.navy.stores.add_men(party.men, party.experience)
    nation.station(base, Army())
    soldiers, sailors = army.soldiers.men, army.men - army.soldiers.men
    if soldiers and nation.name == fall.to and nation.acting.disband_after_conquest:
        turn.tell(nation.name, ashore.TroopsDisbanded, place=base, men=soldiers)
        soldiers = 0
    if soldiers:
        nation.reinforce(METROPOLIS, army.soldiers)
    if soldiers or sailors:
        turn.tell(nation.name, ashore.ArmyCameHome, base=base, soldiers=soldiers, sailors=sailors)


def _gain(turn: TurnContext, fall: Fall) -> None:
    victor = turn.nations[fall.to]
    if restored := victor.capacity_lost > 0:
        victor.capacity_lost = 0
    else:
        victor.reserve_bases += 1
    facts = {"capacity_restored": restored, "bases": victor.bases}
    turn.tell(victor.name, ashore.BaseConquered, base=fall.base, how=fall.how, **facts)
