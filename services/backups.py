"""A copy of the database each day, in `backups/` beside it, and what happens when the bot is started on one."""

import asyncio
from datetime import timedelta

from presentation.messages import Message
from presentation.text import Text, mention
from rules.refusals import Refusal, Term
from services.app import App
from services.incidents import log
from services.transaction import Transaction
from storage import captains, deadlines, games, restoring
from storage.upkeep import back_up

RETRY = timedelta(hours=1)


class DailyBackups:
    def __init__(self, app: App) -> None:
        self._app = app
        self._next_try = app.clock()

    async def make(self) -> None:
        """Old copies go only when a sound new one has been made."""
        config, now = self._app.config, self._app.clock()
        folder = config.database.parent / "backups"
        today = folder / f"{config.database.stem}-{now:%Y-%m-%d}.db"

        def copy_and_prune() -> None:
            back_up(config.database, today)
            for old in sorted(folder.glob(f"{config.database.stem}-????-??-??.db"))[: -config.backups_kept]:
                old.unlink()

        if config.backups_kept and now >= self._next_try and not today.exists():
            self._next_try = now + RETRY
            try:
                await asyncio.to_thread(copy_and_prune)
            except Refusal as refusal:
                t = Text(config.language, markdown=False)
                log.error("%s", t("backup-failed", reason=t.refusal(refusal)))


async def halt_if_restored(newest_message_id: int, tx: Transaction) -> None:
    """Play went on after a backup was made, so its games wait for their hosts, and that time's DMs are not read."""
    if not await restoring.is_a_backup(tx.sql):
        return
    made_at = await deadlines.last_beat(tx.sql) or tx.now
    for user_id in await captains.serving(tx.sql):
        await captains.move_bookmark(tx.sql, user_id, newest_message_id)
    await restoring.put_into_use(tx.sql)
    for game in await games.unfinished(tx.sql):
        await games.halt(tx.sql, game.id, "restore", made_at)
        t = await tx.public_text(game.server_id)
        text = t("halted-by-restore", game=Term("game", game.kind), made=made_at, host=mention(game.host_id))
        tx.send(game, Message(text=text, pings=[game.host_id]))
    log.warning("This database is a restored backup. Each game waits until its host types /recover.")
