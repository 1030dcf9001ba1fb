"""A campaign's state, with its nations, ships and orders. Saving writes only the rows that differ."""

import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel

from rules.calendar import Schedule
from rules.campaign import Campaign
from rules.campaign.fixtures import Fixture
from rules.campaign.nations import Nation
from rules.campaign.news.bulletin import Bulletin, ConquestNews
from rules.campaign.orders import ROLES
from rules.campaign.ships import Catalogue, Design, Ship
from storage import journal
from storage.database import Sql

_SHIP_COLUMNS = ("id", "name", "hull", "crew")
_IN_OTHER_COLUMNS: dict[str, Any] = {"name": True, "treasury": True, "ready": True, "orders": True, "navy": {"ships"}}
_ALL_OF_A_DESIGN_BUT_ITS_CODE: dict[str, Any] = {
    "nations": {"__all__": {"navy": {"ships": {"__all__": {"design": set(Design.model_fields) - {"code"}}}}}}
}


class SignalWait(BaseModel, extra="forbid"):
    """A played battle's present signal, and what its messages say of it."""

    signal: int
    asked_at: datetime
    due: datetime
    shown_due: datetime | None
    commanders: dict[int, list[int]]
    """By division."""
    sides: dict[int, int]
    """By member."""


class Arrangements(BaseModel, extra="forbid"):
    """How a campaign is run, which the rules know nothing of."""

    name: str
    schedule: Schedule
    council_time: timedelta
    battle_time: timedelta
    blind: bool = False

    due: datetime | None = None
    """When the present wait ends; during a pause, when it would have."""
    paused_at: datetime | None = None
    paused_by: Literal["game-master", "silence"] | None = None
    nudged_at: datetime | None = None
    signals: dict[str, SignalWait] = {}
    """By encounter."""
    names: dict[int, str] = {}
    """What its people were called when they joined. Menus and pictures cannot show a mention."""
    muted: dict[int, list[str]] = {}
    """The nations whose letters each person does not want."""
    fixtures: dict[str, Fixture] = {}
    """For the battles of the present wait, by encounter."""


async def create(sql: Sql, game_id: int, arrangements: Arrangements, catalogue: Catalogue, state: Campaign) -> None:
    await sql.run("INSERT INTO catalogues VALUES (?, ?)", game_id, catalogue.model_dump_json())
    await save(sql, game_id, arrangements, state, Campaign())


async def save(sql: Sql, game_id: int, arrangements: Arrangements, state: Campaign, stored: Campaign) -> None:
    """`stored` is the state that the tables hold now."""
    await sql.run(
        "INSERT INTO campaigns VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT DO UPDATE SET name = ?2, turn = ?3, phase = ?4, arrangements = ?5, detail = ?6",
        *(game_id, arrangements.name, state.turn, state.phase, arrangements.model_dump_json(exclude={"name"})),
        state.model_dump_json(exclude={"turn", "phase", "nations"}),
    )
    gone = stored.nations.keys() - state.nations.keys()
    await sql.run_many("DELETE FROM nations WHERE game_id = ? AND name = ?", ((game_id, name) for name in gone))
    changed = [nation for name, nation in state.nations.items() if nation != stored.nations.get(name)]
    await sql.run_many(
        "INSERT INTO nations VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET treasury = ?3, ready = ?4, detail = ?5",
        ((game_id, n.name, str(n.treasury), n.ready, n.model_dump_json(exclude=_IN_OTHER_COLUMNS)) for n in changed),
    )
    await _save_orders(sql, game_id, changed)
    await _save_ships(sql, game_id, _ships(changed), _ships([stored.nations.get(n.name) for n in changed]))


async def load(sql: Sql, game_id: int) -> tuple[Arrangements, Catalogue, Campaign]:
    (row,) = await sql.rows("SELECT * FROM campaigns JOIN catalogues USING (game_id) WHERE game_id = ?", game_id)
    catalogue = _catalogue(row["designs"])
    designs = _by_code(catalogue)
    nations = {}
    for _, name, treasury, ready, detail in await _rows(sql, "nations", game_id, "name"):
        nations[name] = json.loads(detail) | {"name": name, "treasury": treasury, "ready": ready}
        nations[name]["navy"]["ships"] = {}
    for ship in await _rows(sql, "ships", game_id, "nation, id"):
        columns = {column: ship[column] for column in _SHIP_COLUMNS} | {"design": designs[ship["code"]]}
        nations[ship["nation"]]["navy"]["ships"][ship["id"]] = json.loads(ship["detail"]) | columns
    for _, name, target, detail in await _rows(sql, "orders", game_id, "nation"):
        nations[name]["orders"] = json.loads(detail) | {"target": target}
    for _, name, role, ships, detail in await _rows(sql, "fleets", game_id, "nation"):
        nations[name]["orders"][role] = json.loads(detail) | {"ships": json.loads(ships)}
    state = Campaign(**json.loads(row["detail"]), turn=row["turn"], phase=row["phase"], nations=nations)
    return Arrangements(**json.loads(row["arrangements"]), name=row["name"]), catalogue, state


