import pytest

from tests.rules.stages.helpers import GREEN, Race, at_stage_end, pursuer, quarry
from tests.tabletop import press_main_button, refused


@pytest.mark.parametrize(("slow", "fast", "caught"), [(10, 20, False), (10, 21, True), (0, 0, False), (0, 1, True)])
def test_t24_a_quarry_under_half_a_pursuers_total_is_caught(slow, fast, caught):
    race = at_stage_end([slow], [fast])
    assert race.chase.outcome is None
    assert race.follow().chase.outcome == ("caught" if caught else None)


def test_t25_t26_the_21_takes_the_10_then_the_24_is_dropped_and_the_50_escapes():
    race = at_stage_end([10, 50], [21, 24])
    assert race.prompt()["detail"].endswith("P21, 10 against 21. P24 is left behind, 24 against 50. Q50 escapes.")
    assert race.follow().standings() == {"Q10": "caught", "Q50": "escaped", "P21": "out", "P24": "out"}
    assert race.chase.outcome == "split"
    assert race.chase.view()["summary"][1] == "Q10: caught by P21, 10 against 21; total 10, unharmed."


def test_t25_slowest_first_each_takes_the_slowest_pursuer_with_at_least_double():
    assert at_stage_end([12, 10, 20], [30, 20, 19, 25]).question.suggested == {"r2": "r5", "r1": "r7"}


def test_t25_the_gm_may_change_the_pairs_and_sees_what_follows():
    race = at_stage_end([10, 45], [21, 24])
    assert "escapes" not in race.prompt()["detail"]
    race.say({"r1": "r4"})
    assert race.prompt()["detail"].endswith("P21 is left behind, 21 against 45. Q45 escapes.")
    assert set(race.standings().values()) == {"running"}
    assert race.say("confirm").chase.outcome == "split"


def test_t25_the_gm_may_spare_a_quarry_but_not_give_one_pursuer_two_captives():
    race = at_stage_end([9, 10], [21, 24])
    with refused(race.chase, "P21 can take only one captive"):
        race.say({"r1": "r3", "r2": "r3"})
    assert set(race.say({"r1": "spared", "r2": "spared"}).standings().values()) == {"running"}


@pytest.mark.parametrize(("one_each", "outcome"), [(False, "caught"), (True, "split")])
def test_t25_a_quarry_for_whom_no_pursuer_is_left(one_each, outcome):
    assert at_stage_end([9, 10], [21], one_captive_each=one_each).follow().chase.outcome == outcome


def test_t25_a_mob_loses_one_member_for_each_captive():
    mob = at_stage_end([9, 10, 20], [{"total": 21, "members": 3}]).follow()["P21"]
    assert (mob.members, mob.status) == (1, "running")
    race = at_stage_end([9, 10, 20], [{"total": 21, "members": 2}]).follow()
    assert (race.chase.outcome, race["Q9"].fate) == ("split", "caught by P21, 9 against 21")


def test_t26_a_pursuer_under_half_the_slowest_quarry_is_out():
    assert at_stage_end([20, 60], [9, 10]).say("confirm").standings()["P9"] == "out"
    assert at_stage_end([20, 60], [9, 10]).say("confirm").standings()["P10"] == "running"
    assert at_stage_end([20, 60], [9, 10]).say("play_on").standings()["P9"] == "running"


def test_t27_the_pole_is_the_highest_total_still_running_and_a_tie_goes_to_the_higher_card():
    assert at_stage_end([10, 20], [40, 19]).follow().question.text.startswith("Q20 has the pole")
    for cards, leader in ((("2C", "KC"), "P"), (("KC", "2C"), "Q")):
        assert Race(rounds_per_stage=1).say(*cards).jog(2).question.text.startswith(f"{leader} has the pole")


def test_t28_everyone_but_the_pole_may_drop_out():
    race = at_stage_end([15, 10], [11, 12]).say({"properties": []})
    assert [question.text[:3] for question in race.chase.questions()] == ["Q10", "P11", "P12"]
    race.say("drop", "drop", "continue")
    assert race.standings() == {"Q15": "running", "Q10": "caught", "P11": "out", "P12": "running"}


def test_t29_totals_carry_over_and_the_departed_get_no_card():
    race = at_stage_end([15, 10], [11]).say({"properties": []}, "drop", "continue").round()
    assert [(racer.total, racer.card) for racer in race.state.runners] == [(15, "AS"), (10, None), (11, "KS")]


def test_t30_quarries_still_free_after_the_limits_catches_escape():
    race = at_stage_end([10, 20], [21, 22], stage_limit=1).follow()
    assert race.standings() == {"Q10": "caught", "Q20": "escaped", "P21": "out", "P22": "running"}


def test_t30_with_no_limit_the_gm_is_told_to_try_3_and_autoplay_stops_at_200_rounds():
    race = Race(quarry(total=9999), pursuer(total=9999))
    assert "limit of 3" in race.chase.view()["controls"]["warnings"][0]
    assert Race(stage_limit=3).chase.view()["controls"]["warnings"] == []
    race.chase.autoplay()
    assert (race.chase.outcome, race.chase.round) == (None, 200)


