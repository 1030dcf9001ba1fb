"""The docs point only at things that exist."""

import re
from pathlib import Path

import discord
import pytest
from typer.main import get_command

import bot
from cli.main import command_line

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    return {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.+)", read(page))
    }


@every_page
def test_links_and_paths_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    for path in re.findall(
        r"`((?:cli|cogs|services|presentation|storage|rules|tests|benchmarks)/[\w/.]*)`", read(page)
    ):
        assert (ROOT / path).exists(), path


def test_the_readme_lists_every_page_and_every_command():
    readme = read(PAGES[0])
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
    for name, command in get_command(command_line(bot.create_bot)).commands.items():
        assert f"`{name}" in readme
        assert all(subcommand in readme for subcommand in getattr(command, "commands", ()))


def test_the_docs_name_every_slash_command_and_no_other():
    tops = [top for cog in bot._COGS for top in cog.__cog_app_commands__]
    groups = {top.name for top in tops if isinstance(top, discord.app_commands.Group)}
    commands = {leaf.qualified_name for top in tops for leaf in getattr(top, "commands", [top])}
    written = re.findall(r"`/([a-z]+)(?![/\w])(?: ([a-z-]+)\b(?!:))?", "".join(map(read, PAGES)))
    assert {
        f"{root} {rest}" if root in groups else root for root, rest in written if rest or root not in groups
    } == commands


def test_the_example_of_the_python_interface_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.+?)```", read(ROOT / "docs" / "architecture.md"), re.DOTALL)
    exec(example, names := {})
    assert isinstance(names["client"], discord.Client)
