"""The pit stop: a menu of repairs, and a button for each tyre that sends the car on its way."""

from collections import Counter
from collections.abc import Iterable

from presentation.messages import Button, Menu, Option, Row
from presentation.race import actions
from presentation.race.garage import tyre_lines
from presentation.race.questions import Asked, Choice
from presentation.race.words import RaceView, repairs_line
from presentation.text import join
from rules.race import Car, Part, Tyre, Wear, pit_points, repairable
from rules.refusals import Term


def pit_choice(view: RaceView, car: Car, asked: Asked, repairs: Wear) -> Choice:
    """The repairs picked so far travel in the tyre buttons, so a press means what its message showed."""
    t, points, lost = view.t, pit_points(view.race, car), repairable(car)
    picked = tuple(part for part, count in repairs.items() for _ in range(count))
    buttons = [
        Button(label=t.plain("race-tyres-button", tyres=tyres), action=actions.Pit(*asked, tyres, picked).id)
        for tyres in Tyre
    ]
    lines = [t("race-pit-question"), tyre_lines(view)]
    rows: list[Row] = [buttons]
    if points and lost:
        options = [
            Option(
                label=t.plain("race-pit-repair", part=Term("race-part", part), nth=nth),
                value=f"{part}-{nth}",
                selected=nth <= repairs.get(part, 0),
            )
            for part, most in lost.items()
            for nth in range(1, min(most, points) + 1)
        ]
        placeholder = t.plain("race-pit-menu", points=points)
        rows.insert(
            0,
            Menu(placeholder=placeholder, action=actions.Repairs(*asked).id, options=options, fewest=0, most=points),
        )
        lines.append(
            t("race-pit-picked", repairs=repairs_line(t, repairs)) if repairs else t("race-pit-points", points=points)
        )
    return Choice(join(lines), rows, lessons=("pits",))


def read_repairs(picked: Iterable[str]) -> Wear:
    """From the menu's values or a tyre button's."""
    return dict(Counter(Part(value.partition("-")[0]) for value in picked))