async def keep_snapshot(sql: Sql, game_id: int, state: Campaign) -> None:
    await journal.keep_snapshot(sql, game_id, state.turn, state.model_dump_json(exclude=_ALL_OF_A_DESIGN_BUT_ITS_CODE))


async def snapshot(sql: Sql, game_id: int, turn: int, catalogue: Catalogue) -> Campaign | None:
    """The campaign as that turn opened."""
    text = await journal.snapshot(sql, game_id, turn)
    if text is None:
        return None
    state, designs = json.loads(text), _by_code(catalogue)
    for nation in state["nations"].values():
        for ship in nation["navy"]["ships"].values():
            ship["design"] = designs[ship["design"]["code"]]
    return Campaign(**state)


async def forget_since(sql: Sql, game_id: int, turn: int) -> None:
    """All that has happened since that turn opened, except the rolls: whatever was rolled stays on record."""
    await sql.run(
        "DELETE FROM journal WHERE game_id = ?1"
        " AND id > (SELECT min(id) FROM journal WHERE game_id = ?1 AND turn = ?2 AND kind = 'turn-opened')",
        *(game_id, turn),
    )
    await sql.run("DELETE FROM snapshots WHERE game_id = ? AND turn > ?", game_id, turn)


async def bulletins(sql: Sql, game_id: int, first: int, last: int) -> list[Bulletin]:
    rows = await sql.rows(
        "SELECT body FROM journal WHERE game_id = ? AND turn BETWEEN ? AND ? AND kind = 'bulletin' ORDER BY id",
        *(game_id, first, last),
    )
    return [Bulletin.model_validate_json(row["body"]) for row in rows]


async def conquests(sql: Sql, game_id: int, last: int) -> list[ConquestNews]:
    """All that the bulletins have told, up to that turn's."""
    rows = await sql.rows(
        "SELECT told.value FROM journal, json_each(body, '$.conquests') AS told"
        " WHERE game_id = ? AND turn <= ? AND kind = 'bulletin'",
        *(game_id, last),
    )
    return [ConquestNews.model_validate_json(value) for (value,) in rows]


async def _save_orders(sql: Sql, game_id: int, nations: list[Nation]) -> None:
    sent = {nation.name: nation.orders for nation in nations if nation.orders}
    await sql.run_many("DELETE FROM orders WHERE game_id = ? AND nation = ?", ((game_id, n.name) for n in nations))
    await sql.run_many(
        "INSERT INTO orders VALUES (?, ?, ?, ?)",
        ((game_id, name, o.target, o.model_dump_json(exclude={"target", *ROLES})) for name, o in sent.items()),
    )
    fleets = [(name, role, orders.fleet(role)) for name, orders in sent.items() for role in ROLES]
    await sql.run_many(
        "INSERT INTO fleets VALUES (?, ?, ?, ?, ?)",
        ((game_id, name, role, json.dumps(f.ships), f.model_dump_json(exclude={"ships"})) for name, role, f in fleets),
    )


async def _save_ships(
    sql: Sql, game_id: int, ships: Mapping[tuple[str, int], Ship], stored: Mapping[tuple[str, int], Ship]
) -> None:
    gone = stored.keys() - ships.keys()
    await sql.run_many("DELETE FROM ships WHERE game_id = ? AND nation = ? AND id = ?", ((game_id, *k) for k in gone))
    elsewhere = {"design", *_SHIP_COLUMNS}
    await sql.run_many(
        "INSERT OR REPLACE INTO ships VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (game_id, *key, ship.name, ship.design.code, ship.hull, ship.crew, ship.model_dump_json(exclude=elsewhere))
            for key, ship in ships.items()
            if ship != stored.get(key)
        ),
    )


def _ships(nations: list[Nation] | list[Nation | None]) -> dict[tuple[str, int], Ship]:
    return {(nation.name, ship.id): ship for nation in nations if nation for ship in nation.navy.ships.values()}


async def _rows(sql: Sql, table: str, game_id: int, order: str) -> list[Any]:
    return await sql.rows(f"SELECT * FROM {table} WHERE game_id = ? ORDER BY {order}", game_id)


@lru_cache(maxsize=16)  # most games have the same one
def _catalogue(stored: str) -> Catalogue:
    return Catalogue.model_validate_json(stored)


def _by_code(catalogue: Catalogue) -> dict[str, Design]:
    return {design.code: design for design in catalogue.designs}
