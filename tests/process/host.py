"""The bot as a process of its own, as a host runs it."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from demo.stand_in import TOKEN, stand_in
from tests.limits import check_message
from tests.process.forking import Forked

ROOT = Path(__file__).parents[2]
PATIENCE = 120
_ENVIRONMENT = {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "", "COMISARIO_DATABASE": ""}


class Host:
    def __init__(self, discord_api, folder):
        self.discord, self.folder = discord_api, folder
        self.database = folder / "comisario.db"
        self.process = self._forker = None
        self.log = []
        (folder / "config.toml").write_text(
            "requests_per_minute = 100_000\nbackups_kept = 0\ngames_per_server = 10_000"
        )

    async def start(self, token=TOKEN, *, pictures=True):
        """Returns once the bot says that it is ready, or has ended."""
        if self._forker:
            self.process = await Forked.start(self.folder, "bot")
        else:
            self.process = await self._launch(
                "launch", token, *([] if pictures else ["--no-pictures"]), stderr=asyncio.subprocess.PIPE
            )
        ready = asyncio.Event()
        self._reading = asyncio.create_task(self._read_log(ready))
        await asyncio.wait_for(ready.wait(), PATIENCE)

    async def fork_from_now_on(self):
        self._forker = await self._launch("forking", TOKEN, stdout=asyncio.subprocess.PIPE)
        await self._forker.stdout.readline()

    async def kill_worker(self, role):
        """One that was forked. Returns once another has taken its place."""
        file = self.folder / f"{role}.pid"
        pid = int(file.read_text())
        file.unlink()
        os.kill(pid, signal.SIGKILL)
        await until(file.exists)

    async def close(self):
        if self.process:
            await self.kill()
        if self._forker:
            self._forker.kill()
            await self._forker.wait()

    def _launch(self, module, token, *flags, **pipes):
        command = sys.executable, "-m", f"tests.process.{module}", *flags, self.discord.chat.url
        environment = os.environ | _ENVIRONMENT | {"DISCORD_TOKEN": token}
        return asyncio.create_subprocess_exec(*command, cwd=self.folder, env=environment, **pipes)

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.ended()

    async def ended(self):
        await asyncio.wait_for(self._reading, PATIENCE)
        return await self.process.wait()

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(statement, values).fetchall()

    async def delivered(self):
        await until(lambda: not self.query("SELECT 1 FROM outbox"))

    async def _read_log(self, ready):
        async for line in self.process.stderr:
            self.log.append(line.decode().rstrip())
            if b"Ready." in line:
                ready.set()
        ready.set()


@asynccontextmanager
async def hosting(folder):
    async with stand_in() as discord_api:
        discord_api.rest.checks.append(lambda request, body: check_message(body.get("data") or body))
        host = Host(discord_api, folder)
        try:
            yield host
        finally:
            await host.close()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110 - another process makes it true
            await asyncio.sleep(0.015)
    return result


async def answered(interaction):
    await asyncio.wait_for(interaction.answered.wait(), PATIENCE)
    return interaction
