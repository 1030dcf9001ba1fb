"""What follows every change to a race: the computers answer, the clock restarts, the channel is told, all is saved."""

import asyncio

from rules.race import Phase
from services.race import autopilot, broadcast, flag, timers
from services.race.meeting import Meeting


async def carry_on(meeting: Meeting) -> None:
    settled, paused = True, meeting.control.pause
    if not paused and autopilot.may_answer_itself(meeting):
        # In a thread, and a step at a time, so that thinking holds up neither Discord nor the other games.
        settled = await asyncio.to_thread(autopilot.play_a_step, meeting)
    if not settled:
        await meeting.tx.set_deadline(meeting.game, timers.COMPUTERS, meeting.tx.now)
    new_clock = await timers.follow(meeting)
    broadcast.tell_the_channel(meeting, settled=settled, new_clock=new_clock)
    if meeting.control.pause and not paused:
        broadcast.call_back(meeting, "race-all-silent", meeting.people_racing)
    await meeting.save()
    if meeting.race.phase is Phase.OVER:
        await flag.wave(meeting)
