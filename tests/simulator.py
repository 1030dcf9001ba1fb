"""The real bot in a simulated Discord, with a clock that the test moves."""

import io
import logging
import pickle
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from itertools import count
from unittest.mock import patch

import discord
import simcord
import time_machine
from simcord import interactions

import bot
from services import workers
from tests.limits import MAX_FILE, check_request

START = datetime(2026, 1, 1, tzinfo=UTC)


class SlowMachineEnv(simcord.Env):
    """Timers fire only when the test moves the clock, however long a busy machine takes over a step."""

    scheduler_timer = 0.0

    def _schedule_timer(self, record, callback, args, schedule_context):
        if getattr(callback, "__name__", "") == "wakeup":
            self.scheduler_timer = record.when
        elif record.when - self._virtual_time < 0.5:
            super()._schedule_timer(record, callback, args, schedule_context)

    async def _settle_internal(self, *, timeout=None, idle=0.002, **kwargs):  # noqa: ASYNC109
        await super()._settle_internal(idle=idle, **kwargs)


class Simulator:
    def __init__(self, env, config, traveller, create_bot):
        self.env, self.config, self._traveller, self._create_bot = env, config, traveller, create_bot
        self.server = env.create_guild("Club")
        self.channel = self.server.create_text_channel("games")
        self.locales = {}
        self.incidents = []

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return datetime.now(UTC)

    def member(self, name, *, locale="en-US", admin=False, server=None):
        server = server or self.server
        roles = [server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))] if admin else []
        member = server.add_member(self.env.create_user(name), roles=roles)
        self.locales[member.id] = locale
        return member

    def public(self, channel=None):
        """What everyone in the channel sees, oldest first."""
        return [message for message in (channel or self.channel).history() if not message.flags.ephemeral]

    def dms(self, member):
        """What the bot has sent to a member's DMs, oldest first."""
        return [message for message in member.user.dm_channel.history() if message.author.bot]

    def picture(self, message, index=0):
        """The bytes of an attachment."""
        return self.env.backend.cdn.get(message.attachments[index].url)

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.config.database)) as connection:
            return connection.execute(statement, values).fetchall()

    def saved(self):
        """Everything stored about games, to show that a refusal changed nothing."""
        tables = [name for (name,) in self.query("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        return {table: self.query(f"SELECT * FROM {table}") for table in tables if table not in ("users", "heartbeat")}

    async def wait(self, **duration):
        await self.wait_until(self.now + timedelta(**duration))

    async def wait_until(self, end):
        """Let time pass, stopping at each deadline for the real scheduler to wake and fire it."""
        while True:
            moments = self.query("SELECT due FROM deadlines UNION SELECT retry_at FROM outbox WHERE retry_at NOT NULL")
            ahead = [moment for (text,) in moments if (moment := datetime.fromisoformat(text)) > self.now]
            self._move_to(min([end, *ahead]))
            step = max(0, self.env.scheduler_timer - self.env.backend.clock.elapsed)
            # Or what the scheduler posts would be dated ahead, and sort after later messages.
            self.env.backend.clock._epoch -= timedelta(seconds=step)
            await self.env.advance_time(step)
            self._move_to(self.now)
            if self.now >= end:
                return

    async def restart(self, *, while_down=None, **downtime):
        """Stop dead and start a new bot on the same database. `while_down` is awaited in between."""
        old = self.bot
        await self.env.settle()
        self.env.backend.subscribers.remove(self.env._gateway_feed)
        if while_down:
            await while_down()
        self._move_to(self.now + timedelta(**downtime))
        await self.env.restart_bot(self._create_bot(self.config))
        await old.app.close()

    def _move_to(self, moment):
        self._traveller.move_to(moment)
        self.env.backend.clock._epoch += moment - self.env.now()


class _Pickler(pickle.Pickler):
    def persistent_id(self, thing):
        """A test's own service need not pickle."""
        return "test" if callable(thing) and getattr(thing, "__module__", "").startswith("tests.") else None


def _as_if_in_another_process(job):
    """Workers are threads here, so that tests can patch what they run. What would cross to a process still must."""
    _Pickler(io.BytesIO()).dump(job)
    result = job()
    pickle.loads(pickle.dumps(result))
    return result, 0


def _translated_once(translate):
    """discord.py asks for every description in thirty locales, which took a sixth of each test, and always the same."""
    payloads = {}

    async def remembered(command, tree, translator):
        key = command.qualified_name, translator.fallback
        if key not in payloads:
            payloads[key] = await translate(command, tree, translator)
        return payloads[key]

    return remembered


for _kind in (discord.app_commands.Command, discord.app_commands.Group):
    _kind.get_translated_payload = _translated_once(_kind.get_translated_payload)


class _Incidents(logging.Handler):
    def __init__(self, found):
        super().__init__(logging.ERROR)
        self.found = found

    def emit(self, record):
        self.found.append(record.getMessage())


@asynccontextmanager
async def simulate(database, *, create_bot=bot.create_bot, seed="seed", start=START):
    """Games get the seeds `<seed>-1`, `<seed>-2`… Fails on an incident that the test did not clear."""
    config = bot.Config(
        database=database, backups_kept=0, requests_per_minute=10**6, games_per_server=10**6, worker_processes=False
    )
    seeds = (f"{seed}-{number}" for number in count(1))
    base_payload = interactions.base_payload

    def with_locale(backend, **kwargs):
        record, payload = base_payload(backend, **kwargs)
        return record, payload | {"locale": simulator.locales.get(kwargs["user_id"], "en-US")}

    with (
        time_machine.travel(start, tick=False) as traveller,
        patch("services.transaction.new_seed", lambda: next(seeds)),
        patch.object(workers, "timed", _as_if_in_another_process),
        patch.object(interactions, "base_payload", with_locale),
    ):
        env = SlowMachineEnv(create_bot(config), shard_count=1, settle_timeout=120)
        env.backend.clock._epoch = start
        await env.start()
        simulator = Simulator(env, config, traveller, create_bot)
        handler = _Incidents(simulator.incidents)
        logging.getLogger("comisario").addHandler(handler)
        try:
            await env.settle()
            yield simulator
        finally:
            logging.getLogger("comisario").removeHandler(handler)
            await env.shutdown()
            await env.bot.app.close()
    env.raise_errors()
    assert not simulator.incidents, "\n".join(simulator.incidents)
    for request in env.http_requests:
        check_request(request)
    assert all(len(data) <= MAX_FILE for data in env.backend.cdn._blobs.values())


def said(result):
    """The text of every reply to an interaction."""
    return "\n".join(message.content for message in replies(result))


def replies(result):
    return list({message.id: message for message in (result.response, *result.followups) if message}.values())


def buttons(message):
    """A message's buttons, as label: custom id."""
    rows = getattr(message, "message", message).components
    return {item.label: item.custom_id for row in rows for item in row.children if hasattr(item, "label")}


def menus(message):
    rows = getattr(message, "message", message).components
    return [item for row in rows for item in row.children if hasattr(item, "options")]
