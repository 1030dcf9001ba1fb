"""The library of designs from which each nation buys and builds."""

import re
from decimal import Decimal
from fractions import Fraction

from pydantic import BaseModel

from rules.campaign.money import points
from rules.campaign.ships.guns import Battery, firepower
from rules.languages import meanings, one_of, spellings
from rules.reading import fold, nearest
from rules.refusals import Refusal, Term

BERTHS_PER_100_HULL = {1: 20, 2: 23, 3: 25, 4: 25}
"""By number of decks."""
MINIMUM_CREW_PER_100_HULL = 5

ALIASES = spellings("nations")
"""The names that people type. A nation that is not listed answers to its catalogue name alone."""
_ARTICLE = re.compile(rf"^{one_of(spellings('catalogue.cells')['the'])} ")


class Design(BaseModel, frozen=True, extra="forbid"):
    code: str
    nation: str
    family: str
    """Designs of one family count as a single code towards the limit of three."""
    limit: int | None = None
    """A limit of its own, which never lifts: 1 for the Santísima Trinidad, 0 for a design that may not be used."""
    guns: int
    """Nominal: the number by which the ship is known."""
    rate: int
    """The class, 1 to 6."""
    decks: int
    hull: int
    mainmast: int
    speed: int
    turning: int
    crew: int
    batteries: tuple[Battery, ...]
    modelled: bool = False
    """The armament is inferred from like ships, not taken from a record."""

    @property
    def firepower(self) -> int:
        return firepower(self.batteries)

    @property
    def price(self) -> Decimal:
        return points(Fraction(self.hull + self.firepower, 1000), places=2)

    @property
    def of_the_line(self) -> bool:
        return self.rate <= 4

    @property
    def three_decker(self) -> bool:
        return self.decks >= 3

    @property
    def berths(self) -> int:
        """For crew and troops together."""
        return self.hull * BERTHS_PER_100_HULL[self.decks] // 100

    @property
    def minimum_crew(self) -> int:
        return -(-self.hull * MINIMUM_CREW_PER_100_HULL // 100)


class Catalogue(BaseModel, frozen=True, extra="forbid"):
    designs: tuple[Design, ...]
    names: dict[str, tuple[str, ...]] = {}
    """Historical ship names, by code."""

    @property
    def nations(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(design.nation for design in self.designs))

    def of(self, nation: str) -> tuple[Design, ...]:
        return tuple(design for design in self.designs if design.nation == nation)

    def design(self, nation: str, code: str) -> Design:
        """One of the nation's own designs, by its code as typed."""
        typed = fold_code(code)
        own = self.of(nation)
        for design in own:
            if fold_code(design.code) == typed:
                return design
        usable = [design.code for design in own if design.limit != 0]
        if suggestion := nearest(code, usable):
            raise Refusal("ship-code-misspelt", code=code, nation=Term("nation", nation), suggestion=suggestion)
        raise Refusal("ship-code-unknown", code=code, nation=Term("nation", nation))


def fold_code(code: str) -> str:
    return code.casefold().replace(" ", "")


def usual_name(typed: str) -> str:
    """`Holanda` is `Netherlands`; a nation that has no aliases stays as typed."""
    return meanings("nations").get(_ARTICLE.sub("", fold(typed)), typed)


def match_nation(typed: str, nations: tuple[str, ...] | list[str]) -> str | None:
    """Which of `nations` was typed, in any language."""
    wanted = fold(usual_name(typed))
    return next((nation for nation in nations if fold(nation) == wanted), None)


def find_nation(typed: str, nations: tuple[str, ...] | list[str]) -> str:
    """As `match_nation`, but an unknown name is refused."""
    if nation := match_nation(typed, nations):
        return nation
    spellings = {alias: nation for nation in nations for alias in (nation, *ALIASES.get(nation, ())) if len(alias) > 2}
    if spelling := nearest(typed, spellings):
        raise Refusal("nation-misspelt", typed=typed, suggestion=Term("nation", spellings[spelling]))
    raise Refusal("nation-unknown", typed=typed, nations=[Term("nation", nation) for nation in nations])
