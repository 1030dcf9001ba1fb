"""A nation's people: the roster, the menus that give them ships, and what an officer is told of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from presentation.campaign import actions, honours
from presentation.campaign.layout import captioned, dotted, paragraphs, sentence, small, title, when
from presentation.campaign.names import flagged, fleet_name, label, nation, on_button, person
from presentation.campaign.prompts.brief import key
from presentation.messages import Button, Menu, Message, Option, Row, in_rows
from presentation.text import Markup, Text, join, mention
from rules.campaign.honours import ServiceRecord
from rules.campaign.orders import Role
from rules.campaign.ships import Ship

IN_A_MENU = 25
MENUS_OF_SHIPS = 3


@dataclass(frozen=True)
class Command:
    """What one person holds, or all that there is to give."""

    ships: Sequence[Ship] = ()
    divisions: Sequence[str] = ()
    fleets: Sequence[Role] = ()

    def __bool__(self) -> bool:
        return bool(self.ships or self.divisions or self.fleets)


@dataclass(frozen=True)
class Member:
    id: int
    name: str | None
    """As last seen, for menus, which cannot show a mention."""
    is_captain: bool
    command: Command
    record: ServiceRecord | None


def command(t: Text, held: Command) -> Markup:
    parts = [
        *(fleet_name(t, role) for role in held.fleets),
        *(t("team-division", name=name) for name in held.divisions),
        *(label(t, ship) for ship in held.ships),
    ]
    return join(parts, ", ")


def roster(t: Text, game: int, own: str, members: Sequence[Member], guests: Mapping[str, Command]) -> Message:
    """For a captain. `guests` hold ships under a typed name that is no member's."""
    lines = [join([_heading(t, member), small(t, command(t, member.command))]) for member in members]
    lines += [captioned(person(t, name), command(t, held)) for name, held in guests.items()]
    people = [Option(label=_name(t, member, members), value=str(member.id)) for member in members]
    menu = Menu(placeholder=t.plain("team-menu-people"), action=actions.Team(game).id, options=people)
    text = join([title(t, t("team-title", nation=flagged(t, own))), *lines, small(t, t("team-hint"))])
    return Message(text=text, rows=[menu])


def shipmates(t: Text, own: str, members: Sequence[Member]) -> Message:
    """For an officer, who is not shown what the others command: that would tell of the orders."""
    return Message(text=join([title(t, t("team-title", nation=flagged(t, own))), *(_heading(t, m) for m in members)]))


def posts_page(t: Text, game: int, member: Member, offered: Command, holders: Mapping[object, str]) -> Message:
    """`holders` has the name of whoever else holds each ship's id, division or fleet."""

    def option(words: str, value: str, post: object, held: bool) -> Option:
        holder = None if held or post not in holders else t.plain("team-held-by", name=holders[post])
        return Option(label=words, value=value, description=holder, selected=held)

    def menu(placeholder: str, part: int, options: Sequence[Option]) -> Menu:
        action = actions.Give(game, member.id, part, key(" ".join(each.value for each in options))).id
        return Menu(placeholder=t.plain(placeholder), action=action, options=options, fewest=0, most=len(options))

    held, plain = member.command, t.plain
    groups = [option(sentence(fleet_name(plain, r)), r, r, r in held.fleets) for r in offered.fleets]
    groups += [
        option(sentence(plain("team-division", name=name)), key(name), (name,), name in held.divisions)
        for name in offered.divisions
    ]
    ships = [option(label(plain, ship), str(ship.id), ship.id, ship in held.ships) for ship in offered.ships]
    rows: list[Row] = [
        menu("team-menu-ships", part + 1, some)
        for part in range(MENUS_OF_SHIPS)
        if (some := ships[part * IN_A_MENU : (part + 1) * IN_A_MENU])
    ]
    buttons = [Button(label=plain("team-button-back"), action=actions.Team(game).id)]
    if not member.is_captain:
        buttons.append(Button(label=plain("team-button-dismiss"), action=actions.Dismiss(game, member.id).id))
    text = join([_heading(t, member), command(t, held) or t("team-no-post"), small(t, t("team-posts-hint"))])
    return Message(text=text, rows=[*rows, menu("team-menu-commands", 0, groups[:IN_A_MENU]), buttons])


def your_command(t: Text, held: Command, by: int | None = None) -> Markup:
    words = t("team-you-command", command=command(t, held)) if held else t("team-you-command-nothing")
    return join([words, small(t, when(by, t("team-given-by", user=mention(by or 0))))])


def record(t: Text, own: str, member: Member) -> Message:
    heading = join([title(t, t("honours-record-title", nation=flagged(t, own))), your_command(t, member.command)])
    return Message(text=paragraphs([heading, honours.service_record(t, member.record)]))


def which_nation(t: Text, game: int, nations: Mapping[int, str]) -> Message:
    """`nations` are by their place in the catalogue."""
    buttons = [
        Button(label=on_button(t, name), action=actions.Enlist(game, index).id) for index, name in nations.items()
    ]
    return Message(text=t("team-which-nation"), rows=in_rows(buttons, max(2, -(-len(buttons) // 5))))


def welcome(t: Text, own: str) -> Message:
    return Message(text=t("team-welcome", nation=nation(own)))


def confirm_dismissal(t: Text, game: int, officer: int) -> Message:
    buttons = [
        Button(label=t.plain("team-button-dismiss"), action=actions.Dismiss(game, officer, "sure").id, style="danger"),
        Button(label=t.plain("team-button-back"), action=actions.Team(game).id),
    ]
    return Message(text=t("team-confirm-dismiss", user=mention(officer)), rows=[buttons])


def _heading(t: Text, member: Member) -> Markup:
    medals = member.record.medals if member.record else 0
    rank = t("team-rank", captain=member.is_captain)
    return dotted([mention(member.id), rank, when(medals, t("honours-medals", count=medals))])


def _name(t: Text, member: Member, members: Sequence[Member]) -> str:
    return t.plain.name(member.name or "") or t.plain("team-unnamed", number=members.index(member) + 1)
