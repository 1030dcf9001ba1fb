"""Where the fleets went, what the weather did to them, and the blockades."""

from presentation.campaign.layout import Passage, captioned, sentence, when
from presentation.campaign.names import adjective, base_name, fleet_name, label, labels, where
from presentation.text import Markup, Text, join
from rules.campaign.news import sea


def fleet_sailed(t: Text, event: sea.FleetSailed) -> Passage:
    name = sentence(fleet_name(t, event.role))
    if event.target and event.role == "attack":
        name = t("sea-bound-for", fleet=name, base=adjective(t, event.target))
    parts = [
        captioned(t("sea-fleet", fleet=name, count=len(event.ships)), labels(t, event.ships)),
        captioned(t("sea-scouts"), join((t.name(ship.name) for ship in event.scouts), ", ")),
        when(event.troops, t("sea-troops-aboard", count=event.troops)),
    ]
    return Passage(t("report-fleets"), [join(parts, ". ")])


def attack_turned_away(t: Text, event: sea.AttackTurnedAway) -> Passage:
    return Passage(t("report-fleets"), [t(f"sea-{event.why}", base=adjective(t, event.target))])


def race_run(t: Text, event: sea.RaceRun) -> Passage:
    base = base_name(t, event.base, event.nation)
    line = t("sea-race", fleet=fleet_name(t, event.role), base=base, first=event.first)
    return Passage(t("report-fleets"), [line])


def attacker_withdrew(t: Text, event: sea.AttackerWithdrew) -> Passage:
    if event.attacker == event.nation:
        return Passage(t("report-at-sea"), [t("sea-we-withdrew", base=adjective(t, event.base))])
    return Passage(t("report-at-sea"), [t("sea-they-withdrew", enemy=adjective(t, event.attacker))])


def fleet_turned_back(t: Text, event: sea.FleetTurnedBack) -> Passage:
    base = base_name(t, event.base, event.nation)
    line = t("sea-turned-back", fleet=fleet_name(t, event.role), base=base, troops=event.troops)
    return Passage(t("report-at-sea"), [captioned(line, labels(t, event.ships)) or line])


def storm_suffered(t: Text, event: sea.StormSuffered) -> Passage:
    """Ships that fared alike share a line."""
    alike: dict[tuple[int, int], list[Markup]] = {}
    for damage in event.damage:
        if damage.masts or damage.topgallants:
            alike.setdefault((damage.masts, damage.topgallants), []).append(label(t, damage.ship))
    lines = [captioned(spars(t, *lost), join(ships, ", ")) for lost, ships in sorted(alike.items(), reverse=True)]
    return Passage(t("report-storm"), lines)


def spars(t: Text, masts: int, topgallants: int) -> Markup:
    lost = {"word-masts-lost": masts, "word-topgallants-lost": topgallants}
    return join((t(spar, count=count) for spar, count in lost.items() if count), ", ")


def port_fleet_ran(t: Text, event: sea.PortFleetRan) -> Passage:
    ours = event.attacker == event.nation
    defenders = len(event.captured) + len(event.escaped)
    lines = [
        t(
            "sea-they-ran" if ours else "sea-we-ran",
            enemy=adjective(t, event.base if ours else event.attacker),
            attackers=event.attackers,
            count=defenders,
        ),
        captioned(t("sea-we-took" if ours else "sea-they-took"), labels(t, event.captured)),
        captioned(t("sea-got-away", count=len(event.escaped)), labels(t, event.escaped)),
        when(event.men_lost, t("sea-men-lost", count=event.men_lost)),
    ]
    return Passage(t("sea-automatic", ours=ours, where=where(t, event.base, event.nation)), lines)


def prize_taken(t: Text, event: sea.PrizeTaken) -> Passage:
    ship = label(t, event.ship) if event.id is None else Markup(f"#{event.id} {label(t, event.ship)}")
    heading = t("report-prizes-scuttled" if event.id is None else "report-prizes")
    return Passage(heading, [t("sea-prize", ship=ship, enemy=adjective(t, event.enemy))])


def blockade_held(t: Text, event: sea.BlockadeHeld) -> Passage:
    if event.by == event.nation:
        line = t("sea-we-blockade", base=adjective(t, event.base), new=event.new, count=len(event.ships))
        return Passage(t("report-blockades"), [line])
    line = t("sea-they-blockade", enemy=adjective(t, event.by), new=event.new, penalty=event.penalty)
    return Passage(t("report-blockades"), [line, captioned(t("sea-locked-in"), labels(t, event.ships))])


def blockade_ended(t: Text, event: sea.BlockadeEnded) -> Passage:
    if event.by == event.nation:
        line = t("sea-our-blockade-ended", base=adjective(t, event.base), why=event.why)
    else:
        line = t("sea-their-blockade-ended", enemy=adjective(t, event.by), why=event.why)
    return Passage(t("report-blockades"), [line])


def crews_changed(t: Text, event: sea.CrewsChanged) -> Passage:
    change = t("sea-crews-gain" if event.gained else "sea-crews-lose", count=len(event.ships))
    regraded = captioned(t("sea-crews-regraded", gained=event.gained), labels(t, event.regraded))
    return Passage(t("report-blockades"), [when(event.ships, join([change, regraded], " "))])
