"""Who may use each command, button, menu and form of the bot. Everyone else must be refused."""

from tests.secrecy import scenes as at
from tests.secrecy.stage import ADMIN, CAPTAIN, GM, RIVAL, ROLES, STEWARD, button, command
from tests.secrecy.tricky import TRICKY

ANYONE = set(ROLES)
PLAYERS = {CAPTAIN, RIVAL}
NEWCOMERS = ANYONE - PLAYERS
STEWARDS = {STEWARD, ADMIN}
ORGANISER = {STEWARD}

_SHEET = f"driver,Valdeluz\nPia,1\nUgo,2\nOtto,3\n{TRICKY} 1,\n{TRICKY} 2,"

GENERAL = [
    command("help", ANYONE, at.empty, anywhere=True),
    command("rules", ANYONE, at.empty, anywhere=True, topic=TRICKY),
    command("settings", ANYONE, at.empty, anywhere=True),
    command("settings", {ADMIN}, at.empty, anywhere=True, language="es"),
    command("language", ANYONE, at.empty, anywhere=True),
    command("recover", {GM, ADMIN}, at.halted),
    command("forget", {ADMIN}, at.lobbies, anywhere=True),
    button("help", ANYONE, at.empty, anywhere=True),
    button("rules", ANYONE, at.empty, anywhere=True),
    button("forget", {ADMIN}, at.lobbies, anywhere=True),
    command("circuit show", ANYONE, at.own_circuit, circuit=TRICKY),
    command("circuit add", {CAPTAIN, ADMIN}, at.own_circuit, anywhere=True, file=at.CIRCUIT),
    command("circuit remove", {CAPTAIN, ADMIN}, at.own_circuit, circuit=TRICKY),
]

RACE = [
    command("race new", ANYONE, at.empty, anywhere=True),
    command("race join", NEWCOMERS, at.lobbies),
    command("race setup", PLAYERS, at.lobbies, brakes=2),
    command("race tyres", PLAYERS, at.lobbies, tyres="soft"),
    command("race leave", PLAYERS, at.lobbies),
    command("race start", STEWARDS, at.lobbies),
    button("race-join", NEWCOMERS, at.lobbies),
    button("race-leave", PLAYERS, at.lobbies),
    button("race-garage", PLAYERS, at.lobbies),
    button("race-start", STEWARDS, at.lobbies),
    button("race-setup", PLAYERS, at.garage),
    button("race-open", PLAYERS, at.choosing_tyres),
    button("race-tyres", PLAYERS, at.choosing_tyres),
    command("race board", ANYONE, at.racing),
    command("race status", ANYONE, at.racing),
    command("race log", ANYONE, at.racing),
    command("gear", {CAPTAIN}, at.far_ahead, gear=4),
    command("race queue", {RIVAL}, at.racing),
    command("race autopilot", PLAYERS, at.racing, mode="full"),
    command("race retire", PLAYERS, at.racing),
    command("race dispute", PLAYERS, at.racing, reason=TRICKY),
    command("race pause", STEWARDS, at.racing),
    command("race undo", STEWARDS, at.racing),
    command("race end", STEWARDS, at.racing),
    button("race-log", ANYONE, at.racing),
    button("race-gear", {CAPTAIN}, at.racing),
    button("race-queue", {RIVAL}, at.racing),
    button("race-retire", PLAYERS, at.racing),
    command("race resume", STEWARDS, at.race_paused),
    command("move", {CAPTAIN}, at.rolled, destination="A"),
    button("race-move", {CAPTAIN}, at.rolled),
    button("race-more", {CAPTAIN}, at.many_destinations),
    button("race-repairs", {CAPTAIN}, at.in_the_box),
    button("race-pit", {CAPTAIN}, at.in_the_box),
    button("race-back", {CAPTAIN}, at.away),
]

CHAMPIONSHIP = [
    command("championship new", ANYONE, at.empty, anywhere=True),
    button("season-new", ANYONE, at.season_form, anywhere=True, name=TRICKY, prizes=TRICKY),
    *(command(f"championship {name}", ANYONE, at.lobbies) for name in ("calendar", "drivers", "export", "rules")),
    command("championship join", NEWCOMERS, at.lobbies),
    command("championship leave", PLAYERS, at.lobbies),
    command("championship setup", PLAYERS, at.lobbies),
    command("championship move", PLAYERS | ORGANISER, at.lobbies, race="Spa", date="24 Jan"),
    command("championship rules", ORGANISER, at.lobbies, grace=5),
    command("championship edit", ORGANISER, at.lobbies),
    command("championship enter", ORGANISER, at.lobbies, driver=TRICKY),
    command("championship result", ORGANISER, at.lobbies, race="Spa"),
    command("championship organiser", STEWARDS, at.lobbies, member="heir"),
    command("championship finish", ORGANISER, at.lobbies),
    button("season-join", ANYONE, at.lobbies),
    button("season-leave", PLAYERS, at.lobbies),
    command("championship remove", ORGANISER, at.season_papers, driver="Otto"),
    button("season-team", NEWCOMERS, at.season_papers),
    button("season-points", PLAYERS, at.season_papers),
    button("season-edit", ORGANISER, at.season_papers, fee=TRICKY),
    button("season-order", ORGANISER, at.season_papers, order=TRICKY),
    button("season-fix", ORGANISER, at.season_papers),
    button("season-finish", ORGANISER, at.season_papers),
    button("season-vote", PLAYERS, at.voting, ":1"),
    command("championship standings", ANYONE, at.season_under_way),
    command("championship import", ORGANISER, at.season_under_way, file=("season.csv", _SHEET.encode())),
    command("championship void", ORGANISER, at.season_under_way, race="Valdeluz", reason=TRICKY),
    command("championship excuse", ORGANISER, at.season_under_way, driver="Otto", race="Valdeluz", reason=TRICKY),
    command("championship expel", ORGANISER, at.season_under_way, driver="Pia", reason=TRICKY),
    command("championship reinstate", ORGANISER, at.season_under_way, driver="Ugo", reason=TRICKY),
    command("championship checkin", PLAYERS, at.checking_in),
    button("season-check-in", PLAYERS, at.checking_in),
    button("season-setup", PLAYERS, at.checking_in),
    command("championship absences", ORGANISER, at.postponed, race="Valdeluz"),
    button("season-start", ORGANISER, at.postponed),
    button("season-result", ORGANISER, at.result_awaited),
]

