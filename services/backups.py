"""A copy of the database each day, in `backups/` beside it."""

import asyncio

from services.app import App
from storage.upkeep import back_up


async def back_up_daily(app: App) -> None:
    database, kept = app.config.database, app.config.backups_kept
    folder = database.parent / "backups"
    today = folder / f"{database.stem}-{app.clock():%Y-%m-%d}.db"

    def copy_and_prune() -> None:
        back_up(database, today)
        for old in sorted(folder.glob(f"{database.stem}-????-??-??.db"))[:-kept]:
            old.unlink()

    if kept and not today.exists():
        await asyncio.to_thread(copy_and_prune)
