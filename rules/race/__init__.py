"""Formula D. `apply` plays a command; the other functions say what a driver may do, and `decide` does it for them."""

from rules.race import events
from rules.race.car import (
    MOST_POINTS,
    RECOMMENDED,
    WEAR_POINTS,
    Car,
    Cause,
    Charge,
    Leg,
    Part,
    Pit,
    Question,
    Strength,
    Tyre,
    Wear,
)
from rules.race.commands import (
    CallLastRound,
    ChooseGear,
    ChooseTeam,
    ChooseTyres,
    CloseQualifying,
    Command,
    End,
    Join,
    Leave,
    Move,
    PitStop,
    Retire,
    SetUp,
    Start,
)
from rules.race.corners import Outlook, outlook
from rules.race.destinations import Destination, destinations
from rules.race.driver import Shortlist, decide, prepare, shortlist
from rules.race.engine import apply, rewind
from rules.race.finish import points_for
from rules.race.gears import GEAR_DICE, GearOption, gears
from rules.race.lobby import check_setup
from rules.race.odds import Odds, odds
from rules.race.order import positions
from rules.race.pits import pit_points, repairable
from rules.race.qualifying import qualifying_total
from rules.race.state import MAX_CARS, Ending, Grid, Phase, Race, Result, Settings, Weather
from rules.race.track import Forecast, Track
from rules.race.tyres import grip, suited

__all__ = [
    "GEAR_DICE",
    "MAX_CARS",
    "MOST_POINTS",
    "RECOMMENDED",
    "WEAR_POINTS",
    "CallLastRound",
    "Car",
    "Cause",
    "Charge",
    "ChooseGear",
    "ChooseTeam",
    "ChooseTyres",
    "CloseQualifying",
    "Command",
    "Destination",
    "End",
    "Ending",
    "Forecast",
    "GearOption",
    "Grid",
    "Join",
    "Leave",
    "Leg",
    "Move",
    "Odds",
    "Outlook",
    "Part",
    "Phase",
    "Pit",
    "PitStop",
    "Question",
    "Race",
    "Result",
    "Retire",
    "SetUp",
    "Settings",
    "Shortlist",
    "Start",
    "Strength",
    "Track",
    "Tyre",
    "Wear",
    "Weather",
    "apply",
    "check_setup",
    "decide",
    "destinations",
    "events",
    "gears",
    "grip",
    "odds",
    "outlook",
    "pit_points",
    "points_for",
    "positions",
    "prepare",
    "qualifying_total",
    "repairable",
    "rewind",
    "shortlist",
    "suited",
]
