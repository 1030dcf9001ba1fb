"""A person's service record, the fate of their own ships, and the honours at the end."""

from collections.abc import Sequence

from presentation.campaign.dispatches import battles
from presentation.campaign.layout import bold, captioned, dotted, section, title, when
from presentation.campaign.names import country, flag, label, person, where
from presentation.text import Markup, Text, join
from rules.campaign.battle import Fate
from rules.campaign.honours import ServiceRecord
from rules.campaign.nations import ShipName
from rules.campaign.news.record import Sailed, Served
from rules.campaign.news.sea import BattleFought
from rules.campaign.turn.treasury import ranking

BATTLES_SHOWN = 10
SHIPS_NAMED = 3
"""In a line of a record. Whoever sails a whole fleet gets a count."""
HONOURED = 10


def tally(t: Text, record: ServiceRecord) -> Markup:
    return dotted(
        [
            t("honours-medals", count=record.medals),
            t("honours-battles", count=len(record.battles), won=record.victories),
            when(record.ships_lost, t("honours-ships-lost", count=record.ships_lost)),
        ]
    )


def service_record(t: Text, record: ServiceRecord | None) -> Markup:
    if record is None:
        return t("honours-none")
    latest = [served(t, battle) for battle in record.battles[-BATTLES_SHOWN:]]
    return section(t, tally(t, record), reversed(latest))


def served(t: Text, event: Served) -> Markup:
    facts = {"where": where(t, event.base, event.nation), "enemy": country(t, event.enemy)}
    medals, lost = sum(one.medals for one in event.ships), sum(one.fate is not Fate.KEPT for one in event.ships)
    ships = [_sailed(t, one) for one in event.ships]
    if len(ships) > SHIPS_NAMED:
        ships = [t("word-ships", count=len(ships)), when(lost, t("honours-ships-lost", count=lost))]
    details = dotted([join(ships, ", "), when(medals, t("honours-medals", count=medals))])
    return captioned(t("honours-battle", turn=event.turn, result=event.result, **facts), details)


def _sailed(t: Text, one: Sailed) -> Markup:
    return join([t.name(one.ship.name), "" if one.fate is Fate.KEPT else Markup(f"({t(f'sheet-{one.fate}')})")], " ")


def own_ships(t: Text, event: BattleFought, ships: Sequence[int]) -> Markup:
    """What an officer saw of a battle: how it went, and what became of their own ships."""
    return section(t, *battles.battle_fought(t, event, only=ships))


def ship_gone(t: Text, ship: ShipName, fate: Fate | None) -> Markup:
    """Outside a battle. With no fate, it rotted or was disposed of."""
    return t("honours-ship-gone", ship=label(t, ship), fate=fate or "other")


def honours_list(t: Text, records: Sequence[ServiceRecord]) -> Markup:
    places = ranking({str(index): record.merit for index, record in enumerate(records)})
    lines = [
        dotted([Markup(f"{bold(t, Markup(place))} {flag(record.nation)} {person(t, record.person)}"), tally(t, record)])
        for place, record in zip(places.values(), records[:HONOURED], strict=False)
    ]
    return when(lines, join([title(t, t("honours-title")), *lines]))
