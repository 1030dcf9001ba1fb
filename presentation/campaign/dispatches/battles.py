"""A battle at sea as one side lived it: its own ships in detail, the enemy's as they were seen."""

from collections.abc import Collection, Iterator, Sequence

from presentation.campaign.battle.account import account
from presentation.campaign.layout import Passage, captioned, when
from presentation.campaign.names import adjective, label, labels, number, where
from presentation.campaign.ships import hull
from presentation.text import Markup, Text, join
from rules.campaign.battle import Fate, Outcome
from rules.campaign.news import sea

_LOST = (Fate.CAPTURED, Fate.SUNK, Fate.EXPLODED)


def battle_fought(t: Text, event: sea.BattleFought, only: Collection[int] | None = None) -> Passage:
    """An officer is told `only` of their own ships, and nothing of the troops."""
    wind = "neutral" if event.windward is None else "ours" if event.windward == event.nation else "theirs"
    enemy = adjective(t, event.enemy)
    lines = [
        join(
            [
                t("sea-engaged", ours=len(event.ships), theirs=len(event.enemy_ships), enemy=enemy),
                t(f"sea-wind-{wind}"),
                when(event.skirmish, t("sea-no-points")),
            ],
            " ",
        ),
        account(t, event.account, event.winner, (event.nation, event.enemy)) if event.account else Markup(),
        *_enemy(t, event),
        *_own(t, [outcome for outcome in event.ships if only is None or outcome.before.id in only]),
        when(event.troops_lost and only is None, t("sea-troops-lost", count=event.troops_lost)),
        when(_driven_from_base(event), t("sea-survivors-fled")),
    ]
    return Passage(heading(t, event), lines)


def heading(t: Text, event: sea.BattleFought) -> Markup:
    return t(f"sea-{event.result}", where=where(t, event.base, event.nation))


def _driven_from_base(event: sea.BattleFought) -> bool:
    survivors = any(outcome.fate is Fate.KEPT for outcome in event.ships)
    return survivors and event.base == event.nation and event.result == "defeat"


def _enemy(t: Text, event: sea.BattleFought) -> Iterator[Markup]:
    for fate in _LOST:
        if ships := [seen.ship for seen in event.enemy_ships if seen.fate is fate]:
            yield captioned(t(f"sea-theirs-{fate}"), labels(t, ships))
    kept = [seen for seen in event.enemy_ships if seen.fate is Fate.KEPT]
    yield captioned(t("sea-theirs-damaged"), labels(t, (seen.ship for seen in kept if seen.damaged)))
    yield captioned(t("sea-theirs-unharmed"), labels(t, (seen.ship for seen in kept if not seen.damaged)))


def _own(t: Text, outcomes: Sequence[Outcome]) -> Iterator[Markup]:
    unharmed = []
    for outcome in sorted(outcomes, key=lambda outcome: outcome.fate is Fate.KEPT):
        ship = label(t, outcome.after)
        if outcome.fate is not Fate.KEPT:
            fate = "rotten" if outcome.rotten else outcome.fate
            yield t("sea-ours-lost", ship=ship, fate=fate, men=outcome.men_lost)
        elif changes := join(_changes(t, outcome), ", "):
            yield captioned(ship, changes)
        elif outcome.damaged:
            yield captioned(ship, t("sea-hit"))
        else:
            unharmed.append(outcome.after)
    yield captioned(t("sea-ours-unharmed"), labels(t, unharmed))


def _changes(t: Text, outcome: Outcome) -> Iterator[Markup]:
    before, after = outcome.before, outcome.after
    if after.hull < before.hull:
        yield hull(t, after)
    if after.crippled > before.crippled:
        yield t("word-crippled")
    if masts := after.masts_lost - before.masts_lost:
        yield t("word-masts-lost", count=masts)
    elif after.rigging_damaged > before.rigging_damaged:
        yield t("word-rigging-damaged")
    if guns := before.guns - after.guns:
        yield t("word-guns-lost", count=guns)
    if outcome.men_lost:
        yield t("sea-casualties", count=outcome.men_lost)
    if (after.speed, after.turning) != (before.speed, before.turning):
        yield t("word-navigability", speed=number(t, after.speed), turning=number(t, after.turning))
    if outcome.medals:
        yield t("word-medals", count=outcome.medals)
    if after.quality is not before.quality:
        yield t("sea-promoted", quality=t(f"quality-{after.quality}"))


def report_answered(t: Text, event: sea.ReportAnswered) -> Passage:
    line = t(
        "sea-report-accepted" if event.accepted else "sea-report-disputed", where=where(t, event.base, event.nation)
    )
    return Passage(t("report-at-sea"), [line, when(event.reason, t("dispute-reason", reason=event.reason))])
