"""What the board is told to play."""

import pytest

from tests.rules.stages.helpers import BLUE, GREEN, RED, Race, at_stage_end, pursuer, quarry


def cued(race, *keys, seat="gm"):
    return [(cue["kind"], *(cue[key] for key in keys if key in cue)) for cue in race.chase.view(seat)["cues"]]


def test_a_move_follows_its_dice_and_a_failure_leaves_its_harm():
    race = Race(quarry(total=5), pursuer()).flip().say(GREEN, "4 4 5")
    assert cued(race, "path", "tag") == [("rolled",), ("moved", ["mark 5", "mark 7"]), ("condition", "3 grit")]
    assert len(cued(race, "dice")[0][1]) == 3
    assert cued(race, "dice", seat="table")[0] == ("rolled", [])


def test_reflex_cards_are_turned_up_on_their_tokens():
    assert cued(Race().flip(), "token", "card", seat="table") == [("turned", "r1", "AS"), ("turned", "r2", "KS")]


def test_a_hand_is_dealt_only_for_its_holder_and_a_played_card_shows_only_with_the_rest():
    race = Race(quarry(player="Ana"), pursuer(player="Bo"), reflex="hands").say("AS KS QS JS TS", "2H 3H 4H 5H 6H")
    assert cued(race, "token", "cards", seat="Bo") == [("dealt", "r2", ["2H", "3H", "4H", "5H", "6H"])]
    assert cued(race, seat="table") == []
    assert cued(race.say("KS"), seat="Bo") == []
    assert cued(race.say("3H").press(), "card", seat="table") == [("turned", "KS"), ("turned", "3H")]


@pytest.mark.parametrize(
    ("answers", "hit"),
    [(["11"], False), (["8", "take"], True), (["8", "dodge", "failure"], True), (["8", "dodge", "success"], False)],
)
def test_an_attack_is_cued_once_when_it_is_known_whether_it_lands(answers, hit):
    race = Race(quarry(fights=True), pursuer()).flip().say(GREEN, "attack r2")
    cues = [cue for answer in answers for cue in cued(race.say(answer), "token", "target", "hit", seat="table")]
    assert [cue for cue in cues if cue[0] == "attacked"] == [("attacked", "r1", "r2", hit)]


def test_a_crewmates_attack_comes_from_its_vehicle():
    race = Race(quarry(crew=[{"name": "Gunner"}], operate=10), pursuer()).flip().say("AS", GREEN, GREEN)
    race.say(f"attack {race['P'].id}", "success", "take")
    assert cued(race, "token", "target") == [("attacked", race["Q"].id, race["P"].id)]


@pytest.mark.parametrize(
    ("stage", "answers", "cues"),
    [
        ("occupied", [], [("rolled",), ("hazard", "another pursuer")]),
        ("chasm", [], [("rolled",), ("hazard", "the edge"), ("condition", "teetering")]),
        (
            "attacking",
            ["take", "1 2 3 4 5"],
            [("rolled",), ("condition", "locked"), ("rolled",), ("hazard", "struck and locked")],
        ),
    ],
)
def test_each_effect_that_blue_fires_is_a_hazard(stage, answers, cues):
    race = Race(first_stage=[stage]).flip()
    assert [cue for answer in (BLUE, *answers) for cue in cued(race.say(answer), "name", seat="table")] == cues


def test_a_fall_is_met_before_its_runner_is_gone():
    race = Race(first_stage=["chasm"]).flip()
    race.chase.edit("change", "Q", teetering=True)
    cues = cued(race.say(BLUE, " ".join("1" * 15)), "name", "how")
    assert (cues[1], cues[-1]) == (("hazard", "fall"), ("gone", "caught"))


def test_a_mob_comes_with_its_number():
    race = Race(first_stage=["occupied"]).flip().say(BLUE, "10", BLUE, "10")
    assert {("came", "r3", "mark 2"), ("condition", "r3", "×2")} <= set(cued(race, "token", "place", "tag"))


def test_an_extra_guard_is_a_condition():
    assert cued(Race().flip().say(RED, "10"), "tag")[-1] == ("condition", "2 guards")


def test_both_leave_before_the_ending():
    cues = cued(at_stage_end([10], [21]).follow(), "how", "outcome")
    assert [cue for cue in cues if cue[0] in ("gone", "ended")] == [
        ("gone", "caught"),
        ("gone", "out"),
        ("ended", "caught"),
    ]
