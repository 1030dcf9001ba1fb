"""Orders that move men and guns, and that change a ship's armament."""

from collections.abc import Iterator

from rules.campaign.dockyard import BuyGuns, FitCarronades, MoveGuns, MoveMen, Rearm
from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.dockyard_orders import ordered
from rules.campaign.language.entries import Entries, Path
from rules.campaign.language.names import Roster
from rules.campaign.language.numbers import read_whole
from rules.campaign.language.scanning import scan
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.writing import Writer
from rules.campaign.ships import Deck, Piece
from rules.refusals import Refusal

Armament = tuple[int, int, Piece | None]
"""How many, their calibre and their kind."""


def read_armament(text: str) -> Armament | None:
    """`6x32 carronades`, `6x32c`, `6 carronadas de a 32` or `6 32-pounder carronades`."""
    roster = Roster({})
    said = Statement(scan(text, 1, roster, ()), roster)
    try:
        armament = _armament(said)
    except Refusal:
        return None
    return None if said.left_over() else armament


def _armament(said: Statement) -> Armament:
    said.take(w.CALIBRE)
    figures = [word[w.FIGURE] for word in said.take(w.FIGURE)]
    if len(figures) != 2 or not all(figure.isdecimal() and len(figure) < 5 for figure in figures):
        raise said.misshapen
    return int(figures[0]), int(figures[1]), said.one(w.PIECES)


def _write_armament(writer: Writer, work: MoveGuns | BuyGuns | FitCarronades) -> str:
    return f"{work.count}x{work.calibre} {writer.say(w.PIECES, work.piece)}"


def _transfer(context: Context, said: Statement) -> Entries:
    ends = said.find(w.SHIP, w.PORT)
    targets = [end for end in ends if said.before(end).is_(w.TO)]
    sources = [end for end in ends if end not in targets]
    if len(sources) != 1 or len(targets) != 1:
        raise said.misshapen
    source, target = (None if end.is_(w.PORT) else said.ship(end) for end in said.claim([*sources, *targets]))
    if said.take(w.MEN) or (len(said.find(w.FIGURE)) == 1 and not said.find(w.PIECES)):
        return ordered(MoveMen(men=read_whole(said.one(w.FIGURE) or ""), source=source, target=target))
    count, calibre, piece = _armament(said)
    return ordered(MoveGuns(count=count, calibre=calibre, piece=piece or Piece.GUN, source=source, target=target))


def _write_transfer(writer: Writer, verb: str, path: Path, work: MoveMen | MoveGuns) -> str:
    load = f"{work.men} {writer.word(w.MEN)}" if isinstance(work, MoveMen) else _write_armament(writer, work)
    source, target = (writer.word(w.PORT) if end is None else writer.ship(end) for end in (work.source, work.target))
    return f"{writer.verb(verb)} {load} {writer.word(w.FROM)} {source} {writer.word(w.TO)} {target}"


def _buy(context: Context, said: Statement) -> Entries:
    if said.find(w.CODE, w.CLASS):
        raise Doubt(Refusal("order-buy-ship"), words=[said.verb_word])
    lots = [_armament(item) for item in said.items() if item.left_over()]
    if not lots:
        raise said.misshapen
    return ordered(*(BuyGuns(count=count, calibre=size, piece=piece or Piece.GUN) for count, size, piece in lots))


def _write_buy(writer: Writer, verb: str, path: Path, work: BuyGuns) -> str:
    return f"{writer.verb(verb)} {_write_armament(writer, work)}"


def _rearm(context: Context, said: Statement) -> Entries:
    works = []
    for ships, deck, item in _decks(said):
        item.take(w.CALIBRE)
        calibre = item.one(w.FIGURE) or ""
        if not calibre.isdecimal() or len(calibre) > 3 or item.one(w.PIECES) not in (None, Piece.GUN):
            raise said.misshapen
        works += [Rearm(ship=ship, deck=deck, calibre=int(calibre)) for ship in ships]
    return ordered(*works)


def _fit(context: Context, said: Statement) -> Entries:
    works = []
    for ships, deck, item in _decks(said):
        none = item.take(w.NONE) or ([word.text for word in item.find(w.FIGURE)] == ["0"] and item.take(w.FIGURE))
        count, calibre, piece = (0, 0, None) if none else _armament(item)
        piece = piece or Piece.CARRONADE
        works += [FitCarronades(ship=ship, deck=deck, count=count, calibre=calibre, piece=piece) for ship in ships]
    return ordered(*works)


def _decks(said: Statement) -> Iterator[tuple[list[int], Deck, Statement]]:
    """Each deck that is named, with what is said of it."""
    if not (ships := said.ships()):
        raise said.misshapen
    for item in [item for item in said.items() if item.find(w.DECKS, w.FIGURE)] or [said]:
        deck = item.one(w.DECKS)
        if deck is None:
            raise Refusal("order-deck-missing")
        yield ships, deck, item


def _write_deck(writer: Writer, verb: str, path: Path, work: Rearm | FitCarronades) -> str:
    armament = work.calibre if isinstance(work, Rearm) else _write_armament(writer, work)
    return f"{writer.verb(verb)} {writer.ship(work.ship)}: {writer.say(w.DECKS, work.deck)} {armament}"


ORDERS = (
    Order("transfer", Group.DOCKYARD, ("works.move-men", "works.move-guns"), _transfer, _write_transfer, rank=2),
    Order("buy", Group.DOCKYARD, ("works.buy-guns",), _buy, _write_buy, Form.NAMES, rank=2),
    Order("rearm", Group.DOCKYARD, ("works.rearm",), _rearm, _write_deck),
    Order("fit", Group.DOCKYARD, ("works.carronades",), _fit, _write_deck, rank=2),
)
