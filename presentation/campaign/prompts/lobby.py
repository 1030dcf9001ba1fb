"""The campaign's first message, with a Join button for each nation, and the comings and goings of captains."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from presentation import calendar
from presentation.campaign import actions, notices
from presentation.campaign.names import flagged, nation, on_button
from presentation.messages import Button, Message, fits, in_rows
from presentation.text import Markup, Text, join, mention, small_print
from rules.calendar import Schedule
from rules.campaign.views import PublicView
from rules.refusals import Problem
from rules.zones import zone_name

_PROBLEMS_SHOWN = 15


@dataclass(frozen=True)
class Roster:
    game: int
    campaign: str
    host: int
    blind: bool
    captains: Mapping[int, str]
    nations: Sequence[str]
    """All of the catalogue's; a button names one by its place here."""
    officers: Mapping[int, str]


def lobby(t: Text, roster: Roster, view: PublicView, schedule: Schedule, fleets_chosen: Collection[str]) -> Message:
    setup, ended = view.stage == "setup", view.stage == "ended"
    playing = [(index, name) for index, name in enumerate(roster.nations) if name in view.nations]
    head = [
        t("play-title", name=roster.campaign),
        t("play-lobby-host", host=mention(roster.host), blind=roster.blind),
        t("play-lobby-schedule", schedule=calendar.schedule(t, schedule), zone=zone_name(schedule.zone)),
        notices.settings(t, view.settings) if setup else "",
    ]
    lists = [
        join(_nation_line(t, roster, name, shown, setup=setup, chosen=name in fleets_chosen) for _, name in playing)
        for shown in (len(roster.captains), 1)
    ]
    joins = [Button(label=on_button(t, name), action=actions.Join(roster.game, index).id) for index, name in playing]
    controls = [
        Button(label=t.plain("team-button-enlist"), action=actions.Enlist(roster.game).id),
        Button(label=t.plain("play-button-leave"), action=actions.Leave(roster.game).id),
    ]
    if setup:
        start = actions.Start(roster.game).id
        controls.insert(0, Button(label=t.plain("play-button-start"), action=start, style="success"))
    hint = t("play-stage", stage=view.stage, turn=view.turn) if ended else t("play-lobby-hint", setup=setup)
    # It is edited in place, so it must stay one message: at worst, only the buttons name the nations.
    texts = [join([join(head), listed, hint], "\n\n") for listed in (*lists, "")]
    text = next(filter(fits, texts), texts[-1])
    return Message(text=text, rows=[] if ended else [*in_rows(joins, max(2, -(-len(joins) // 4))), controls])


def joined(t: Text, game: int, name: str) -> Message:
    """With a way in for someone whose DMs are closed."""
    button = Button(label=t.plain("play-button-show-here"), action=actions.Open(game, "inbox", 0).id)
    return Message(text=t("play-joined", nation=nation(name)), rows=[[button]])


def welcome(t: Text, name: str, *, under_way: bool) -> Message:
    """A captain's first DM: the game in five lines."""
    next_steps = t("play-welcome", nation=nation(name), under_way=under_way)
    return Message(text=join([t("rule-campaign"), small_print(next_steps)]))


def application(
    t: Text, game: int, applicant: int, name: str, index: int, judges: Sequence[int], *, officer: bool
) -> Message:
    approve, decline = (actions.Judge(game, index, applicant, verdict).id for verdict in (True, False))
    enlist = actions.Judge(game, index, applicant, True, "officer").id
    buttons = [
        Button(label=t.plain("play-button-approve"), action=enlist if officer else approve, style="success"),
        *([] if officer else [Button(label=t.plain("team-button-as-officer"), action=enlist)]),
        Button(label=t.plain("play-button-decline"), action=decline),
    ]
    asked = t.listed([mention(judge) for judge in judges], "or")
    text = t(
        "team-application" if officer else "play-application",
        user=mention(applicant),
        nation=nation(name),
        judges=asked,
    )
    return Message(text=text, rows=[buttons], pings=judges[:1])


def confirm_leaving(t: Text, game: int, name: str, *, last: bool, officer: bool) -> Message:
    button = Button(label=t.plain("play-button-leave"), action=actions.Leave(game, "sure").id, style="danger")
    return Message(
        text=t("team-confirm-resign" if officer else "play-confirm-leave", nation=nation(name), last=last),
        rows=[[button]],
    )


def confirm_hand_over(t: Text, game: int, name: str, index: int, captains: Sequence[int]) -> Message:
    hand_over = actions.HandOver(game, index).id
    button = Button(label=t.plain("play-button-hand-over"), action=hand_over, style="danger")
    text = t("play-confirm-hand-over", nation=nation(name), captains=[mention(user) for user in captains])
    return Message(text=text, rows=[[button]])


def faulty_catalogue(t: Text, problems: Sequence[Problem]) -> Message:
    more = len(problems) - _PROBLEMS_SHOWN
    lines = [Markup(f"- {t.problem(problem)}") for problem in problems[:_PROBLEMS_SHOWN]]
    return Message(text=join([t("play-catalogue-faulty"), *lines, t("play-and-more", count=more) if more > 0 else ""]))


def _nation_line(t: Text, roster: Roster, name: str, shown: int, *, setup: bool, chosen: bool) -> Markup:
    captains = [mention(user) for user, own in roster.captains.items() if own == name]
    more = f"+{len(captains) - shown}" if len(captains) > shown else ""
    who = join([*captains[:shown], more], " ") or t("play-lobby-free", setup=setup)
    if officers := list(roster.officers.values()).count(name):
        who = join([who, t("team-lobby-officers", count=officers)], " ")
    return join([Markup(f"{flagged(t, name)}:"), who, t("play-lobby-fleet-chosen") if setup and chosen else ""], " ")
