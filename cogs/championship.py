"""`/championship`: a club's season. And `/driver`, a member's record in all of them."""

from typing import ClassVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.base import Actions, Cog
from cogs.descriptions import choices
from presentation.championship import actions
from rules.championship.planning import MIN_RACES
from rules.championship.season import MAX_DRIVERS, MAX_NAME, MAX_RACES
from rules.sheets import MAX_BYTES
from services.championship import controls, drafts, importing, joining, lobby, public_views, race_day, results
from services.race import MOST_SECONDS

Name = Range[str, 1, MAX_NAME]
Words = Range[str, 1, 100]
Reason = Range[str, 1, 200]
Races = Range[int, 0, MAX_RACES]
Minutes = Range[int, 0, 60]
Seconds = Range[int, 0, MOST_SECONDS]


class Championships(Cog):
    kind = "championship"
    actions: ClassVar[Actions] = {
        actions.Found: lobby.found,
        actions.Edit: lobby.edited,
        actions.Finish: controls.finish,
        actions.Fix: drafts.fix,
        actions.Join: joining.tap_join,
        actions.NameTeam: joining.name_team,
        actions.Leave: joining.tap_leave,
        actions.OpenSetup: joining.tap_setup,
        actions.SetUp: joining.set_up,
        actions.CheckIn: race_day.tap_check_in,
        actions.StartAgain: race_day.start_again,
        actions.Vote: race_day.vote,
        actions.OpenResult: results.tap_result,
        actions.Result: results.take_order,
        actions.TakeBack: results.take_back,
        actions.Import: importing.answer,
        actions.Cancel: drafts.cancel,
        actions.EndTeams: lobby.end_teams,
        actions.Enter: joining.answer_which_driver,
        actions.Claim: joining.answer_namesake,
        actions.Link: joining.link,
        actions.Decline: race_day.tap_decline,
    }

    championship = app_commands.Group(name="championship", description="…", guild_only=True)

    @championship.command()
    async def calendar(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, public_views.calendar)

    @championship.command()
    async def standings(self, interaction: discord.Interaction, season: Words | None = None) -> None:
        await self.answer(interaction, public_views.standings, season)

    @championship.command()
    async def drivers(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, public_views.drivers)

    @championship.command()
    async def export(self, interaction: discord.Interaction, season: Words | None = None) -> None:
        await self.answer(interaction, public_views.export, season)

    @championship.command()
    async def join(self, interaction: discord.Interaction, team: Name | None = None) -> None:
        await self.answer(interaction, joining.join, team)

    @championship.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, joining.leave)

    @championship.command()
    async def setup(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, joining.ask_for_setup)

    @championship.command()
    async def checkin(self, interaction: discord.Interaction, coming: bool = True, race: Words | None = None) -> None:
        await self.answer(interaction, race_day.check_in, coming, race)

    @championship.command()
    async def move(self, interaction: discord.Interaction, race: Words, date: Words) -> None:
        await self.answer(interaction, race_day.move, race, date)

    @championship.command()
    @app_commands.choices(preset=choices("championship-preset", lobby.PRESETS))
    async def new(
        self,
        interaction: discord.Interaction,
        preset: str = "club",
        races: Range[int, MIN_RACES, MAX_RACES] | None = None,
        teams: bool | None = None,
        best: Races | None = None,
        start: Words | None = None,
        grace: Minutes | None = None,
        closing: Words | None = None,
        first_absences: Races | None = None,
        total_absences: Races | None = None,
        points: Words | None = None,
        seconds: Seconds | None = None,
        hints: bool | None = None,
    ) -> None:
        changes = lobby.Changes(
            best, first_absences, total_absences, start, grace, closing, teams, points, seconds, hints
        )
        await self.answer(interaction, lobby.new, preset, races, changes)

    @championship.command()
    async def edit(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, lobby.edit)

    @championship.command()
    async def rules(
        self,
        interaction: discord.Interaction,
        teams: bool | None = None,
        best: Races | None = None,
        start: Words | None = None,
        grace: Minutes | None = None,
        closing: Words | None = None,
        first_absences: Races | None = None,
        total_absences: Races | None = None,
        points: Words | None = None,
        seconds: Seconds | None = None,
        hints: bool | None = None,
    ) -> None:
        changes = lobby.Changes(
            best, first_absences, total_absences, start, grace, closing, teams, points, seconds, hints
        )
        await self.answer(interaction, lobby.amend, changes)

    @championship.command()
    async def enter(
        self,
        interaction: discord.Interaction,
        driver: Name,
        member: discord.Member | None = None,
        team: Name | None = None,
        paid: bool | None = None,
        rename: Name | None = None,
        since: Words | None = None,
    ) -> None:
        user = member.id if member else None
        entry = joining.Entry(name=driver, user=user, team=team, since=since, paid=paid, new_name=rename)
        await self.answer(interaction, joining.register, entry)

    @championship.command()
    async def remove(self, interaction: discord.Interaction, driver: Name) -> None:
        await self.answer(interaction, joining.remove, driver)

    @championship.command()
    async def result(self, interaction: discord.Interaction, race: Words, undo: bool = False) -> None:
        await self.answer(interaction, results.ask_for_order, race, undo)

    @championship.command(name="import")
    async def upload(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.answer_upload(interaction, file, MAX_BYTES, importing.upload)

    @championship.command()
    async def void(self, interaction: discord.Interaction, race: Words, reason: Reason) -> None:
        await self.answer(interaction, results.void, race, reason)

    @championship.command()
    async def absences(self, interaction: discord.Interaction, race: Words) -> None:
        await self.answer(interaction, results.count_absences, race)

    @championship.command()
    async def excuse(self, interaction: discord.Interaction, driver: Name, race: Words, reason: Reason) -> None:
        await self.answer(interaction, controls.excuse, driver, race, reason)

    @championship.command()
    async def expel(self, interaction: discord.Interaction, driver: Name, reason: Reason) -> None:
        await self.answer(interaction, controls.expel, driver, reason)

    @championship.command()
    async def reinstate(self, interaction: discord.Interaction, driver: Name, reason: Reason) -> None:
        await self.answer(interaction, controls.reinstate, driver, reason)

    @championship.command()
    async def penalty(
        self,
        interaction: discord.Interaction,
        driver: Name,
        reason: Reason,
        race: Words | None = None,
        points: Range[int, 1, 999] | None = None,
        places: Range[int, 1, MAX_DRIVERS] | None = None,
        disqualify: bool = False,
        lift: bool = False,
    ) -> None:
        if lift:
            await self.answer(interaction, controls.lift_penalty, driver, race, reason)
        else:
            await self.answer(
                interaction,
                controls.penalise,
                driver,
                race,
                reason,
                points=points or 0,
                places=places or 0,
                disqualified=disqualify,
            )

    @championship.command()
    async def substitute(
        self,
        interaction: discord.Interaction,
        driver: Name,
        race: Words,
        member: discord.Member | None = None,
        name: Name | None = None,
        for_driver: bool = False,
    ) -> None:
        name, user = (name or member.display_name, member.id) if member else (name, None)
        await self.answer(interaction, controls.substitute, driver, race, name, user, for_driver)

    @championship.command()
    async def organiser(self, interaction: discord.Interaction, member: discord.Member) -> None:
        await self.answer(interaction, controls.hand_over, member.id)

    @championship.command()
    async def finish(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.ask_to_finish)

    @app_commands.command()
    @app_commands.guild_only()
    async def driver(self, interaction: discord.Interaction, member: discord.Member | None = None) -> None:
        await self.answer(interaction, public_views.career, (member or interaction.user).id)

    @standings.autocomplete("season")
    @export.autocomplete("season")
    async def season_names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, public_views.suggest_seasons, typed)

    @checkin.autocomplete("race")
    @enter.autocomplete("since")
    @penalty.autocomplete("race")
    @substitute.autocomplete("race")
    @move.autocomplete("race")
    @result.autocomplete("race")
    @void.autocomplete("race")
    @absences.autocomplete("race")
    @excuse.autocomplete("race")
    async def race_names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, public_views.suggest_races, typed)

    @penalty.autocomplete("driver")
    @substitute.autocomplete("driver")
    @enter.autocomplete("driver")
    @remove.autocomplete("driver")
    @excuse.autocomplete("driver")
    @expel.autocomplete("driver")
    @reinstate.autocomplete("driver")
    async def driver_names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, public_views.suggest_drivers, typed)

    @join.autocomplete("team")
    @enter.autocomplete("team")
    async def team_names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, public_views.suggest_teams, typed)
