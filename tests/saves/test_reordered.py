"""Saves that the first release wrote and then refused: their history omits that a table changed its order."""

from pathlib import Path

import pytest

from pychase import Chase, Scenario


def walk(chase):
    story, actions = chase.story(), chase._game.done
    for way in ("undo", "redo"):
        for _ in range(actions - 1):
            getattr(chase, way)()
        assert not chase.view()["controls"][way]
        chase = Chase.loads(chase.dumps())
    assert chase.story() == story


@pytest.mark.parametrize("rules", ["stages", "track"])
def test_one_opens_with_all_its_history(rules):
    walk(Chase.loads(Path(__file__).with_name(f"refused-{rules}.pychase.json").read_bytes()))


def test_the_chase_that_wrote_one_now_reloads():
    chase = Chase(Scenario.example("stages/collapse"), seed=0)
    chase.autoplay()
    walk(chase)
