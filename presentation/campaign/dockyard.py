"""One job of the dockyard, in a line."""

from typing import assert_never

from presentation.campaign.layout import captioned, dotted
from presentation.campaign.names import pieces, points
from presentation.text import Markup, Text, join
from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, Job, MoveGuns, MoveMen, PayOff, Rearm, Repair
from rules.campaign.ships.guns import CASTLES


def job(t: Text, taken: Job) -> Markup:
    slot = t("yard-slot", slot=t(f"slot-{taken.slot}")) if taken.slot else Markup()
    return dotted([_work(t, taken), slot, t("word-price", points=points(t, taken.cost)) if taken.cost else Markup()])


def _work(t: Text, taken: Job) -> Markup:
    match work := taken.work:
        case Build():
            return t("yard-build", ship=work.name, code=work.code)
        case BuyGuns():
            return t("yard-buy-guns", guns=pieces(t, work.count, work.calibre, work.piece))
        case MoveMen():
            return _transfer(t, taken, work, t("word-men", count=work.men))
        case MoveGuns():
            return _transfer(t, taken, work, pieces(t, work.count, work.calibre, work.piece))
        case _:
            return captioned(t.name(taken.ships[0]), _on_one_ship(t, taken, work))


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
            return t("yard-pay-off", men=taken.men)
        case _:
            assert_never(work)


def _transfer(t: Text, taken: Job, work: MoveMen | MoveGuns, what: Markup) -> Markup:
    source = t("yard-port") if work.source is None else t.name(taken.ships[0])
    target = t("yard-port") if work.target is None else t.name(taken.ships[-1])
    return t("yard-transfer", what=what, source=source, target=target)
