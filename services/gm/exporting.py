"""The whole campaign as files. The seed is left out until the end, since it foretells every roll."""

from presentation.campaign.gm.archive import Archive
from presentation.campaign.gm.files import exports
from presentation.messages import Message
from rules.campaign import Phase
from rules.dice import fingerprint
from services.callers import Caller
from services.campaign.loading import campaign_here
from services.gm import access
from services.transaction import Transaction
from storage import interventions, journal


async def export(tx: Transaction, caller: Caller) -> Message:
    campaign = await campaign_here(tx, caller)
    access.require_sight(campaign, caller.id)
    ended = campaign.state.phase is Phase.ENDED
    archive = Archive(
        arrangements=campaign.arrangements.model_dump(mode="json"),
        zone=(await tx.settings(campaign.game.server_id)).zone,
        game_master=campaign.game.host_id,
        captains=campaign.captains,
        fingerprint=fingerprint(campaign.game.seed),
        seed=campaign.game.seed if ended else None,
        state=campaign.state,
        catalogue=campaign.catalogue,
        interventions=await interventions.of_game(tx.sql, campaign.game.id),
        journal=await journal.read_raw(tx.sql, campaign.game.id),
    )
    files = exports(caller.t, f"campaign-{campaign.game.id}-turn-{campaign.state.turn}", archive)
    return Message(text=caller.t("gm-exported", ended=ended), attachments=files)
