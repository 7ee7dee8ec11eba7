"""Z39 and the story."""

import pytest

from pychase import Chase, Scenario
from tests.rules.zones.helpers import dealt, gap, hand, pursuer, quarry, zones
from tests.tabletop import refused


def turn(*runners, cards=("KH", "2H"), **options):
    """The Gull's, with a step for each side to spend."""
    return dealt(zones(*runners, stunts=True, **options), *((1, card) for card in cards))


def tried(table, effect, difficulty="no_roll", **ruling):
    return table.say(
        "something_else", {"idea": "Cut the net loose"}, {"effect": effect, "difficulty": difficulty, **ruling}
    )


def tags(table, name):
    return [tag["text"] for tag in table.token(name, "table")["tags"]]


@pytest.mark.parametrize(("faces", "distance"), [("6 2", 3), ("5 2", 2)])
def test_z39_an_idea_is_rolled_at_the_gms_modifier_and_leaves_the_move(faces, distance):
    table = tried(turn(), "gain", "-2").say(faces)
    assert (gap(table), table.question.text) == (distance, "Gull has one step")
    assert "Gull tries something: “Cut the net loose”" in table.log("table")


@pytest.mark.parametrize(
    ("trait", "working"), [("Steering", "d8 3, wild 2, +1 bonus"), ("Other d12", "d12 3, wild 2 =")]
)
def test_z39_the_gm_picks_the_trait(trait, working):
    assert working in tried(turn(quarry(bonus=1)), "gain", "0", trait=trait).say("3 2").log()


def test_z39_it_costs_the_action_so_there_is_one_a_turn():
    table = tried(turn(quarry(shooting="d8")), "hide")
    assert "something_else" not in table.question.choices
    assert table.say(0).question.text == "Frigate has one step"


def test_z39_a_stopped_enemy_loses_one_move():
    table = tried(turn(), "stop r2")
    assert "Stopped" in tags(table, "Frigate")
    assert (table.say(0).chase.round, gap(table), tags(table, "Frigate")) == (2, 2, [])


@pytest.mark.parametrize(("effect", "totals"), [("slow r2", [5, 3]), ("help r1", [7, 5])])
def test_z39_slowing_and_helping_last_for_one_chase_roll(effect, totals):
    table = tried(turn(), effect).say(0, 0).say("5 2", "5 2")
    assert [(one.total, one.boost) for one in table.state.runners] == [(total, 0) for total in totals]


def test_z39_an_obstacle_is_met_at_once():
    assert tried(turn(pursuer(travel="foot")), "block r2").say("5 2")["Frigate"].fatigue == 1


def test_z39_an_allys_complication_may_be_cleared():
    table = tried(turn(quarry(), quarry("Tern"), cards=("KH", "5C", "2H")), "clear r2")
    assert table.say(0).question.text == "Tern has one step"


def test_z39_a_wound_may_be_patched():
    assert tried(turn(quarry(wounds=2)), "mend r1")["Gull"].wounds == 1


def test_z39_cover_lasts_until_the_next_turn():
    table = tried(turn(pursuer(shooting="d8")), "hide").say(0, 0)
    assert table.chase.round == 2
    assert dealt(table, (0, "KH"), (0, "2H")).question.text == "Frigate may act"


def test_z39_a_crewmate_with_no_target_is_asked_only_with_a_hand_up():
    def played(raised):
        table = zones(quarry(crew=[hand("Pike", player="Bo")]), stunts=True, start="extreme")
        table.chase.edit("hand", "Bo", up=raised)
        return dealt(table.say("act"), (0, "KH"), (1, "2H"))

    assert (played(False).question.text, played(True).question.text) == ("Frigate has one step", "Pike may act")
    assert gap(tried(played(True), "gain")) == 5


def test_z39_a_bad_ruling_changes_nothing_and_a_good_one_is_undone():
    table = turn().say("something_else", {"idea": "Teleport"})
    with refused(table.chase, "stop r9"):
        table.say({"effect": "stop r9"})
    assert gap(table.say({"effect": "gain", "difficulty": "no_roll"})) == 3
    table.chase.undo()
    assert gap(table) == 2


def test_the_wrong_way_and_giving_up_are_folded_away():
    choices = turn(cards=("2H", "KH")).prompt()["choices"]
    assert [choice["id"] for choice in choices if choice.get("rare")] == ["-1", "give_up"]


def test_the_story_changes_no_die():
    def told(story):
        keys = Scenario.example("zones/gull").to_dict()
        chase = Chase(Scenario(keys | {"options": keys["options"] | {"story": story}}), seed=1)
        chase.autoplay("smart")
        return chase.story()

    bare, full = told(False), told(True)
    assert len(full) > len(bare)
    assert [line for line in full if line in bare] == bare


def test_a_complication_of_the_gms_own_keeps_its_name():
    def name(**scenario):
        table = dealt(
            zones(story=True, lines={"complication": ["Whale: It blows."]}, scenario=scenario), (1, "KC"), (0, "2H")
        )
        return "Whale! It blows." in table.log()

    assert (name(), name(complications=[{"name": "Reef", "ranks": ["K"]}])) == (True, False)
