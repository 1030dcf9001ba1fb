"""A club in which the same moment can be played again and again, by different people."""

import json
import re
import sqlite3
from dataclasses import dataclass, field, replace
from functools import cached_property

import discord
from discord import ComponentType, InteractionType
from simcord import SetupError, actors

from rules.refusals import Refusal
from services import incidents
from tests.campaign.play.club import Person
from tests.secrecy.tricky import TRICKY

ROLES = STRANGER, RIVAL, CAPTAIN, STEWARD, GM, ADMIN = "stranger", "rival", "captain", "steward", "gm", "admin"
"""The captain has Spain, and the car on turn. The rival has Britain, and another car. The steward also organises."""
EXTRAS = "enemy", "heir", "applicant", "officer"


@dataclass(frozen=True)
class Call:
    """A command with its options, or the latest component shown whose id starts with `name` and ends with `ending`."""

    name: str
    may: frozenset
    scene: object
    options: dict = field(default_factory=dict)
    is_command: bool = True
    ending: str = ""
    anywhere: bool = False
    """It needs no game, so it works in another server too."""

    def __str__(self):
        return f"{'/' * self.is_command}{self.name}{self.ending} {self.options or ''}"


@dataclass(frozen=True)
class Outcome:
    refusal: str | None
    wrote: bool
    requests: list
    """All that the bot then asked of Discord."""
    files: dict


class Stage:
    def __init__(self, sim, monkeypatch):
        self.sim, self._scenes, self._shown, self._refusals = sim, {}, [], []
        self.cast = {
            role: Person(sim, sim.member(f"{TRICKY} {number}", admin=role == ADMIN))
            for number, role in enumerate((*ROLES, *EXTRAS))
        }
        self._database = sqlite3.connect(sim.config.database)
        self._database.execute("PRAGMA synchronous = OFF")
        self._present, self._since = None, 0
        explain = incidents.explain

        def overheard(t, error):
            self._refusals.append(error.rule if isinstance(error, Refusal) else repr(error))
            return explain(t, error)

        monkeypatch.setattr(incidents, "explain", overheard)

    def __getattr__(self, role):
        return self.cast[role]

    def close(self):
        for connection in (self._database, *(saved for saved, _ in self._scenes.values())):
            connection.close()

    @cached_property
    def abroad(self):
        """The same people in another server, where all are administrators."""
        server = self.sim.env.create_guild("Elsewhere")
        manager = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        channel = server.create_text_channel("games")
        members = {role: server.add_member(person.user, roles=[manager]) for role, person in self.cast.items()}
        return {role: Person(self.sim, member, channel) for role, member in members.items()}

    async def set(self, scene):
        """A scene is a function that plays up to it. That is done once; after that, the database is put back."""
        if scene not in self._scenes:
            await scene(self)
            saved = sqlite3.connect(":memory:")
            self._database.backup(saved)
            self._scenes[scene] = saved, self._components()
        elif self._present != (scene, self._version):
            self._scenes[scene][0].backup(self._database)
        self._shown, self._since = self._scenes[scene][1], len(self.sim.env.http_requests)
        self._present = scene, self._version

    def remember(self, menu, value):
        """A menu that the bot no longer posts."""
        self._shown = [
            *self._shown,
            {"custom_id": menu, "type": ComponentType.select.value, "options": [{"value": value}]},
        ]

    async def perform(self, call, person):
        """A button is pressed whether or not it was this person's to see."""
        return await self.watch(self._command(call, person) if call.is_command else self._tap(call, person))

    async def watch(self, action):
        env, version = self.sim.env, self._version
        first, known = len(env.http_requests), len(env.backend.cdn._blobs)
        self._refusals.clear()
        await action
        files = dict(list(env.backend.cdn._blobs.items())[known:])
        return Outcome(next(iter(self._refusals), None), self._version != version, env.http_requests[first:], files)

    def reaching(self, outcome, people):
        """What these people, or the channel, were sent. Sorted, since addresses take turns, and with no nonces."""
        own = {person.user.dm_channel.id for person in people}
        others = [f"/{id_}/" for id_ in self.sim.env.backend.dm_channels.values() if id_ not in own]
        requests = [
            r for r in outcome.requests if r.path != "/users/@me/channels" and not any(o in r.path for o in others)
        ]
        files = [data for url, data in outcome.files.items() if not any(other in url for other in others)]
        said = [json.dumps(body | {"nonce": None}, ensure_ascii=False, sort_keys=True) for body in bodies(requests)]
        return sorted(re.sub(r"~[0-9a-f]+", "", text) for text in said), sorted(files)

    def rows(self):
        tables = self._database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        kept = [table for (table,) in tables if table not in ("sqlite_sequence", "heartbeat", "users")]
        return {(table, row) for table in kept for row in self._database.execute(f"SELECT * FROM {table}").fetchall()}

    async def _command(self, call, person):
        members = self.cast if person.channel is self.sim.channel else self.abroad
        options = {name: members[v].member if name in _PEOPLE else v for name, v in call.options.items()}
        try:
            await person.slash(call.name, **options)
        except SetupError as error:
            if "default-member-permissions" not in str(error):
                raise
            self._refusals.append("hidden-by-discord")

    async def _tap(self, call, person):
        component, backend = self._matching(call)[-1], self.sim.env.backend
        data, kind = {"custom_id": component["custom_id"]}, InteractionType.component
        if "title" in component:
            blanks = [row["component"] for row in component["components"]]
            filled = [blank | {"value": call.options.get(blank["custom_id"], blank.get("value"))} for blank in blanks]
            data["components"] = [{"type": ComponentType.label.value, "component": blank} for blank in filled]
            kind = InteractionType.modal_submit
        else:
            data |= {"component_type": component["type"]}
            data |= {"values": [option["value"] for option in component.get("options", ())[:1]]}
        holder = backend.create_message(person.channel.id, self.sim.bot.user.id, "A message with that button")
        extra = {"message": dict(actors.serializers.message_payload(backend, holder))}
        await person.member._dispatch_interaction(
            kind.value, person.channel, data, extra=extra, source_message_id=holder.id
        )

    def _matching(self, call):
        ids = ((component, component["custom_id"]) for component in self._components())
        return [found for found, id_ in ids if id_.split(":")[0] == call.name and id_.endswith(call.ending)]

    def _components(self):
        return [*self._shown, *components(self.sim.env.http_requests[self._since :])]

    @property
    def _version(self):
        return self._database.execute("PRAGMA data_version").fetchone()


_PEOPLE = ("captain", "member", "successor")


def bodies(requests):
    return [request.json.get("data") or request.json for request in requests if isinstance(request.json, dict)]


def components(requests):
    """Every button, menu and form in them."""
    for body in bodies(requests):
        if "title" in body:
            yield body
        else:
            yield from (item for row in body.get("components") or () for item in row["components"])


def command(name, may, scene, /, *, anywhere=False, **options):
    return Call(name, frozenset(may), scene, options, anywhere=anywhere)


def button(name, may, scene, ending="", /, **details):
    """Or a menu, of which the first option is chosen, or a form, with the fields in `details` typed over."""
    return replace(command(name, may, scene, **details), is_command=False, ending=ending)
