"""What happened on the track: a line for each car's turn, and under it a line for each charge and its cause."""

from collections.abc import Iterable
from itertools import islice

from presentation.race.words import RaceView, gear_name, repairs_line, tyres_name
from presentation.text import DOT, Markup, join, small_print
from rules.race import Cause, Leg, Tyre
from rules.race import events as e
from rules.refusals import Term

_HIGHLIGHTS = (e.WentOut, e.Finished, e.LastRoundCalled)
_AFTER_A_MOVE = (e.Moved, e.TurnEnded, e.Finished, e.QualifyingLapEnded)


def commentary(view: RaceView, events: Iterable[e.RaceEvent]) -> Markup:
    commentator, heard = _Commentator(view), list(events)
    for index, event in enumerate(heard):
        if not _cut_short_by_the_flag(event, islice(heard, index + 1, None)):
            commentator.hear(event)
    commentator.close_turn()
    return join(commentator.lines)


def highlights(view: RaceView, events: Iterable[e.RaceEvent]) -> Markup:
    """Only what changes the result, for a race that no person is driving any more."""
    return join(commentary(view, [event]) for event in events if isinstance(event, _HIGHLIGHTS))


def _cut_short_by_the_flag(event: e.RaceEvent, later: Iterable[e.RaceEvent]) -> bool:
    """Such a move is shorter than its roll, and telling its length would read as braking."""
    if not isinstance(event, e.Moved) or event.leg is not Leg.ROLL:
        return False
    sequel = next((other for other in later if isinstance(other, _AFTER_A_MOVE)), None)
    return isinstance(sequel, e.Finished) or (isinstance(sequel, e.QualifyingLapEnded) and sequel.lap.completed)


class _Commentator:
    def __init__(self, view: RaceView) -> None:
        self.view, self.t = view, view.t
        self.lines: list[Markup] = []
        self._heading = Markup()
        self._begin_turn(None)

    def _begin_turn(self, car: int | None) -> None:
        self._car = car
        self._phrases: list[Markup] = []
        self._details: list[Markup] = []
        self._spared: dict[Cause, list[int]] = {}
        self._roll: int | None = None
        self._damage: e.DamageRolled | None = None
        self._tyres = Tyre.HARD

    def close_turn(self) -> None:
        for cause, rolls in self._spared.items():
            self._phrases.append(self.t("race-told-spared", cause=cause, rolls=", ".join(map(str, rolls))))
        if self._phrases or self._details:
            head = join([self.view.driver(self._car), join(self._phrases, DOT)], " ") if self._car else Markup()
            self.lines += [self._heading, head, *self._details]
            self._heading = Markup()
        self._begin_turn(None)

    def hear(self, event: e.RaceEvent) -> None:
        match event:
            case e.RoundBegan():
                self._heading = small_print(self.t("race-told-round", round=event.round))
            case e.TurnBegan() | e.TurnEnded():
                self.close_turn()
                self._car = event.car if isinstance(event, e.TurnBegan) else None
            case e.DamageRolled() if event.damaged:
                self._damage = event
            case e.DamageRolled():
                self._car = self._car or event.car
                self._spared.setdefault(event.cause, []).append(event.roll)
            case e.DebrisLeft() if self._details:
                self._details[-1] = join([self._details[-1], self.t("race-told-debris")], DOT)
            case _:
                if phrase := self._phrase(event):
                    self._car = self._car or getattr(event, "car", None)
                    self._phrases.append(phrase)
                if detail := self._detail(event):
                    self._details.append(detail)

    def _phrase(self, event: e.RaceEvent) -> Markup | None:
        t = self.t
        match event:
            case e.StartRolled() if event.start != "normal":
                return t("race-told-start", start=event.start, roll=event.roll)
            case e.GearRolled():
                self._roll = event.roll
                return t("race-told-roll", gear=gear_name(t, event.gear), roll=event.roll)
            case e.Moved():
                return self._moved(event)
            case e.CornerStopMade():
                return t("race-told-stop", corner=self.view.corner(event.corner), made=event.made, of=event.required)
            case e.Overshot():
                self._tyres = event.tyres
                corner = self.view.corner(event.corner)
                return t("race-told-overshot", corner=corner, spaces=event.spaces, penalty=event.penalty)
            case e.StopsMissed():
                return t("race-told-stops-missed", corner=self.view.corner(event.corner))
            case e.PitLaneEntered():
                return t("race-told-pit-lane")
            case e.LapCompleted():
                return t("race-told-lap", lap=event.lap + 1, last=event.lap + 1 == self.view.race.settings.laps)
        return None

    def _moved(self, event: e.Moved) -> Markup | None:
        """A move of just what the die showed goes without saying."""
        spaces = len(event.path)
        if event.leg is Leg.ROLL and spaces - event.bonus == self._roll and not event.slide:
            return self.t("race-told-bonus") if event.bonus else None
        return self.t("race-told-moved", leg=event.leg, spaces=spaces, bonus=event.bonus, slide=event.slide)

    def _detail(self, event: e.RaceEvent) -> Markup | None:
        t, driver = self.t, self.view.driver
        match event:
            case e.Worn():
                return self._charge(event)
            case e.Doomed():
                return t("race-told-doomed")
            case e.Spun():
                return t("race-told-spun")
            case e.WentOut():
                return t("race-told-out", driver=driver(event.car), cause=Term("race-cause", event.cause))
            case e.PitStopMade():
                return self._pit_stop(event)
            case e.WeatherRolled():
                return t(
                    "race-told-weather", roll=event.roll, weather=event.weather, same=event.weather is event.before
                )
            case e.Finished():
                return t("race-told-finished", driver=driver(event.car), place=event.place)
            case e.LastRoundCalled():
                return t("race-told-last-round")
        return None

    def _charge(self, event: e.Worn) -> Markup:
        t, charge, damage = self.t, event.charge, self._damage
        reason = t(
            "race-reason",
            cause=charge.cause,
            count=charge.count,
            corner="" if charge.corner is None else self.view.corner(charge.corner),
            multiplier=charge.multiplier,
            tyres=self._tyres,
            roll=damage.roll if damage else 0,
            other=self.view.race.cars[damage.other].name if damage and damage.other else "",
        )
        loss = t("race-loss", part=Term("part", charge.part), points=charge.points)
        whose = Markup() if event.car == self._car else Markup(f"{self.view.driver(event.car)} ")
        return t("race-told-charge", whose=whose, loss=loss, reason=reason, left=event.left)

    def _pit_stop(self, event: e.PitStopMade) -> Markup:
        t = self.t
        work = [t("race-told-new-tyres", tyres=tyres_name(event.tyres), restored=event.restored)]
        if event.repairs:
            work.append(t("race-told-repairs", repairs=repairs_line(t, event.repairs), left=event.pit_points_left))
        return t("race-told-pit-stop", work=join(work, DOT), roll=event.roll, quick=event.spaces > 0)
