"""/race, /gear and /move, and every button of a race."""

from typing import ClassVar, cast, get_args

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.base import Actions, Cog
from cogs.descriptions import choices
from presentation.race import actions
from rules.race import MAX_CARS, Forecast, Grid, Part, Strength, Tyre
from services import circuits
from services.app import Ticket
from services.race import (
    LEAST_SECONDS,
    MOST_SECONDS,
    Aid,
    Pace,
    aids,
    controls,
    deadlines,
    driving,
    joining,
    lobby,
    next_gear,
    private_views,
    public_views,
)

Suggestions = list[app_commands.Choice[str]]


class Races(Cog):
    kind = "race"
    actions: ClassVar[Actions] = {
        actions.Join: joining.tap_join,
        actions.Leave: joining.tap_leave,
        actions.Garage: lobby.tap_garage,
        actions.SetUp: lobby.tap_setup,
        actions.Start: lobby.tap_start,
        actions.OpenStep: driving.tap_open,
        actions.Tyres: driving.tap_tyres,
        actions.Gear: driving.tap_answer,
        actions.Move: driving.tap_answer,
        actions.More: driving.tap_answer,
        actions.Repairs: driving.tap_answer,
        actions.Pit: driving.tap_answer,
        actions.Queue: next_gear.tap_queue,
        actions.MyTurn: next_gear.tap_my_turn,
        actions.RoundGear: next_gear.tap_round_gear,
        actions.Autopilot: aids.tap_autopilot,
        actions.Remove: joining.tap_remove,
        actions.End: controls.tap_end,
        actions.Back: aids.tap_back,
        actions.Retire: aids.tap_retire,
        actions.Log: public_views.tap_log,
    }
    race = app_commands.Group(name="race", description="…", guild_only=True)

    async def catch_up(self) -> None:
        await self.app.run(deadlines.stop_stopwatches, Ticket("stopwatches", None))

    @app_commands.command()
    @app_commands.guild_only()
    async def gear(self, interaction: discord.Interaction, gear: int) -> None:
        await self.answer(interaction, driving.gear, gear)

    @app_commands.command()
    @app_commands.guild_only()
    async def move(self, interaction: discord.Interaction, destination: Range[str, 1, 100]) -> None:
        await self.answer(interaction, driving.move, destination)

    @move.autocomplete("destination")
    async def destinations(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, driving.suggest_destinations, typed)

    @race.command()
    @app_commands.choices(
        pace=choices("pace", get_args(Pace)),
        grid=choices("grid", Grid),
        weather=choices("race-weather", Forecast),
        skill=choices("race-skill", Strength),
        turns=choices("race-turns", ("order", "together")),
    )
    async def new(
        self,
        interaction: discord.Interaction,
        circuit: Range[str, 1, 100] | None = None,
        laps: Range[int, 1, 3] = 2,
        bots: Range[int, 0, MAX_CARS - 1] | None = None,
        pace: str = "live",
        grid: str = "quick",
        weather: str | None = None,
        skill: str = "regular",
        stopwatch: bool = True,
        turns: str = "order",
        seconds: Range[int, LEAST_SECONDS, MOST_SECONDS] | None = None,
        hints: bool = True,
    ) -> None:
        forecast = Forecast(weather) if weather else None
        terms = circuit, laps, bots, cast(Pace, pace), Grid(grid), forecast, Strength(skill), stopwatch
        await self.answer(interaction, lobby.new, *terms, turns == "together", seconds, hints)

    @new.autocomplete("circuit")
    async def circuit_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, circuits.suggest_circuits, typed)

    @race.command()
    async def join(self, interaction: discord.Interaction, team: Range[str, 1, 100] | None = None) -> None:
        await self.answer(interaction, joining.join, team)

    @race.command()
    async def setup(
        self,
        interaction: discord.Interaction,
        tyres: int | None = None,
        brakes: int | None = None,
        gearbox: int | None = None,
        chassis: int | None = None,
        engine: int | None = None,
        suspension: int | None = None,
    ) -> None:
        typed = zip(Part, (tyres, brakes, gearbox, chassis, engine, suspension), strict=True)
        await self.answer(interaction, lobby.set_up, {part: points for part, points in typed if points is not None})

    @race.command()
    @app_commands.choices(tyres=choices("race-compound", Tyre))
    async def tyres(self, interaction: discord.Interaction, tyres: str) -> None:
        await self.answer(interaction, driving.tyres, Tyre(tyres))

    @race.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, joining.leave)

    @race.command()
    async def start(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, lobby.start)

    @race.command()
    async def board(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, public_views.board)

    @race.command()
    async def review(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, private_views.review)

    @race.command()
    async def status(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, public_views.status)

    @race.command()
    @app_commands.rename(number="round")
    async def log(self, interaction: discord.Interaction, number: int | None = None) -> None:
        await self.answer(interaction, public_views.log, number)

    @race.command()
    async def queue(self, interaction: discord.Interaction, gear: int | None = None) -> None:
        await self.answer(interaction, next_gear.queue, gear)

    @race.command()
    @app_commands.choices(mode=choices("race-aid", get_args(Aid)))
    async def autopilot(self, interaction: discord.Interaction, mode: str) -> None:
        await self.answer(interaction, aids.autopilot, cast(Aid, mode))

    @race.command()
    async def dm(self, interaction: discord.Interaction, on: bool = True) -> None:
        await self.answer(interaction, aids.turns_by_dm, on)

    @race.command()
    async def retire(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, aids.retire)

    @race.command()
    async def dispute(self, interaction: discord.Interaction, reason: Range[str, 1, 300] = "") -> None:
        await self.answer(interaction, controls.dispute, reason)

    @race.command()
    async def pause(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.pause)

    @race.command()
    async def resume(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.resume)

    @race.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.undo)

    @race.command()
    async def replace(
        self, interaction: discord.Interaction, driver: Range[str, 1, 100], by: discord.Member | None = None
    ) -> None:
        user, name = (by.id, by.display_name) if by and not by.bot else (None, None)
        await self.answer(interaction, joining.replace, driver, user, name)

    @race.command()
    async def remove(self, interaction: discord.Interaction, driver: Range[str, 1, 100]) -> None:
        await self.answer(interaction, joining.remove, driver)

    @replace.autocomplete("driver")
    @remove.autocomplete("driver")
    async def driver_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, joining.suggest_drivers, typed)

    @race.command()
    async def lastround(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.last_round)

    @race.command()
    async def end(self, interaction: discord.Interaction, void: bool = False) -> None:
        await self.answer(interaction, controls.end, void=void)