def test_t33_the_goal_is_tested_after_catches_and_the_deadline_takes_the_rest():
    race = at_stage_end([40, 39], [], goal=40, deadline=2, stage_limit=1, disaster="the flood").say("confirm")
    assert race.standings() == {"Q40": "escaped", "Q39": "running"}
    assert "Q40 reaches the goal" in race.log()
    race.say({"properties": []}).round().say("confirm")
    assert race.chase.view()["summary"][2].startswith("Q39: caught by the flood, 1 short of the goal")
    assert at_stage_end([40], [81], goal=40, deadline=2).follow().chase.outcome == "caught"


def test_t33_losing_every_pursuer_ends_nothing():
    race = at_stage_end([30], [10], goal=40, deadline=2).say("confirm")
    assert (race.standings(), race.chase.outcome) == ({"Q30": "running", "P10": "out"}, None)


def test_t34_on_tiles_only_the_rows_are_counted():
    race = Race(quarry(), tile_rows=2)
    for left in ("Two rows", "One row", "No rows", "No rows"):
        assert ("remove a row" in race.asked()[0]) == (left != "No rows")
        assert race.chase.view()["outlook"][0] == f"{left} of tiles left."
        press_main_button(race.chase)
    assert (race["Q"].total, race.chase.outcome) == (0, None)
    race.chase.edit("end", outcome="escaped")
    assert race.chase.outcome == "escaped"


def test_t25_the_gm_may_pair_a_quarry_with_any_pursuer_or_with_none():
    race = at_stage_end([10, 20], [21, 12])
    (field,) = race.prompt()["form"]["fields"]
    assert (field["kind"], field["label"]) == ("choice", "Q10 (10) is caught by")
    assert [choice["id"] for choice in field["choices"]] == ["r4", "r3", "alone", "spared"]
    race.say({"r1": "alone"}, "confirm")
    assert (race["Q10"].fate, race["P21"].status) == ("caught at 10", "running")


def test_t25_a_mob_keeps_the_rest_and_the_last_member_leaves_with_its_captive():
    race = at_stage_end([10, 20], [{"total": 21, "members": 4}]).follow()
    assert (race["P21"].members, race["Q10"].fate) == (3, "caught by P21, 10 against 21")
    mob = at_stage_end([9, 10, 20], [{"total": 21, "members": 2}, 15]).follow()["P21"]
    assert (mob.members, mob.status, mob.fate) == (1, "out", "stopped to hold Q9 and Q10")


def test_t25_pairs_that_the_gm_does_not_confirm_cost_a_mob_nothing():
    race = at_stage_end([10], [21, {"total": 24, "members": 2}]).say({"r1": "r3"}, "play_on")
    assert (race["P24"].members, race["Q10"].status) == (2, "running")


def test_t26_a_spared_quarry_still_counts_as_the_slowest():
    race = at_stage_end([10, 50], [21, 6]).say({"r1": "spared"})
    assert "has the pole" in race.question.text


def test_t26_t29_with_every_quarry_caught_no_pursuer_is_left_behind():
    assert at_stage_end([10], [21, 0]).follow()["P0"].status == "running"


def test_t27_with_no_properties_to_pick_the_stage_stays_as_it_is():
    race = at_stage_end([12], [10], first_stage=["flaming"], max_properties=0).say("continue")
    assert (race.state.current, race.chase.view()["clock"]) == (["flaming"], "Stage 2, round 1 of 1")
    assert race.state.played == 0


def test_t28_t29_the_chase_ends_when_the_last_of_a_side_drops_out():
    race = at_stage_end([12], [10]).follow().say("drop")
    assert (race.asked(), race["P10"].fate) == (["End the chase: Escaped"], "dropped out after stage 1")
    race = at_stage_end([10], [12]).follow().say("drop")
    assert (race.asked(), race["Q10"].fate) == (["End the chase: Caught"], "dropped out after stage 1, and was caught")


def test_t29_the_chase_goes_on_if_the_gm_brings_a_runner_back_before_its_end():
    race = Race(pursuer(), quarry(), first_stage=["treacherous"]).flip().say(GREEN, "18")
    race.chase.edit("change", "P", status="running")
    assert race.asked() == ["Q: effect die"]


@pytest.mark.parametrize("options", [{"goal": 40, "deadline": 2}, {"tile_rows": 3}])
def test_t30_a_countdown_needs_no_limit(options):
    assert Race(**options).chase.view()["controls"]["warnings"] == []


def test_t33_an_unnamed_disaster_still_strikes():
    race = at_stage_end([39], [], goal=40, deadline=1, disaster="").say("confirm")
    assert (race.chase.outcome, race["Q39"].fate) == ("caught", "caught by the disaster, 1 short of the goal")


def test_the_summary_says_how_each_runner_ended():
    def fates(race):
        return [line.partition(";")[0] for line in race.follow().chase.view()["summary"][1:]]

    assert fates(at_stage_end([21], [10])) == ["Q21: escaped, with no pursuer left", "P10: left behind, 10 against 21"]
    assert fates(at_stage_end([20], [10], stage_limit=1))[0] == "Q20: escaped by outlasting the pursuit"
    assert fates(at_stage_end([20], [], goal=20, deadline=1)) == ["Q20: reached the goal"]


def test_t33_a_countdown_ends_with_its_last_quarry_though_pursuers_remain():
    race = at_stage_end([40], [30], goal=40, deadline=2).say("confirm")
    assert (race.chase.outcome, race["P30"].status) == ("escaped", "running")
