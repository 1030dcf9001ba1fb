"""The dockyard's jobs in words."""

from collections.abc import Sequence
from functools import reduce
from typing import assert_never

from presentation.campaign.layout import captioned, dotted, when
from presentation.campaign.names import pieces, points
from presentation.text import Markup, Text, join
from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, Job, MoveGuns, MoveMen, PayOff, Rearm, Repair
from rules.campaign.dockyard.bill import longer
from rules.campaign.money import NOTHING
from rules.campaign.ships.guns import CASTLES


def jobs(t: Text, taken: Sequence[Job]) -> list[Markup]:
    """A line for each ship, with all its work, its one slot and its whole cost; and one each for keels and guns."""
    lines: dict[object, list[Job]] = {}
    for each in taken:
        transfer = isinstance(each.work, MoveMen | MoveGuns)
        lines.setdefault(each.work if transfer else getattr(each.work, "ship", each.work.work), []).append(each)
    return [_line(t, together) for together in lines.values()]


def _line(t: Text, together: Sequence[Job]) -> Markup:
    described = [_describe(t, each) for each in together]
    slot = reduce(longer, (each.slot for each in together))
    cost = sum((each.cost for each in together), NOTHING)
    return dotted(
        [
            captioned(described[0][0], join((work for _, work in described), ", ")),
            t("yard-slot", slot=t(f"slot-{slot}")) if slot else Markup(),
            when(cost, t("word-price", points=points(t, cost))),
        ]
    )


def _describe(t: Text, taken: Job) -> tuple[Markup, Markup]:
    """What the job concerns, and what is done."""
    match work := taken.work:
        case Build():
            return t("yard-build"), Markup(f"{t.name(work.name)} ({t.name(work.code)})")
        case BuyGuns():
            return t("yard-buy-guns"), pieces(t, work.count, work.calibre, work.piece)
        case MoveMen():
            return _route(t, taken, work), t("word-men", count=work.men)
        case MoveGuns():
            return _route(t, taken, work), pieces(t, work.count, work.calibre, work.piece)
        case _:
            return t.name(taken.ships[0]), _on_one_ship(t, taken, work)


def _on_one_ship(t: Text, taken: Job, work: Repair | Clean | Rearm | FitCarronades | PayOff) -> Markup:
    match work:
        case Repair():
            parts = [t(f"yard-{part}") for part in ("hull", "rigging", "guns") if getattr(work, part)]
            return join([*parts, t("yard-enlist", men=taken.men) if work.enlist else ""], ", ")
        case Clean():
            return t("yard-clean", copper=work.copper)
        case Rearm():
            deck = t("yard-castles") if work.deck in CASTLES else t(f"deck-{work.deck}")
            return t("yard-rearm", deck=deck, calibre=work.calibre)
        case FitCarronades() if not work.count:
            return t("yard-long-guns-back", deck=t(f"deck-{work.deck}"))
        case FitCarronades():
            guns = pieces(t, work.count, work.calibre, work.piece)
            return t("yard-carronades", guns=guns, deck=t(f"deck-{work.deck}"))
        case PayOff():
            return t("yard-scuttle" if work.scuttle else "yard-pay-off", men=taken.men)
        case _:
            assert_never(work)


def _route(t: Text, taken: Job, work: MoveMen | MoveGuns) -> Markup:
    source = t("yard-port") if work.source is None else t.name(taken.ships[0])
    target = t("yard-port") if work.target is None else t.name(taken.ships[-1])
    return Markup(f"{source} → {target}")
