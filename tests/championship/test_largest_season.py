"""Forty drivers and 24 races, all with the longest names. The simulator holds each message to Discord's limits."""

import pytest

from presentation.championship import forms, notices, table
from presentation.tables import width
from presentation.text import Text
from rules.championship import CLUB, planning, votes
from rules.championship.season import MAX_DRIVERS, MAX_NAME, MAX_RACES
from rules.languages import LANGUAGES
from tests.championship.club import channel_text, found, run
from tests.championship.seasons import FIRST, ORGANISER, Table
from tests.simulator import buttons, replies

NAMES = [f"@everyone{number}".rjust(MAX_NAME, "*") for number in range(MAX_DRIVERS)]


def sheet(held):
    rows = [["driver", "team", *(f"Race {number}".ljust(MAX_NAME, "*") for number in range(MAX_RACES))]]
    for row, name in enumerate(NAMES):
        places = [str((row + race) % MAX_DRIVERS + 1) if race < held else "" for race in range(MAX_RACES)]
        rows.append([name, f"`{row // 2}`".ljust(MAX_NAME, "_"), *places])
    return "\n".join(map(",".join, rows)).encode()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_largest_season_is_announced_whole(sim, language):
    olga = sim.member("Olga", admin=True)
    await olga.slash(sim.channel, "language", language=language)
    await olga.slash(sim.channel, "settings", language=language)
    await found(sim, olga, "", form={"name": "*" * MAX_NAME, "fee": "*" * 100, "prizes": "*" * 300})
    question = replies(await olga.slash(sim.channel, "championship import", file=("club.csv", sheet(MAX_RACES))))[-1]
    await olga.click(question, custom_id=next(iter(buttons(question).values())))
    assert len(await run(sim, olga, "calendar")) > 2000
    assert (await run(sim, olga, "drivers")).count("everyone") == MAX_DRIVERS
    assert (await olga.slash(sim.channel, "championship result", race="1")).modal
    assert len(await olga.autocomplete(sim.channel, "championship expel", "driver", "")) == 25
    assert channel_text(sim).count("```") % 2 == 0
    assert not any(message.mention_everyone for message in sim.public())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("on_discord", [16, MAX_DRIVERS])
def test_a_notice_that_is_edited_stays_one_message(language, on_discord):
    t, club = Text(language), Table(*NAMES, races=MAX_RACES)
    for number, driver in enumerate(club.season.drivers):
        driver.user = 10**19 + number if number < on_discord else None
    for race in club.season.calendar:
        race.circuit = "*" * MAX_NAME
    club.wait_until(FIRST)
    club.do(lambda season: votes.propose(season, season.calendar[1], FIRST.replace(month=9), ORGANISER, club.now))
    season = club.season
    season.vote.agreed = {driver.id for driver in season.drivers[-12:]}
    shown = [
        notices.sign_up(t, 1, season),
        notices.check_in(t, 1, season, season.calendar[0]),
        notices.ballot(t, 1, season, season.vote),
    ]
    assert [len(notice.pages()) for notice in shown] == [1, 1, 1]
    assert all(len(b.value) <= b.limit for b in forms.season_form(t, "", season, planning.editable(season)).blanks)


@pytest.mark.parametrize("points", [CLUB.points, (999, 500, 100)])
def test_no_line_of_the_table_is_wider_than_a_phone(points):
    club = Table.of(sheet(MAX_RACES).replace(b"****", "王伟王伟".encode()), points=points)
    drivers, teams = table.standings(Text("en"), club.season).split("```")[1::2]
    assert max(map(width, (drivers + teams).splitlines())) <= 32
    assert [int(line.split()[-1]) for line in drivers.splitlines() if "…" in line] == [
        total for _, total in club.totals
    ]
