import pytest

from pychase.engine.seats import seat_at
from pychase.rules.city import RULES
from tests.rules.city.helpers import city, items, pursuer, quarry, street
from tests.rules.city.test_map import grown


def framed(table, layout):
    """Who is in the frame, and the pointers to who is not."""
    scene = table.chase.view()["scene"][layout]
    left, top, right, bottom = scene["focus"].values()
    held = [token["name"] for token in scene["tokens"] if left < token["x"] < right and top < token["y"] < bottom]
    return held, [item["label"] for item in scene["items"] if item["id"].startswith("far ")]


def test_a_hazard_has_its_own_picture_which_makes_way_for_whoever_is_there():
    assert items(street(card="KH"))["area 2,0"]["icon"] == "bear-head"
    assert items(street(length=3, card="KH"))["hazard 2,0"]["icon"] == "bear-head"


def test_a_long_pursuit_draws_only_the_streets_near_its_runners_and_the_map_alone_all():
    state = grown(1, 200)
    drawn = {}
    for state.options.pursuit in ("map", "pips"):
        scene = RULES.board(state, seat_at(state, "gm"))
        drawn[state.options.pursuit] = {item.id for item in scene.items if item.id.startswith("area ")}
    assert len(drawn["map"]) == 200 > 40 > len(drawn["pips"])
    assert {f"area {runner.at}" for runner in state.runners} <= drawn["pips"]


def test_the_token_moves_as_each_leg_is_run():
    table = street(length=4).say("4 pips")
    before = table.token("Thief")["x"]
    assert table.say("on").question.text.endswith("3 pips to run")
    assert table.token("Thief")["x"] > before


def test_the_view_holds_whoever_moves_and_a_phone_points_to_the_distant():
    table = street(length=1, head_start=2).say("2", "1", "9d", "2 2 2", "3 pips")
    assert (framed(table, "wide"), framed(table, "tall")) == ((["Thief", "Guard"], []), (["Thief"], ["← Guard"]))


def test_runners_on_a_path_are_named_beside_it_in_their_order():
    table = street(quarry(), quarry("Mate")).say("2 pips", "on")
    table.chase.edit("place", "Guard", at="pip 0,0 2 1")
    assert items(table)["names 0,0 2"]["label"].split("\n") == ["Guard", "Mate", "Thief"]


def test_a_crowd_on_a_path_is_counted():
    names = items(street(*[quarry()] * 8))["names 0,0 2"]["label"].split("\n")
    assert names == ["Thief 1", "Thief 2", "Thief 3", "Thief 4", "and 4 others"]


@pytest.mark.parametrize("side", [1, 2, 3])
def test_groups_on_neighbouring_pips_stand_clear_of_each_other_and_of_their_names(side):
    table = city(*[quarry()] * 2, *[pursuer()] * 2).say(f"{side} {side} {side}", "6", "5s", "1 2 3")
    for guard in ("Guard 1", "Guard 2"):
        table.chase.edit("place", guard, at=f"pip 0,0 {side} 2")
    one, other, names = table.token("Thief 1"), table.token("Guard 1"), items(table)[f"names 0,0 {side}"]
    across, size = ("y", "h") if side == 2 else ("x", "w")
    assert abs(one[across] - other[across]) >= (one[size] + other[size]) / 2
    edge = names["y"] - 4 * names["size"] / 2 if side == 2 else names["x"] - names["w"] / 2
    assert all(token[across] + token[size] / 2 < edge for token in (one, other))


def test_the_side_lists_each_runner_once_in_the_order_of_play():
    rows = street(pursuer(), quarry()).chase.view()["panels"][0]["rows"]
    assert [row["cells"][0]["text"] for row in rows] == ["Thief", "Guard"]


def test_a_close_up_holds_two_rows_of_cards_so_that_a_phone_can_read_them():
    table = city(head_start=2).say("3 3 3", "1", "5s", "3 3 3", "3", "1", "9d", "3 3 3", "3 pips")
    assert framed(table, "tall") == (["Thief"], ["↖ Guard"])
