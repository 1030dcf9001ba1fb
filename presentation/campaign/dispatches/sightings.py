"""What the scouts saw, and what became of those that were chased."""

from presentation.campaign.layout import Passage, captioned, when
from presentation.campaign.names import adjective, label, where
from presentation.text import Markup, Text, join
from rules.campaign.news import sea


def _heading(t: Text, event: sea.ScoutReported | sea.ScoutChased | sea.EnemyScoutChased | sea.ScoutsWentHome) -> Markup:
    return t("sea-sightings", where=where(t, event.base, event.nation))


def scout_reported(t: Text, event: sea.ScoutReported) -> Passage:
    line = t("sea-of-the-line", count=event.of_the_line) if event.of_the_line else ""
    if line and event.three_deckers:
        line = t("sea-with-three-deckers", ships=line, count=event.three_deckers)
    smaller = t("sea-auxiliaries", count=event.auxiliaries) if event.auxiliaries else ""
    seen = t.listed([part for part in (line, smaller) if part]) or t("sea-uncounted")
    report = t("sea-sighting", seen=seen, enemy=adjective(t, event.enemy), heading=event.heading)
    return Passage(_heading(t, event), [captioned(label(t, event.scout), report)])


def scout_chased(t: Text, event: sea.ScoutChased) -> Passage:
    end = t(f"sea-scout-{event.end}", ship=label(t, event.scout), enemy=adjective(t, event.enemy))
    lost = when(event.men_lost, t("sea-men-lost", count=event.men_lost))
    return Passage(_heading(t, event), [join([end, lost], " ")])


def enemy_scout_chased(t: Text, event: sea.EnemyScoutChased) -> Passage:
    ship = label(t, event.scout) if event.scout else ""
    line = t(f"sea-enemy-scout-{event.end}", ship=ship, enemy=adjective(t, event.enemy))
    return Passage(_heading(t, event), [line])


def scouts_went_home(t: Text, event: sea.ScoutsWentHome) -> Passage:
    line = t("sea-scouts-went-home", ships=[label(t, ship) for ship in event.ships], count=len(event.ships))
    return Passage(_heading(t, event), [line])
