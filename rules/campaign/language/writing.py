"""The parts of an order in one language's words, written so that they read back the same."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from rules.campaign.battle import Attitude
from rules.campaign.land import Plan, Wave
from rules.campaign.language import words as w
from rules.campaign.language.entries import Path
from rules.campaign.language.names import Roster, write_nation
from rules.campaign.language.numbers import write_points
from rules.campaign.language.scanning import is_known
from rules.campaign.language.vocabulary import Meaning, Vocabulary
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, ROLES, Place, Role
from rules.campaign.views import NationView
from rules.languages import Language

_FLEET_OF: dict[str, Role] = {"abroad": "attack", "home": "defence", **{role: role for role in ROLES}}
_PLAIN = re.compile(r"[^\W\d_]+(?:(?:[ '’-]|(?<!\w{4})\. ?)[^\W\d_]+)*")


class Writer:
    def __init__(self, view: NationView, language: Language, *, name_fleets: bool = True) -> None:
        self.view = view
        self.name_fleets = name_fleets
        self.language = language
        self.roster = Roster(view.nation.navy.ships)

    def line(self, verb: str, path: Path, value: Any) -> str:
        """`verb (fleet) whom: value`, the shape of most orders."""
        role = _FLEET_OF.get(path[0])
        fleet = f" ({self.say(w.FLEETS, role)})" if role and self.name_fleets else ""
        about = "".join(f" {self.key(key)}" for key in (path[2:] if role else path[1:2]))
        return f"{self.verb(verb)}{fleet}{about}: {self.value(value)}"

    def line_for_any_fleet(self, verb: str, path: Path, value: Any) -> str:
        """Where only one fleet can be meant, or the ships tell which."""
        return f"{self.verb(verb)}{''.join(f' {self.key(key)}' for key in path[2:])}: {self.value(value)}"

    def line_without_colon(self, verb: str, path: Path, value: Any) -> str:
        return self.line(verb, path, value).replace(": ", " ")

    def say(self, vocabulary: Vocabulary[Meaning], meaning: Meaning) -> str:
        return vocabulary.say(meaning, self.language)

    def word(self, vocabulary: Vocabulary[bool]) -> str:
        return self.say(vocabulary, True)

    def verb(self, verb: str) -> str:
        return self.say(w.VERB, verb)

    def place(self, place: Place) -> str:
        own = place in (METROPOLIS, GARRISON, AFLOAT)
        return self.say(w.PLACES, place) if own else write_nation(place, self.language)

    def ship(self, number: int) -> str:
        """The shortest way to write a ship that reads back as that ship."""
        name = self.roster.ships[number].name if number in self.roster.ships else ""
        if not _PLAIN.fullmatch(name):
            return f"#{number}"
        nations = (*self.view.rivals, self.view.nation.name)
        return f"{name} #{number}" if is_known(name, nations) else self.roster.label(number)

    def ships(self, numbers: Iterable[int]) -> str:
        return ", ".join(map(self.ship, numbers))

    def key(self, key: int | str) -> str:
        return self.ship(key) if isinstance(key, int) else self.place(key)

    def value(self, value: Any) -> str:
        match value:
            case bool() | None:
                return self.say(w.YES, bool(value))
            case Decimal():
                return write_points(value, self.language)
            case Attitude():
                return self.say(w.ATTITUDES, value)
            case Plan():
                return self._plan(value)
            case tuple():
                return self.ships(value) or self.word(w.NONE)
        return self.word(w.ALL) if value == "all" else str(value)

    def _plan(self, plan: Plan) -> str:
        if len(plan.waves) > 1 and set(plan.waves) == {Wave()}:
            return f"{len(plan.waves)} {self.word(w.WAVES)}"
        return ", ".join(
            self.value("all" if wave.men is None else wave.men) + f" {self.word(w.UP_TO)} {wave.cap}" * bool(wave.cap)
            for wave in plan.waves
        )
