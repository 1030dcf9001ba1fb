"""A language is a folder: all of them have the same parts, and a new one takes no Python."""

import ast
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from rules.languages import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, language_for, spellings, word_file
from rules.reading import fold
from tests.limits import TRANSLATED
from tests.simulator import said

ROOT = Path(__file__).parents[2]
PACKAGES = ("rules", "presentation", "storage", "services", "cogs", "cli", "demo")
ONE_MEANING_A_WORD = (
    *("dates.units", "calendar", "nations", "catalogue.headings"),
    *("results.marks", "results.headings", "results.words", "battle"),
)


def keys(table, prefix=""):
    for key, value in table.items():
        yield from keys(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_file_has_the_same_keys(language):
    assert set(keys(word_file(language))) ^ set(keys(word_file(DEFAULT_LANGUAGE))) == set()


@pytest.mark.parametrize("table", ONE_MEANING_A_WORD)
def test_a_word_means_the_same_in_every_language(table):
    meant = defaultdict(set)
    for meaning, words in spellings(table).items():
        for word in words:
            meant[fold(word)].add(meaning)
    assert {word: found for word, found in meant.items() if len(found) > 1} == {}


def test_only_the_default_language_is_named_in_python():
    named = [
        (file.relative_to(ROOT).as_posix(), node.value)
        for package in PACKAGES
        for file in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in (*LANGUAGES, *TRANSLATED)
    ]
    assert named == [("rules/languages.py", DEFAULT_LANGUAGE)]


async def test_a_chosen_language_beats_the_clients_until_it_is_given_up(sim):
    ana = sim.member("Ana", locale="en-GB")
    assert "Te escribo en **Español**" in said(await ana.slash(sim.channel, "language", language="es"))
    assert "Mensajes públicos: **English**" in said(await ana.slash(sim.channel, "settings"))
    await sim.restart()
    assert "Te escribo en **Español**" in said(await ana.slash(sim.channel, "language"))
    assert "I write to you in **English**" in said(await ana.slash(sim.channel, "language", language="auto"))


async def test_whoever_chose_a_language_that_is_gone_gets_their_clients(sim, monkeypatch):
    ana = sim.member("Ana", locale="en-GB", admin=True)
    await ana.slash(sim.channel, "language", language="es")
    await ana.slash(sim.channel, "settings", language="es")
    monkeypatch.setattr("services.transaction.LANGUAGES", ("en",))
    assert "Public messages: **English**" in said(await ana.slash(sim.channel, "settings"))


def test_a_copied_folder_is_a_new_language(tmp_path):
    for name in (*PACKAGES, "tests", "bot.py"):
        (tmp_path / name).symlink_to(ROOT / name)
    shutil.copytree(LOCALES, tmp_path / "locales")
    folder = shutil.copytree(LOCALES / "en", tmp_path / "locales" / "de")
    for file, old, new in (
        ("words.toml", 'name = "English"', 'name = "Deutsch"'),
        ("words.toml", 'locale = "en_GB"', 'locale = "de"'),
        ("words.toml", "day_first = false", "day_first = true"),
        ("words.toml", '\nboard = ["board"', '\nboard = ["Brett", "board"'),
        ("words.toml", '\nout = ["', '\nout = ["Ausfall", "'),
        ("words.toml", '\ndriver = ["', '\ndriver = ["Fahrer", "'),
        ("words.toml", 'stemmer = "english"', 'stemmer = "german"'),
        ("words.toml", "\nrecruit = [", '\nrecruit = ["rekrutieren*", '),
        ("general.ftl", "Public messages", "Öffentliche Nachrichten"),
        ("championship/commands.ftl", "See the calendar and the regulations", "Kalender und Reglement"),
    ):
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    played = subprocess.run(
        [sys.executable, "-m", "tests.foundation.german"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (played.returncode, played.stdout.strip()) == (0, " ".join(sorted(["de", *LANGUAGES]))), played.stderr


def test_a_folder_serves_each_of_discords_locales_for_its_language():
    assert [language_for(client) for client in ("es-ES", "es-419", "en-GB", "esu")] == ["es", "es", "en", None]
