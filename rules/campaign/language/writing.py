"""Orders as text that reads back as the same orders."""

from decimal import Decimal
from typing import Any

from rules.campaign.battle import Attitude
from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, MoveGuns, MoveMen, PayOff, Rearm, Repair, Work
from rules.campaign.land import Plan, Wave
from rules.campaign.language import words
from rules.campaign.language.entries import Path, flatten
from rules.campaign.language.names import Roster, write_nation
from rules.campaign.language.numbers import write_men, write_points
from rules.campaign.language.verbs import FLEETS, VERBS, Verb
from rules.campaign.language.vocabulary import Language, Meaning, Vocabulary
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS, ROLES, Fleet, Orders, Place, Role, Spars
from rules.campaign.views import NationView

_WORKS: dict[type, Verb] = {
    Build: Verb.BUILD,
    Repair: Verb.REPAIR,
    MoveMen: Verb.TRANSFER,
    MoveGuns: Verb.TRANSFER,
    BuyGuns: Verb.BUY,
    Rearm: Verb.REARM,
    FitCarronades: Verb.FIT,
    PayOff: Verb.PAY_OFF,
}
_FLEET_OF: dict[str, Role] = {"abroad": "attack", "home": "defence", **{role: role for role in ROLES}}
_OBVIOUS = {
    *((verb, "defence") for verb in (Verb.FIGHT, Verb.RUN, Verb.SURRENDER, Verb.FIGHT_THROUGH, Verb.JOIN)),
    *((verb, "attack") for verb in (Verb.LAND, Verb.STORM)),
    *((verb, role) for verb in (Verb.SCOUTS, Verb.DIVISIONS) for role in ROLES),
}
"""Only one fleet can be meant, or the ships tell which."""


def verb_of(path: Path, value: Any) -> Verb:
    """The verb that gives an entry."""
    match path:
        case ("works", "enlist", _):
            return Verb.ENLIST
        case ("works", "clean", _):
            return Verb.COPPER if value.copper else Verb.CAREEN
        case ("works", *_):
            return _WORKS[type(value)]
        case ("invasions", _, name):
            return Verb.SURRENDER_ARMY if name == "surrender" else Verb(name)
        case (role, "ships" | "rest") if role in ROLES:
            return Verb(role)
        case (role, "troops", _) if role in ROLES:
            return Verb.CARRY
        case (side, "plan") if side in _FLEET_OF:
            return Verb.SALLY if side == "home" else Verb.ASSAULT
    return Verb(path[1] if path[0] in _FLEET_OF else path[0])


def write_orders(orders: Orders, view: NationView, language: Language) -> str:
    return "\n".join(Writer(view, language).orders(orders))


