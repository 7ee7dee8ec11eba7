import pytest

from pychase import PychaseError
from pychase.rules.stages.properties import STANDARD
from tests.rules.stages.helpers import BLUE, GREEN, Race, at_stage_end, pursuer, quarry
from tests.tabletop import refused


def tallies(racer):
    return racer.total, racer.grit, racer.hits, racer.burn


@pytest.mark.parametrize(
    ("stage", "expected"),
    [
        ([], (12, 3, 0, 0)),
        (["simple"], (12, 3, 0, 0)),
        (["obscured"], (12, 3, 0, 0)),
        (["Dangerous"], (12, 0, 3, 0)),
        (["flaming"], (12, 0, 0, 3)),
        (["treacherous"], (9, 0, 0, 0)),
        (["treacherous", "flaming", "dangerous"], (9, 0, 3, 3)),
    ],
)
def test_t16_t17_t18_t23_each_consequence_applies_in_full_in_place_of_grit(stage, expected):
    assert tallies(Race(quarry(total=10), pursuer(), first_stage=stage).flip().say(GREEN, "13")["Q"]) == expected


@pytest.mark.parametrize(("typed", "status"), [("12", "running"), ("13", "caught")])
def test_t18_below_0_is_out_at_once_and_takes_no_pursuer_along(typed, status):
    race = Race(quarry(), quarry("A"), pursuer(), first_stage=["treacherous"]).flip().say(GREEN, typed)
    assert race.standings() == {"Q": status, "A": "running", "P": "running"}
    assert race["Q"].total == 0


def test_t18_t29_losing_the_last_pursuer_ends_the_chase_once_the_gm_agrees():
    race = Race(pursuer(), quarry(), first_stage=["treacherous"]).flip().say(GREEN, "18")
    (question,) = race.chase.questions()
    assert (question.text, race.chase.outcome) == ("End the chase: Escaped", None)
    race.chase.answer(question.id, "go")
    assert race.chase.outcome == "escaped"


def test_t23_the_pole_picks_afresh_up_to_the_limit():
    race = at_stage_end([12], [10], first_stage=["flaming"])
    with refused(race.chase, "at most two properties, not 3"):
        race.say({"properties": ["chasm", "occupied", "dangerous"]})
    with refused(race.chase, 'Did you mean "chasm"'):
        race.say({"properties": ["chazm"]})
    assert race.say({"properties": ["chasm", "dangerous"]}).follow().state.current == ["chasm", "dangerous"]
    assert race.chase.view()["scene"]["wide"]["backdrop"] == "cavern"


def test_t23_properties_may_accumulate():
    race = at_stage_end([12], [10], first_stage=["flaming"], properties_accumulate=True, max_properties=1)
    with refused(race.chase, "at most one property"):
        race.say({"properties": ["chasm", "occupied"]})
    assert race.say({"properties": ["chasm"]}).follow().state.current == ["flaming", "chasm"]


def test_t23_a_scenario_makes_its_own_from_the_same_parts():
    own = [{"name": "Lava bridge", "consequences": ["burn", "grit"], "effects": ["teeter"]}]
    race = Race(properties=own, first_stage=["lava bridge", "chasm"], rounds_per_stage=1).flip().say(BLUE, "12")
    assert (tallies(race["Q"]), race["Q"].teetering) == ((0, 2, 0, 2), True)
    with refused(race.chase, 'no stage property called "lava bridge"'):
        race.chase.edit("change", "chase", properties=[])
    race.chase.edit("change", "Q", total=4)
    assert "lava_bridge" in [one["id"] for one in race.jog().prompt()["form"]["fields"][0]["item"]["choices"]]


@pytest.mark.parametrize(
    ("runners", "keys", "message"),
    [
        ((), {"first_stage": ["flamming"]}, 'options > first_stage: there is no .* Did you mean "flaming"'),
        ((), {"properties": [{"name": "Chasm"}]}, "properties > #1 > name: there is already"),
        ((), {"properties": [{"name": "Bog", "effects": ["sink"]}]}, '"sink" is not a choice'),
        ((), {"properties": [{"name": "Bog"}, {"name": "bog"}]}, '#2 > name: there is already .* "bog"'),
        ((quarry(),), {"goal": 40}, "options > deadline: a countdown needs both"),
        ((), {"deadline": 2}, "options > goal: a countdown needs both"),
        ((), {"rounds_per_stage": 0}, "rounds_per_stage: 0 is outside"),
        ((quarry(),), {}, "at least one pursuer, or a countdown"),
        ((pursuer(),), {}, "at least one quarry"),
        ((quarry(total=-1), pursuer()), {}, "total: -1 is outside"),
        ((quarry(), *[pursuer()] * 200), {}, "the limit is 200"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_cause(runners, keys, message):
    with pytest.raises(PychaseError, match=message):
        Race(*runners, **keys)


def test_t23_the_pole_may_keep_more_properties_than_it_could_pick():
    three = ["flaming", "dangerous", "chasm"]
    race = at_stage_end([12], [10], first_stage=three)
    assert race.say({"properties": three}).follow().state.current == three


def test_t23_with_every_property_accumulated_the_pole_is_not_asked():
    race = at_stage_end([12], [10], first_stage=list(STANDARD), properties_accumulate=True)
    assert race.asked() == ["Q12: run stage 2?", "P10: run stage 2?"]


def test_t23_two_properties_with_the_same_consequence_both_apply():
    own = [{"name": "Thorns", "consequences": ["hits", "hits"]}]
    assert Race(properties=own, first_stage=["thorns", "dangerous"]).flip().say(GREEN, "13")["Q"].hits == 6


@pytest.mark.parametrize(
    ("typed", "result"), [("10", "gains 4"), ("11", "stumbles, gains only 2, loses 1 and takes 1 hit")]
)
def test_t23_the_log_gives_what_a_move_gained_and_cost(typed, result):
    race = Race(first_stage=["treacherous", "dangerous"]).flip().say(GREEN, typed)
    assert race.log("table").endswith(f"Q, move: {result}")
