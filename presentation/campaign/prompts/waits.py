"""Whatever a nation is being asked right now, and reminders of it."""

from collections.abc import Callable, Sequence

from presentation.actions import Action
from presentation.campaign.names import flagged, on_button
from presentation.campaign.prompts import battles, council, fleet, orders
from presentation.campaign.prompts.brief import Brief
from presentation.messages import Button, Message, in_rows
from presentation.text import Text, join
from rules.campaign import Phase

_MOST_BUTTONS = 25


def prompts(brief: Brief) -> list[Message]:
    view = brief.view
    if view.phase is Phase.SETUP:
        return [fleet.offer(brief)]
    if view.phase is Phase.ORDERS:
        return orders.call(brief)
    councils = [council.council(brief, one) for one in view.councils]
    return councils + [battles.pending(brief, battle) for battle in view.battles]


def reminder(brief: Brief) -> Message:
    t, view = brief.t, brief.view
    text = t("play-reminder", phase=view.phase, turn=view.turn)
    row = [brief.opener("play-button-open", "inbox")]
    if view.phase is Phase.ORDERS:
        row = [brief.opener("play-button-menus", "menus"), brief.opener("play-button-edit", "orders")]
    return Message(text=join([text, brief.clock()]), rows=[row])


def which_campaign(t: Text, choices: Sequence[tuple[int, str, str]], action: Callable[[int], Action]) -> Message:
    """Each choice is a game, its name and the reader's nation in it. `action` is given the game."""
    buttons = [
        Button(label=f"{on_button(t, own)} · {campaign}", action=action(game).id)
        for game, campaign, own in choices[-_MOST_BUTTONS:]
    ]
    return Message(text=t("play-which-campaign"), rows=in_rows(buttons, -(-len(buttons) // 5)))


def forwarded(t: Text, campaign: str, own: str) -> Message:
    return Message(text=t("play-forwarded", campaign=campaign, nation=flagged(t, own)))
