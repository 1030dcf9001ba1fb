"""What a driver decides in private before the start: wear points and tyres."""

from collections.abc import Callable, Mapping, Sequence

from presentation.actions import Action
from presentation.messages import Blank, Button, Form, Message
from presentation.race import actions
from presentation.race.words import RaceView, setup_line, tyres_name
from presentation.text import Markup, Text, join, small_print
from rules.race import MOST_POINTS, WEAR_POINTS, Car, Forecast, Grid, Part, Phase, Tyre, Wear, check_setup, suited
from rules.refusals import Refusal, Term

_ON_THE_FORM = [part for part in Part if part is not Part.TYRES]
"""A form has five fields at most, so the tyres get the points that are left."""


def garage(view: RaceView, car: Car) -> Message:
    t, settings = view.t, view.race.settings
    final = settings.weather is Forecast.FINE and settings.grid is Grid.QUICK
    tyres = car.lobby_tyres or (Tyre.HARD if final else None)
    mates = [other for other in view.race.cars.values() if other.team == car.team and other.number != car.number]
    lines = [
        t("race-garage", driver=view.driver(car.number)),
        t("race-garage-team-of-one", team=car.team) if car.team and not mates else Markup(),
        setup_line(t, car.setup),
        t("race-garage-wear"),
        t("race-garage-tyres", tyres=tyres_name(tyres), final=final) if tyres else t("race-garage-tyres-later"),
        tyre_lines(view),
    ]
    change = Button(label=t.plain("race-garage-button"), action=actions.SetUp(view.id).id)
    return Message(text=join(lines), rows=[_tyre_buttons(view, tyres), [change]])


def tyre_choice(view: RaceView, car: Car) -> Message:
    """Before a qualifying lap, or before the start."""
    t, race = view.t, view.race
    if car.wait is None:
        lead, chosen = t("race-tyres-chosen", tyres=tyres_name(car.tyres)), car.tyres
    else:
        weather, default = Term("race-weather", race.weather), tyres_name(car.lobby_tyres or suited(race.weather))
        lead = t("race-tyres-question", weather=weather, default=default, qualifying=race.phase is Phase.QUALIFYING)
        chosen = None
    return Message(text=join([lead, tyre_lines(view)]), rows=[_tyre_buttons(view, chosen)])


def tyre_lines(view: RaceView) -> Markup:
    return join(small_print(view.t("race-tyres-explained", tyres=tyres)) for tyres in Tyre)


def _tyre_buttons(view: RaceView, chosen: Tyre | None) -> list[Button]:
    return [
        Button(
            label=view.t.plain("race-tyres-button", tyres=tyres),
            action=actions.Tyres(view.id, view.race.phase, tyres).id,
            style="primary" if tyres is chosen else "secondary",
        )
        for tyres in Tyre
    ]


def setup_form(t: Text, submit: str, wear: Wear, typed: Sequence[str] = ()) -> Form:
    """`typed` is what `refused_setup` kept."""
    values = dict(zip(_ON_THE_FORM, typed, strict=False))
    blanks = [
        Blank(
            name=part,
            label=t.plain("race-setup-field", part=Term("race-part", part), most=MOST_POINTS[part]),
            value=values.get(part, str(wear[part])),
            limit=2,
        )
        for part in _ON_THE_FORM
    ]
    return Form(title=t.plain("race-setup-title", points=WEAR_POINTS), action=submit, blanks=blanks)


def refused_setup(
    t: Text, refusal: Refusal, filled: Mapping[str, str], reopen: Callable[[tuple[str, ...]], Action]
) -> Message:
    """Discord closes a form whatever the answer, so what it held travels in the button that opens it again."""
    typed = tuple(filled.get(part, "")[:2].replace(":", " ") for part in _ON_THE_FORM)
    fix = Button(label=t.plain("race-setup-fix"), action=reopen(typed).id, style="primary")
    return Message(text=t.refusal(refusal), rows=[[fix]])


def read_setup(filled: Mapping[str, str]) -> Wear:
    typed = {part: filled.get(part, "").strip() for part in _ON_THE_FORM}
    return with_the_rest_in_tyres({part: int(text) if text.isdecimal() else 0 for part, text in typed.items()})


def with_the_rest_in_tyres(wear: Wear) -> Wear:
    spent = sum(wear[part] for part in _ON_THE_FORM)
    if spent >= WEAR_POINTS:
        raise Refusal("race-nothing-left-for-tyres", spent=spent, points=WEAR_POINTS)
    whole = {part: wear[part] if part in _ON_THE_FORM else WEAR_POINTS - spent for part in Part}
    check_setup(whole)
    return whole
