"""What happened in a battle, in words that serve either side and the onlookers."""

from collections.abc import Iterator, Mapping

from presentation.campaign.battle.account import account
from presentation.campaign.layout import bold, dotted, sentence, when
from presentation.campaign.names import country, flag, nation
from presentation.text import Markup, Text, join
from rules.campaign.battle.signals import Fire, Helm
from rules.campaign.battle.views import Scene

_MOST_ORDERS, _LONGEST_DIVISION, _LONGEST_SHIPS = 3, 20, 40
"""Limits that keep the largest battle to one message. The last two are in letters."""


def order_words(t: Text, helm: Helm | None, fire: Fire | None) -> Markup:
    return join([t(f"battle-order-{order}") for order in (helm, fire) if order], " + ")


def division_name(t: Text, scene: Scene, division: int, names: Mapping[int, str]) -> Markup:
    """Nothing if its side has no other; a number if it has no name that the reader knows."""
    side = next(sail.side for sail in scene.sails if sail.division == division)
    own = sorted({sail.division for sail in scene.sails if sail.side == side})
    if len(own) == 1:
        return Markup()
    if name := names.get(division):
        return t.name(name if len(name) <= _LONGEST_DIVISION else f"{name[: _LONGEST_DIVISION - 1]}…")
    return t("battle-division", number=own.index(division) + 1)


def outcome(t: Text, scene: Scene) -> Markup:
    if scene.winner:
        return t("battle-won", nation=country(t, scene.winner))
    return t("battle-skirmish" if scene.skirmish else "battle-drawn")


def ending(t: Text, scene: Scene) -> Markup:
    assert scene.account
    return join([bold(t, outcome(t, scene)), account(t, scene.account, scene.winner, scene.nations)])


def signal_lines(t: Text, scene: Scene, signal: int, first: int = 0) -> Markup:
    """Three lines: who raked whom, and then what each side did and suffered, beginning with side `first`."""
    frame = scene.frames[signal]
    raking = [
        sentence(country(t, name))
        for side, name in enumerate(scene.nations)
        if any(frame.stations[sail.division].raked_enemy for sail in scene.sails if sail.side == side)
    ]
    rakes = when(raking or frame.distance, t("battle-rakes", count=len(raking), nations=raking))
    opening = dotted([t("battle-range", metres=frame.distance) if frame.distance else Markup(), rakes])
    return join([sentence(opening), *(_side_line(t, scene, signal, side) for side in (first, 1 - first))])


def _side_line(t: Text, scene: Scene, signal: int, side: int) -> Markup:
    before, after = scene.frames[signal - 1 : signal + 1]
    active = [after.stations[division] for division in scene.engaged(side, signal)]
    given = (order_words(t, one.helm, None if one.helm is Helm.WITHDRAW else one.fire) for one in active)
    was, now = before.strengths[side], after.strengths[side]
    strength = t("battle-strength", before=was, after=now, changed=was != now)
    strength = when(any(one.helm is not Helm.WITHDRAW for one in active), strength)
    distinct = list(dict.fromkeys(given))
    orders = join([*distinct[:_MOST_ORDERS], "…" * (len(distinct) > _MOST_ORDERS)], " / ")
    name = scene.nations[side]
    badge = flag(name) if t.markdown and flag(name) != flag("") else f"{t.term(nation(name))}:"
    return Markup(f"{badge} {dotted([orders, strength, *_losses(t, scene, signal, side)])}")


def _losses(t: Text, scene: Scene, signal: int, side: int) -> Iterator[Markup]:
    before, after = scene.frames[signal - 1 : signal + 1]
    lost: dict[str, list[str]] = {}
    masts = torn = 0
    for sail, was, now in zip(scene.sails, before.looks, after.looks, strict=True):
        if sail.side == side and now.fate is not was.fate:
            lost.setdefault("boarded" if now.boarded else now.fate, []).append(sail.name)
        elif sail.side == side:
            masts += was.masts - now.masts
            torn += now.torn > was.torn
    if masts:
        yield t("battle-masts-fell", count=masts)
    elif torn:
        yield t("battle-rigging-torn", count=torn)
    for how, names in lost.items():
        ships = t.listed(names) if len("".join(names)) <= _LONGEST_SHIPS else t("battle-ships", count=len(names))
        yield t("battle-lost", how=how, ships=ships, count=len(names))
