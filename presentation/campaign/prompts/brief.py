"""What every message to a captain is made from."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from presentation.actions import Action
from presentation.campaign import actions
from presentation.messages import Blank, Button, Message
from presentation.text import Markup, Text, date_and_countdown, escape
from rules.campaign import NationView, Phase
from rules.campaign.fixtures import Fixture
from rules.campaign.ships import Catalogue, Quality
from rules.refusals import Refusal

Style = Literal["primary", "secondary", "success", "danger"]

_BLANK_SIZE = 4000
_MOST_BLANKS = 5


@dataclass(frozen=True)
class Brief:
    """One nation's view, and nothing that it may not know."""

    t: Text
    game: int
    view: NationView
    catalogue: Catalogue
    due: datetime | None
    """None before the start and during a pause."""
    computers: frozenset[str]
    """The nations that have no captain, as the lobby shows."""
    names: Mapping[int, str] = field(default_factory=dict)
    """Of members, for where a mention cannot be shown."""
    captains: Mapping[int, str] = field(default_factory=dict)
    """Of every nation, as the lobby shows."""
    fixtures: Mapping[str, Fixture] = field(default_factory=dict)
    """For its own battles."""
    officers: Sequence[int] = ()
    """Its own."""

    @property
    def nation(self) -> str:
        return self.view.nation.name

    @property
    def wait(self) -> tuple[int, str]:
        """The fields of an `actions.WaitAction` that answers the present wait."""
        return self.game, self.view.decision

    def button(self, label: str, action: Action, style: Style = "secondary") -> Button:
        return Button(label=self.t.plain(label), action=action.id, style=style)

    def opener(self, label: str, view: str) -> Button:
        """Does what the command of that name does, whenever it is pressed."""
        return self.button(label, actions.Open(self.game, view))

    def ready_button(self, action: actions.Ready | actions.CouncilReady) -> Button:
        if action.ready:
            return self.button("play-button-ready", action, style="success")
        return self.button("play-button-not-ready", action)

    @property
    def said(self) -> str:
        """All that the nation has sent for the present wait, as JSON."""
        view = self.view
        if view.phase is Phase.SETUP:
            ships = view.nation.navy.ships.values()
            return json.dumps([(ship.name, ship.design.code, ship.quality is Quality.VETERAN) for ship in ships])
        if view.phase is Phase.ORDERS:
            return view.nation.orders.model_dump_json() if view.nation.orders else "null"
        return json.dumps({council.encounter: council.answers.model_dump(mode="json") for council in view.councils})

    def undo_button(self) -> Button:
        return self.button("play-button-undo", actions.Undo(*self.wait, key(self.said)))

    def clock(self, ready: bool = False) -> Markup:
        if self.due is None:
            return self.t("play-clock-paused")
        return self.t("play-clock", ready=ready, deadline=date_and_countdown(self.due))


def headed(campaign: str, message: Message) -> Message:
    """With the campaign's name in small print, for those who play in more than one."""
    heading = f"-# {escape(campaign)}\n"
    return message.model_copy(update={"text": heading + message.text.removeprefix(heading)})


def key(thing: str | BaseModel) -> str:
    """Short enough for a button's id, and telling nothing of what else there is."""
    text = thing if isinstance(thing, str) else thing.model_dump_json()
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def blanks(t: Text, label: str, text: str) -> list[Blank]:
    """A text in as many fields as it needs, with room left in each to type."""
    parts = [""]
    for line in text.splitlines():
        if parts[-1] and len(parts[-1]) + len(line) > _BLANK_SIZE * 3 // 4:
            parts.append("")
        parts[-1] += f"{line}\n"
    if len(parts) > _MOST_BLANKS or max(map(len, parts)) > _BLANK_SIZE:
        raise Refusal("play-too-long-for-a-form")
    return [
        Blank(
            name=f"text-{index}" if index else "text",
            label=t.plain("play-form-continued") if index else label,
            value=part.rstrip(),
            long=True,
            required=not index,
        )
        for index, part in enumerate(parts)
    ]
