"""The forms that an organiser and a driver fill in, and the questions that they are asked."""

from collections.abc import Sequence
from datetime import time, timedelta
from zlib import crc32

from presentation.calendar import as_typed
from presentation.championship import actions
from presentation.championship.notices import race_name
from presentation.messages import Blank, Button, Form, Message
from presentation.text import Text, join, mention
from rules.championship.finishing_order import write_order
from rules.championship.season import MAX_NAME, Driver, Fixture, GrandPrix, Regulations, Season, Stage
from rules.championship.standings import team_standings
from rules.languages import word_file
from rules.refusals import Problem
from rules.zones import zone_name

_MOST_PROBLEMS = 12
_MOST_CHOICES = 4
_MINUTE = timedelta(minutes=1)


def pack(rules: Regulations) -> actions.Found:
    """The regulations of a season that does not exist yet travel in its form's id, which holds 100 characters."""
    start, closing = (f"{at:%H%M}" if at is not None else "" for at in (rules.start, rules.closing))
    best, first, total = (count or 0 for count in (rules.best, rules.first_absences, rules.total_absences))
    return actions.Found(
        start,
        closing,
        best,
        first,
        total,
        rules.grace // _MINUTE,
        rules.teams,
        rules.hints,
        rules.seconds or 0,
        rules.points,
    )


def unpack(packed: actions.Found) -> Regulations:
    return Regulations(
        start=time.fromisoformat(packed.start),
        closing=time.fromisoformat(packed.closing) if packed.closing else None,
        best=packed.best or None,
        first_absences=packed.first_absences or None,
        total_absences=packed.total_absences or None,
        grace=packed.grace_minutes * _MINUTE,
        teams=packed.teams,
        hints=packed.hints,
        seconds=packed.seconds or None,
        points=packed.points or Regulations().points,
    )


def season_form(t: Text, answer: str, season: Season, fixtures: Sequence[Fixture]) -> Form:
    t = t.plain
    deadline = as_typed(t, season.sign_up_by, season.clock) if season.sign_up_by else ""
    blanks = [
        _blank(t, "name", season.name, limit=MAX_NAME),
        _blank(t, "calendar", "\n".join(_line(t, season, fixture) for fixture in fixtures), limit=4000, long=True),
        _blank(t, "deadline", deadline, limit=60),
        _blank(t, "fee", season.fee, limit=100),
        _blank(t, "prizes", season.prizes, limit=300, long=True),
    ]
    return Form(title=t("championship-form-season", zone=zone_name(season.zone)), action=answer, blanks=blanks)


def result_form(t: Text, game: int, season: Season, race: GrandPrix) -> Form:
    t = t.plain
    order = _blank(t, "order", write_order(season, race, t.language), limit=3000, long=True)
    return Form(title=race_name(t, season, race), action=actions.Result(game, race.id).id, blanks=[order])


def team_form(t: Text, game: int) -> Form:
    team = _blank(t.plain, "team", "", limit=MAX_NAME)
    return Form(title=t.plain("championship-button-join"), action=actions.NameTeam(game).id, blanks=[team])


def ask_to_finish(t: Text, game: int, season: Season) -> Message:
    button = Button(label=t.plain("championship-button-finish"), action=actions.Finish(game).id, style="danger")
    races = sum(not race.settled for race in season.calendar)
    return Message(text=t("championship-finish-question", name=season.name, races=races), rows=[[button]])


def cancel_button(t: Text) -> Button:
    return Button(label=t.plain("championship-button-cancel"), action=actions.Cancel().id)


def take_back(game: int, race: GrandPrix) -> actions.TakeBack:
    state = (len(race.earlier), race.stage.value, sorted(race.marks.items()))
    return actions.TakeBack(game, race.id, crc32(repr(state).encode()))


def result_saved(t: Text, game: int, race: GrandPrix) -> Message:
    button = Button(label=t.plain("championship-button-take-back"), action=take_back(game, race).id)
    return Message(text=t("championship-saved"), rows=[[button]])


