import random

import pytest

from pychase import Chase, PychaseError, Scenario, examples
from pychase.foundry.drawings import lay_out
from tests.contract.random_play import act_at_random
from tests.foundry.standin.world import check_drawing, faults_in_fog
from tests.foundry.worlds import AREA

SMALL = {"x": 100, "y": 100, "width": 900, "height": 700, "grid": 50, "vision": False}


def laid(chase, area=AREA, fit=None):
    view = chase.view("table")
    sizes = {token["id"]: {"width": area["grid"], "height": area["grid"]} for token in view["scene"]["wide"]["tokens"]}
    return view["scene"]["wide"], lay_out(view, area, sizes, fit)


@pytest.mark.parametrize("name", examples())
@pytest.mark.parametrize("area", [AREA, SMALL], ids=["large", "small"])
def test_every_drawing_is_valid_and_on_the_scene_and_every_token_in_its_room(name, area, full):
    chase, rng, fit = Chase(Scenario.example(name), seed=1), random.Random(name), None
    for _ in range(200 if full else 12):
        scene, made = laid(chase, area, fit)
        fit = made["fit"]
        assert made["drawings"]
        assert not area["vision"] or faults_in_fog(made["drawings"]) == []
        for drawing in made["drawings"].values():
            check_drawing(drawing)
            for axis, length in (("x", "width"), ("y", "height")):
                assert area[axis] <= drawing[axis] <= area[axis] + area[length] - drawing["shape"][length] + 2
        for token in scene["tokens"]:
            for axis, room, length in (("x", "w", "width"), ("y", "h", "height")):
                stand = made["stands"][token["id"]][axis]
                at_edge = stand in (area[axis], area[axis] + area[length] - area["grid"])
                middle = (stand + area["grid"] / 2 - fit[axis]) / fit["scale"]
                assert at_edge or abs(middle - token[axis]) <= token[room] / 2 + 1
        act_at_random(chase, rng)


def test_zones_are_labelled_and_tokens_that_share_one_stand_apart():
    _, made = laid(Chase(Scenario.example("zones/gull"), seed=1))
    words = " ".join(drawing["text"] for drawing in made["drawings"].values())
    assert all(name in words for name in ("Close", "Medium", "Escape", "gets away"))
    assert len({tuple(stand.values()) for stand in made["stands"].values()}) == 3


def test_in_fog_every_zone_keeps_an_outline_and_without_it_none_is_needed():
    chase = Chase(Scenario.example("zones/gull"), seed=1)
    scene, fogged = laid(chase)
    zones = [f"r {item['id']}/outline" for item in scene["items"] if item["kind"] == "zone"]
    assert zones
    assert all(fogged["drawings"][zone]["interface"] and fogged["drawings"][zone]["strokeWidth"] for zone in zones)
    assert not set(zones) & laid(chase, AREA | {"vision": False})[1]["drawings"].keys()


def test_a_board_that_still_fits_stays_put():
    chase = Chase(Scenario.example("track/lair"), seed=1)
    fit = laid(chase)[1]["fit"]
    nudged = fit | {"x": fit["x"] + 9}
    assert laid(chase, fit=nudged)[1]["fit"] == nudged
    assert laid(chase, fit=fit | {"x": 99999})[1]["fit"] == fit


def test_land_and_a_road_that_run_past_the_scene_are_cut_off_at_its_edge():
    drawings = laid(Chase(Scenario.example("track/lair"), seed=1))[1]["drawings"]
    assert [AREA["width"] - drawings[id]["shape"]["width"] for id in ("r land", "p road")] == [2, 2]


def test_only_the_tables_view_is_drawn():
    chase = Chase(Scenario.example("track/lair"), seed=1)
    assert "Portcullis" in str(chase.view()["scene"])
    assert "Portcullis" not in str(laid(chase)[1])
    for seat in ("gm", "Ana"):
        with pytest.raises(PychaseError, match="only the table's view"):
            lay_out(chase.view(seat), AREA, {})
