from tests.rules.city.helpers import items, quarry, street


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
