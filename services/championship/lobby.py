"""The organiser sets a season up, and amends it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from presentation.calendar import as_typed
from presentation.championship import actions, forms, notices
from presentation.messages import Form, Message, Update
from rules.calendar import read_moment, read_time
from rules.championship import CLUB, Regulations, Season, apply, events, planning, team_standings
from rules.championship.calendar_text import read_calendar
from rules.championship.events import SeasonEvent
from rules.championship.season import tidy_name
from rules.events import PUBLIC
from rules.languages import spellings
from rules.reading import fold
from rules.refusals import Problem, Refusal
from services import race as races
from services.callers import Caller, Tap
from services.championship.drafts import last_form, turn_down
from services.championship.loading import LoadedChampionship, current, load, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction
from storage import championships, games

PRESETS = ("club", "rulebook", "last")
_NEVER = ("-", *map(fold, spellings("dates")["never"]))


@dataclass(frozen=True)
class Changes:
    """To the regulations, as typed. None leaves a rule as it is, and 0 does away with it."""

    best: int | None
    first_absences: int | None
    total_absences: int | None
    start: str | None
    grace: int | None
    closing: str | None
    teams: bool | None
    points: str | None = None
    seconds: int | None = None
    hints: bool | None = None

    def read(self) -> dict[str, object]:
        counts = {"best": self.best, "first_absences": self.first_absences, "total_absences": self.total_absences}
        changes: dict[str, object] = {rule: count or None for rule, count in counts.items() if count is not None}
        if self.start is not None:
            changes["start"] = read_time(self.start)
        if self.grace is not None:
            changes["grace"] = timedelta(minutes=self.grace)
        if self.closing is not None:
            changes["closing"] = None if fold(self.closing) in _NEVER else read_time(self.closing)
        if self.points is not None:
            changes["points"] = planning.read_points(self.points)
        if self.seconds is not None:
            if 0 < self.seconds < races.LEAST_SECONDS:
                raise Refusal("championship-seconds", least=races.LEAST_SECONDS)
            changes["seconds"] = self.seconds or None
        return changes | {rule: on for rule, on in (("teams", self.teams), ("hints", self.hints)) if on is not None}


async def new(tx: Transaction, caller: Caller, preset: str, length: int | None, changes: Changes) -> Form:
    """Nothing exists until the form comes back."""
    await _check_channel(tx, caller)
    last = await _last_season(tx, caller) if preset == "last" else None
    regulations = last.regulations if last else CLUB if preset == "club" else Regulations()
    season = await _blank_season(tx, caller, regulations.model_copy(update=changes.read()))
    if last:
        season.name, season.fee, season.prizes = planning.next_edition(last.name), last.fee, last.prizes
        fixtures = planning.cloned_calendar(last, season, tx.now)[:length]
    else:
        circuits = await races.circuit_names(tx, caller.server)
        fixtures = planning.weekly_calendar(season, circuits, length or planning.USUAL_LENGTH, tx.now)
    return forms.season_form(caller.t, forms.pack(season.regulations).id, season, fixtures)


async def found(tx: Transaction, caller: Caller, tap: Tap[actions.Found]) -> Message:
    await _check_channel(tx, caller)
    season = await _blank_season(tx, caller, forms.unpack(tap.action))
    return await _take_form(tx, caller, tap, season, None)


async def edit(tx: Transaction, caller: Caller) -> Form:
    championship = await organised(tx, caller)
    season = championship.season
    return forms.season_form(caller.t, actions.Edit(championship.game.id).id, season, planning.editable(season))


async def edited(tx: Transaction, caller: Caller, tap: Tap[actions.Edit]) -> Message:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    return await _take_form(tx, caller, tap, championship.season, championship.game)


async def amend(tx: Transaction, caller: Caller, changes: Changes) -> Message:
    """With nothing to change, anyone may read the regulations."""
    championship = await current(tx, caller)
    season = championship.season
    typed = changes.read()
    if typed:
        championship.organised_by(caller)
    erases_teams = changes.teams is False and bool(team_standings(season))
    if erases_teams:
        del typed["teams"]
    if typed:
        season = await apply_and_save(tx, championship, lambda new: planning.amend(new, typed))
    if erases_teams:
        return forms.ask_to_end_teams(caller.t, championship.game.id, season)
    return Message(text=notices.all_regulations(caller.t, season))


async def end_teams(tx: Transaction, caller: Caller, tap: Tap[actions.EndTeams]) -> Update:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    season = await apply_and_save(tx, championship, lambda new: planning.amend(new, {"teams": False}))
    return Update(Message(text=notices.all_regulations(caller.t, season)))


async def _take_form(
    tx: Transaction, caller: Caller, tap: Tap[actions.Found | actions.Edit], season: Season, game: games.Game | None
) -> Message:
    """The form is tried on a copy first, so that any fault sends it back to be fixed with nothing saved."""
    filled, day_first = tap.filled, caller.writes_day_first
    circuits = await races.circuit_names(tx, caller.server)
    fixtures, problems = read_calendar(filled["calendar"], season, circuits, tx.now, day_first=day_first)
    shown = as_typed(caller.t, season.sign_up_by, season.clock) if season.sign_up_by else ""

    def fill_in(new: Season) -> Iterator[SeasonEvent]:
        new.name, new.fee, new.prizes = tidy_name(filled["name"]), filled["fee"].strip(), filled["prizes"].strip()
        # A deadline that has passed comes back untouched, and would be refused as a date.
        if (typed := filled["deadline"].strip()) != shown:
            deadline = (
                read_moment(typed, new.clock, tx.now, at=planning.END_OF_DAY, day_first=day_first) if typed else None
            )
            planning.set_sign_up(new, deadline)
        if not problems:
            planning.set_calendar(new, fixtures)
        yield events.Amended(audience=PUBLIC) if game else events.Founded(audience=PUBLIC)

    try:
        apply(season, fill_in, tx.now)
    except Refusal as refusal:
        problems.append(Problem(refusal))
    if problems:
        return await turn_down(tx, caller, forms.season_form(caller.t, tap.action.id, season, []), tap, problems)
    await last_form(caller).drop(tx.sql)
    host = game or await tx.new_game("championship", caller.server, caller.channel_id, caller.id)
    await apply_and_save(tx, LoadedChampionship(host, season), fill_in)
    return Message(text=caller.t("championship-saved") if game else caller.t("championship-founded-reply"))


async def _check_channel(tx: Transaction, caller: Caller) -> None:
    caller.require_permissions()
    if await games.in_progress_in(tx.sql, caller.channel_id, "championship"):
        raise Refusal("championship-channel-taken")


async def _blank_season(tx: Transaction, caller: Caller, regulations: Regulations) -> Season:
    server = await tx.settings(caller.server)
    return Season(name="", organiser=caller.id, zone=server.zone, quiet=server.quiet, regulations=regulations)


async def _last_season(tx: Transaction, caller: Caller) -> Season:
    game = await games.latest_in(tx.sql, caller.channel_id, "championship")
    game = game or await championships.newest(tx.sql, caller.server)
    if game is None:
        raise Refusal("championship-nothing-to-clone")
    return (await load(tx, game)).season
