"""Where a campaign stands, as anyone may know it."""

from collections.abc import Sequence
from datetime import datetime

from presentation.campaign import actions
from presentation.campaign.gazette import bases_won_and_lost
from presentation.campaign.layout import captioned, section, when
from presentation.campaign.names import flagged
from presentation.messages import Button, Message, Row
from presentation.text import Markup, Text, date_and_countdown, join, mention
from rules.campaign.news.bulletin import ConquestNews
from rules.campaign.views import PublicView


def stage(t: Text, view: PublicView, due: datetime | None, *, opening: bool = False) -> Markup:
    line = t("play-stage", stage=view.stage, turn=view.turn)
    if view.stage in ("setup", "ended"):
        return line
    last = t("play-last-turn") if opening and view.stage == "orders" and view.turn == view.settings.turn_limit else ""
    clock = t("play-stage-deadline", deadline=date_and_countdown(due)) if due else t("play-stage-paused")
    return join([join([line, last], " "), when(view.stage == "resolving", t("play-stage-resolving")), clock])


def bases(t: Text, conquests: Sequence[ConquestNews]) -> Markup:
    lines = (
        captioned(flagged(t, name), t("summary-bases-tally", won=tally.won, lost=tally.lost))
        for name, tally in bases_won_and_lost(conquests).items()
    )
    return section(t, t("summary-bases"), lines)


def nudge(t: Text, view: PublicView, due: datetime | None, captains: Sequence[int]) -> Message:
    call = t("play-nudge", captains=join(map(mention, captains), " "))
    return Message(text=join([call, stage(t, view, due)]), pings=captains[:100])


def turn_buttons(t: Text, kind: type[actions.History | actions.Inbox], game: int, turn: int, last: int) -> list[Row]:
    """Buttons to the turns on either side."""
    labels = {turn - 1: "play-button-earlier", turn + 1: "play-button-later"}
    row = [
        Button(label=t.plain(label, turn=other), action=kind(game, other).id)
        for other, label in labels.items()
        if 1 <= other <= last
    ]
    return [row] if row else []


def confirm_closing(t: Text, game: int, view: PublicView, decision: str) -> Message:
    button = Button(label=t.plain("play-button-close"), action=actions.Close(game, decision).id, style="danger")
    return Message(text=t("play-confirm-close", stage=view.stage, turn=view.turn), rows=[[button]])


def confirm_ending(t: Text, game: int, name: str) -> Message:
    button = Button(label=t.plain("play-button-end"), action=actions.End(game).id, style="danger")
    return Message(text=t("play-confirm-end", name=name), rows=[[button]])
