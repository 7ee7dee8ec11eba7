"""What the table sees: the board, the panels and the outlook."""

import pytest

from tests.rules.zones.helpers import dealt, pursuer, quarry, zones

SIX = ["Close", "Short", "Medium", "Long", "Extreme", "Escape"]


def ruler(table, name):
    """The range that each place is labelled with while this mover is selected."""
    scene = table.chase.view()["scene"]["wide"]
    labels = {zone["x"]: zone.get("label") for zone in scene["overlays"][table.token(name)["overlay"]][:-1]}
    return {item["id"]: labels[item["x"]] for item in scene["items"] if item["kind"] == "spot"}


def panel(table, id):
    found = next(panel for panel in table.chase.view()["panels"] if panel["id"] == id)
    return [found["columns"], *([cell["text"] for cell in row["cells"]] for row in found["rows"])]


def test_z10_the_track_is_measured_from_the_selected_mover():
    table = zones(quarry(starts_at=4), pursuer(), pursuer("Cutter", starts_at=-1))
    assert list(ruler(table, "Gull").values()) == [*SIX[::-1], "Short"]
    assert list(ruler(table, "Cutter").values()) == [*SIX, "Escape"]
    assert table.chase.view()["scene"]["wide"]["overlays"]["at -1"][-1]["label"] == "Ranges from Cutter"


def test_z10_a_quarry_behind_its_pursuer_has_escape_behind_it():
    assert list(ruler(zones(quarry(starts_at=-2)), "Frigate").values()) == [*SIX[::-1], "Short", "Medium", "Long"]


@pytest.mark.parametrize(("name", "cards"), [("Gull", ("KH", "2H")), ("Frigate", ("2H", "KH"))])
def test_every_move_lands_on_the_range_that_it_names(name, cards):
    table = dealt(zones(), *((3, card) for card in cards))
    moves = [choice for choice in table.prompt()["choices"] if choice["place"]]
    assert [ruler(table, name)[move["place"]] for move in moves] == [move["label"].split()[-1] for move in moves]
    assert len(moves) == 6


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
        ([2], ["A needs 3 to escape.", "Frigate needs 2 to catch up."]),
        ([3, 1, 4], ["C needs 1 to escape.", "Frigate needs 1 to catch B."]),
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


def test_a_mover_that_leaves_stays_on_the_track_until_the_round_ends():
    def benched():
        return table.token("Frigate")["y"] != table.token("Cutter")["y"]

    table = dealt(zones(pursuer(), pursuer("Cutter")), (1, "2H"), (1, "KH"), (0, "3H")).say("give_up")
    assert not benched()
    table.say("0")
    assert benched()


@pytest.mark.parametrize(("roll", "tone"), [("=3", "bad"), ("=4", "good"), ("1 1", "bad")])
def test_a_roll_is_logged_as_good_only_if_it_succeeds(roll, tone):
    assert zones(quarry(handling=4)).say(roll).chase._game.now.open[-1].tone == tone


def test_on_a_phone_tokens_leave_a_zones_far_end_to_the_sign_of_a_move():
    scene = dealt(zones(), (1, "KH"), (0, "2H")).chase.view()["scene"]["tall"]
    gull, zone = scene["tokens"][0], scene["items"][0]
    assert gull["x"] + gull["w"] / 2 < zone["x"] + zone["w"] / 2 - 50
