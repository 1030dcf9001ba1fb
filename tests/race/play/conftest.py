import pytest

from presentation.race.pictures import BoardPicture
from presentation.race.replay import LapChart, Replay

PICTURES = {picture: picture.render for picture in (BoardPicture, LapChart, Replay)}


@pytest.fixture(autouse=True)
def draw(monkeypatch):
    """Drawing is most of a turn's time, so a picture is only what to draw, except of the kinds last given to this."""

    def only(*kinds):
        for kind, render in PICTURES.items():
            monkeypatch.setattr(kind, "render", render if kind in kinds else _what_to_draw)

    only()
    return only


def _what_to_draw(picture):
    return picture.model_dump_json(exclude={"track"}).encode()


@pytest.fixture
def ana(sim):
    return sim.member("Ana")


@pytest.fixture
def bea(sim):
    return sim.member("Bea")
