"""A nation whose captains have stopped sending orders: the game master is asked what to do about it."""

from presentation.campaign.gm import questions
from presentation.campaign.prompts.brief import headed
from rules.campaign import Campaign, Phase
from services.campaign.loading import LoadedCampaign
from services.transaction import Transaction

TURNS_MISSED = 2
"""Before the game master is asked, and between one asking and the next."""


async def follow_up(tx: Transaction, campaign: LoadedCampaign) -> None:
    """A blind game master is asked in the channel, and is not told of a return, so as to learn no more than anyone."""
    state, game, to = campaign.state, campaign.game, None if campaign.blind else campaign.game.host_id
    new_turn = state.phase is Phase.ORDERS and state.turn > campaign.stored.turn
    for name, nation in state.nations.items():
        slot, absent = f"absent-{campaign.catalogue.nations.index(name)}", _is_absent(state, name)
        if new_turn and absent and nation.missed % TURNS_MISSED == 0 and not campaign.is_computer(name):
            t = await (tx.private_text(to, game.server_id) if to else tx.public_text(game.server_id))
            officers = {user: campaign.arrangements.names[user] for user in campaign.officers_of(name)}
            index, captains = campaign.catalogue.nations.index(name), campaign.captains_of(name)
            question = questions.absent(t, game.id, name, index, captains, officers, nation.missed)
            tx.remove_buttons(game, slot=slot, to=to)
            tx.send(game, headed(campaign.arrangements.name, question) if to else question, slot=slot, to=to)
        elif to and not absent and _is_absent(campaign.stored, name):
            tx.remove_buttons(game, slot=slot, to=to)


def _is_absent(state: Campaign, name: str) -> bool:
    nation = state.nations.get(name)
    if nation is None or (state.phase is Phase.ORDERS and (nation.orders or nation.ready)):
        return False
    return nation.missed >= TURNS_MISSED
