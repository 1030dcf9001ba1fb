"""Men between ship and shore: troops aboard, and sailors landed and taken back."""

from collections.abc import Iterable, Sequence

from rules.campaign.land import Unit, mix
from rules.campaign.land.units import share_out
from rules.campaign.nations import Nation
from rules.campaign.orders import AFLOAT, METROPOLIS, Men, Place


def embark(nation: Nation, place: Place, ship: int, men: int) -> None:
    boarding, staying = nation.army(place).detach(men)
    if boarding.men:
        nation.station(place, staying)
        nation.aboard[ship] = mix(nation.aboard[ship], boarding) if ship in nation.aboard else boarding


def fill_berths(nation: Nation, place: Place, ships: Iterable[int], men: int) -> int:
    """Put up to `men` soldiers aboard, filling one ship after another. Returns how many found room."""
    left = men
    for ship in ships:
        if boarding := min(left, nation.berths(ship)):
            embark(nation, place, ship, boarding)
            left -= boarding
    return men - left


def draw_soldiers(nation: Nation, place: Place, ship: int, men: int) -> Unit:
    """Take `men` soldiers from `place` to be the crew of `ship`. Afloat, those already aboard it go first."""
    own = Unit()
    if place == AFLOAT:
        own, staying = nation.aboard.pop(ship, Unit()).split(men)
        if staying.men:
            nation.aboard[ship] = staying
    others, left = nation.army(place).detach(men - own.men)
    if others.men:
        nation.station(place, left)
    return mix(own, others)


def bring_troops_home(nation: Nation, staying: Sequence[int]) -> None:
    """Only ships that are `staying` off an enemy's base keep their soldiers aboard."""
    nation.unload([ship for ship in nation.aboard if ship not in staying], METROPOLIS)


def land_sailors(nation: Nation, place: Place, ids: Sequence[int], men: Men) -> int:
    """Each ship gives its share of them, and keeps its minimum crew. Returns how many went ashore."""
    ships = nation.ships(ids)
    spare = [ship.spare_crew for ship in ships]
    landing = sum(spare) if men == "all" else min(men, sum(spare))
    parties = []
    for ship, share in zip(ships, share_out(landing, spare), strict=True):
        ship.crew -= share
        parties.append(Unit.landed(ship.id, share, ship.experience))
    nation.reinforce(place, *parties)
    return landing


def recall_sailors(nation: Nation, place: Place, ids: Sequence[int]) -> int:
    """Sailors go back to their own ships, if those are among `ids` and have room. Returns how many did."""
    army, recalled = nation.army(place), 0
    if not army.sailors:
        return 0
    for ship in nation.ships(ids):
        parties, army = army.recall(ship.id)
        for party in parties:
            boarding, left = party.split(nation.berths(ship.id))
            if boarding.men:
                ship.take_aboard(boarding.men, boarding.experience)
            if left.men:
                army = army.joined_by(left)
            recalled += boarding.men
    nation.station(place, army)
    return recalled
