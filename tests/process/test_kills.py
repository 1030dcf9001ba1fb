import pytest

pytest.register_assert_rewrite("tests.process.kills")

from tests.process.kills import compare  # noqa: E402


async def test_games_come_out_the_same_when_the_bot_or_a_worker_is_killed_in_the_middle_of_moves_and_closings(tmp_path):
    (killed,) = [run async for run in compare(tmp_path, moves=6, turns=1, kills={"move": 4, "closing": 2})]
    assert [text for text, _ in killed.outcome()[101] if "Spain" in text and "Britain" in text]
