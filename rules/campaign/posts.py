"""Who sails each ship, and who commands each division and fleet. A post is held until it is given to another."""

import re
from collections.abc import Iterable

from pydantic import BaseModel

from rules.campaign.orders import ROLES, Orders, Role

Person = str
"""A member of the server, written as a mention; or any name that a captain typed."""

UNDIVIDED = ""
"""In place of a division's name, for the ships that are in none."""

_MENTION = re.compile(r"<@!?(\d{1,20})>")


def as_person(user_id: int) -> Person:
    return f"<@{user_id}>"


def member_id(person: Person) -> int | None:
    found = _MENTION.fullmatch(person.strip())
    return int(found[1]) if found else None


class Posts(BaseModel, frozen=True, extra="forbid"):
    ships: dict[int, Person] = {}
    divisions: dict[str, Person] = {}
    fleets: dict[Role, Person] = {}

    def commander(self, orders: Orders, ship: int) -> Person | None:
        """Of the division that the orders put a ship in or, failing one, of its fleet."""
        for role in ROLES:
            fleet = orders.fleet(role)
            if ship in fleet.ships:
                division = next((name for name, ships in fleet.divisions.items() if ship in ships), UNDIVIDED)
                return self.divisions.get(division) or self.fleets.get(role)
        return None

    def players(self, orders: Orders, ships: Iterable[int]) -> dict[int, Person]:
        """A ship that has nobody of its own is sailed by its commander."""
        own = self.ships | orders.players
        return {ship: person for ship in ships if (person := own.get(ship) or self.commander(orders, ship))}

    def with_ships(self, players: dict[int, Person]) -> "Posts":
        return self.model_copy(update={"ships": self.ships | players})

    def without(self, person: Person) -> "Posts":
        return Posts(**{kind: {post: own for post, own in held.items() if own != person} for kind, held in self})


def divisions_of(orders: Orders) -> list[str]:
    return list(dict.fromkeys(name for role in ROLES for name in orders.fleet(role).divisions))
