import json
import sqlite3
import tomllib
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from typer.testing import CliRunner

import bot
from cli.main import command_line
from rules.refusals import Refusal
from services import fairness
from services.app import App
from services.backups import DailyBackups
from services.config import Config, load_config
from storage.upkeep import MIGRATIONS, migrate, sole_use
from tests.foundation.toy import start, within
from tests.simulator import buttons

EXAMPLE = Path(bot.__file__).with_name("config.example.toml")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("COMISARIO_DATABASE", raising=False)


def comisario(*arguments):
    return CliRunner().invoke(command_line(bot.create_bot), arguments, catch_exceptions=False)


def test_the_example_config_has_every_key_at_its_default():
    assert set(tomllib.loads(EXAMPLE.read_text())) == set(Config.model_fields)
    assert load_config(EXAMPLE) == Config()


def test_the_environment_overrides_the_file(monkeypatch):
    Path("config.toml").write_text('token = "file"\nlanguage = "es"', encoding="utf-8-sig")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    config = load_config()
    assert (config.token.get_secret_value(), config.language) == ("environment", "es")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", "use the `demo` command"),
        ('tokn = "x"', "Did you mean “token”?"),
        ("token = abc.def", "isn't valid TOML"),
        ('language = "fr"', "wrong value for “language”"),
        ('timezone = "Mars"', "Europe/Madrid"),
        ("backups_kept = -1", "backups_kept"),
        ('token = "two\\nlines"', "rejected the token"),
        ('token = "x"\ndatabase = "config.toml"', "not a database"),
    ],
)
def test_a_wrong_setting_gives_one_clear_line(settings, expected):
    Path("config.toml").write_text(settings)
    result = comisario()
    (line,) = result.output.splitlines()
    assert expected in line
    assert result.exit_code == 1


def test_a_named_config_must_exist():
    assert "Can't use nowhere.toml" in comisario("run", "--config", "nowhere.toml").output


def test_a_second_bot_on_the_same_database_is_turned_away(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "x")
    with sole_use(Path("comisario.db")):
        assert "already running" in comisario("run").output


def test_a_database_from_a_newer_release_is_refused_untouched():
    with closing(sqlite3.connect("new.db")) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = Path("new.db").read_bytes()
    with pytest.raises(Refusal, match="database-too-new"):
        migrate(Path("new.db"))
    assert Path("new.db").read_bytes() == before


def test_a_migration_is_backed_up_first_and_applied_whole_or_not_at_all():
    scripts, database = Path("scripts"), Path("old.db")
    scripts.mkdir()
    (scripts / "001_core.sql").write_text((MIGRATIONS / "001_core.sql").read_text())
    migrate(database, scripts)
    (scripts / "002_more.sql").write_text("CREATE TABLE more (a); CREATE TABLE games (clash);")
    with pytest.raises(Refusal):
        migrate(database, scripts)
    (scripts / "002_more.sql").write_text("CREATE TABLE more (a);")
    migrate(database, scripts)
    for path, version in ((database, 2), ("old-format-1.db", 1)):
        with closing(sqlite3.connect(path)) as connection:
            assert connection.execute("PRAGMA user_version").fetchone() == (version,)


async def test_a_backup_of_the_live_database_restores_to_a_game_that_plays_on(sim, monkeypatch):
    ana = sim.member("Ana")
    await start(sim, ana)
    monkeypatch.setenv("COMISARIO_DATABASE", str(sim.config.database))
    assert comisario("backup", "copy.db").exit_code == 0
    assert "live database" in comisario("backup", str(sim.config.database)).output
    sim.config = sim.config.model_copy(update={"database": Path("copy.db")})
    await sim.restart()
    await ana.slash(sim.channel, "recover")
    await ana.click(sim.public()[0], label="roll")
    await sim.wait(hours=1)
    table, _restored, _resumed, rang = sim.public()
    assert (table.content[:6], rang.content) == ("rolled", "rang at 01:00")
    assert "roll" in buttons(table)


