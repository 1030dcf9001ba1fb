"""The war on land: landings, battles, conquests, and the troops' pay."""

from collections.abc import Iterator, Sequence

from presentation.campaign.layout import Passage, captioned, sentence, when
from presentation.campaign.names import adjective, label, labels, number, place, points
from presentation.text import Markup, Text, join
from rules.campaign.land import Army, Assault, Situation
from rules.campaign.news import ashore


def _on_land(t: Text, *lines: Markup) -> Passage:
    return Passage(t("report-on-land"), lines)


def _troops(t: Text, *lines: Markup) -> Passage:
    return Passage(t("report-troops"), lines)


def _men(t: Text, soldiers: int, sailors: int) -> Markup:
    kinds = (("word-soldiers", soldiers), ("word-sailors", sailors))
    return t.listed([t(kind, count=count) for kind, count in kinds if count]) or t("word-men", count=0)


def army(t: Text, troops: Army) -> Markup:
    unit = troops.as_one
    men = _men(t, troops.soldiers.men, troops.men - troops.soldiers.men)
    return t("land-army", men=men, quality=number(t, unit.quality, 2), morale=number(t, unit.morale, 1))


def troops_landed(t: Text, event: ashore.TroopsLanded) -> Passage:
    return _on_land(t, t("land-landed", men=_men(t, event.soldiers, event.sailors), place=place(t, event.place)))


def enemy_landed(t: Text, event: ashore.EnemyLanded) -> Passage:
    return _on_land(t, t("land-enemy-landed", enemy=adjective(t, event.enemy)))


def troops_reembarked(t: Text, event: ashore.TroopsReembarked) -> Passage:
    return _on_land(t, t("land-reembarked", men=_men(t, event.soldiers, event.sailors), place=place(t, event.place)))


def army_surrendered(t: Text, event: ashore.ArmySurrendered) -> Passage:
    if event.invader == event.nation:
        return _on_land(t, t("land-we-surrendered", base=adjective(t, event.base), men=event.men))
    return _on_land(t, t("land-they-surrendered", enemy=adjective(t, event.invader), men=event.men))


def attack_too_weak(t: Text, event: ashore.AttackTooWeak) -> Passage:
    if event.base == event.nation:
        return _on_land(t, t("land-sally-too-weak"))
    return _on_land(t, t("land-assault-too-weak", base=adjective(t, event.base)))


def too_few_to_occupy(t: Text, event: ashore.TooFewToOccupy) -> Passage:
    return _on_land(t, t("land-too-few", base=adjective(t, event.base), count=event.men, needed=event.needed))


def army_harried(t: Text, event: ashore.ArmyHarried) -> Passage:
    return _on_land(t, t("land-harried", base=adjective(t, event.base), morale=number(t, event.morale, 1)))


def land_battle_fought(t: Text, event: ashore.LandBattleFought) -> Passage:
    invading = event.invader == event.nation
    base, invader = adjective(t, event.base), adjective(t, event.invader)
    lines = [
        t(f"land-outcome-{event.outcome}", base=base, invader=invader),
        when(event.ground != "walls", t("land-ground", ground=event.ground)),
        when(event.supported is False and event.ground == "walls", t("land-unsupported")),
        *assaults(t, event.assaults, base, invader),
        t("land-our-losses", losses=losses(t, event.killed, event.captured)),
        t("land-their-losses", losses=losses(t, event.enemy_killed, event.enemy_captured)),
        when(event.left.men, t("land-left", army=army(t, event.left))),
    ]
    return Passage(t("land-battle", ground=event.ground, base=base, invading=invading), lines)


def assaults(t: Text, made: Sequence[Assault], base: Markup, invader: Markup) -> Iterator[Markup]:
    for index, each in enumerate(made, 1):
        yield _assault(t, index, each, invader if each.attacker == "invader" else base)


def _assault(t: Text, index: int, made: Assault, attacker: Markup) -> Markup:
    return t(
        "land-assault",
        index=index,
        attacker=attacker,
        on_camp=made.on_camp,
        attackers=number(t, made.attackers),
        defenders=number(t, made.defenders),
        roll=made.roll,
        threshold=made.threshold,
        carried=made.carried,
        attackers_lost=number(t, made.attackers_lost),
        defenders_lost=number(t, made.defenders_lost),
    )


def losses(t: Text, killed: int, captured: int) -> Markup:
    kinds = (("land-killed", killed), ("land-prisoners", captured))
    return t.listed([t(kind, count=count) for kind, count in kinds if count]) or t("land-no-losses")


def base_lost(t: Text, event: ashore.BaseLost) -> Passage:
    lines = [
        t("land-fell", how=event.how),
        captioned(t("land-taken-in-port"), labels(t, event.ships)),
        when(event.men_lost, t("land-men-taken", count=event.men_lost)),
        captioned(t("land-escaped"), labels(t, event.escaped)),
        t("land-reserve-spent" if event.reserve_spent else "land-new-base", capacity=event.capacity),
        t("land-new-garrison", count=event.garrison),
    ]
    return Passage(t("land-base-lost", enemy=adjective(t, event.to)), lines)


def base_conquered(t: Text, event: ashore.BaseConquered) -> Passage:
    gain = t("land-capacity-restored") if event.capacity_restored else t("land-base-gained", count=event.bases)
    return Passage(t("land-base-conquered", base=adjective(t, event.base)), [t("land-fell", how=event.how), gain])


def army_came_home(t: Text, event: ashore.ArmyCameHome) -> Passage:
    men = _men(t, event.soldiers, event.sailors)
    return _troops(t, t("land-came-home", men=men, base=adjective(t, event.base)))


def troops_enlisted(t: Text, event: ashore.TroopsEnlisted) -> Passage:
    return _troops(t, t("land-enlisted", count=event.men, ship=label(t, event.ship), cost=points(t, event.cost)))


def sailors_converted(t: Text, event: ashore.SailorsConverted) -> Passage:
    return _troops(t, t("land-converted", count=event.men, place=place(t, event.place)))


def troops_disbanded(t: Text, event: ashore.TroopsDisbanded) -> Passage:
    return _troops(t, t("land-disbanded", count=event.men, place=place(t, event.place)))


def troops_recruited(t: Text, event: ashore.TroopsRecruited) -> Passage:
    return _troops(t, t("land-recruited", count=event.men))


def wages_paid(t: Text, event: ashore.WagesPaid) -> Passage:
    """The army is shown after the turn's drill, as it will fight next turn."""
    pay = event.pay
    parts = [army(t, pay.army.trained()) + "." if pay.army.men else ""]
    if event.situation is Situation.CUT_OFF:
        parts.append(t("land-cut-off"))
    elif pay.paid < pay.due:
        parts.append(t("land-arrears", paid=points(t, pay.paid), due=points(t, pay.due)))
    if pay.deserted:
        parts.append(t("land-deserted", count=pay.deserted))
    if pay.roll is not None:
        parts.append(t("land-morale-test", roll=pay.roll, morale=number(t, pay.morale, 1), fate=pay.fate, men=pay.lost))
    return _troops(t, captioned(sentence(place(t, event.place)), join(map(Markup, parts), " ")))
