"""A campaign played through the real cogs: `war = await begin(sim, "Spain", "Britain")`, then `war.Spain.dm(...)`."""

from dataclasses import dataclass, field
from datetime import datetime

from rules.campaign.language import write_fleet
from rules.campaign.ships import Purchase
from storage import campaigns
from tests.simulator import buttons, menus, said

FLEETS = {
    "Spain": {"Montañés": "74e/1", "Monarca": "74e/1", "Bahama": "74e/1", "Santa Ana": "112e/1", "Diana": "34e/1"},
    "Britain": {"Bellona": "74i/1", "Defence": "74i/1", "Mars": "74i/1"},
    "France": {"Redoutable": "74f/1", "Fougueux": "74f/1", "Achille": "74f/1"},
}
"""Small, so that tests are quick and there is money left. Any other nation takes the proposed fleet."""


def fleet_list(nation):
    return write_fleet(nation, [Purchase(name=name, code=code) for name, code in FLEETS[nation].items()], "en")


def text_of(messages):
    return "\n".join(message.content for message in messages)


def typed_in(shown):
    """What a form holds when it opens."""
    return shown.modal["components"][0]["component"]["value"]


class Person:
    """A member of the server, with their DMs."""

    def __init__(self, sim, member, channel=None):
        self.sim, self.member, self.user, self.id = sim, member, member.user, member.id
        self.channel = channel or sim.channel
        self._seen = set()

    @property
    def dms(self):
        return self.sim.dms(self.member)

    def news(self):
        """The bot's DMs since this was last asked."""
        fresh = [message for message in self.dms if message.id not in self._seen]
        self._seen.update(message.id for message in fresh)
        return fresh

    async def dm(self, text="", file=None):
        """Send a DM, and return the text of all that comes back."""
        self.news()
        files = [("orders.txt", file)] if file is not None else []
        attachments = self.sim.env.backend.store_attachments(self.user.dm_channel.id, files)
        await self.user.send_dm(text, attachments=attachments)
        return text_of(self.news())

    async def slash(self, name, /, **options):
        return await self.member.slash(self.channel, name, **options)

    def with_button(self, label):
        """The latest DM that has it."""
        return next(message for message in reversed(self.dms) if label in buttons(message))

    async def tap(self, label, message=None):
        """A button of `message`, or else of the latest DM that has one so labelled."""
        message = message or self.with_button(label)
        return await self._actor(message).click(message, label=label)

    async def read(self, label, message=None):
        """The text of all that a button brings."""
        return said(await self.tap(label, message))

    async def navy(self):
        """/fleet, in words."""
        return await self.read("Every detail", (await self.slash("fleet")).response)

    async def pick(self, message, menu, *labels):
        """Choose, in one of a message's menus, the options whose labels contain `labels`."""
        values = [next(option.value for option in menu.options if label in option.label) for label in labels]
        return await self._actor(message).select(message, values, custom_id=menu.custom_id)

    async def go_through(self, panel, *steps):
        """Each step is a button's label, or what to choose in whichever of the message's menus has it."""
        for step in steps:
            wanted = [step] if isinstance(step, str) else step
            if label := next((label for label in buttons(panel) if label.partition(" · ")[0] == step), None):
                panel = (await self.tap(label, panel)).response
            else:
                menu = next(menu for menu in menus(panel) if any(wanted[0] in option.label for option in menu.options))
                panel = (await self.pick(panel, menu, *wanted)).response
        return panel

    async def fill(self, shown, text, *, in_dm=False):
        """Send back a form."""
        return await (self.user if in_dm else self.member).submit_modal(shown, {"text": text})

    def _actor(self, message):
        in_dm = getattr(message, "message", message).channel.id == self.user.dm_channel.id
        return self.user if in_dm else self.member


@dataclass
class Club:
    sim: object
    channel: object
    master: Person
    game_id: int
    captains: dict = field(default_factory=dict)

    def __getattr__(self, nation):
        return self.captains[nation]

    @property
    def public(self):
        return self.sim.public(self.channel)

    @property
    def lobby(self):
        return next(m for m in self.public if "campaign-join" in " ".join(buttons(m).values()))

    @property
    def deadline(self):
        rows = self.sim.query("SELECT due FROM deadlines WHERE game_id = ? AND kind = 'close'", self.game_id)
        return datetime.fromisoformat(rows[0][0]) if rows else None

    @property
    def wait(self):
        """Such as (2, "orders")."""
        return self.sim.query("SELECT turn, phase FROM campaigns WHERE game_id = ?", self.game_id)[0]

    async def state(self):
        async with self.sim.bot.app.transaction() as tx:
            return (await campaigns.load(tx.sql, self.game_id))[2]

    def saved(self):
        """All that is stored, apart from which DMs have been read and answered, and the orders that were offered."""
        saved = self.sim.saved()
        saved["drafts"] = [row for row in saved["drafts"] if "offers" not in row]
        return {table: rows for table, rows in saved.items() if table not in ("dm_bookmarks", "sqlite_sequence")}

    def person(self, name, **traits):
        return Person(self.sim, self.sim.member(name, server=self.channel.guild, **traits), self.channel)

    async def join(self, person, nation):
        """Tap a nation's button; `nation` is as the server's language has it."""
        return await person.tap(next(label for label in buttons(self.lobby) if nation in label), self.lobby)

    async def reach_the_deadline(self):
        await self.sim.wait_until(self.deadline)
        # Without this, a loop that waits for a game that has failed would never end.
        assert not self.sim.incidents, "\n".join(self.sim.incidents)

    async def finish_turn(self):
        """Let every deadline of the present turn fall."""
        turn = self.wait[0]
        while self.wait[0] == turn and self.deadline:
            await self.reach_the_deadline()


async def found(sim, *, channel=None, master=None, **options):
    """A campaign that nobody has joined yet. `options` are those of `/campaign new`."""
    channel = channel or sim.channel
    master = Person(sim, master or sim.member("Marta", server=channel.guild), channel)
    await master.slash("campaign new", **options)
    return Club(sim, channel, master, sim.query("SELECT max(game_id) FROM campaigns")[0][0])


async def begin(sim, *nations, computers=(), members=None, fleets=None, locale="en-US", **options):
    """Turn 1, with a captain for each of `nations`. `members` and `fleets` give, by nation, one's own."""
    war = await found(sim, nations=", ".join([*nations, *computers]), **options)
    for nation in nations:
        member = (members or {}).get(nation) or sim.member(
            f"Captain of {nation}", locale=locale, server=war.channel.guild
        )
        war.captains[nation] = captain = Person(sim, member, war.channel)
        await war.master.slash("campaign nation", nation=nation, captain=member)
        if fleet := (fleets or {}).get(nation) or (nation in FLEETS and fleet_list(nation)):
            await captain.fill(await captain.slash("orders"), fleet)
    await war.master.slash("campaign start")
    for captain in war.captains.values():
        captain.news()
    return war
