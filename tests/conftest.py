import gc
import sys

import pytest

from demo.stand_in.loopback import refuse_other_hosts

sys.addaudithook(refuse_other_hosts)  # no test may reach Discord, or anything else off this machine


def pytest_collection_finish():
    """As the bot does once it has loaded, or each full collection walks every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
async def sim(tmp_path):
    from tests.simulator import simulate  # here, so that tests of the rules alone need not load the bot

    async with simulate(tmp_path / "club.db") as simulator:
        yield simulator
