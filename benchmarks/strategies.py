"""Simple strategies, each against three computer nations: `python -m benchmarks.strategies [WARS] [STRATEGY...]`."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from rules.campaign import Campaign, NationView, Orders, Phase, Settings, apply, carried_over, commands, nation_view
from rules.campaign import review as check
from rules.campaign.computer import answer_council
from rules.campaign.computer.fleets import form_fleet, squadron
from rules.campaign.computer.planning import intended_orders
from rules.campaign.dockyard import Build
from rules.campaign.land import Plan
from rules.campaign.news.bulletin import Bulletin, CampaignEnded
from rules.campaign.orders import METROPOLIS, Answers, Fleet, Invasion
from rules.campaign.ships import bundled_catalogue
from rules.dice import Dice

WARS = 200
TURNS = 10
NATIONS = 4
MOST_WINS = 0.3

CATALOGUE = bundled_catalogue()
STORM = Answers(land=True, sailors="all", plan=Plan.all_out(3))
Strategy = Callable[[NationView, Random], Orders]


def _attack(view: NationView, target: str, share: float, carry: int = 0) -> Orders:
    """The proposed upkeep; then so much of what can sail storms the base with all its sailors, and the rest defend."""
    orders, nation = carried_over(view, CATALOGUE), view.nation
    navy = check(view, orders, CATALOGUE).nation.navy
    able = [ship for ship in navy.ships.values() if ship.can_attack and ship.id not in nation.locked_in]
    staying = [ship for ship in able if ship.id in nation.on_blockade]
    size = max(1, round(share * len(able)))
    ships = squadron([ship for ship in able if ship not in staying], size, keeping=staying)
    recalls = {base: Invasion(recall_sailors=True) for base in nation.invaded}
    attack = form_fleet(ships, must_fight=True).model_copy(update={"carry": carry})
    changes = {"target": target, "attack": attack, "defence": Fleet(rest=True), "abroad": STORM, "invasions": recalls}
    return orders.model_copy(update=changes)


def _open_bases(view: NationView) -> list[str]:
    free = [rival for rival in view.rivals if view.blockades.get(rival) in (None, view.nation.name)]
    return free or list(view.rivals)


def _any_base(view: NationView, luck: Random) -> str:
    return view.nation.blockade.base if view.nation.blockade else luck.choice(_open_bases(view))


def all_out(view: NationView, luck: Random) -> Orders:
    """Take the proposed upkeep, attack with every ship that is left, and storm with all sailors."""
    return _attack(view, _any_base(view, luck), 1)


def half(view: NationView, luck: Random) -> Orders:
    """The same with every second ship."""
    return _attack(view, _any_base(view, luck), 0.5)


def raids(view: NationView, luck: Random) -> Orders:
    """The same with one ship in five, which gets first to a base that is left empty."""
    return _attack(view, _any_base(view, luck), 0.2)


def weakest(view: NationView, luck: Random) -> Orders:
    """Spy on everyone, and send three ships in four against the base that had the fewest defenders."""
    known = view.nation.intelligence
    target = min(_open_bases(view), key=lambda rival: (known[rival].defence if rival in known else 99, luck.random()))
    return _attack(view, target, 0.75).model_copy(update={"spies": dict.fromkeys(view.rivals, Decimal("0.3"))})


def army(view: NationView, luck: Random) -> Orders:
    """Raise 1,500 soldiers whenever none are waiting, and carry them with two ships in three."""
    waiting = view.nation.army(METROPOLIS).soldiers.men
    return _attack(view, _any_base(view, luck), 0.67, waiting).model_copy(update={"recruit": 0 if waiting else 1500})


def builder(view: NationView, _: Random) -> Orders:
    """Stay at home, and spend all on the cheapest ships, since ships settle a tie in bases."""
    orders = carried_over(view, CATALOGUE)
    designs = sorted(CATALOGUE.of(view.nation.name), key=lambda design: design.price)[:4]
    builds = [Build(name=f"Keel {view.turn} {one.code} {n}", code=one.code) for one in designs for n in range(3)]
    return orders.model_copy(update={"works": (*orders.works, *builds)})


STRATEGIES: dict[str, Strategy] = {one.__name__: one for one in (all_out, half, raids, weakest, army, builder)}


@dataclass(frozen=True)
class Result:
    won: float
    """A shared first place is a share of a win."""
    first_turn_conquest: bool
    conquests: int
    """By anyone."""


def play(strategy: Strategy, seed: int) -> Result:
    """The strategy takes each nation in turn, and sends its orders before the computers, as a person does."""
    dice, state = Dice(f"strategies {seed}"), Campaign(settings=Settings(turn_limit=TURNS))
    names = CATALOGUE.nations[:NATIONS]
    player, bulletins = names[seed % NATIONS], []
    steps: list[commands.Command] = [*map(commands.EnterNation, names), commands.Start()]
    while True:
        for command in steps:
            state, events = apply(state, command, dice, CATALOGUE)
            bulletins += [event for event in events if isinstance(event, Bulletin)]
        if isinstance(ending := events[-1] if events else None, CampaignEnded):
            winners = [standing.nation for standing in ending.standings if standing.place == 1]
            early = any(conquest.by == player for conquest in bulletins[0].conquests)
            return Result(winners.count(player) / len(winners), early, sum(len(b.conquests) for b in bulletins))
        steps = [*_moves(state, player, strategy, dice), commands.Close(state.decision)]


def _moves(state: Campaign, player: str, strategy: Strategy, dice: Dice) -> list[commands.Command]:
    """Orders are put straight into the state: the turn drops whatever is at fault, and checking twice is slow."""
    moves: list[commands.Command] = []
    for place, name in enumerate(state.nations, 1):
        view, luck = nation_view(state, name), dice.stream(state.turn, name, "computer")
        if state.phase is Phase.ORDERS:
            orders = strategy(view, luck) if name == player else intended_orders(view, CATALOGUE, luck)
            state.nations[name].orders, state.received[name] = orders, 0 if name == player else place
        elif name != player:
            moves += [commands.Answer(name, view.decision, c.encounter, answer_council(view, c)) for c in view.councils]
    return moves


def main(wars: int, names: list[str]) -> None:
    print(f"{wars} wars of {TURNS} turns. Target: at most {MOST_WINS:.0%} won; an equal share is {1 / NATIONS:.0%}")
    for name in names or STRATEGIES:
        began, results = time.process_time(), [play(STRATEGIES[name], seed) for seed in range(wars)]
        print(
            f"{name:8} won {sum(result.won for result in results) / wars:5.1%},"
            f" took a base on turn 1 in {sum(result.first_turn_conquest for result in results) / wars:4.0%};"
            f" {sum(result.conquests for result in results) / wars:.1f} bases fell a war"
            f" ({time.process_time() - began:.0f} s of CPU)",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else WARS, sys.argv[2:])
