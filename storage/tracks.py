"""Tracks, stored once for all of a server's races on them, and the circuits that a server has added."""

import hashlib
from typing import NamedTuple

from rules.race import Track
from rules.race.circuits import pack, unpack
from rules.reading import fold
from storage.database import Sql


class OwnCircuit(NamedTuple):
    name: str
    author_id: int


async def keep(sql: Sql, server_id: int, track: Track) -> int:
    data = pack(track)
    key = server_id, hashlib.sha256(data).hexdigest()
    await sql.run("INSERT OR IGNORE INTO tracks (server_id, digest, packed) VALUES (?, ?, ?)", *key, data)
    (row,) = await sql.rows("SELECT id FROM tracks WHERE server_id = ? AND digest = ?", *key)
    return int(row["id"])


async def packed(sql: Sql, digest: str) -> bytes:
    (row,) = await sql.rows("SELECT packed FROM tracks WHERE digest = ? LIMIT 1", digest)
    return bytes(row[0])


async def own_circuits(sql: Sql, server_id: int) -> dict[str, OwnCircuit]:
    """By folded name."""
    rows = await sql.rows("SELECT folded, name, author_id FROM circuits WHERE server_id = ? ORDER BY 1", server_id)
    return {folded: OwnCircuit(name, author_id) for folded, name, author_id in rows}


async def own_circuit(sql: Sql, server_id: int, name: str) -> Track | None:
    row = await sql.row(
        "SELECT packed FROM circuits JOIN tracks ON tracks.id = track_id WHERE circuits.server_id = ? AND folded = ?",
        *(server_id, fold(name)),
    )
    return unpack(row["packed"]) if row else None


async def add_circuit(sql: Sql, server_id: int, author_id: int, track: Track) -> None:
    """Replaces any of the same name."""
    await remove_circuit(sql, server_id, track.name)
    await sql.run(
        "INSERT INTO circuits VALUES (?, ?, ?, ?, ?)",
        *(server_id, fold(track.name), track.name, author_id, await keep(sql, server_id, track)),
    )


async def remove_circuit(sql: Sql, server_id: int, name: str) -> None:
    """Its track stays for as long as a race needs it."""
    await sql.run("DELETE FROM circuits WHERE server_id = ? AND folded = ?", server_id, fold(name))
    await sql.run(
        "DELETE FROM tracks WHERE server_id = ?1 AND id NOT IN (SELECT track_id FROM circuits WHERE server_id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM races WHERE track_id = tracks.id)",
        server_id,
    )
