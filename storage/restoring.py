"""Turning a backup into the live database."""

from storage.database import Sql
from storage.upkeep import BACKUP_MARK

_IDS_SKIPPED = {"games": 10_000, "outbox": 10**9}
"""Buttons and nonces in Discord carry ids that were given out after the backup was made."""


async def is_a_backup(sql: Sql) -> bool:
    ((mark,),) = await sql.rows("PRAGMA application_id")
    return bool(mark == BACKUP_MARK)


async def put_into_use(sql: Sql) -> None:
    await sql.run_many("UPDATE sqlite_sequence SET seq = seq + ?2 WHERE name = ?1", _IDS_SKIPPED.items())
    await sql.rows("PRAGMA application_id = 0")
