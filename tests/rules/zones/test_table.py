"""What the table sees: the board, the panels and the outlook."""

import pytest

from pychase import Chase, Scenario, examples
from tests.rules.zones.helpers import dealt, pursuer, quarry, zones
from tests.tabletop import press_main_button

SIX = ["Close", "Short", "Medium", "Long", "Extreme", "Escape"]


def zone_at(scene, thing):
    """The name of the zone that a token or a place lies in, on the wide board."""
    (zone,) = (one for one in scene["items"] if one["kind"] == "zone" and abs(one["x"] - thing["x"]) < one["w"] / 2)
    return zone["label"]


def standing(table):
    scene = table.chase.view("table")["scene"]["wide"]
    return {token["name"]: zone_at(scene, token) for token in scene["tokens"]}


def panel(table, id):
    found = next(panel for panel in table.chase.view()["panels"] if panel["id"] == id)
    return [found["columns"], *([cell["text"] for cell in row["cells"]] for row in found["rows"])]


@pytest.mark.parametrize("at", range(-7, 8))
def test_z10_a_quarry_stands_in_the_zone_that_names_its_range(at):
    assert standing(zones(quarry(starts_at=at))) == {"Gull": SIX[min(abs(at), 5)], "Frigate": "Close"}


def test_z10_a_pursuer_that_is_nearest_to_no_quarry_trails_and_wears_its_range():
    table = zones(quarry(starts_at=3), pursuer(), pursuer("Cutter", starts_at=-1), pursuer("Picket", starts_at=5))
    assert standing(table) == {"Gull": "Medium", "Frigate": "Behind", "Cutter": "Behind", "Picket": "Close"}
    assert [tag["text"] for tag in table.token("Cutter")["tags"]] == ["At Extreme"]


def test_a_picked_mover_shows_its_range_to_each_enemy():
    table = zones(quarry(starts_at=3), pursuer(), pursuer("Cutter", starts_at=-1))

    def shown(name):
        overlay = table.chase.view()["scene"]["wide"]["overlays"][table.token(name)["overlay"]]
        return [item["label"] for item in overlay if item["kind"] == "badge"]

    assert (shown("Gull"), shown("Cutter")) == (
        ["Long range to Frigate", "Extreme range to Cutter"],
        ["Extreme range to Gull"],
    )


@pytest.mark.parametrize("picket", [-1, 7])
def test_a_quarrys_move_lands_on_the_range_that_it_names(picket):
    table = dealt(zones(pursuer(), pursuer("Picket", starts_at=picket)), (3, "KH"), (0, "2H"), (0, "3H"))
    scene = table.chase.view()["scene"]["wide"]
    spots = {item["id"]: item for item in scene["items"]}
    moves = table.prompt()["choices"]
    assert [zone_at(scene, spots[move["place"]]) for move in moves] == [move["label"].split()[-1] for move in moves]
    assert len({(spots[move["place"]]["x"], spots[move["place"]]["y"]) for move in moves}) == 6


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("zones/")])
def test_the_zones_hold_still_through_a_chase_and_every_lit_move_has_its_place(name):
    chase, frames = Chase(Scenario.example(name), seed=2), set()
    while chase.outcome is None:
        for scene in chase.view()["scene"].values():
            frames.add(str([scene["focus"], [item for item in scene["items"] if item["kind"] == "zone"]]))
            lit = {move["place"] for token in scene["tokens"] for move in token["moves"]}
            assert lit <= {item["id"] for item in scene["items"]}
        press_main_button(chase)
    assert len(frames) == 2  # wide and tall


def test_the_scenery_quickens_as_the_pursuit_closes():
    paces = [zones(start=start).chase.view()["scene"]["wide"]["pace"] for start in ("extreme", "medium", "close")]
    assert paces == sorted(set(paces))


