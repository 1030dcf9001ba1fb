"""A commander's one message, which is all that there is to learn, and the message that ends a battle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from presentation.campaign.battle import actions
from presentation.campaign.battle.chart import BattleChart, BattleReplay
from presentation.campaign.battle.story import division_name, ending, order_words, outcome, signal_lines
from presentation.campaign.layout import bold, captioned, dotted, paragraphs, small, title, when
from presentation.campaign.names import flagged, nation, where
from presentation.campaign.prompts.brief import Style
from presentation.messages import Button, Menu, Message, Option, Row
from presentation.text import Markup, Text, join, mention, timestamp
from rules.campaign.battle.ending import CLEAR_LEAD
from rules.campaign.battle.signals import RAKES, RAKING_RANGE, SIGNALS, Fire, Helm
from rules.campaign.battle.views import OwnDivision, Scene, SideView
from rules.campaign.news.record import BattlePlayed

_MOST_LISTED = 4
_MOST_OPTIONS = 24
ALL_DIVISIONS = "all"


@dataclass(frozen=True)
class Commander:
    """All that one commander's message is made from."""

    t: Text
    game: int
    battle: str
    heading: Markup
    view: SideView
    user_id: int
    commanders: Mapping[int, Sequence[int]]
    """Of the side's divisions."""
    due: datetime | None
    """None during a pause."""
    selected: int | None = None
    """The one division that the buttons are for."""

    @property
    def own(self) -> list[OwnDivision]:
        return [one for one in self.view.divisions if self.user_id in self.commanders.get(one.number, ())]

    @property
    def addressed(self) -> list[OwnDivision]:
        return [one for one in self.own if one.number == self.selected] or self.own

    @property
    def has_ordered(self) -> bool:
        return all(one.delegated or one.choice.complete for one in self.own)

    def name(self, t: Text, division: OwnDivision) -> Markup:
        return division_name(t, self.view.scene, division.number, self.view.names)

    def action(self, order: Helm | Fire | actions.Step) -> str:
        kind = actions.CampaignCommand if self.battle else actions.PracticeCommand
        return kind(self.game, self.battle, self.view.signal, order, self.selected).id

    def button(self, order: Helm | Fire | actions.Step, style: Style = "secondary") -> Button:
        return Button(label=self.t.plain(f"battle-button-{order}"), action=self.action(order), style=style)


def orders_message(commander: Commander, asking: Helm | actions.Step | None = None) -> Message:
    """With `asking`, it asks to confirm an order that may end the battle."""
    t, view = commander.t, commander.view
    chart = BattleChart.of(t, view.scene, view.side, view.names)
    opening = join([heading(t, commander.heading, view.signal), _situation(t, view)])
    if asking:
        row = [commander.button(asking, "danger"), commander.button("back")]
        return Message(text=paragraphs([opening, t(f"battle-{asking}-question")]), rows=[row], attachments=[chart])
    hints = _hints(commander) if commander.own else t("battle-watching")
    text = paragraphs([opening, join([hints, *_orders_given(commander), _clock(commander)])])
    return Message(text=text, rows=list(_rows(commander)) if commander.own else (), attachments=[chart])


def nudge_message(commander: Commander) -> Message:
    """By post, the commander's message may be far up the chat by now."""
    text = commander.t(
        "battle-nudge", battle=commander.heading, signal=commander.view.signal, given=commander.has_ordered
    )
    return Message(text=join([text, _clock(commander)]), rows=[[commander.button("show", "primary")]])


def heading(t: Text, name: Markup, signal: int) -> Markup:
    return bold(t, dotted([Markup(f"⚓ {name}"), t("battle-signal", signal=signal, signals=SIGNALS)]))


def final_message(
    t: Text,
    name: Markup,
    scene: Scene,
    side: int = 0,
    names: Mapping[int, str] | None = None,
    picture: type[BattleChart | BattleReplay] = BattleChart,
) -> Message:
    text = paragraphs([join([title(t, name), ending(t, scene)]), signal_lines(t, scene, len(scene.frames) - 1, side)])
    return Message(text=text, attachments=[picture.of(t, scene, side, names)])


def replay_message(
    t: Text, name: Markup, scene: Scene, side: int = 0, names: Mapping[int, str] | None = None
) -> Message:
    text = dotted([t("battle-replay", battle=name), outcome(t, scene)])
    return Message(text=text, attachments=[BattleReplay.of(t, scene, side, names)])


def _situation(t: Text, view: SideView) -> Markup:
    scene = view.scene
    if view.signal > 1:
        return join([t("battle-last-signal"), signal_lines(t, scene, view.signal - 1, view.side)], " · ")
    own, enemy = scene.nations[view.side], scene.nations[1 - view.side]
    wind = "neutral" if scene.windward is None else "ours" if scene.windward == own else "theirs"
    return join(
        [
            t("battle-opening", nation=flagged(t, own), enemy=flagged(t, enemy), wind=wind, lead=CLEAR_LEAD),
            when(view.surprised, t("battle-surprised")),
            when(view.enemy_surprised, t("battle-enemy-surprised")),
            when(any(sail.arrival > 1 for sail in scene.sails), small(t, t("battle-hollow"))),
            small(t, t("battle-own-rules")),
        ]
    )


