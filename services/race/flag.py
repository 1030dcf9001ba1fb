"""The end of a race: classification, lap chart, replay, the proof of its dice, and word to its championship."""

from presentation.messages import Attachment, Message
from presentation.race import replay
from presentation.race.standings import classification
from presentation.text import join
from rules.race import Phase
from services import fairness
from services.race.meeting import Meeting
from storage import games, races

RACE_ENDED = "race-ended"
"""The kind of deadline, due at once, by which the game that holds a race hears that it is over."""


async def wave(meeting: Meeting) -> None:
    tx, game, view = meeting.tx, meeting.game, meeting.view()
    lines, files = [classification(view, meeting.control.title)], list[Attachment]()
    if meeting.race.results:
        files += replay.souvenirs(view, await races.events_of_kinds(tx.sql, game.id, replay.KINDS))
    if meeting.loaded.phase is not Phase.LOBBY:
        proof, rolls = await fairness.proof(tx, view.t, game)
        lines.append(proof)
        files.append(rolls)
    meeting.announce(Message(text=join(lines), attachments=files))
    await races.drop_undo_points(tx.sql, game.id)
    await games.finish(tx.sql, game.id, tx.now)
    parent = meeting.control.parent_id and await games.find(tx.sql, meeting.control.parent_id)
    if parent and not parent.finished_at:
        await tx.set_deadline(parent, RACE_ENDED, tx.now, str(game.id))
