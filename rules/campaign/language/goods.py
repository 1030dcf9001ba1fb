"""What is given and asked in a deal: `Bahama, 2 points for 300 prisoners, 4x24`."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from rules.campaign.deals import Goods
from rules.campaign.language.gun_orders import read_armament
from rules.campaign.language.lines import quote
from rules.campaign.language.names import Roster, nation_vocabulary
from rules.campaign.language.numbers import items, read_points, read_whole
from rules.campaign.language.vocabulary import lists, tokens
from rules.campaign.language.words import ALL, AND, EACH, NONE, POINTS, THE, VERB
from rules.campaign.orders import Men
from rules.campaign.ships import Guns, Piece, Ship
from rules.campaign.ships.purchase import MAX_NAME
from rules.refusals import Refusal

MOST_ITEMS = 12

_IN_RETURN, _PRISONERS, _WHOSE = lists("trade", "in_return prisoners whose")


def split_terms(text: str) -> tuple[str, str]:
    """What is given, and what is asked in return."""
    gives, *asks = _IN_RETURN.parts(text)
    if len(asks) > 1:
        raise Refusal("trade-unreadable", typed=quote(text))
    return gives, "".join(asks)


def read_goods(text: str, own: Mapping[int, Ship] | None) -> Goods:
    """With `own` ships, a part of a name will do. Another nation's are taken as written, and it is for it to check."""
    roster, ships, guns, points, prisoners = Roster(own or {}), list[str](), list[Guns](), Decimal(0), list[Men]()
    listed = [part for item in items(text) for part in ([item] if roster.called(item) else AND.parts(item))]
    if len(listed) > MOST_ITEMS:
        raise Refusal("trade-too-many-items", limit=MOST_ITEMS)
    for item in (item for item in listed if tokens(item) and not NONE.whole(item)):
        if roster.called(item) or item.startswith("#"):
            ships.append(roster.ships[roster.find(item)].name)
        elif _PRISONERS.pluck(item)[0]:
            prisoners.append(_prisoners(item))
        elif POINTS.pluck(item)[0] or not any(map(str.isalpha, item)):
            points += _points(item)
        elif item[0].isdigit():
            guns.append(_guns(item))
        else:
            ships.append(
                THE.after(_WHOSE.after(item))[:MAX_NAME] if own is None else roster.ships[roster.find(item)].name
            )
    men: Men = "all" if "all" in prisoners else sum(map(int, prisoners))
    return Goods(ships=tuple(dict.fromkeys(ships)), guns=tuple(guns), points=points, prisoners=men)


def read_price(text: str, nations: Sequence[str]) -> Goods:
    """A foreign ship's name is passed on as written, so the rest of a sentence must not be taken for one."""
    goods = read_goods(text, None)
    alone = goods == Goods(ships=goods.ships[:1])
    for name in goods.ships:
        verb, rest = VERB.start(name)
        if verb and (rest[:1].isdecimal() or nation_vocabulary(tuple(nations)).pluck(rest)[0]):
            raise Refusal("trade-unreadable", typed=name)
        if not (alone or name[:1].isupper()):
            raise Refusal("trade-ship-or-remark", typed=name)
    return goods


def _points(item: str) -> Decimal:
    if not POINTS.pluck(item)[0] or EACH.pluck(item)[0]:  # 300 could as well be prisoners, and a price is for the lot
        raise Refusal("trade-unreadable", typed=quote(item))
    return read_points(item)


def _prisoners(item: str) -> Men:
    figure = " ".join(part for rest in _PRISONERS.parts(item) for part in _WHOSE.parts(rest))
    figure = " ".join(THE.parts(figure)).strip()
    return "all" if not figure or ALL.whole(figure) else read_whole(figure)


def _guns(item: str) -> Guns:
    armament = read_armament(item)
    if armament is None or not (armament[0] and armament[1]):
        raise Refusal("trade-unreadable", typed=quote(item))
    return Guns(count=armament[0], calibre=armament[1], piece=armament[2] or Piece.GUN)