CAMPAIGN = [
    command("campaign new", ANYONE, at.empty, anywhere=True),
    command("campaign start", {GM}, at.lobbies),
    button("campaign-start", {GM}, at.lobbies),
    button("campaign-use-fleet", PLAYERS, at.lobbies),
    command("campaign status", ANYONE, at.ordering),
    command("campaign history", ANYONE, at.ordering),
    command("shipyard", ANYONE, at.ordering, anywhere=True, nation="Spain"),
    command("shipyard", PLAYERS, at.ordering),
    command("campaign nudge", PLAYERS | {GM}, at.ordering),
    *(command(name, PLAYERS, at.ordering) for name in ("orders", "fleet", "inbox", "campaign leave")),
    *(command(f"campaign {name}", {GM}, at.ordering) for name in ("pause", "close", "end")),
    command("campaign extend", {GM}, at.ordering, time="2h"),
    command("campaign nation", {GM}, at.ordering, nation="Spain", captain="heir"),
    button("campaign-history", ANYONE, at.ordering),
    button("campaign-join", NEWCOMERS, at.ordering, ":2"),
    button("campaign-judge", {CAPTAIN, GM}, at.ordering, ":yes"),
    *(button(f"campaign-{name}", PLAYERS, at.ordering) for name in ("open", "inbox", "use-orders", "page", "choose")),
    button("campaign-form", PLAYERS, at.ordering, text=f"spy France 0.1\n{TRICKY}"),
    button("campaign-ready", PLAYERS, at.ordering),
    button("campaign-leave", PLAYERS, at.ordering, ":sure"),
    *(button(f"campaign-{name}", {GM}, at.ordering) for name in ("hand-over", "close", "end")),
    command("campaign resume", {GM}, at.campaign_paused),
    button("campaign-forward", {CAPTAIN}, at.two_campaigns),
    *(button(f"campaign-{name}", {CAPTAIN}, at.council) for name in ("answer", "council-ready", "council-form")),
    command("battle sheet", {CAPTAIN, GM}, at.battle),
    command("battle report", {CAPTAIN, GM}, at.battle),
    button("campaign-report", {CAPTAIN, GM}, at.battle),
    button("campaign-built-in", {GM}, at.battle),
    button("campaign-enter", {CAPTAIN}, at.report_typed),
    button("campaign-verdict", {CAPTAIN, GM}, at.report_entered, ":yes"),
]

_EDIT = {"nation": "Spain", "reason": TRICKY}
DESK = [
    *(command(f"gm {name}", {GM}, at.ordering) for name in ("status", "preview", "log", "export", "settings")),
    *(command(f"gm {name}", {GM}, at.ordering, nation="Spain") for name in ("look", "remove-captain", "computer")),
    command("gm settings", {GM}, at.ordering, income=2.0),
    command("gm ship", {GM}, at.ordering, **_EDIT, ship="#7", hull=1000),
    command("gm add-ship", {GM}, at.ordering, **_EDIT, code="74e/1", name="Rayo"),
    command("gm remove-ship", {GM}, at.ordering, **_EDIT, ship="Diana"),
    command("gm troops", {GM}, at.ordering, **_EDIT, place="garrison", men=100),
    command("gm treasury", {GM}, at.ordering, **_EDIT, points="-20"),
    command("gm transfer", {GM}, at.ordering, **_EDIT, to="France", ships="Bahama", points="20"),
    command("gm rollback", {GM}, at.ordering, turn=1, reason=TRICKY),
    command("gm replace-captain", {GM}, at.ordering, nation="Spain", successor="heir"),
    command("gm appoint", {GM, ADMIN}, at.ordering, member="heir"),
    *(button(f"gm-{name}", {GM}, at.ordering) for name in ("preview", "log", "relieve")),
    button("gm-look", {GM}, at.ordering, ":0"),
    button("gm-rollback", {GM}, at.ordering, ":keep"),
]

TABLES = {"general": GENERAL, "race": RACE, "championship": CHAMPIONSHIP, "campaign": [*CAMPAIGN, *DESK]}