def ask_to_take_back(t: Text, game: int, season: Season, race: GrandPrix, then: GrandPrix) -> Message:
    button = Button(label=t.plain("championship-button-take-back"), action=take_back(game, race).id, style="danger")
    question = t(
        "championship-take-back-question",
        race=race_name(t, season, race),
        void=race.stage is Stage.VOID,
        then=then.stage,
    )
    reopens = t("championship-take-back-reopens") if season.over and not then.settled else ""
    return Message(text=join([question, reopens]), rows=[[button, cancel_button(t)]])


def ask_to_end_teams(t: Text, game: int, season: Season) -> Message:
    button = Button(label=t.plain("championship-button-end-teams"), action=actions.EndTeams(game).id, style="danger")
    teams = [line.name for line in team_standings(season)]
    return Message(text=t("championship-end-teams-question", teams=teams), rows=[[button, cancel_button(t)]])


def ask_which_driver(t: Text, game: int, entry: int, typed: str, alike: Sequence[Driver]) -> Message:
    buttons = [
        Button(label=driver.name, action=actions.Enter(game, entry, driver.id).id, style="primary")
        for driver in alike[:_MOST_CHOICES]
    ]
    new = Button(label=t.plain("championship-button-new-driver", name=typed), action=actions.Enter(game, entry).id)
    return Message(text=t("championship-which-driver", name=typed), rows=[buttons, [new]])


def ask_if_namesake(t: Text, game: int, namesakes: Sequence[Driver]) -> Message:
    buttons = [
        Button(
            label=t.plain("championship-button-claim", name=driver.name),
            action=actions.Claim(game, driver.id).id,
            style="primary",
        )
        for driver in namesakes[:_MOST_CHOICES]
    ]
    new = Button(label=t.plain("championship-button-someone-else"), action=actions.Claim(game).id)
    names = t.listed([driver.name for driver in namesakes[:_MOST_CHOICES]], "or")
    return Message(text=t("championship-namesake-question", names=names), rows=[buttons, [new]])


def link_request(t: Text, game: int, season: Season, driver: Driver, user: int) -> Message:
    button = Button(label=t.plain("championship-button-link"), action=actions.Link(game, driver.id, user).id)
    text = t("championship-link-request", member=mention(user), name=driver.name, organiser=mention(season.organiser))
    return Message(text=text, rows=[[button]], pings=[season.organiser])


def turned_down(t: Text, problems: Sequence[Problem], *, can_fix: bool = False) -> Message:
    lines = [t("championship-nothing-changed"), *map(t.problem, problems[:_MOST_PROBLEMS])]
    if len(problems) > _MOST_PROBLEMS:
        lines.append(t("championship-more-problems", count=len(problems) - _MOST_PROBLEMS))
    fix = Button(label=t.plain("championship-button-fix"), action=actions.Fix().id, style="primary")
    return Message(text=join(lines), rows=[[fix]] if can_fix else [])


def _line(t: Text, season: Season, fixture: Fixture) -> str:
    words = word_file(t.language)["calendar"]
    options = ["slow"] * fixture.slow + ["together"] * fixture.together + ([fixture.weather] if fixture.weather else [])
    cells = [
        fixture.circuit.translate(str.maketrans(",;|", "   ")),
        as_typed(t, fixture.starts, season.clock) if fixture.starts else "",
        t("championship-calendar-cells", laps=fixture.laps, qualifying=fixture.qualifying, board=fixture.on_board),
        *(words[option][0] for option in options),
        f"{fixture.bots} {words['bots'][fixture.bots == 1]}" if fixture.bots else "",
    ]
    return ", ".join(filter(None, cells))


def _blank(t: Text, name: str, value: str, *, limit: int, long: bool = False) -> Blank:
    label, hint = t(f"championship-blank-{name}"), t(f"championship-blank-{name}-hint")
    required = name in ("name", "order")
    return Blank(name=name, label=label, hint=hint, value=value, limit=limit, long=long, required=required)
