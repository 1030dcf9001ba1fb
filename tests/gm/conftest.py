import pytest

from presentation.campaign.war_chart import WarChart


@pytest.fixture(autouse=True)
def no_charts(monkeypatch):
    """Drawing is most of a turn's time, and `/gm` draws nothing."""
    monkeypatch.setattr(WarChart, "render", lambda chart: b"chart")
