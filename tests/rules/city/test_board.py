import pytest

from tests.rules.city.helpers import city, items, pursuer, quarry, street


def test_the_token_moves_as_each_leg_is_run():
    table = street(length=4).say("4 pips")
    before = table.token("Thief")["x"]
    assert table.say("on").question.text.endswith("3 pips to run")
    assert table.token("Thief")["x"] > before


def test_the_view_holds_whoever_moves_and_a_close_up_leaves_out_the_distant():
    table = street(length=1, head_start=2).say("2", "1", "9d", "2 2 2", "3 pips")
    scene = table.chase.view()["scene"]["wide"]
    held = {
        frame: [token["name"] for token in scene["tokens"] if scene[frame]["left"] < token["x"] < scene[frame]["right"]]
        for frame in ("focus", "close_up")
    }
    assert held == {"focus": ["Thief", "Guard"], "close_up": ["Thief"]}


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
    scene = table.chase.view()["scene"]["wide"]
    frame = scene["close_up"]
    assert [token["name"] for token in scene["tokens"] if frame["top"] < token["y"] < frame["bottom"]] == ["Thief"]
