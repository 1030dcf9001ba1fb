"""What `/gm` asks before doing something that is hard to take back, and its word to a new game master."""

from collections.abc import Mapping, Sequence

from presentation.campaign import actions
from presentation.campaign.names import country
from presentation.campaign.prompts.brief import headed
from presentation.messages import Button, Message, in_rows
from presentation.text import Markup, Text, channel_mention, join, mention

SUCCESSORS_OFFERED = 5


def rollback(t: Text, game: int, decision: str, turn: int, present: int) -> Message:
    buttons = [
        Button(
            label=t.plain(f"gm-button-{action.orders}"),
            action=action.id,
            style="danger",
        )
        for action in (actions.Rollback(game, decision, turn, "keep"), actions.Rollback(game, decision, turn, "afresh"))
    ]
    return Message(text=t("gm-confirm-rollback", turn=turn, bulletins=present - turn), rows=in_rows(buttons, 1))


def relieve(t: Text, game: int, nation: str, index: int, captains: Sequence[int], successor: int | None) -> Message:
    """A button cannot show a mention, so several captains are numbered."""
    alone, replacing = len(captains) == 1, successor is not None
    buttons = [
        Button(
            label=t.plain("gm-button-relieve", replacing=replacing, number=0 if alone else number),
            action=actions.Relieve(game, index, user, successor or 0).id,
            style="danger",
        )
        for number, user in enumerate(captains, 1)
    ]
    facts = {"nation": country(t, nation), "user": mention(captains[0]), "successor": mention(successor or 0)}
    question = t("gm-confirm-replace" if replacing else "gm-confirm-remove", alone=alone, **facts)
    roll = [] if alone else [Markup(f"{number}. {mention(user)}") for number, user in enumerate(captains, 1)]
    return Message(text=join([question, *roll]), rows=in_rows(buttons, 2))


def absent(
    t: Text, game: int, nation: str, index: int, captains: Sequence[int], officers: Mapping[int, str], missed: int
) -> Message:
    """The nation's officers are the successors who are a tap away."""
    buttons = [
        Button(label=t.plain("gm-button-promote", name=name), action=actions.Relieve(game, index, captains[0], user).id)
        for user, name in list(officers.items())[:SUCCESSORS_OFFERED]
    ]
    buttons.append(Button(label=t.plain("play-button-hand-over"), action=actions.HandOver(game, index).id))
    text = t("gm-absent", nation=country(t, nation), captains=[mention(user) for user in captains], missed=missed)
    return Message(text=text, rows=in_rows(buttons, 2))


def welcome(t: Text, campaign: str, channel: int) -> Message:
    return headed(campaign, Message(text=t("gm-welcome", channel=channel_mention(channel))))
