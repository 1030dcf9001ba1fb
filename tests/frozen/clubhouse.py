"""The server, channels and people that a frozen database speaks of, with the same ids in every run."""

from datetime import UTC, datetime
from unittest.mock import patch

from tests.campaign.play.club import Person

FROZEN_AT = datetime(2026, 1, 1, 21, 50, tzinfo=UTC)
_FIRST_ID = 10**17


class Clubhouse:
    """A channel for each scene. Later releases add theirs at the end of `SCENES`, so that the old keep their ids."""

    SCENES = (
        *("lobby", "qualifying", "tyres", "gear", "move", "pit", "race_paused", "disputed", "flag", "undelivered"),
        *("season_ahead", "check_in", "grace", "racing", "last_call", "last_round", "postponed", "season_over"),
        *("setup", "orders", "council", "battles", "report", "war_paused", "halted", "peace"),
        *("together", "practice", "signals", "heats"),
    )

    def __init__(self, sim):
        self.sim, self._ids = sim, iter(range(_FIRST_ID, 2 * _FIRST_ID, 1000))
        sim.server = sim.env.create_guild("Frozen", id=next(self._ids))
        self.ana, self.bea = (self._numbered(sim.member, name) for name in ("Ana", "Bea"))
        self.marta = self._numbered(lambda name: sim.member(name, admin=True), "Marta")
        self.channels = {scene: self._numbered(sim.server.create_text_channel, scene) for scene in self.SCENES}

    def enter(self, scene):
        """From now on, what the simulator's helpers do happens in that scene's channel."""
        self.sim.channel = self.channels[scene]
        return [Person(self.sim, member) for member in (self.ana, self.bea, self.marta)]

    def _numbered(self, create, name):
        number = next(self._ids)
        with patch.object(self.sim.env.backend, "snowflake", lambda: number):
            return create(name)


async def close(master, war):
    before = war.wait
    await confirm(master, await master.slash("campaign close"))
    assert war.wait != before


async def confirm(person, question):
    await person.tap(question.response.message.components[0].children[0].label, question.response)
