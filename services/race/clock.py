"""How long a race waits for each thing, and the one deadline that counts it down."""

from datetime import timedelta
from typing import NamedTuple

from rules.race import Phase
from services.race.loading import LoadedRace

CLOCK = "clock"
COMPUTERS = "computers"


class Allowance(NamedTuple):
    whole: timedelta
    warning: timedelta = timedelta()
    """How long before the end there is a reminder."""


ALLOWANCES = {
    "live": {
        "lobby": Allowance(timedelta(days=1)),
        "qualifying": Allowance(timedelta(minutes=15), timedelta(minutes=5)),
        "turn": Allowance(timedelta(minutes=2), timedelta(seconds=45)),
        "dispute": Allowance(timedelta(minutes=10)),
        "pause": Allowance(timedelta(days=2)),
    },
    "slow": {
        "lobby": Allowance(timedelta(days=14)),
        "qualifying": Allowance(timedelta(hours=24), timedelta(hours=4)),
        "turn": Allowance(timedelta(hours=12), timedelta(hours=4)),
        "dispute": Allowance(timedelta(hours=24)),
        "pause": Allowance(timedelta(days=14)),
    },
}
AFTER_THE_BELL = Allowance(timedelta(seconds=30))


def allowance(loaded: LoadedRace) -> Allowance:
    race, control = loaded.race, loaded.control
    table = ALLOWANCES[control.pace]
    if control.pause:
        return table["dispute" if control.pause == "dispute" else "pause"]
    return AFTER_THE_BELL if race.last_round else table.get(race.phase, table["turn"])


async def follow(loaded: LoadedRace) -> bool:
    """Start the clock afresh if the race is now waiting for something else, and say whether it is."""
    race, control = loaded.race, loaded.control
    decision = race.decisions if race.phase is Phase.RACING else 0
    timing = control.pause or f"{race.phase}/{decision}/{race.last_round}"
    if timing == control.timing:
        return False
    control.timing, control.due = timing, loaded.tx.now + allowance(loaded).whole
    await arm(loaded)
    return True


async def arm(loaded: LoadedRace) -> None:
    """For the reminder, or for the end if that is past."""
    due = loaded.control.due
    assert due is not None
    reminder = due - allowance(loaded).warning
    await loaded.tx.set_deadline(loaded.game, CLOCK, reminder if reminder > loaded.tx.now else due)
