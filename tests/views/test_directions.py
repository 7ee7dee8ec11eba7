"""Hebrew names in what leaves the app."""

from pychase.foundry.chat import as_text
from tests.rules.zones.helpers import pursuer, quarry, zones


def test_each_name_is_marked_off_from_its_neighbours():
    assert as_text("דנה כהן 7♣, שומר 2: Q♦").replace("\u200e", "|") == "|דנה כהן| 7♣, |שומר 2|: Q♦"
    chase = zones(quarry("דנה"), quarry("גיל"), pursuer()).chase
    assert "|דנה|, |גיל|" in chase.recap().replace("\u200e", "|")