async def test_daily_backups_keep_only_the_newest():
    migrate(Path("club.db"))
    for hours in range(0, 100, 10):
        now = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=hours)
        await DailyBackups(App(Config(database=Path("club.db"), backups_kept=2), {}, lambda now=now: now)).make()
    assert sorted(copy.name for copy in Path("backups").iterdir()) == ["club-2026-03-03.db", "club-2026-03-04.db"]  # noqa: ASYNC240


def damage(database):
    """One page zeroed, of a table that starting does not read."""
    with closing(sqlite3.connect(database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'journal'").fetchone()
    with database.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))


def test_a_damaged_database_is_neither_started_on_nor_backed_up(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    migrate(database := Path("comisario.db"))
    damage(database)
    for command in (["run"], ["backup", "copy.db"]):
        result = comisario(*command)
        assert (result.exit_code, "comisario.db is damaged" in result.output) == (1, True)
    assert list(Path().glob("copy*")) == []


async def test_damage_does_not_rotate_the_sound_backups_away(caplog):
    migrate(database := Path("club.db"))
    for day in (1, 2, 3):
        now = datetime(2026, 3, day, tzinfo=UTC)
        await DailyBackups(App(Config(database=database, backups_kept=1), {}, lambda now=now: now)).make()
        if day == 1:
            damage(database)
    assert [copy.name for copy in Path("backups").iterdir()] == ["club-2026-03-01.db"]  # noqa: ASYNC240
    assert "club.db is damaged" in caplog.text


@pytest.mark.parametrize(
    ("fault", "words"), [("old", "3.37 or later"), ("locked", "locked"), ("read-only", "read-only")]
)
def test_a_database_that_cannot_be_used_says_why(fault, words, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    migrate(Path("comisario.db"))
    connect = sqlite3.connect
    mode = "ro" if fault == "read-only" else "rw"  # the tests may run as root, whom no permission stops

    def impatient(path, **options):
        target = path if path.suffix == ".lock" else f"file:{path}?mode={mode}"
        return connect(target, **options | {"uri": True, "timeout": 0})

    monkeypatch.setattr(sqlite3, "connect", impatient)
    with closing(connect("comisario.db")) as other:
        if fault == "locked":
            other.execute("BEGIN IMMEDIATE")
        elif fault == "old":
            monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
        result = comisario("run")
    assert (result.exit_code, words in result.output) == (1, True)


@pytest.mark.parametrize("command", [["run"], ["backup", "copy.db"]])
def test_an_old_sqlite_is_named_and_not_the_schema_that_it_cannot_read(command, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    migrate(Path("comisario.db"))
    with closing(sqlite3.connect("comisario.db")) as connection:
        connection.executescript("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = sql || ' UNHEARD OF'")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    assert "3.37 or later" in comisario(*command).output


@pytest.fixture
async def dice_file(sim):
    ana = sim.member("Ana")
    game = await start(sim, ana)
    await ana.click(sim.public()[0], label="roll")

    async def prove(tx):
        return await fairness.proof(tx, await tx.public_text(None), game)

    return json.loads((await within(sim, prove))[1].content)


@pytest.mark.parametrize(
    ("tamper", "code", "expected"),
    [
        (lambda record: {}, 0, "All 1 rolls"),
        (lambda record: {"seed": "another"}, 1, "doesn't give the fingerprint"),
        (lambda record: {"rolls": [["Ana", 6, record["rolls"][0][2] % 6 + 1]]}, 1, "the roll Ana"),
        (lambda record: {"rolls": [["Ana", 0, 0]]}, 1, "isn't a dice file"),
    ],
)
def test_verify_accepts_only_the_dice_that_the_seed_gives(dice_file, tamper, code, expected):
    Path("dice.json").write_text(json.dumps(dice_file | tamper(dice_file)))
    result = comisario("verify", "dice.json")
    assert (result.exit_code, expected in result.output) == (code, True)
