"""A race as one transaction holds it: loaded, played on, and saved."""

from dataclasses import replace

from presentation.actions import GameAction
from presentation.messages import Message
from presentation.race.words import RaceView
from presentation.text import Text
from rules.events import PUBLIC
from rules.race import Car, Command, Phase, Question, Race, Track, apply
from rules.race.events import GearRolled, PitStopMade, RaceEvent, RoundBegan, TurnBegan, TurnEnded
from rules.race.silence import is_away
from rules.race.together import as_seen, choosing
from rules.refusals import Refusal
from services.callers import Caller, Tap, tapped_game
from services.transaction import Transaction
from storage import games, races
from storage.games import Game
from storage.races import Control, Seat


class LoadedRace:
    def __init__(self, tx: Transaction, game: Game, stored: races.Stored, t: Text, story: list[RaceEvent]) -> None:
        self.tx, self.game, self.t = tx, game, t
        self.race, self.control, self.track, self._track_digest = stored
        self.stored = self.race
        self.story = story
        """The public events of the turn, or the round, that was under way on loading."""
        self.news: list[RaceEvent] = []
        """Every event since loading, private ones included."""
        self.after_prompted_turn: Race | None = None
        """For the picture of that turn's result, before the cars behind have moved."""
        self.timed_out = False
        self._unfiled: dict[int, list[RaceEvent]] = {self.race.decisions: []}
        self._undo_points: list[Race] = []

    @classmethod
    async def create(cls, tx: Transaction, game: Game, race: Race, control: Control, track: Track) -> "LoadedRace":
        await races.create(tx.sql, game, race, control, track)
        return await cls.load(tx, game)

    @classmethod
    async def load(cls, tx: Transaction, game: Game) -> "LoadedRace":
        stored = await races.load(tx.sql, game.id)
        story = await races.story(tx.sql, game.id, stored.race) if stored.race.phase is Phase.RACING else []
        return cls(tx, game, stored, await tx.public_text(game.server_id), story)

    @classmethod
    async def here(cls, tx: Transaction, caller: Caller, *, even_if_over: bool = False) -> "LoadedRace":
        game = await games.latest_in(tx.sql, caller.channel_id, "race")
        if game is None or (game.finished_at and not even_if_over):
            if await games.in_progress_in(tx.sql, caller.channel_id, "championship"):
                raise Refusal("race-between-grands-prix")
            raise Refusal("race-over") if game else Refusal("race-none-here")
        return await cls.load(tx, game)

    @classmethod
    async def tapped(
        cls, tx: Transaction, caller: Caller, tap: Tap[GameAction], *, even_if_over: bool = False
    ) -> "LoadedRace":
        game = await tapped_game(tx, caller, tap, "race")
        if game.finished_at and not even_if_over:
            raise Refusal("race-over")
        return await cls.load(tx, game)

    def view(self, t: Text | None = None) -> RaceView:
        """In the server's language, unless given another."""
        return RaceView(t or self.t, self.game.id, self.race, self.track, self._track_digest)

    def car_of(self, caller: Caller) -> Car:
        car = self.race.car_of(caller.id)
        if car is None:
            raise Refusal("race-not-entered")
        return car

    def running_car_of(self, caller: Caller) -> Car:
        car = self.car_of(caller)
        if not car.running:
            raise Refusal("race-car-done", finished=car.place is not None)
        return car

    def seat(self, car: Car) -> Seat:
        return self.control.seats.setdefault(car.number, Seat())

    def is_away(self, car: Car) -> bool:
        return is_away(self.seat(car).misses)

    def is_on_autopilot(self, car: Car) -> bool:
        return self.seat(car).aid == "full" or self.is_away(car)

    @property
    def is_unattended(self) -> bool:
        return all(map(self.is_on_autopilot, self.people_racing))

    @property
    def is_together(self) -> bool:
        return self.race.settings.together and self.race.phase is Phase.RACING

    @property
    def is_closing(self) -> bool:
        """After a championship's closing time, when nothing may stop the clock."""
        return self.race.last_round and not self.control.unhurried

    def as_seen_by(self, car: Car, t: Text | None = None) -> tuple[RaceView, Car]:
        """The race and the car that this driver's question is about, whether it is put early or on their turn."""
        seen = as_seen(self.race, car.number)
        return replace(self.view(t), race=seen), seen.cars[car.number]

    def is_asked(self, car: Car, question: Question | None = None) -> bool:
        wait = self.as_seen_by(car)[1].wait
        return wait is not None and question in (None, wait.question)

    @property
    def awaited(self) -> list[Car]:
        """The people whom the race is waiting for."""
        return [car for car in choosing(self.race) if car.user and (car.wait or not self._is_left_to_the_bot(car))]

    def _is_left_to_the_bot(self, car: Car) -> bool:
        seat, rolled = self.seat(car), self.race.plans[car.number].turn is not None
        return self.is_on_autopilot(car) or seat.late_in == self.race.round or (seat.aid == "one-tap" and rolled)

    @property
    def turn_so_far(self) -> list[RaceEvent]:
        return self._since_last(TurnBegan)

    @property
    def round_so_far(self) -> list[RaceEvent]:
        return self._since_last(RoundBegan)

    def _since_last(self, kind: type[RaceEvent]) -> list[RaceEvent]:
        events = [*self.story, *self.public_news]
        return events[max(index for index, event in enumerate(events) if isinstance(event, kind)) :]

    @property
    def people_racing(self) -> list[Car]:
        return [car for car in self.race.running if car.user is not None]

    @property
    def public_news(self) -> list[RaceEvent]:
        return [event for event in self.news if event.audience == PUBLIC]

    def is_steward(self, caller: Caller) -> bool:
        """An admin may stand in, so that a race outlives its steward's leaving."""
        return caller.id == self.game.host_id or caller.is_admin

    def announce(self, message: Message) -> None:
        self.tx.send(self.game, message)

    def do(self, command: Command) -> None:
        before = self.race
        self.race, events = apply(self.race, command, self.tx.dice(self.game), self.track)
        self.news += events
        self._unfiled[max(self._unfiled)] += events
        for event in events:
            if isinstance(event, GearRolled) and event.car in self.control.seats:
                self.control.seats[event.car].queued_gear = None
            elif isinstance(event, PitStopMade) and event.car in self.control.seats:
                self.control.seats[event.car].repairs = {}
            elif isinstance(event, TurnEnded) and self.after_prompted_turn is None:
                self.after_prompted_turn = self.race
        if self.race.decisions > before.decisions and self._is_undo_point(before):
            self.keep_undo_point()

    def _is_undo_point(self, before: Race) -> bool:
        """A person is asked where to go or, when everyone chooses at once, a round begins."""
        if self.race.phase is not Phase.RACING:
            return False
        if self.is_together:
            return self.race.round > before.round and not self.is_unattended
        (car,) = self.race.waiting
        assert car.wait is not None
        return car.user is not None and car.wait.question is Question.MOVE and self.seat(car).aid != "full"

    def keep_undo_point(self) -> None:
        self._undo_points.append(self.race)
        self._unfiled.setdefault(self.race.decisions, [])

    async def save(self) -> None:
        for number, events in self._unfiled.items():
            await self.tx.record(self.game, number, events)
        for race in self._undo_points:
            await races.keep_undo_point(self.tx.sql, self.game.id, race)
        self._unfiled, self._undo_points = {max(self._unfiled): []}, []
        await races.save(self.tx.sql, self.game.id, self.race, self.control, self.stored)
