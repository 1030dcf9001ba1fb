"""What the channel is told after every change: before the start, and on the track."""

from collections.abc import Sequence

from presentation.messages import Button, Message
from presentation.race import actions, start
from presentation.race.pictures import whole_race
from presentation.race.standings import live_board
from presentation.text import Text, join, mention
from rules.race import MAX_CARS, Car, Phase
from rules.race import events as e
from services import fairness
from services.race import clock, turn_messages
from services.race.loading import LoadedRace
from services.race.private_views import send_by_dm

SMALL_FIELD = 4
_PRIVATE_STEPS = (Phase.QUALIFYING, Phase.TYRES)


async def tell_the_channel(loaded: LoadedRace, *, settled: bool, new_clock: bool) -> None:
    """`settled` is false while computers have more to answer."""
    if loaded.stored.phase is not Phase.RACING:
        _before_the_start(loaded)
    if loaded.race.phase in _PRIVATE_STEPS and (new_clock or len(loaded.stored.waiting) != len(loaded.race.waiting)):
        show_private_step(loaded)
        if loaded.race.phase is not loaded.stored.phase:
            await send_by_dm(loaded, loaded.awaited)
    if loaded.race.round:
        await _on_the_track(loaded, settled=settled, new_clock=new_clock)


def bots_to_add(loaded: LoadedRace) -> int:
    """People come first when the grid fills."""
    people = len(loaded.race.cars)
    wanted = SMALL_FIELD - people if loaded.control.bots is None else loaded.control.bots
    return max(0, min(wanted, MAX_CARS - people))


def show_lobby(loaded: LoadedRace) -> None:
    loaded.tx.edit(loaded.game, lobby_message(loaded, loaded.t), slot="lobby")


def lobby_message(loaded: LoadedRace, t: Text) -> Message:
    turn = clock.turn_allowance(loaded.control).whole
    return start.lobby(loaded.view(t), loaded.game.host_id, turn, bots_to_add(loaded))


def show_private_step(loaded: LoadedRace) -> None:
    due = None if loaded.control.pause else loaded.control.due
    loaded.tx.edit(loaded.game, start.private_step(loaded.view(), due), slot=loaded.race.phase)


def _before_the_start(loaded: LoadedRace) -> None:
    tx, game, view = loaded.tx, loaded.game, loaded.view()
    before, now, news = loaded.stored.phase, loaded.race.phase, loaded.public_news
    if now is Phase.LOBBY:
        if news:
            show_lobby(loaded)
        return
    text = start.announcements(view, news)
    if before is Phase.LOBBY:
        tx.remove_buttons(game, slot="lobby")
        turn = clock.turn_allowance(loaded.control).whole
        text = text and join([start.opening(view, loaded.control.title, turn, fairness.promise(view.t, game)), text])
    elif before is not now:
        tx.edit(game, Message(text=view.t("race-step-closed", phase=before)), slot=before)
    if text:
        unseen = before is Phase.LOBBY and loaded.control.parent_id is not None and not loaded.race.round
        loaded.announce(Message(text=text, attachments=[whole_race(view)] if unseen else []))


async def _on_the_track(loaded: LoadedRace, *, settled: bool, new_clock: bool) -> None:
    race, control, before = loaded.race, loaded.control, loaded.stored
    if not before.round:
        loaded.tx.send(loaded.game, live_board(loaded.view()), slot="board")
    turn_messages.tell_what_is_over(loaded)
    _tell_team_mates(loaded, loaded.public_news)
    if control.pause:
        turn_messages.withdraw_prompt(loaded)
    elif settled and race.phase is Phase.RACING and (loaded.public_news or new_clock or control.prompted is None):
        await turn_messages.show_prompt(loaded)
    if before.round and (race.round, race.phase) != (before.round, before.phase):
        loaded.tx.edit(loaded.game, live_board(loaded.view()), slot="board")


def _tell_team_mates(loaded: LoadedRace, events: Sequence[e.RaceEvent]) -> None:
    """Their pit points are shared, first come first served."""
    view = loaded.view()
    for event in events:
        if isinstance(event, e.PitStopMade) and event.repairs and event.team_mate:
            mate = loaded.race.cars[event.team_mate]
            if mate.user is not None and mate.running:
                facts = {"mate": mention(mate.user), "driver": view.driver(event.car)}
                text = view.t("race-team-points-spent", left=event.pit_points_left, **facts)
                loaded.announce(Message(text=text, pings=[mate.user]))


def call_back(loaded: LoadedRace, message: str, silent: Sequence[Car]) -> None:
    drivers = join((loaded.view().driver(car.number, ping=True) for car in silent), ", ")
    back = Button(label=loaded.t.plain("race-button-back"), action=actions.Back(loaded.game.id).id, style="primary")
    pings = [car.user for car in silent if car.user]
    loaded.announce(Message(text=loaded.t(message, drivers=drivers), rows=[[back]], pings=pings))
