"""A set of orders as the rules will carry it out, with what it costs."""

from collections.abc import Iterator

from presentation.campaign import names
from presentation.campaign.dockyard import jobs
from presentation.campaign.layout import bold, bullets, captioned, dotted, paragraphs, section, sentence, when
from presentation.text import Markup, Text, join
from rules.campaign import NationView, Orders, Review, review
from rules.campaign.dockyard import MINOR_SLOTS, SERIOUS_SLOTS
from rules.campaign.language.declaration import Group
from rules.campaign.language.entries import flatten, subject_of
from rules.campaign.language.table import order_of
from rules.campaign.language.template import write_entry
from rules.campaign.language.writing import Writer
from rules.campaign.orders import ROLES, Role
from rules.campaign.ships import Catalogue, Ship

_OWN_WORDING = {
    *(f"{role}.ships" for role in ROLES),
    *(f"fleet.{name}" for name in ("scouts", "divisions", "windward", "leeward", "carry", "troops", "sail_short")),
    *("target", "recruit", "spies", "counterspy"),
}
"""Works have their own too. Any other order is shown in its group as it is typed, so none can be missing."""


def understood(t: Text, view: NationView, orders: Orders, catalogue: Catalogue) -> Markup:
    reviewed, writer = review(view, orders, catalogue), Writer(view, t.language)

    typed: dict[Group, list[Markup]] = {group: [] for group in Group}
    for path, value in flatten(reviewed.accepted).items():
        if path[0] != "works" and subject_of(path, value) not in _OWN_WORDING:
            group = Group.IN_ADVANCE if path[0] in ("abroad", "home") else order_of(path, value).group
            typed[group].append(sentence(names.with_mentions(t, write_entry(writer, path, value))))

    recruits = when(reviewed.orders.recruit, t("receipt-recruit", men=names.number(t, reviewed.orders.recruit)))
    warnings = [t.refusal(reason) for reason in (*(fault.reason for fault in reviewed.faults), *reviewed.warnings)]
    return paragraphs(
        [
            *(_fleet(t, reviewed, role) for role in ROLES),
            bullets(typed[Group.FLEETS]),
            captioned(bold(t, t("receipt-metropolis")), _ships(t, reviewed, reviewed.in_metropolis)),
            section(t, t("receipt-dockyard"), [*jobs(t, reviewed.jobs), *typed[Group.DOCKYARD]]),
            section(t, t("receipt-troops"), [recruits, *typed[Group.TROOPS]]),
            section(t, t("receipt-spies"), [*_spies(t, reviewed.orders), *typed[Group.SPIES]]),
            section(t, t("receipt-in-advance"), typed[Group.IN_ADVANCE]),
            _accounts(t, reviewed),
            section(t, Markup("⚠️ " * t.markdown + t("receipt-warnings")), warnings),
        ]
    )


def _fleet(t: Text, reviewed: Review, role: Role) -> Markup:
    fleet = reviewed.orders.fleet(role)
    if not fleet.ships:
        return Markup()

    def listed(numbers: tuple[int, ...]) -> Markup:
        return _ships(t, reviewed, reviewed.nation.ships(numbers))

    target = names.country(t, reviewed.orders.target or "") if role == "attack" else ""
    heading = dotted([bold(t, t(f"receipt-{role}", target=target)), t("word-ships", count=len(fleet.ships))])
    aboard = (Markup(f"{listed((ship,))} {names.number(t, men)}") for ship, men in fleet.troops.items() if men)
    details = [
        captioned(t("receipt-scouts"), listed(fleet.scouts)),
        *(captioned(t("receipt-division", name=name), listed(ships)) for name, ships in fleet.divisions.items()),
        t("receipt-attitudes", windward=t(f"attitude-{fleet.windward}"), leeward=t(f"attitude-{fleet.leeward}")),
        captioned(t("receipt-aboard", men=names.number(t, sum(fleet.troops.values()))), join(aboard, ", ")),
        when(not fleet.sail_short, t("receipt-whole-or-not-at-all")),
    ]
    return join([heading, listed(fleet.ships), bullets(details)])


def _ships(t: Text, reviewed: Review, ships: list[Ship]) -> Markup:
    """A ship's number is shown only where its name is not enough."""
    called = [ship.name for ship in reviewed.nation.navy.ships.values()]
    return join(((names.numbered if called.count(ship.name) > 1 else names.label)(t, ship) for ship in ships), ", ")


def _spies(t: Text, orders: Orders) -> Iterator[Markup]:
    for target, funds in orders.spies.items():
        yield captioned(t.term(names.nation(target)), names.points(t, funds))
    if orders.counterspy:
        yield captioned(t("receipt-counterspy"), names.points(t, orders.counterspy))


def _accounts(t: Text, reviewed: Review) -> Markup:
    money = [
        t("receipt-cost", points=names.points(t, reviewed.cost)),
        t("receipt-left", points=names.points(t, reviewed.treasury_left)),
        when(reviewed.wages, t("receipt-wages", points=names.points(t, reviewed.wages))),
    ]
    slots = t("receipt-slots", serious=reviewed.serious, of=SERIOUS_SLOTS, minor=reviewed.minor, among=MINOR_SLOTS)
    return join([dotted(money), when(reviewed.serious or reviewed.minor, slots)])
