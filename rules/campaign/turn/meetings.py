"""Who meets whom: priority at each base, suspended attacks, the race to arrive, and the high seas."""

from collections.abc import Sequence

from rules.campaign.encounters import Action, Encounter, Side
from rules.campaign.nations import Nation
from rules.campaign.news import sea
from rules.campaign.turn import landings
from rules.campaign.turn.context import TurnContext
from rules.campaign.turn.fleets import outnumbered


def match_fleets(turn: TurnContext) -> None:
    encounters, turned_away = [], []
    for defender in turn.nations.values():
        attacker, others = _first_to_attack(turn, defender)
        turned_away += others
        if attacker:
            encounters.append(_at_the_base(turn, attacker, defender))
        else:
            landings.enter_port(turn, defender, _homeward(defender))
    # Sorted by id, because the order of pairing would tell which fleets were the smaller.
    turn.state.encounters = encounters + sorted(_on_the_high_seas(turn, turned_away), key=lambda met: met.id)


def _first_to_attack(turn: TurnContext, defender: Nation) -> tuple[Nation | None, list[Nation]]:
    """The fleet that attacks this base, and those that are left at sea."""

    def priority(nation: Nation) -> tuple[object, ...]:
        fleet = nation.acting.attack.ships
        return not nation.continuing, _regunned(nation, fleet), len(fleet), turn.state.receipt(nation.name)

    attacker, turned_away = None, []
    for nation in sorted((n for n in turn.nations.values() if n.acting.target == defender.name), key=priority):
        if attacker or outnumbered(nation.acting.attack.ships, _in_the_way(turn, nation, defender)):
            why = "forestalled" if attacker else "outnumbered"
            turn.tell(nation.name, sea.AttackTurnedAway, target=defender.name, why=why)
            turned_away.append(nation)
        else:
            attacker = nation
    return attacker, turned_away


def _in_the_way(turn: TurnContext, attacker: Nation, defender: Nation) -> Sequence[int]:
    """The defence fleet, unless it is at sea with troops, will come second, and has orders to turn back."""
    fleet, attack = defender.acting.defence, attacker.acting.attack.ships
    turns_back = fleet.troops and defender.acting.home.fight_through is False
    return (
        () if turns_back and _arrival(turn, attacker, attack) < _arrival(turn, defender, fleet.ships) else fleet.ships
    )


def _homeward(nation: Nation) -> list[int]:
    """The ships making for their own base: a relief fleet, or a defence fleet that brings troops."""
    orders = nation.acting
    return list(orders.defence.ships if orders.defence.troops else orders.relief.ships)


def _at_the_base(turn: TurnContext, attacker: Nation, defender: Nation) -> Encounter:
    attack, orders = attacker.acting.attack, defender.acting
    continuing, homeward = attacker.continuing, _homeward(defender)
    arriving = [ship for ship in attack.ships if ship not in continuing]
    # With no reinforcements to outsail, a relief fleet finds the blockade already in its way.
    raced = bool(homeward and arriving)
    if raced and _race(turn, defender, homeward, attacker, arriving):
        landings.enter_port(turn, defender, homeward)

    port = list(orders.defence.ships)
    answers = orders.home.model_copy(update={"surrender": None}) if turn.state.under_truce else orders.home
    stays_in = answers.surrender or (answers.run is False and outnumbered(port, continuing))
    # A sortie that would only scatter the blockaders brings no battle, so the whole fleet attacks as usual.
    sortie = orders.sortie and not outnumbered(continuing, port) and not stays_in
    attackers = Side(nation=attacker.name, ships=continuing, answers=attacker.acting.abroad)
    defenders = Side(nation=defender.name, home=True, ships=port, answers=answers)
    if not sortie:
        attackers.ships, attackers.scouts = list(attack.ships), list(attack.scouts)
        defenders.ships = [*port, *orders.relief.ships]
        defenders.scouts = [*orders.defence.scouts, *orders.relief.scouts]
        defenders.outside = [ship for ship in homeward if ship not in defender.port]
    met = Encounter(
        id=_name(turn, "base", defender),
        base=defender.name,
        sides=[attackers, defenders],
        windward=attacker.name,
        standing=bool(continuing),
        sortie=sortie,
    )
    if raced and continuing and not sortie and attacker.acting.abroad.land is not False and not turn.state.under_truce:
        met.landed = landings.invade(turn, attacker, defender.name, transports=arriving)
    return met


def _race(turn: TurnContext, defender: Nation, homeward: list[int], attacker: Nation, arriving: list[int]) -> bool:
    """Whether the defender's ships reach the base first."""
    first = _arrival(turn, defender, homeward) < _arrival(turn, attacker, arriving)
    turn.tell(attacker.name, sea.RaceRun, base=defender.name, role="attack", first=not first)
    turn.tell(defender.name, sea.RaceRun, base=defender.name, role=defender.acting.role_of(homeward[0]), first=first)
    return first


def _arrival(turn: TurnContext, nation: Nation, ships: Sequence[int]) -> tuple[object, ...]:
    """The lower comes first. A fleet is as fast as its slowest ship."""
    speed = min(ship.modified_speed for ship in nation.ships(ships))
    return _regunned(nation, ships), -speed, turn.state.receipt(nation.name)


def _regunned(nation: Nation, ships: Sequence[int]) -> bool:
    return any(ship.regunned for ship in nation.ships(ships))


def _on_the_high_seas(turn: TurnContext, nations: list[Nation]) -> list[Encounter]:
    """The smallest fleets meet two by two, and an odd one out meets a storm."""
    nations = sorted(nations, key=lambda nation: (len(nation.acting.attack.ships), turn.state.receipt(nation.name)))
    encounters = []
    for index in range(0, len(nations), 2):
        pair = sorted(nations[index : index + 2], key=lambda nation: nation.name)
        action = Action.STORM if len(pair) == 1 else None
        encounters.append(Encounter(id=_name(turn, "sea", pair[0]), sides=list(map(_at_sea, pair)), action=action))
    return encounters


def _at_sea(nation: Nation) -> Side:
    orders = nation.acting
    return Side(
        nation=nation.name, ships=list(orders.attack.ships), scouts=list(orders.attack.scouts), answers=orders.abroad
    )


def _name(turn: TurnContext, where: str, nation: Nation) -> str:
    """After one of its own nations: a running number would tell how many other encounters there are."""
    return f"{where}{sorted(turn.nations).index(nation.name) + 1}"
