"""The whole campaign as files. The seed is left out until the end, since it foretells every roll."""

from presentation.campaign.desk.archive import Archive
from presentation.campaign.desk.files import exports
from presentation.messages import Message
from rules.campaign import Phase
from rules.dice import fingerprint
from services.callers import Caller
from services.campaign.finding import war_here
from services.gm import access
from services.transaction import Transaction
from storage import interventions, journal


async def export(tx: Transaction, caller: Caller) -> Message:
    war = await war_here(tx, caller)
    access.require_sight(war, caller.id)
    ended = war.state.phase is Phase.ENDED
    archive = Archive(
        arrangements=war.arrangements.model_dump(mode="json"),
        zone=(await tx.settings(war.game.server_id)).zone,
        game_master=war.game.host_id,
        captains=war.captains,
        fingerprint=fingerprint(war.game.seed),
        seed=war.game.seed if ended else None,
        state=war.state,
        catalogue=war.catalogue,
        interventions=await interventions.of_game(tx.sql, war.game.id),
        journal=await journal.read_raw(tx.sql, war.game.id),
    )
    files = exports(caller.t, f"campaign-{war.game.id}-turn-{war.state.turn}", archive)
    return Message(text=caller.t("gm-exported", ended=ended), attachments=files)
