"""A Spanish navy whose names are awkward in the ways that real ones are."""

from decimal import Decimal

from presentation.text import Text
from rules.campaign import commands
from rules.campaign.language import read_orders
from rules.campaign.ships import Ship
from tests.campaign.turn.builders import CATALOGUE, War

NAVY = (
    ("Montañés", "74e/2"),
    ("Monarca", "74e/2"),
    ("Bahama", "74e/1"),
    ("Neptuno", "80e/1"),
    ("Diana", "34e/1"),
    ("Santa Ana", "112e/1"),
    ("San Juan Nepomuceno", "70e/1"),
    ("San Justo", "70e/1"),
    ("Príncipe de Asturias", "112e/1"),
    ("Defence", "64e/1"),
    ("Castilla y León", "64e/1"),
    ("L'Aigle", "60e/1"),
    ("Medea", "40e/1"),
)
MONTANES, MONARCA, BAHAMA, NEPTUNO, DIANA, SANTA_ANA, SAN_JUAN, SAN_JUSTO, PRINCIPE, DEFENCE, CASTILLA, AIGLE, MEDEA = (
    range(1, len(NAVY) + 1)
)


class Captain:
    """Spain in turn 1, with 10 points, 2,000 soldiers in the metropolis, and the Bahama scratched and short of men."""

    def __init__(self, *more_ships):
        self.war = War(Spain=0, France=3, Britain=3, Netherlands=3).troops("Spain", "metropolis", 2000)
        for name, code in (*NAVY, *more_ships):
            self.nation.navy.add(Ship.new(CATALOGUE.design("Spain", code), name))
        bahama = self.nation.navy.ships[BAHAMA]
        bahama.hull, bahama.crew, bahama.rigging_damaged = 4000, 600, True
        self.nation.treasury = Decimal(10)

    @property
    def nation(self):
        return self.war["Spain"]

    @property
    def view(self):
        return self.war.view("Spain")

    def read(self, text, **options):
        return read_orders(text, self.view, CATALOGUE, **options)

    def send(self, text):
        reading = self.read(text)
        if reading.save:
            self.war.do(commands.SubmitOrders("Spain", self.war.state.turn, reading.orders, 1))
        return reading

    def orders(self, text):
        """Of a text that must have no problem."""
        reading = self.send(text)
        assert said(reading) == []
        return reading.orders


def said(reading, language="en"):
    return [Text(language, markdown=False).problem(problem) for problem in reading.problems]


def faults(reading):
    return [(problem.line, problem.reason.rule) for problem in reading.problems]