class Writer:
    def __init__(self, view: NationView, language: Language, *, name_fleets: bool = True) -> None:
        self.view = view
        self.name_fleets = name_fleets
        self.language = language
        self.roster = Roster(view.nation.navy.ships)

    def orders(self, orders: Orders) -> list[str]:
        lines = [f"{self.say(VERBS, Verb.TURN)} {self.view.turn}"]
        lines.append(f"{self.say(VERBS, Verb.NATION)} {self.place(self.view.nation.name)}")
        for role in ROLES:
            fleet = orders.fleet(role)
            if fleet.ships or fleet.rest:
                lines.append(self.fleet(role, fleet, orders.target))
            lines += self.details(orders, role)
        lines += map(self.work, orders.works)
        return lines + self.details(orders, *(name for name in Orders.model_fields if name not in (*ROLES, "works")))

    def details(self, orders: Orders, *fields: str) -> list[str]:
        """The lines for some fields of `Orders`, leaving out the fleets' own lists and their target."""
        return [
            self.line(path, value)
            for path, value in flatten(orders).items()
            if path[0] in fields and verb_of(path, value) not in (Verb.TARGET, *ROLES)
        ]

    def fleet(self, role: Role, fleet: Fleet, target: str | None) -> str:
        head = self.say(VERBS, Verb(role)) + (f" {self.place(target)}" if role == "attack" and target else "")
        ships = [*map(self.roster.label, fleet.ships), *[self.say(words.REST, True)] * fleet.rest]
        return f"{head}: {', '.join(ships)}"

    def line(self, path: Path, value: Any) -> str:
        verb = verb_of(path, value)
        head = self.say(VERBS, verb)
        if role := _FLEET_OF.get(path[0]):
            if verb is Verb.CARRY and len(path) == 3:
                return f"{head} {self.roster.label(path[2])}: {value}"
            if self.name_fleets and (verb, role) not in _OBVIOUS:
                head += f" ({self.say(FLEETS, role)})"
            return f"{head}{''.join(f' {self._key(key)}' for key in path[2:])}: {self._value(value)}"
        about = path[1:2] or ([GARRISON] if verb is Verb.RECALL_SAILORS else [])
        head += "".join(f" {self._key(key, place=True)}" for key in about)
        if verb in (Verb.CONVERT, Verb.RECALL_SAILORS, Verb.SURRENDER_ARMY):
            return head
        unit = {Verb.WAGES: "%", Verb.ENLIST: f" {self.say(words.SOLDIERS, True)}"}.get(verb, "")
        return f"{head}{'' if verb in (Verb.SPIES, Verb.COUNTERSPY, Verb.RECRUIT) else ':'} {self._value(value)}{unit}"

    def work(self, work: Work) -> str:
        verb = self.say(VERBS, verb_of(("works", work.work, None), work))
        match work:
            case Build():
                return f"{verb} {work.name}: {work.code}"
            case Repair():
                parts = [self.say(words.REPAIRS, part) for part in ("hull", "rigging", "guns") if getattr(work, part)]
                return f"{verb} {self._key(work.ship)}: {', '.join(parts + [f'+{work.enlist}'] * bool(work.enlist))}"
            case Clean() | PayOff():
                return f"{verb} {self._key(work.ship)}"
            case MoveMen():
                return f"{verb} {work.men} {self.say(words.MEN, True)} {self._route(work)}"
            case MoveGuns():
                return f"{verb} {self._guns(work)} {self._route(work)}"
            case BuyGuns():
                return f"{verb} {self._guns(work)}"
        armament = work.calibre if isinstance(work, Rearm) else self._guns(work)
        return f"{verb} {self._key(work.ship)}: {self.say(words.DECKS, work.deck)} {armament}"

    def say(self, vocabulary: Vocabulary[Meaning], meaning: Meaning) -> str:
        return vocabulary.say(meaning, self.language)

    def place(self, place: Place) -> str:
        own = place in (METROPOLIS, GARRISON, AFLOAT)
        return self.say(words.PLACES, place) if own else write_nation(place, self.language)

    def _key(self, key: int | str, *, place: bool = False) -> str:
        return self.roster.label(key) if isinstance(key, int) else self.place(key) if place else key

    def _value(self, value: Any) -> str:
        match value:
            case bool():
                return self.say(words.YES, value)
            case Decimal():
                return write_points(value, self.language)
            case Attitude():
                return self.say(words.ATTITUDES, value)
            case Plan():
                return self._plan(value)
            case tuple():
                return ", ".join(map(self.roster.label, value)) or self.say(words.NONE, True)
            case dict():
                return ", ".join(f"{self._key(ship)} {self._spars(spars)}" for ship, spars in value.items())
        return write_men(value, self.language)

    def _plan(self, plan: Plan) -> str:
        if len(plan.waves) > 1 and set(plan.waves) == {Wave()}:
            return f"{len(plan.waves)} {self.say(words.WAVES, True)}"
        return ", ".join(
            write_men("all" if wave.men is None else wave.men, self.language)
            + (f" {self.say(words.UP_TO, True)} {wave.cap}" if wave.cap else "")
            for wave in plan.waves
        )

    def _spars(self, spars: Spars) -> str:
        mast = f"{spars.masts} {self.say(words.SPARS, 'masts')}"
        both = f"{mast} {spars.topgallants} {self.say(words.SPARS, 'topgallants')}"
        return str(spars.topgallants) if not spars.masts else both if spars.topgallants else mast

    def _guns(self, work: MoveGuns | BuyGuns | FitCarronades) -> str:
        return f"{work.count}x{work.calibre} {self.say(words.PIECES, work.piece)}"

    def _route(self, work: MoveMen | MoveGuns) -> str:
        source, target = map(self._berth, (work.source, work.target))
        return f"{self.say(words.FROM, True)} {source} {self.say(words.TO, True)} {target}"

    def _berth(self, ship: int | None) -> str:
        if ship is None:
            return self.say(words.PORT, True)
        return f"#{ship}" if words.TO.pluck(self._key(ship))[0] else self._key(ship)
