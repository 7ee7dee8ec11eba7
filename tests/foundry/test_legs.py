import math

import pytest

from pychase import Chase, Scenario, examples
from pychase.foundry.drawings import lay_out
from pychase.foundry.legs import legs_between
from pychase.rules import RULE_SETS
from tests.foundry.standin.world import check_drawing
from tests.foundry.worlds import AREA

SIZES = {"r1": {"width": 100, "height": 100}}  # the others are discs


def runs(name, presses):
    """For each action: the old board, the view, the new board, and the run between them."""
    chase = Chase(Scenario.example(name), seed=1)
    before = chase.view("table")
    old = lay_out(before, AREA, SIZES)
    for _ in range(presses):
        if before["outcome"]:
            return
        chase.follow(chase.view()["next"]["questions"])
        view = chase.view("table")
        laid = lay_out(view, AREA, SIZES, old["fit"])
        yield old, view, laid, legs_between(before, view, AREA, SIZES, old["fit"], laid)
        before, old = view, laid


@pytest.mark.parametrize("rules", RULE_SETS)
def test_legs_come_in_order_stay_on_the_scene_and_end_where_the_token_stands(rules, full):
    names, seen = [name for name in examples() if name.startswith(f"{rules}/")], 0
    for name in names if full else names[:1]:
        for _, view, laid, run in runs(name, 200 if full else 10):
            times = [leg["at"] for leg in run["legs"]]
            assert times == sorted(times)
            assert all(at < run["seconds"] <= sum(beat["seconds"] for beat in view["beats"]) + 1e-9 for at in times)
            for leg in run["legs"]:
                assert bool(leg["path"]) == (leg["runner"] == "r1")
                assert leg["path"] or f"e token {leg['runner']}" in leg["drawings"]
                for one in leg["drawings"].values():
                    check_drawing(one)
                for one in (*leg["path"], *leg["drawings"].values()):
                    assert 0 <= one["x"] - AREA["x"] < AREA["width"]
                    assert 0 <= one["y"] - AREA["y"] < AREA["height"]
            paths = [leg["path"] for leg in run["legs"] if leg["path"]]
            if paths and not run["shifted"] and "r1" in laid["stands"]:
                assert paths[-1][-1] == laid["stands"]["r1"]
            seen += len(times)
    assert seen


def test_a_token_passes_each_square_in_the_time_of_its_beat():
    old, view, _, run = next(one for one in runs("track/lair", 30) if any(leg["path"] for leg in one[3]["legs"]))
    at, cue = next((at, cue) for at, cue in enumerate(view["cues"]) if (cue["kind"], cue["token"]) == ("moved", "r1"))
    leg = next(leg for leg in run["legs"] if leg["path"])
    across = [old["stands"]["r1"]["x"], *(point["x"] for point in leg["path"])]
    assert len(across) == len(cue["path"]) > 2
    assert across == sorted(set(across))
    beat = next(beat for beat in view["beats"] if at in beat["cues"])
    squares = math.dist(old["stands"]["r1"].values(), leg["path"][-1].values()) / AREA["grid"]
    assert beat["seconds"] / 3 < squares / leg["speed"] <= beat["seconds"] + 1e-9


def test_nothing_runs_across_a_missed_action():
    chase = Chase(Scenario.example("track/lair"), seed=1)
    before = chase.view("table")
    fit = lay_out(before, AREA, SIZES)["fit"]
    *_, view, laid, run = next(one for one in list(runs("track/lair", 8))[1:] if one[3]["legs"])
    assert run["legs"]
    assert legs_between(before, view, AREA, SIZES, fit, laid)["legs"] == []
