"""What the public is told between bulletins: the start, each turn's opening and closing, and the end."""

from collections.abc import Sequence
from typing import Literal, assert_never, get_args

from presentation.campaign.layout import bullets, dotted, title
from presentation.campaign.names import country, flagged, points
from presentation.text import Markup, Text, join
from rules.campaign.news.bulletin import (
    CampaignEnded,
    CampaignStarted,
    OrdersClosed,
    SettingsChanged,
    Standing,
    TurnOpened,
)
from rules.campaign.state import Settings

Notice = CampaignStarted | TurnOpened | OrdersClosed | SettingsChanged | CampaignEnded

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def notice(t: Text, event: Notice) -> Markup:
    match event:
        case CampaignStarted():
            nations = t("notice-nations", nations=[flagged(t, name) for name in event.nations])
            return join([title(t, t("notice-started")), nations, settings(t, event.settings)])
        case TurnOpened():
            return t("notice-turn-opened", turn=event.turn, last=event.last)
        case OrdersClosed():
            return t("notice-orders-closed", turn=event.turn)
        case SettingsChanged():
            return join([t("notice-settings-changed"), bullets(changed_settings(t, event))])
        case CampaignEnded():
            return _ended(t, event)
        case _:
            assert_never(event)


def settings(t: Text, chosen: Settings, *, in_full: bool = False) -> Markup:
    """House rules are named only when they are in force, and the rulebook's own figures only `in_full`."""
    off = [t("notice-truce", turns=0), t("notice-trade", allowed=False), *(() if in_full else _figures(t, Settings()))]
    return bullets(line for line in _settings(t, chosen) if line not in off)


def changed_settings(t: Text, event: SettingsChanged) -> list[Markup]:
    before = _settings(t, event.before)
    return [line for line in _settings(t, event.after) if line not in before]


def _settings(t: Text, chosen: Settings) -> list[Markup]:
    return [
        t("notice-battles", battles=chosen.battles, wait=chosen.wait_for_battles),
        *_figures(t, chosen),
        t("notice-turn-limit", turns=chosen.turn_limit or 0),
        t("notice-truce", turns=chosen.truce),
        t("notice-trade", allowed=chosen.trade),
    ]


def _figures(t: Text, chosen: Settings) -> list[Markup]:
    return [
        t("notice-income", points=points(t, chosen.income)),
        t("notice-wear", wear=chosen.wear),
        t("notice-garrison", count=chosen.garrison),
    ]


Measure = Literal["bases", "ships", "treasury"]


def decided_by(standings: Sequence[Standing]) -> Measure | None:
    """The first measure in which the winner leads the runner-up. None if the victory is shared."""
    first, second, *_ = *standings, standings[0]
    return next((measure for measure in get_args(Measure) if getattr(first, measure) != getattr(second, measure)), None)


def _ended(t: Text, event: CampaignEnded) -> Markup:
    winners = [country(t, standing.nation) for standing in event.standings if standing.place == 1]
    verdict = t("notice-winners", nations=winners, count=len(winners), turn=event.turn, limit=event.by_turn_limit)
    return join([title(t, t("notice-ended")), verdict, *(_standing(t, standing) for standing in event.standings)])


def _standing(t: Text, standing: Standing) -> Markup:
    place = _MEDALS[standing.place] if t.markdown and standing.place in _MEDALS else f"({standing.place})"
    return dotted(
        [
            Markup(f"{place} {flagged(t, standing.nation)}"),
            t("word-bases", count=standing.bases),
            t("word-ships", count=standing.ships),
            t("word-price", points=points(t, standing.treasury)),
        ]
    )
