"""Step 9: counter-espionage, and the reports of the spies who escape it."""

from rules.campaign.nations import Intelligence, Nation
from rules.campaign.news import home, record
from rules.campaign.turn.context import TurnContext


def spy(turn: TurnContext) -> None:
    for target in turn.nations.values():
        caught = _caught(turn, target)
        for sender in turn.nations.values():
            if not (funds := sender.acting.spies.get(target.name)):
                continue
            if sender.name in caught:
                turn.tell(sender.name, home.SpiesLost, target=target.name)
            else:
                _report(turn, sender, target)
            facts = {"funds": funds, "caught": sender.name in caught}
            turn.record(record.SpyingRecorded, sender=sender.name, target=target.name, **facts)
        if target.acting.counterspy:
            # By name: the order in which they fell would tell who spent less, or who sent orders later.
            turn.tell(target.name, home.SpiesCaught, senders=sorted(caught))


def _caught(turn: TurnContext, target: Nation) -> list[str]:
    """The cheapest rings first, and of equal ones the latest sender's, for as long as the funds cover them."""
    rings = {name: funds for name, nation in turn.nations.items() if (funds := nation.acting.spies.get(target.name))}
    left, caught = target.acting.counterspy, []
    for name in sorted(sorted(rings, key=turn.state.receipt, reverse=True), key=lambda name: rings[name]):
        if rings[name] > left:
            break
        left -= rings[name]
        caught.append(name)
    return caught


def _report(turn: TurnContext, sender: Nation, target: Nation) -> None:
    log = target.logbook
    ships = [
        home.ListedShip(
            name=ship.name,
            guns=ship.design.guns,
            status="building" if ship.building else "repairing" if ship.slot else "afloat",
        )
        for ship in target.navy.ships.values()
    ]
    facts = {"treasury": target.treasury, "capacity": target.capacity, "bases": target.bases}
    turn.tell(sender.name, home.SpiesReported, target=target.name, ships=ships, **dict(log), **facts)
    sender.intelligence[target.name] = Intelligence(
        turn=turn.number,
        attack=len(log.attack) + len(log.relief),
        defence=len(log.defence),
        ships=len(ships),
        bases=target.bases,
    )
