"""Small campaigns with round numbers, for tests."""

from decimal import Decimal
from fractions import Fraction
from itertools import count

from rules.campaign import Campaign, Orders, Phase, Settings, apply, commands, nation_view, review
from rules.campaign.battle import BattleReport, ShipReport
from rules.campaign.land import Army, Unit
from rules.campaign.nations import Blockade, Nation
from rules.campaign.orders import Answers, Fleet
from rules.campaign.ships import Navy, Ship, Wear, bundled_catalogue
from rules.dice import Dice
from tests.dice import ScriptedDice

CATALOGUE = bundled_catalogue()
SPAIN, BRITAIN, FRANCE, NETHERLANDS = "Spain", "Britain", "France", "Netherlands"

_HULLS = {1: 6000, 2: 5000, 3: 4000, 4: 3000, 5: 2000, 6: 1000}


def ship(rate=3, sailing=5, **state):
    """A third rate has a hull of 4,000 and 600 men, so it needs 200 of them and has berths for 320 soldiers."""
    hull, decks = _HULLS[rate], {1: 3, 2: 2, 3: 2, 4: 2}.get(rate, 1)
    facts = {"rate": rate, "decks": decks, "hull": hull, "crew": hull * 15 // 100, "speed": sailing, "turning": sailing}
    design = CATALOGUE.design(SPAIN, "74e/1").model_copy(update=facts | {"family": "test"})
    return Ship.new(design, "unnamed").model_copy(update=state)


def fleet(*ships, **orders):
    return Fleet(ships=ships, **orders)


def first(ships):
    """The ids 1 to `ships`."""
    return range(1, ships + 1)


def lost(nation, *ships, fate="sunk"):
    return [ShipReport(nation=nation, ship=number, fate=fate) for number in ships]


class _Script(ScriptedDice):
    """The dice that a test names are the scouts' and the armies'; spacing and the built-in battle roll freely.

    A test of morale for which no die is left shows 1.
    """

    def _face(self, die, key):
        if key.endswith("/morale") and not self.left:
            return 1
        free = "/spacing/" in key or "/battle/" in key
        return Dice._face(self, die, key) if free else super()._face(die, key)


class War:
    """A campaign at turn 1: `War(Spain=8, Britain=[ship(1), ship(5)])`. A number is so many third rates.

    Ships are numbered from 1 and named "Spain 1" and so on. Each nation has 10 points, battles are reported, and ships
    do not wear. `events` holds those of the turn being played, or just finished.
    """

    def __init__(self, settings=None, **navies):
        settings = Settings(**{"battles": "reported", "wear": Wear.OFF} | (settings or {}))
        self.state = Campaign(settings=settings, turn=1, phase=Phase.ORDERS)
        self.events = []
        self._received = count(1)
        for name, ships in navies.items():
            navy = Navy(nation=name)
            for one in [ship()] * ships if isinstance(ships, int) else ships:
                navy.add(one.model_copy(update={"name": f"{name} {navy.last_id + 1}"}))
            self.state.nations[name] = Nation(name=name, navy=navy, treasury=Decimal(10))

    def __getitem__(self, nation):
        return self.state.nations[nation]

    def troops(self, nation, place, men, quality=1, morale=100):
        self[nation].station(place, Army(soldiers=Unit(men=men, quality=Fraction(quality), morale=Fraction(morale))))
        return self

    def blockade(self, by, ships, base, port=(), penalty=20):
        """As if it had been set last turn."""
        self[by].blockade = Blockade(base=base, ships=list(ships))
        self[base].port, self[base].blockade_penalty = list(port), penalty
        return self

    def do(self, command, *dice):
        """Fails if a die is missing or left over."""
        script = _Script(*dice)
        opening = self.state.phase is Phase.ORDERS
        state, events = apply(self.state, command, script, CATALOGUE)
        assert not script.left, f"dice left over: {script.left}"
        self.state = Campaign.model_validate_json(state.model_dump_json())
        self.events = events if opening else self.events + events
        return self

    def order(self, nation, **orders):
        return self.do(commands.SubmitOrders(nation, self.state.turn, Orders(**orders), next(self._received)))

    def attack(self, nation, target, ships, **orders):
        """With the rest defending. `ships` is a `Fleet` or their ids."""
        attack = ships if isinstance(ships, Fleet) else fleet(*ships)
        return self.order(nation, **{"target": target, "attack": attack, "defence": Fleet(rest=True)} | orders)

    def defend(self, nation, **orders):
        return self.order(nation, **{"defence": Fleet(rest=True)} | orders)

    def review(self, nation, **orders):
        return review(self.view(nation), Orders(**orders), CATALOGUE)

    def view(self, nation):
        return nation_view(self.state, nation)

    def close(self, *dice, force=False):
        """The deadline of whatever is awaited."""
        return self.do(commands.Close(self.state.decision, force), *dice)

    def sail(self, *dice):
        """Close the orders and the councils. With no battle to report, that plays the whole turn."""
        turn = self.state.turn
        self.close()
        return self.close(*dice) if self.state.turn == turn and self.state.phase is Phase.COUNCIL else self

    def encounter(self, nation):
        (met,) = [met for met in self.state.encounters if met.side(nation)]
        return met

    def answer(self, nation, **answers):
        return self.do(commands.Answer(nation, self.state.decision, self.encounter(nation).id, Answers(**answers)))

    def report(self, nation, winner=None, ships=(), *, skirmish=False, by=None, dice=()):
        """The battle that `nation` is in; from the game master, unless `by` says otherwise."""
        report = BattleReport(winner=winner, skirmish=skirmish, ships=ships)
        return self.do(commands.ReportBattle(self.state.decision, self.encounter(nation).id, report, by), *dice)

    def report_at(self, base, winner, ships=()):
        """For when a nation is in two battles."""
        report = BattleReport(winner=winner, ships=ships)
        return self.do(commands.ReportBattle(self.state.decision, self.state.encounter_at(base).id, report))

    def told(self, event, nation=None):
        return [e for e in self.events if isinstance(e, event) and nation in (None, getattr(e, "nation", None))]

    def one(self, event, nation=None):
        (found,) = self.told(event, nation)
        return found

    def income(self, nation):
        """Last turn's ledger, by heading."""
        (accounts,) = [e for e in self.events if e.kind == "accounts-closed" and e.nation == nation]
        totals = {}
        for entry in accounts.entries:
            totals[entry.item.value] = totals.get(entry.item.value, 0) + entry.amount
        return totals


def names(ships):
    return [one.name for one in ships]


def faults(review):
    return [fault.reason.rule for fault in review.faults]


def warnings(review):
    return {warning.rule.removeprefix("warning-"): warning.facts for warning in review.warnings}
