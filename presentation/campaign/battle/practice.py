"""A practice battle in its channel: choosing sides, and the chart for onlookers."""

from collections.abc import Sequence
from datetime import datetime

from presentation.campaign.battle import actions
from presentation.campaign.battle.chart import BattleChart
from presentation.campaign.battle.messages import heading
from presentation.campaign.battle.story import signal_lines
from presentation.campaign.layout import captioned, paragraphs, small, title
from presentation.campaign.names import flagged, on_button
from presentation.messages import Button, Message, Row
from presentation.text import Markup, Text, join, mention, timestamp
from rules.campaign.battle.practice import NATIONS, Fleets
from rules.campaign.battle.views import Scene

Teams = Sequence[Sequence[int]]


def lobby(t: Text, game: int, host: int, fleets: Fleets, teams: Teams) -> Message:
    sides = [Button(label=on_button(t, name), action=actions.TakeSide(game, n).id) for n, name in enumerate(NATIONS)]
    begin = Button(label=t.plain("practice-button-begin"), action=actions.Begin(game).id, style="success")
    lines = [title(t, t("practice-title")), t(f"practice-fleets-{fleets}"), _teams(t, teams)]
    return Message(text=join([*lines, small(t, t("practice-lobby", host=mention(host)))]), rows=[[*sides, begin]])


def for_onlookers(t: Text, game: int, scene: Scene, teams: Teams, due: datetime) -> Message:
    made = len(scene.frames) - 1
    opening = join([heading(t, t("practice-title"), made + 1), signal_lines(t, scene, made) if made else Markup()])
    closing = join([_teams(t, teams), small(t, t("practice-orders-by-dm", deadline=timestamp(due, "R")))])
    button = Button(label=t.plain("practice-button-own-orders"), action=actions.OwnOrders(game).id)
    return Message(text=paragraphs([opening, closing]), rows=[[button]], attachments=[BattleChart.of(t, scene)])


def rematch_row(t: Text, game: int) -> Row:
    return [Button(label=t.plain("practice-button-rematch"), action=actions.Rematch(game).id, style="primary")]


def _teams(t: Text, teams: Teams) -> Markup:
    return join(
        captioned(flagged(t, name), join(map(mention, team), " ") or t("practice-computer"))
        for name, team in zip(NATIONS, teams, strict=True)
    )
