"""The workbook's pages: how the war stands, and then how it went, turn by turn."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from presentation.campaign import names
from presentation.campaign.gm import log
from presentation.campaign.gm.archive import Archive
from presentation.campaign.layout import sentence
from presentation.campaign.ships import armament, damage
from presentation.text import Text, mention
from rules.campaign import Campaign, nation_view
from rules.campaign.battle import Fate
from rules.campaign.encounters import Action
from rules.campaign.events import CampaignEvent
from rules.campaign.language import write_orders
from rules.campaign.nations import Entry, Nation
from rules.campaign.news import home, record
from rules.campaign.posts import member_id
from rules.campaign.ships import Guns, Ship
from rules.events import kind_of

E = TypeVar("E", bound=CampaignEvent)
Value = str | int | Decimal | Fraction | datetime | None
Rows = Iterator[Sequence[Value]]


class Sheet(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Value]]
    frozen: int
    """How many columns stay in view."""


def sheets(t: Text, archive: Archive) -> list[Sheet]:
    def told(kind: type[E]) -> list[E]:
        return [kind.model_validate_json(body) for name, body in archive.journal if name == kind_of(kind)]

    def sheet(name: str, rows: Rows, frozen: int) -> Sheet:
        title, *headings = t(f"gm-sheet-{name}").replace("\n", " ").split(" | ")
        return Sheet(title, headings, list(rows), frozen)

    state = archive.state
    return [
        sheet("nations", _nations(t, archive), 1),
        sheet("ships", _ships(t, state), 3),
        sheet("troops", _troops(t, state), 1),
        sheet("orders", _orders(t, told(record.OrdersRecorded)), 2),
        sheet("battles", _battles(t, told(record.EncounterRecorded)), 1),
        sheet("land", _land_battles(t, told(record.LandBattleRecorded)), 1),
        sheet("spies", _spies(t, told(record.SpyingRecorded)), 1),
        sheet("ledger", _ledger(t, state, told(home.AccountsClosed)), 2),
        sheet("strength", _strength(t, told(record.StrengthRecorded)), 2),
        sheet("log", _log(t, archive), 1),
        sheet("senders", _senders(t, archive, told(record.OrdersSent)), 2),
    ]


def _name(t: Text, nation: str | None) -> str:
    return names.flagged(t, nation) if nation else ""


def _yes(t: Text, fact: bool) -> str:
    return t("edit-value", yes=fact)


def _nations(t: Text, archive: Archive) -> Rows:
    state = archive.state
    for name, own in state.nations.items():
        captains = " ".join(mention(user) for user, nation in archive.captains.items() if nation == name)
        stores, blockading = own.navy.stores, own.blockade.base if own.blockade else None
        orders = write_orders(own.orders, nation_view(state, name), t.language) if own.orders else ""
        yield (
            *(_name(t, name), own.treasury, len(own.navy.ships), sum(a.soldiers.men for a in own.troops.values())),
            *(own.capacity, own.bases, _name(t, state.blockader(name)), _name(t, blockading)),
            *(stores.men, _guns(t, stores.guns), _guns(t, stores.on_order)),
            *(captains or t("play-lobby-free", setup=False), _yes(t, own.ready), orders),
        )


def _guns(t: Text, lots: Iterable[Guns]) -> str:
    return ", ".join(names.pieces(t, lot.count, lot.calibre, lot.piece) for lot in lots)


def _ships(t: Text, state: Campaign) -> Rows:
    for name, own in state.nations.items():
        for ship in own.navy.ships.values():
            design = ship.design
            yield (
                *(_name(t, name), ship.id, ship.name, design.code, design.guns, design.rate, _condition(t, own, ship)),
                *(ship.hull, design.hull, damage(t, ship), ship.crew, t(f"quality-{ship.quality}"), ship.experience),
                *(own.carried([ship.id]), ship.speed, ship.turning, ship.speed_lost, ship.turning_lost, ship.age),
                *(_yes(t, ship.coppered), _yes(t, ship.prize), ship.firepower, armament(ship.batteries)),
            )


def _condition(t: Text, own: Nation, ship: Ship) -> str:
    fitness = t(f"unfit-{ship.unfit_to_attack}") if ship.unfit_to_attack else t("gm-ship-fit")
    station = "blockading" if ship.id in own.on_blockade else "locked-in" if ship.id in own.locked_in else None
    return f"{fitness}, {t(f'gm-ship-{station}')}" if station else fitness


def _troops(t: Text, state: Campaign) -> Rows:
    for name, own in state.nations.items():
        for place, army in own.troops.items():
            for unit in (unit for unit in (army.soldiers, *army.sailors) if unit.men):
                ship = names.labels(t, own.ships([unit.ship] if unit.ship else []))
                kind = t("edit-field-soldiers" if unit.ship is None else "edit-field-sailors")
                yield _name(t, name), sentence(names.place(t, place)), kind, unit.men, unit.quality, unit.morale, ship


def _orders(t: Text, records: Iterable[record.OrdersRecorded]) -> Rows:
    for event in records:
        fleets = (names.labels(t, ships) for ships in (event.attack, event.relief, event.defence))
        orders, sent = event.orders, _yes(t, event.sent)
        yield (
            event.turn,
            _name(t, event.nation),
            sent,
            _name(t, orders.target),
            *fleets,
            orders.recruit,
            orders.counterspy,
        )


def _senders(t: Text, archive: Archive, records: Iterable[record.OrdersSent]) -> Rows:
    for event in records:
        name = archive.arrangements.get("names", {}).get(str(member_id(event.by)))
        yield event.turn, _name(t, event.nation), event.by, name, "\n".join(event.given), "\n".join(event.withdrawn)


def _battles(t: Text, records: Iterable[record.EncounterRecorded]) -> Rows:
    """A row for each side."""
    for event in records:
        kind = "skirmish" if event.action is Action.BATTLE and event.skirmish else event.action
        where, action = sentence(names.where(t, event.base)), t(f"gm-action-{kind}")
        for name, ships in event.ships.items():
            losses = event.losses.get(name, ())
            taken = [loss.ship for loss in losses if loss.fate is Fate.CAPTURED]
            sunk = [loss.ship for loss in losses if loss.fate is not Fate.CAPTURED]
            lists = (names.labels(t, some) for some in (ships, sunk, taken))
            yield event.turn, where, action, _name(t, name), _yes(t, event.winner == name), len(ships), *lists


def _land_battles(t: Text, records: Iterable[record.LandBattleRecorded]) -> Rows:
    for event in records:
        fight, base, invader = event.battle, names.adjective(t, event.base), names.adjective(t, event.invader)
        yield (
            *(event.turn, _name(t, event.base), _name(t, event.invader)),
            t(f"land-outcome-{fight.outcome}", base=base, invader=invader),
            *(fight.invader_killed, fight.invader_captured, fight.garrison_killed, fight.garrison_captured),
        )


def _spies(t: Text, records: Iterable[record.SpyingRecorded]) -> Rows:
    for event in records:
        yield event.turn, _name(t, event.sender), _name(t, event.target), event.funds, _yes(t, event.caught)


def _ledger(t: Text, state: Campaign, closed: Iterable[home.AccountsClosed]) -> Rows:
    for event in closed:
        yield from _entries(t, event.turn, event.nation, event.entries, event.closing, event.rank)
    for name, own in state.nations.items():
        yield from _entries(t, state.turn, name, own.ledger, own.treasury, rank=0)


def _entries(t: Text, turn: int, nation: str, entries: Sequence[Entry], closing: Decimal, rank: int) -> Rows:
    balance = closing - sum(entry.amount for entry in entries)
    for entry in entries:
        balance += entry.amount
        item = t(f"ledger-{entry.item}", nation=names.country(t, entry.about or ""), rank=rank)
        yield turn, _name(t, nation), item, entry.amount, balance


def _strength(t: Text, records: Iterable[record.StrengthRecorded]) -> Rows:
    for event in records:
        for name, navy in event.navies.items():
            figures = navy.ships, navy.firepower, navy.sailors, navy.soldiers, navy.treasury, navy.capacity, navy.bases
            yield event.turn, _name(t, name), *figures


def _log(t: Text, archive: Archive) -> Rows:
    zone = ZoneInfo(archive.zone)
    for entry in archive.interventions:
        at = entry.at.astimezone(zone).replace(tzinfo=None, microsecond=0)  # a spreadsheet knows no zones
        details = "\n".join(log.details(t, entry, secrets=True))
        yield (
            at,
            entry.turn,
            mention(entry.by),
            log.deed(t, entry, zone),
            details,
            entry.reason,
            _yes(t, entry.announced),
        )
