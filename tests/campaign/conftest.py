import pytest

from presentation.campaign.battle.chart import BattleChart, BattleReplay
from presentation.campaign.war_chart import WarChart


@pytest.fixture
def undrawn(monkeypatch):
    """Drawing is most of a battle's cost, and has tests of its own."""
    for picture in (BattleChart, BattleReplay, WarChart):
        monkeypatch.setattr(picture, "render", lambda self: b"picture")
