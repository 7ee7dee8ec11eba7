"""A host may drop tokens by the ids of places. places-1.json has those that the first release drew for its saves."""

import json

import pytest

from pychase import Chase
from tests.saves.test_frozen import frozen

DRAWN = json.loads(frozen("places-1"))


@pytest.mark.parametrize("name", DRAWN)
def test_every_place_of_the_first_release_still_takes_a_token(name):
    chase, reached = Chase.loads(frozen(name)), set()
    lit = {move["place"] for token in chase.view()["scene"]["wide"]["tokens"] for move in token["moves"]}
    assert set(DRAWN[name]["lit"]) <= lit
    for place in DRAWN[name]["places"]:
        told = chase.edit("place", "r1", at=place)
        reached.add(repr((told, chase._game.state.find("r1"))))
    assert len(reached) == len(DRAWN[name]["places"])


def test_a_total_in_stages_is_that_total_on_either_side():
    chase = Chase.loads(frozen("stages-1"))
    for runner in chase._game.state.runners:
        chase.edit("place", runner.id, at="total 13")
    assert {(runner.side, runner.total) for runner in chase._game.state.runners} == {("quarry", 13), ("pursuer", 13)}
