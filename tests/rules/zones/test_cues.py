"""What the board is told to play."""

from tests.rules.zones.helpers import dealt, pursuer, quarry, zones


def cued(table, *keys, seat="gm"):
    return [(cue["kind"], *(cue[key] for key in keys if key in cue)) for cue in table.chase.view(seat)["cues"]]


def test_a_move_is_cued_with_its_path_and_its_line():
    table = dealt(zones(), (2, "AS"), (1, "2H")).say(2)
    view = table.chase.view("table")
    assert view["cues"] == [
        {"kind": "moved", "token": "r1", "line": view["events"][-1]["key"], "path": ["at 2", "at 4"]}
    ]


def test_a_shot_is_cued_after_its_dice_and_players_get_no_npcs_faces():
    for faces, hit in (("7 2", True), ("2 2", False)):
        table = dealt(zones(quarry(shooting="d8")), (0, "AS"), (1, "2H")).say("shoot r2", faces)
        assert cued(table, "target", "hit") == [("rolled",), ("attacked", "r2", hit)]
        assert len(cued(table, "dice")[0][1]) == 2
        assert cued(table, "dice", seat="table") == [("rolled", []), ("attacked",)]


def test_a_complication_is_met_and_leaves_a_condition():
    table = dealt(zones(), (0, "QC"), (0, "2H"))
    assert cued(table, "name")[-1] == ("hazard", "Small obstacle")
    assert cued(table.say("failure", 1), "tag")[0] == ("condition", "1 Wound")


def test_both_leave_before_the_ending():
    table = dealt(zones(pursuer()), (0, "AS"), (2, "2H")).say(2, "hold", "confirm")
    assert [cue for cue in cued(table, "how", "outcome") if cue[0] != "turned"] == [
        ("gone", "caught"),
        ("gone", "out"),
        ("ended", "caught"),
    ]
