"""Orders, answers, reports and edits drawn at random with no regard for the rules."""

from contextlib import suppress
from decimal import Decimal
from random import Random

import pytest

from presentation.text import Text
from rules.campaign import Campaign, Orders, Phase, apply, carried_over, commands, nation_view, review
from rules.campaign.battle import BattleReport, Fate, ShipReport
from rules.campaign.dockyard import Clean, MoveMen, PayOff, Repair
from rules.campaign.land import Plan
from rules.campaign.news import home
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, Answers, Fleet, Invasion
from rules.dice import Dice
from rules.languages import LANGUAGES
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, CATALOGUE, FRANCE, SPAIN, War, ship

NATIONS = (SPAIN, BRITAIN, FRANCE)
PLACES = (METROPOLIS, GARRISON, AFLOAT, *NATIONS)
SHIPS = range(1, 13)


class Monkey(Random):
    def some(self, chance, **choices):
        return {name: value for name, value in choices.items() if self.random() < chance}

    def ships(self, most):
        return self.sample(SHIPS, self.randint(1, most))

    def men(self):
        return self.choice((0, 10, 300, 5000, "all"))

    def fleet(self):
        troops = {self.choice(SHIPS): self.choice((0, 50, 400))}
        extras = {"scouts": self.ships(2), "divisions": {"Van": self.ships(5)}, "troops": troops, "carry": self.men()}
        return Fleet(**self.some(0.6, ships=self.ships(8)), **self.some(0.3, rest=True, sail_short=False, **extras))

    def answers(self):
        refusals = dict.fromkeys(("fight", "run", "fight_through", "join", "land"), False)
        others = {"sailors": self.men(), "plan": Plan.all_out(3), "camp": 100, "line": self.ships(2)}
        return Answers(**self.some(0.25, **refusals, **others), **self.some(0.03, surrender=True, gap=1))

    def orders(self):
        one, other = self.sample(SHIPS, 2)
        works = [Clean(ship=one), Repair(ship=other, enlist=25), MoveMen(men=400, source=one), PayOff(ship=other)]
        invasion = self.some(0.3, assault=Plan(), camp=50, reembark=self.men(), recall_sailors=True, surrender=True)
        usual = {"target": self.choice(NATIONS), "attack": self.fleet(), "defence": self.fleet()}
        rarer = {
            "relief": self.fleet(),
            "sortie": True,
            "works": self.sample(works, 2),
            "spies": {self.choice(NATIONS): self.choice(("0.05", "0.1", "99"))},
            "recruit": 500,
            "enlist": {one: 50},
            "disband": {self.choice(PLACES): self.men()},
            "convert": [self.choice(PLACES)],
            "wages": {self.choice(PLACES): 33},
            "invasions": {self.choice(NATIONS): Invasion(**invasion)},
            "sally": Plan.all_out(2),
            "recall_sailors": True,
            "scuttle_prizes": True,
        }
        return Orders(**self.some(0.9, **usual), **self.some(0.4, **rarer), abroad=self.answers(), home=self.answers())

    def edit(self):
        nation, number = self.choice(NATIONS), self.choice(SHIPS)
        return self.choice(
            [
                commands.EditShip(nation, number, self.some(0.4, hull=0, crew=0, masts_lost=1, building=1), "Test"),
                commands.RemoveShip(nation, number, "Test"),
                commands.EditTroops(nation, self.choice(PLACES), "Test", men=self.choice((0, 200))),
                commands.EditNation(nation, "Test", treasury=Decimal(self.randint(0, 9))),
                commands.Transfer(nation, self.choice(NATIONS), "Test", ships=(number,)),
            ]
        )

    def report(self, battle):
        fates = (Fate.KEPT, Fate.KEPT, Fate.KEPT, Fate.SUNK, Fate.CAPTURED)
        ships = [
            ShipReport(nation=line.nation, ship=one.id, fate=self.choice(fates), **self.some(0.1, crew=0, hull=0))
            for line in battle.lines
            for one in line.present
        ]
        return BattleReport(winner=self.choice((None, *(line.nation for line in battle.lines))), ships=ships)


def play(seed, turns=6, *, stored=list):
    """Every event of a campaign, with the nations put in the order `stored` before each command."""
    luck, events = Monkey(seed), []
    navy = [ship(1), ship(2), *[ship()] * 6, ship(5, 7), ship(5, 7), ship(6, 8)]
    war = War({"wear": "slow"}, **dict.fromkeys(NATIONS, navy))
    for nation in NATIONS:
        war.troops(nation, METROPOLIS, 1500).troops(nation, GARRISON, 300)
    state = war.state

    def do(command):
        nonlocal state
        state.nations = dict(stored(state.nations.items()))
        state, happened = apply(state, command, Dice(str(seed)), CATALOGUE)
        events.extend(happened)
        check(state)

    while state.turn <= turns:
        for nation in NATIONS if state.phase is Phase.ORDERS else ():
            if luck.random() < 0.7:
                do(commands.SubmitOrders(nation, state.turn, legal(state, nation, luck.orders()), luck.randint(1, 99)))
        with suppress(Refusal):
            do(luck.edit())
        unplayed = [met for met in state.encounters if met.battle and not met.report]
        if unplayed and luck.random() < 0.7:
            do(commands.ReportBattle(state.decision, unplayed[0].id, luck.report(unplayed[0].battle)))
        else:
            do(commands.Close(state.decision))
    return events


def legal(state, nation, orders):
    view = nation_view(state, nation)
    assert review(view, carried_over(view, CATALOGUE), CATALOGUE).faults == []
    reviewed = review(view, orders, CATALOGUE)
    for language in LANGUAGES:
        assert all(map(Text(language).refusal, [*reviewed.warnings, *(fault.reason for fault in reviewed.faults)]))
    return reviewed.accepted


def check(state: Campaign):
    for name, nation in state.nations.items():
        away = [*nation.port, *nation.on_blockade]
        assert nation.treasury >= 0
        assert nation.blockaded == (sum(other.blockades(name) for other in state.nations.values()) == 1)
        if not state.resolving:
            assert len(away) == len(set(away))
            assert set(away) <= set(nation.navy.ships)
            assert set(nation.aboard) <= set(nation.on_blockade)
            assert all(one.crew + nation.carried([one.id]) <= one.design.berths for one in nation.navy.ships.values())


@pytest.mark.parametrize("seed", range(6))
def test_what_a_review_accepts_is_legal_and_every_turn_ends_with_every_point_accounted_for(seed):
    events = play(seed)
    for nation in NATIONS:
        balance = 10
        for accounts in (e for e in events if isinstance(e, home.AccountsClosed) and e.nation == nation):
            assert accounts.opening == balance
            balance += sum(entry.amount for entry in accounts.entries)
            assert accounts.closing == balance


@pytest.mark.parametrize("seed", range(2))
def test_the_order_in_which_nations_are_stored_changes_nothing(seed):
    assert play(seed, stored=reversed) == play(seed)
