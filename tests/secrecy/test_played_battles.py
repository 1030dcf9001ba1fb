"""Until a signal is made, one side's orders change nothing that the enemy, a third nation or the channel gets."""

import pytest

from tests.secrecy.battle_scenes import played_battle, practising
from tests.secrecy.scenes import tap
from tests.secrecy.stage import button, command

pytestmark = pytest.mark.usefixtures("no_drawing")

SECRET_TAPS = [(), (":hold",), (":break", ":rigging"), (":ask-computer", ":computer")]


@pytest.mark.parametrize(
    ("scene", "name", "enemy", "again"),
    [
        (played_battle, "battle-command", "enemy", command("battle sheet", (), None)),
        (practising, "battle-practice", "rival", button("battle-own-orders", (), None)),
    ],
)
async def test_the_enemy_is_sent_nothing_and_can_look_up_nothing_of_a_sides_orders(stage, scene, name, enemy, again):
    others = [stage.enemy, stage.rival, stage.stranger, stage.gm]
    looked_up = []
    for taps in SECRET_TAPS:
        await stage.set(scene)
        await stage.perform(again, stage.captain)
        for ending in taps:
            outcome = await stage.watch(tap(stage, stage.captain, name, ending))
            assert outcome.wrote or ending == ":ask-computer"
            own = (f"/{stage.captain.user.dm_channel.id}/", "/interactions/", "/webhooks/")
            assert [r.path for r in outcome.requests if not any(part in r.path for part in own)] == []
        outcome = await stage.perform(again, stage.cast[enemy])
        looked_up.append(stage.reaching(outcome, others)[0])
    assert "none yet" in str(looked_up[0])
    assert all(seen == looked_up[0] for seen in looked_up)


@pytest.mark.parametrize("text", ["break the line and fire at the rigging", "computer", "shall we board?"])
async def test_what_a_commander_types_reaches_nobody_else(stage, text):
    await stage.set(played_battle)
    outcome = await stage.watch(stage.captain.dm(text))
    assert outcome.requests
    assert [r.path for r in outcome.requests if f"/{stage.captain.user.dm_channel.id}/" not in r.path] == []
