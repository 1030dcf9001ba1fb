"""The choice of destination: lettered buttons for the few that really differ, and a menu of all the rest."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase
from typing import Literal

from presentation.board import Mark, Tone, car_emoji
from presentation.messages import Button, Menu, Message, Option, Row
from presentation.race import actions
from presentation.race.lessons import Lesson, that_matter
from presentation.race.questions import Asked, Choice
from presentation.race.words import RaceView, bill
from presentation.text import DOT, Markup, Text, join, small_print
from rules.race import Car, Destination, Leg, Phase, Shortlist, destinations, shortlist
from rules.race.track import PIT_LANE
from rules.refusals import Term

PAGE = 25
_BUTTONS = 5
_STYLES: dict[Tone, Literal["secondary", "success", "danger"]] = {
    "good": "success",
    "costly": "secondary",
    "fatal": "danger",
}


class Offer:
    """Every destination of a roll under its letter, best first or, in a race without hints, farthest first."""

    def __init__(self, view: RaceView, car: Car) -> None:
        assert car.turn is not None
        self._view, self._leg, self._last_lap = view, car.turn.leg, view.on_last_lap(car)
        ranked = shortlist(view.race, view.track, car.number) if view.race.settings.hints else _unranked(view, car)
        self.lettered = dict(zip(_letters(), [*ranked.best, *ranked.others], strict=False))
        self._on_buttons = list(self.lettered)[: len(ranked.best)]
        self._in_menu = list(self.lettered)[len(ranked.best) :]

    def choice(self, asked: Asked) -> Choice:
        t, best = self._view.t, {letter: self.lettered[letter] for letter in self._on_buttons}
        lines = [t("race-destination", letter=letter, words=words) for letter, words in self.lines(t, best).items()]
        buttons = [
            Button(label=letter, action=actions.Move(*asked, end.id).id, style=_STYLES[_tone(end)])
            for letter, end in best.items()
        ]
        lead = t("race-leg", leg=self._leg) if self._leg in (Leg.SLIPSTREAM, Leg.PIT_EXIT) else Markup()
        shown = {letter: end for letter, end in self.lettered.items() if letter in best or _is_free(end)}
        marks = [Mark(letter, end.space, _tone(end), letter not in best) for letter, end in shown.items()]
        bonus = small_print(t("race-soft-bonus")) if any(end.bonus for end in best.values()) else Markup()
        return Choice(join([lead, *lines, bonus]), [buttons, *self._page_rows(asked, 0)], marks, self._lessons())

    def _lessons(self) -> tuple[Lesson, ...]:
        best = [self.lettered[letter] for letter in self._on_buttons]
        return that_matter(
            destinations=self._view.race.settings.hints,
            corners=any(end.stop is not None or end.overshoots for end in best),
            wear=any(end.charges for end in best),
            slipstream=self._leg is Leg.SLIPSTREAM or any(end.slipstream_gains for end in best),
            pits=any(end.pit_entry for end in best),
        )

    def page(self, asked: Asked, page: int) -> Message:
        text = self._view.t("race-more-page", page=page + 1, pages=-(-len(self._in_menu) // PAGE))
        return Message(text=text, rows=self._page_rows(asked, page))

    def _page_rows(self, asked: Asked, page: int) -> list[Row]:
        t, letters = self._view.t.plain, self._in_menu[page * PAGE : (page + 1) * PAGE]
        if not letters:
            return []
        options = [self._option(t, letter) for letter in letters]
        placeholder = t("race-more-menu", count=len(letters))
        menu = Menu(placeholder=placeholder, action=actions.Move(*asked).id, options=options)
        turns = [
            Button(label=t("race-more-turn", forwards=to > page), action=actions.More(*asked, to).id)
            for to in (page - 1, page + 1)
            if 0 <= to * PAGE < len(self._in_menu)
        ]
        return [menu, turns] if turns else [menu]

    def lines(self, t: Text, ends: dict[str, Destination]) -> dict[str, Markup]:
        """Each with its bearing, unless that says nothing new and the line reads like no other without it."""
        words = {letter: self.words(t, end) for letter, end in ends.items()}
        readings = Counter(words.values())
        return {
            letter: words[letter]
            if readings[words[letter]] == 1 and _is_placed(end)
            else join([words[letter], self._bearing(t, end)], DOT)
            for letter, end in ends.items()
        }

    def _option(self, t: Text, letter: str) -> Option:
        end = self.lettered[letter]
        label = join([letter, self._where(t, end), Markup() if end.finish else self._bearing(t, end)], DOT)
        return Option(label=label, value=str(end.id), description=join(self._consequences(t, end), DOT) or None)

    def _bearing(self, t: Text, end: Destination) -> Markup:
        """How far along its lane the flag is, or a corner next begins or ends."""
        spaces = self._view.track.spaces
        here, there, steps = spaces[end.space], spaces[spaces[end.space].ahead], 1
        while not (flag := self._last_lap and there.progress < here.progress) and there.corner == here.corner:
            there, steps = spaces[there.ahead], steps + 1
        if flag:
            return t("race-end-flag", spaces=steps)
        if here.corner is None and there.corner is not None:
            return t("race-end-before", spaces=steps, corner=self._view.corner(there.corner))
        return t("race-end-within", spaces=steps)

    def words(self, t: Text, end: Destination) -> Markup:
        """Where it is, and its whole cost."""
        return join([self._where(t, end), *self._consequences(t, end)], DOT)

    def _where(self, t: Text, end: Destination) -> Markup:
        if self._leg is Leg.SLIPSTREAM and not end.path:
            return t("race-end-stay")
        track = self._view.track
        return t("race-end-where", spaces=len(end.path), lane=_lane(track.spaces[end.space].lane, track.lanes))

    def _consequences(self, t: Text, end: Destination) -> Iterator[Markup]:
        view = self._view
        if end.out:
            yield t("race-end-out", cause=Term("race-cause", end.out), qualifying=view.race.phase is Phase.QUALIFYING)
            return
        if end.finish:
            yield t("race-end-finish")
        if end.box or end.pit_entry:
            yield t("race-end-pits", box=end.box)
        if end.stop is not None:
            yield t("race-end-stop", corner=view.corner(end.stop), owed=end.stops_owed)
        for corner, spaces in end.overshoots:
            yield t("race-end-overshoot", corner=view.corner(corner), spaces=spaces)
        if end.blocked:
            yield t("race-end-blocked", spaces=end.blocked)
        if end.charges:
            yield t("race-end-bill", bill=bill(t, end.charges))
        yield from _risks(t, end)


def _unranked(view: RaceView, car: Car) -> Shortlist:
    spaces = view.track.spaces

    def distance(end: Destination) -> tuple[float, ...]:
        here = spaces[end.space]
        return -len(end.path), here.progress >= spaces[car.at].progress, -here.progress, here.lane

    ends = sorted(destinations(view.race, view.track, car.number), key=distance)
    return Shortlist(ends[:_BUTTONS], ends[_BUTTONS:])


def _is_placed(end: Destination) -> bool:
    """By its own words. Once a corner's stops are made, the picture says enough about the way out of it."""
    return bool(end.out or end.finish or end.box or end.pit_entry or (end.stop is not None and not end.stops_owed))


def _risks(t: Text, end: Destination) -> Iterator[Markup]:
    if end.penalty:
        yield t("race-end-penalty", rolls=end.penalty)
    if end.spin:
        yield t("race-end-spin")
    if end.slide:
        yield t("race-end-slide", spaces=end.slide)
    if end.slipstream_gains:
        yield t("race-end-slipstream")
    if end.debris:
        yield t("race-end-debris", rolls=len(end.debris))
    if end.neighbours:
        yield t("race-end-contact", cars="".join(map(car_emoji, end.neighbours)))


def _lane(lane: int, lanes: int) -> str:
    if lane == PIT_LANE:
        return "pits"
    names = {2: ("left", "right"), 3: ("left", "middle", "right"), 4: ("left", "mid-left", "mid-right", "right")}
    return names[lanes][lane]


def _is_free(end: Destination) -> bool:
    return not (end.out or end.charges or end.spin or end.penalty or end.debris or end.pit_entry)


def _tone(end: Destination) -> Tone:
    """Green is taught as safe, and a contact can take a car's last chassis point."""
    if end.out:
        return "fatal"
    return "good" if _is_free(end) and not end.neighbours else "costly"


def _letters() -> Iterator[str]:
    """A to Z, then AA, AB…"""
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))
