"""A member's record."""

from presentation.tables import block, row
from presentation.text import Markup, Text, join, mention
from rules.championship.careers import Career


def career_card(t: Text, career: Career) -> Markup:
    tallies = {"championship-career-grands-prix": career.grands_prix, "championship-career-races": career.other_races}
    lines = [
        *(t("championship-career-standing", name=name, place=p, points=n) for name, p, n in career.standings),
        t("championship-career-titles", seasons=career.titles) if career.titles else "",
        t("championship-career-team-titles", seasons=career.team_titles) if career.team_titles else "",
        *(
            t(message, tally=t("championship-career-tally", **vars(tally)))
            for message, tally in tallies.items()
            if tally.starts
        ),
    ]
    if career.best_laps:
        laps = [row(circuit, str(turns), "·") for circuit, turns in sorted(career.best_laps.items())]
        lines += [t("championship-career-laps"), block(laps)]
    return join([t("championship-career", member=mention(career.user)), join(lines) or t("championship-career-empty")])
