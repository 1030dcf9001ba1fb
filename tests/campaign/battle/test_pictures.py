"""The chart, the replay, the commander's message at its largest, and `simulate battle`."""

import io
import json
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest
from PIL import Image
from typer.testing import CliRunner

import bot
from benchmarks.battles import deploy, seventy_fours
from cli.main import command_line
from presentation.campaign.battle.chart import BattleChart
from presentation.campaign.battle.messages import Commander, final_message, orders_message
from presentation.messages import fits
from presentation.text import Markup, Text
from rules.campaign.battle import Battle, check_report
from rules.campaign.battle.engine import engage, make_signal, order
from rules.campaign.battle.state import Choice
from rules.campaign.battle.views import scene, side_view
from rules.dice import Dice
from rules.languages import LANGUAGES
from tests.campaign.battle.test_built_in_battle import any_line
from tests.campaign.battle.test_signals import meeting


def test_simulate_battle_repeats_with_its_seed_and_draws_each_signal_and_the_replay(tmp_path):
    def run(*options):
        arguments = ["simulate", "battle", "--seed", "3", "--fleets", "frigates", *options]
        return CliRunner().invoke(command_line(bot.create_bot), arguments, catch_exceptions=False).output

    result = json.loads(run("--json", "--out", str(tmp_path)))
    assert result == json.loads(run("--json"))
    assert f"Signal {result['signals']} of 6" in run()
    assert len({chart.read_bytes() for chart in tmp_path.glob("*.png")}) == result["signals"] + 1
    with Image.open(tmp_path / "replay.gif") as replay:
        assert replay.n_frames > 2 * result["signals"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_fleet_of_thirty_divisions_with_the_longest_names_keeps_to_one_message(language):
    fleet = seventy_fours(120)
    fleet = replace(fleet, ships=[ship.model_copy(update={"name": "*_" * 20}) for ship in fleet.ships])
    battle = deploy(fleet, fleet, dice := Dice("seed")).battle
    divisions = {f"{n:02}{'*' * 98}": tuple(range(4 * n + 1, 4 * n + 5)) for n in range(30)}
    lines = tuple(line.model_copy(update={"divisions": divisions}) for line in battle.lines)
    engagement = engage(battle.model_copy(update={"lines": lines}))
    while not engagement.report:
        for own in (1, 30):
            commanders = {number: [10**18 + (number >= own), 2 * 10**18] for number in range(30)}
            view = side_view(engagement, 0)
            commander = Commander(
                Text(language), 1, "1-a", Markup("x" * 60), view, 10**18, commanders, datetime.now(UTC)
            )
            assert fits("x" * 130 + orders_message(commander).text)
        engagement = make_signal(engagement, dice)


def test_the_chart_is_as_wide_as_the_others_and_shows_the_readers_side_on_the_left():
    seen = scene(deploy(seventy_fours(2), seventy_fours(3), Dice("seed")))
    one, other = (BattleChart.of(Text("en"), seen, left).render() for left in (0, 1))
    assert one != other
    assert Image.open(io.BytesIO(one)).width == 800


def test_any_orders_to_any_divisions_can_be_told_and_end_in_a_report_that_would_be_accepted():
    for seed in range(60):
        luck, dice, t = Random(seed), Dice(str(seed)), Text(LANGUAGES[seed % len(LANGUAGES)])
        split = {"divisions": {"Van": (0, 3), "Rear": (1,)}}
        lines = [any_line(name, luck, dice).model_copy(update=split) for name in "AB"]
        engagement = engage(battle := Battle(lines=lines, windward=luck.choice(("A", "B", None))))
        while not engagement.report:
            for view in [side_view(engagement, side) for side in (0, 1)]:
                orders_message(Commander(t, 1, "", Markup(), view, 1, dict.fromkeys(view.names, (1,)), None))
                given = {one.number: Choice(luck.choice(view.helms), luck.choice(view.fires)) for one in view.divisions}
                engagement = order(engagement, view.signal, given)
            engagement = make_signal(engagement, dice)
        assert engagement.account.signals <= 6
        assert check_report(battle, engagement.report) == []
        (chart,) = final_message(t, Markup(), scene(engagement)).attachments
        assert seed % 20 or chart.render()


def test_a_surprised_commander_is_taught_the_helm_at_the_first_signal_that_has_one():
    engagement, taught = meeting(a={"surprised": True}), []
    for signal in (1, 2, 3):
        view = side_view(engagement, 0)
        taught.append(
            "**Helm.**" in orders_message(Commander(Text("en"), 1, "", Markup(), view, 1, {0: [1]}, None)).text
        )
        engagement = make_signal(order(engagement, signal, {0: Choice(view.helms[0], view.fires[0])}), Dice("seed"))
    assert taught == [False, True, False]