def _hints(commander: Commander) -> Markup:
    t, view, metres = commander.t, commander.view, commander.addressed[0].advances
    if view.signal > 1 + view.surprised and not view.deserted:
        # Once learnt they are short, so that a phone shows the news, the chart and the buttons together.
        return join([small(t, t("battle-hints-helm", metres=RAKING_RANGE)), small(t, t("battle-hints-fire"))])
    helms = (
        t(f"battle-hint-{helm}", metres=abs(metres[helm]), raked=t(f"battle-order-{RAKES[helm]}"))
        for helm in view.helms
        if helm in RAKES
    )
    fires = (t(f"battle-hint-{fire}") for fire in view.fires)
    steering = join([t("battle-helm", metres=RAKING_RANGE), *(small(t, hint) for hint in helms)])
    return join([when(len(view.helms) > 1, steering), t("battle-fire"), *(small(t, hint) for hint in fires)])


def _orders_given(commander: Commander) -> Iterator[Markup]:
    """The commander's own divisions come first, since a very large fleet's are not all listed."""
    t, own = commander.t, commander.own
    for division in sorted(commander.view.divisions, key=lambda one: one not in own)[:_MOST_LISTED]:
        choice, users = division.choice, commander.commanders.get(division.number, ())
        if division.delegated:
            words = t("battle-delegated")
        elif choice.complete:
            words = Markup(f"✅ {order_words(t, choice.helm, None if choice.helm is Helm.WITHDRAW else choice.fire)}")
        else:
            missing = "fire" if choice.helm or len(commander.view.helms) == 1 else "helm" if choice.fire else "both"
            words = dotted([order_words(t, *choice), t("battle-missing", missing=missing)])
        others = join(map(mention, users[:2]), " ") if division not in own else Markup()
        name = commander.name(t, division) or t("battle-your-orders" if division in own else "battle-our-orders")
        yield captioned(join([bold(t, name), others], " "), words)


def _clock(commander: Commander) -> Markup:
    t, view = commander.t, commander.view
    if commander.due is None:
        return small(t, t("battle-clock-paused"))
    if not commander.own:
        return small(t, t("play-stage-deadline", deadline=timestamp(commander.due, "R")))
    if commander.has_ordered:
        return small(t, t("battle-clock-waiting", deadline=timestamp(commander.due, "R")))
    return small(t, t("battle-clock", deadline=timestamp(commander.due, "R"), computer=view.deserted))


def _rows(commander: Commander) -> Iterator[Row]:
    view, addressed = commander.view, commander.addressed

    def button(order: Helm | Fire) -> Button:
        chosen = all(order in division.choice for division in addressed)
        return commander.button(order, "success" if chosen else "primary" if order in RAKES else "secondary")

    if len(commander.own) > 1:
        yield _division_menu(commander)
    if len(view.helms) > 1:
        yield [button(helm) for helm in view.helms if helm in RAKES]
    yield [button(fire) for fire in view.fires]
    shown: dict[actions.Step, bool] = {
        "again": view.signal > 1,
        "ask-to-withdraw": Helm.WITHDRAW in view.helms,
        "ask-computer": not all(division.delegated for division in addressed),
    }
    if others := [commander.button(step) for step in shown if shown[step]]:
        yield others


def _division_menu(commander: Commander) -> Menu:
    t = commander.t.plain
    every = Option(label=t("battle-all-divisions"), value=ALL_DIVISIONS, selected=commander.selected is None)
    each = [
        Option(
            label=t("battle-one-division", name=commander.name(t, one)),
            value=str(one.number),
            selected=one.number == commander.selected,
        )
        for one in commander.own[:_MOST_OPTIONS]
    ]
    return Menu(placeholder=t("battle-which-divisions"), action=commander.action("division"), options=[every, *each])


def battle_title(t: Text, base: str | None) -> Markup:
    return t("battle-title", where=where(t, base))


def replay_menus(t: Text, game: int, battles: Sequence[BattlePlayed]) -> list[Message]:
    """For the end of a campaign, when nothing is secret any more."""
    menus = []
    for start in range(0, len(battles), _MOST_OPTIONS):
        part = battles[start : start + _MOST_OPTIONS]
        first, last = part[0].turn, part[-1].turn
        placeholder = t.plain("battle-watch-menu", first=first, last=last, one=first == last)
        options = [_replay_option(t.plain, battle) for battle in part]
        menus.append(Menu(placeholder=placeholder, action=actions.Watch(game, start).id, options=options))
    return [Message(text=t("battle-watch"), rows=menus[start : start + 5]) for start in range(0, len(menus), 5)]


def _replay_option(t: Text, battle: BattlePlayed) -> Option:
    one, other = map(nation, battle.scene.nations)
    return Option(
        label=t("battle-watch-option", turn=battle.turn, one=one, other=other),
        description=dotted([battle_title(t, battle.base), outcome(t, battle.scene)]),
        value=f"{battle.turn} {battle.encounter}",
    )
