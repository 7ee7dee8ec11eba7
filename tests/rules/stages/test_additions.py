"""What we add to the source's rules: knockback, ideas, questions that are left out, and the story."""

import pytest

from pychase import Chase, Scenario
from tests.rules.stages.helpers import ADDED, BLUE, GREEN, RED, Race, at_stage_end, pursuer, quarry
from tests.tabletop import refused


@pytest.mark.parametrize(
    ("total", "knockback", "dodge", "left"), [(9, 3, "9", 6), (2, 3, "9", 0), (9, 0, "9", 9), (9, 3, "8", 9)]
)
def test_t35_an_attack_that_lands_knocks_back_but_puts_nobody_out(total, knockback, dodge, left):
    race = Race(quarry(fights=True, total=9), pursuer(total=total), **ADDED | {"knockback": knockback})
    race.flip().say(GREEN, "attack r2", "8", dodge)
    assert (race["P"].total, race["P"].status) == (left, "running")


@pytest.mark.parametrize(
    ("own", "ally", "limit", "suggested"),
    [(50, 20, 1, "attack r3"), (30, 20, 1, "green"), (50, 45, 1, "green"), (50, 20, 2, "green")],
)
def test_t35_smart_turns_to_fight_when_it_is_safe_to_the_end_and_a_friend_is_not(own, ally, limit, suggested):
    runners = quarry(fights=True, ranged=True, total=own), quarry("A", total=ally), pursuer(total=40)
    assert Race(*runners, **ADDED, stage_limit=limit).flip().say(GREEN).question.suggested == suggested


def with_an_idea(die=GREEN, **options):
    race = Race(quarry(total=10, player="Ana"), quarry("A", total=3), pursuer(total=8), **ADDED, **options)
    race.chase.edit("hand", "Ana", up=True)
    return race.flip().say(die, "something_else", {"idea": "I cast Web"})


@pytest.mark.parametrize(("effect", "totals"), [("gain", [20, 3, 8]), ("slow r3", [10, 3, 2]), ("help r2", [10, 9, 8])])
def test_t36_an_idea_takes_the_place_of_the_move_and_can_be_undone(effect, totals):
    race = with_an_idea().say({"effect": effect, "difficulty": "no_roll"})
    assert ([racer.total for racer in race.state.runners], race.asked()) == (totals, ["A: effect die"])
    assert "I cast Web" in race.log("table")
    race.chase.undo()
    assert [racer.total for racer in race.state.runners] == [10, 3, 8]


@pytest.mark.parametrize(
    ("die", "difficulty", "needs"), [(GREEN, "0", 10), (GREEN, "1", 12), (GREEN, "-1", 8), (BLUE, "0", 8)]
)
def test_t36_an_idea_is_a_check_with_the_moves_penalties(die, difficulty, needs):
    totals = [with_an_idea(die).say({"difficulty": difficulty}, str(roll))["Q"].total for roll in (needs, needs + 1)]
    assert totals == [20, 10]


def test_t36_on_red_an_idea_follows_the_move():
    race = with_an_idea(RED).say({"difficulty": "no_roll"}, "10")
    assert (race["Q"].total, race.asked()) == (24, ["A: effect die"])


def test_t36_one_who_is_stopped_misses_one_move():
    race = with_an_idea().say({"effect": "stop r3", "difficulty": "no_roll"}).jog(2)
    assert (race["P"].total, race.round()["P"].total) == (8, 12)


@pytest.mark.parametrize(("effect", "left"), [("hazard", ["chasm", "treacherous"]), ("clear chasm", [])])
def test_t36_an_idea_may_make_or_clear_a_hazard(effect, left):
    assert with_an_idea(first_stage=["chasm"]).say({"effect": effect, "difficulty": "no_roll"}).state.current == left


def test_t36_a_quarry_may_hide_and_a_bad_ruling_changes_nothing():
    race = with_an_idea()
    with refused(race.chase, "not a choice"):
        race.say({"effect": "slow r2"})
    assert race.say({"effect": "hide", "trait": "Sneak"}, "8")["Q"].status == "escaped"


def test_t36_a_crewmates_idea_comes_before_the_helms_move():
    race = Race(quarry(operate=10, crew=[{"name": "Cook", "ranged": True}]), pursuer(), **ADDED).flip()
    race.say("AS", GREEN, GREEN, "something_else", {}, {"difficulty": "no_roll"})
    assert (race["Q"].total, race.say("10")["Q"].total) == (10, 14)


@pytest.mark.parametrize(("dice", "colour"), [((BLUE, GREEN), "green"), ((GREEN, RED), "red")])
def test_t37_the_better_die_is_taken_without_asking(dice, colour):
    race = Race(quarry(momentum=True), pursuer(), **ADDED).flip().say(*dice)
    assert (race.asked(), race["Q"].effect) == (["Q: move"], colour)


def test_t37_a_pursuer_may_well_want_blue_on_an_occupied_stage():
    race = Race(pursuer(momentum=True), quarry(), **ADDED, first_stage=["occupied"]).flip().say(BLUE, GREEN)
    assert race.question.suggested == "blue"


def test_t37_a_guard_is_spent_without_asking():
    assert Race(**ADDED, first_stage=["attacking"]).flip().say(BLUE).asked() == ["Q: dodge roll"]


@pytest.mark.parametrize(("picks", "asked"), [([], "Roll for everyone"), (["flaming"], "P10: run stage 2?")])
def test_t37_only_a_pursuer_who_faces_hazards_is_asked_whether_to_drop_out(picks, asked):
    assert at_stage_end([12, 11], [10], **ADDED).say({"properties": picks}).asked() == [asked]


def test_smart_pursuers_with_no_hope_give_up_before_a_last_stage_that_would_wound_them():
    race = at_stage_end([50], [26], **ADDED, stage_limit=2).say({"properties": ["dangerous"]})
    assert race.question.suggested == "drop"


def test_in_a_crowd_only_the_targets_that_matter_most_are_shown_at_first():
    race = Race(quarry(fights=True, total=9), *(pursuer(total=total) for total in range(7))).flip().say(GREEN)
    shown = [one["id"] for one in race.prompt()["choices"] if not one.get("rare")]
    assert shown == ["green", "attack r7", "attack r8"]


def test_the_story_adds_lines_and_changes_no_roll():
    logs = {}
    for story in (False, True):
        data = Scenario.example("stages/band").to_dict()
        data["options"]["story"] = story
        chase = Chase(Scenario(data), seed=2)
        chase.autoplay("smart")
        logs[story] = chase.story()
    assert len(logs[True]) > len(logs[False]) + 5
    assert [line for line in logs[True] if line in logs[False]] == logs[False]


def test_the_display_shows_a_players_turn_but_not_a_hand_of_cards():
    race = Race(quarry(player="Ana", fights=True), pursuer(), reflex="hands").say("AS KS QS JS TS", "2H 3H 4H 5H 6H")
    assert not race.chase.view("table").get("aloud")
    race.say("AS", "2H", GREEN)
    assert [one["title"] for one in race.chase.view("table")["aloud"]] == ["Q rolled green"]


@pytest.mark.parametrize(("backdrop", "shown"), [("plains", "cavern"), ("sea", "sea")])
def test_a_hazard_changes_the_scenery_but_never_turns_the_sea_into_land(backdrop, shown):
    data = {"rules": "stages", "backdrop": backdrop, "options": {"first_stage": ["chasm"]}}
    scene = Chase(Scenario(data | {"runners": [quarry(), pursuer()]})).view()["scene"]["wide"]
    assert (scene.get("backdrop") or backdrop) == shown