def test_the_ranges_panel_has_the_side_with_fewer_groups_across_and_the_nearest_three_at_most():
    table = zones(quarry(), pursuer(), pursuer("Sloop"), pursuer("Cutter", starts_at=-2))
    assert panel(table, "ranges") == [["Between", "Gull"], ["Frigate and Sloop", "Medium"], ["Cutter", "Extreme"]]
    table = zones(
        *(quarry(f"Q{at}", starts_at=at) for at in range(1, 5)),
        *(pursuer(f"P{at}", starts_at=-at) for at in (3, 2, 1, 0)),
    )
    assert panel(table, "ranges")[:2] == [["Between", "P0", "P1", "P2"], ["Q1", "Short", "Medium", "Long"]]


@pytest.mark.parametrize(
    ("places", "outlook"),
    [
        ([2], ["A needs three steps to escape.", "Frigate needs two steps to catch up."]),
        ([3, 1, 4], ["C needs one step to escape.", "Frigate needs one step to catch B."]),
        ([0, 0], ["A and B are caught unless they get clear."]),
        ([6, 0], ["A escapes unless Frigate gains 2.", "B is caught unless they get clear."]),
    ],
)
def test_the_outlook_names_the_nearest_escape_and_the_nearest_catch(places, outlook):
    table = zones(*(quarry(name, starts_at=at) for name, at in zip("ABC", places, strict=False)))
    assert table.chase.view()["outlook"] == outlook


def test_a_lone_card_shows_while_the_others_choose():
    table = zones(quarry(edges=["level_headed"])).say("=4", "=4", "9H 3H", "KH")
    assert (table.token("Gull", "table")["card"], table.token("Frigate", "table")["card"]) == (None, "KH")


def test_a_captor_is_shown_fighting_and_a_straggler_out():
    table = dealt(
        zones(pursuer(starts_at=2), pursuer("Cutter", starts_at=-3), quarry(), quarry("Tern", starts_at=3)),
        *((0, f"{rank}H") for rank in (9, 8, 7, 6)),
    )
    table.say("hold", "hold", "confirm")
    tags = [table.token(name)["tags"][0]["text"] for name in ("Gull", "Frigate", "Cutter")]
    assert tags == ["Caught", "Fighting", "Out"]


def test_a_quarry_that_escapes_stays_in_escape_and_a_pursuer_that_gives_up_falls_behind():
    table = zones(quarry(), quarry("Tern"), pursuer(), pursuer("Cutter"))
    dealt(table, (3, "KH"), (0, "QH"), (0, "3H"), (1, "2H")).say(3, "give_up", "confirm")
    assert standing(table) == {"Gull": "Escape", "Tern": "Medium", "Frigate": "Close", "Cutter": "Behind"}


@pytest.mark.parametrize(("roll", "tone"), [("=3", "bad"), ("=4", "good"), ("1 1", "bad")])
def test_a_roll_is_logged_as_good_only_if_it_succeeds(roll, tone):
    assert zones(quarry(handling=4)).say(roll).chase._game.now.open[-1].tone == tone


def test_on_its_own_turn_a_players_phone_closes_in_on_its_enemy_and_its_moves():
    chase = dealt(zones(quarry(player="Ana"), pursuer(player="Bo")), (1, "KH"), (0, "2H")).chase
    scene = chase.view("Ana")["scene"]["tall"]
    top, bottom = (scene["close_up"][edge] for edge in ("top", "bottom"))
    shown = [item["label"] for item in scene["items"] if item["kind"] == "zone" and top < item["y"] < bottom]
    assert shown == ["Close", "Short", "Medium", "Long"]
    assert [chase.view(seat)["scene"]["tall"]["close_up"] for seat in ("Bo", "gm", "table")] == [None] * 3


def test_on_a_phone_tokens_leave_a_zones_far_end_to_the_sign_of_a_move():
    scene = dealt(zones(), (1, "KH"), (0, "2H")).chase.view()["scene"]["tall"]
    gull, zone = scene["tokens"][0], scene["items"][0]
    assert gull["x"] + gull["w"] / 2 <= zone["x"] + zone["w"] / 2 - 50
