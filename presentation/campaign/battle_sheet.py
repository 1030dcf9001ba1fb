"""The sheet from which a battle is set up elsewhere: one for each side, and the game master's with both."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from presentation.campaign.drawing.deployment import Deployment
from presentation.campaign.layout import bold, bullets, captioned, dotted, paragraphs, small, title, when
from presentation.campaign.names import country, flagged, label, number, person, where
from presentation.campaign.ships import damage, particulars
from presentation.messages import Message
from presentation.text import Markup, Text, join
from rules.campaign.battle import DISTANCE, Attitude
from rules.campaign.nations import ShipName
from rules.campaign.news.record import BattleSheetIssued
from rules.campaign.posts import member_id
from rules.campaign.views import BattleSheet

Names = Mapping[int, str]
"""Of members, by their id."""
NOBODY: Names = MappingProxyType({})


def side_sheet(t: Text, sheet: BattleSheet, names: Names = NOBODY) -> Message:
    seen = join((label(t, ShipName(name=ship.name, guns=ship.guns)) for ship in sheet.enemy_ships), ", ")
    enemy = [
        _fleet_heading(t, sheet.enemy, sheet.enemy_attitude, len(sheet.enemy_ships)),
        seen,
        _available(t, sheet.enemy_when),
    ]
    text = paragraphs([_conditions(t, sheet), join(_in_full(t, sheet)), join(enemy)])
    return Message(text=text, attachments=[Deployment.for_side(t, _with_names(sheet, names))])


def gm_sheet(t: Text, event: BattleSheetIssued, names: Names = NOBODY) -> Message:
    first, second = event.sheets
    # A side's proposed time is on its enemy's sheet.
    fleets = (
        join([*_in_full(t, own), _available(t, other.enemy_when)]) for own, other in [(first, second), (second, first)]
    )
    text = paragraphs([_conditions(t, first), *fleets])
    return Message(text=text, attachments=[Deployment.for_gm(t, _with_names(first, names), _with_names(second, names))])


def _with_names(sheet: BattleSheet, names: Names) -> BattleSheet:
    """A picture cannot show a mention."""
    players = {ship: names.get(user, "") if (user := member_id(who)) else who for ship, who in sheet.players.items()}
    return sheet.model_copy(update={"players": players})


def _conditions(t: Text, sheet: BattleSheet) -> Markup:
    wind = t("sheet-wind", nation=country(t, sheet.windward)) if sheet.windward else t("sheet-wind-neutral")
    lines = [wind, t("sheet-distance", metres=DISTANCE), t("sheet-visibility")]
    return join([title(t, t("sheet-title", where=where(t, sheet.base))), bullets(lines)])


def _fleet_heading(t: Text, name: str, attitude: Attitude, ships: int) -> Markup:
    return bold(t, dotted([flagged(t, name), t("word-ships", count=ships), t(f"attitude-{attitude}")]))


def _available(t: Text, time: str | None) -> Markup:
    return captioned(t("sheet-when"), t.name(time or ""))


def _in_full(t: Text, sheet: BattleSheet) -> Iterator[Markup]:
    line = sheet.line
    yield _fleet_heading(t, line.nation, line.attitude, len(line.present))
    side = "abeam" if sheet.windward is None else "windward" if sheet.windward == line.nation else "leeward"
    stations = [t("sheet-astern", metres=gap) if place else t("sheet-head") for place, gap in enumerate(line.gaps)]
    stations += [t("sheet-detached", metres=DISTANCE, side=side)] * len(line.detached)
    for place, (ship, station) in enumerate(zip(line.present, stations, strict=True), 1):
        player = when(ship.id in sheet.players, t("sheet-player", player=person(t, sheet.players.get(ship.id, ""))))
        yield dotted([Markup(f"{bold(t, number(t, place))} {label(t, ship)}"), station, player])
        yield small(t, dotted([particulars(t, ship), damage(t, ship)]))
    names = {ship.id: t.name(ship.name) for ship in line.present}
    for division, ships in sheet.divisions.items():
        heading = dotted([t("sheet-division", name=division), person(t, sheet.commanders.get(division, ""))])
        yield captioned(heading, join((names[ship] for ship in ships), ", "))
    if len(sheet.players) < len(names):
        yield t("sheet-representative", named=len(sheet.players))
