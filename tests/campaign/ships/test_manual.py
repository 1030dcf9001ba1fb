import re
from pathlib import Path

from rules.campaign.ships import read_catalogue
from tests.campaign.ships.builders import DESIGNS

MANUAL = (Path(__file__).parents[3] / "docs" / "ships.md").read_text(encoding="utf-8")


def test_the_example_catalogue_is_read_as_two_of_the_bundled_designs():
    [example] = re.findall(r"```csv\n(.*?)```", MANUAL, re.DOTALL)
    catalogue, _ = read_catalogue(example.encode())
    assert catalogue.designs == (DESIGNS["74e/1"], DESIGNS["40f/1"])
