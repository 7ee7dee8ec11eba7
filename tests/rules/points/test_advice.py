from typing import get_args

import pytest

from pychase import Scenario, examples, forecast
from pychase.bridge.preparing import PREPARING
from pychase.engine.looks import icon_names
from pychase.plugin import Setting
from pychase.rules.points.dealing import deck, level_dc
from pychase.rules.points.odds import party_chance
from tests.matrix import usually
from tests.reference.exact import RESULTS, solved_scenario
from tests.rules.points.helpers import course, hero, npc
from tests.tabletop import clicks_by_round

EXAMPLES = [name for name in examples() if name.startswith("points/")]


def chance(scenario):
    state = scenario._first_state()
    return party_chance(state, state.obstacles)


def scenario(side="quarry", obstacles=(), **options):
    other = npc(side="pursuer" if side == "quarry" else "quarry")
    party = [hero(f"H{n}", side, bonus=4 + n) for n in range(4)]
    return {"rules": "points", "runners": [*party, other], "obstacles": [*obstacles], "options": options}


def accepted(draft, label):
    """The draft once the editor's button is pressed, and that button's warning."""
    (offer,) = (one for one in PREPARING["check"]({"draft": draft})["offers"] if one["label"].startswith(label))
    for change in offer["changes"]:
        (draft["options"] if change["path"][1:] else draft)[change["path"][-1]] = change["value"]
    return Scenario(draft), offer["warning"]


def test_the_editors_chance_is_the_exact_one():
    assert chance(solved_scenario("points-run-away")) == pytest.approx(RESULTS["points-run-away"][0], abs=1e-4)
    assert 1 - chance(solved_scenario("points-chase-down")) == pytest.approx(RESULTS["points-chase-down"][0], abs=1e-4)


@pytest.mark.parametrize("side", usually(["quarry", "pursuer"], "quarry"))
@pytest.mark.parametrize(
    "options", [{"race": True, "lead": 0}, {"pace": 0.5, "deadline": 6}, {"escape_lead": 2}, {"lead": 0, "pace": "2/3"}]
)
def test_it_agrees_with_play_under_every_ending(side, options):
    data = Scenario(scenario(side, course(ways={"Athletics": 14}), **options))
    escaped = forecast(data, trials=500, seed=1).escaped
    assert chance(data) == pytest.approx(escaped if side == "quarry" else 1 - escaped, abs=0.07)


def test_a_hard_course_is_warned_of_and_the_fix_mends_it():
    draft = scenario(obstacles=course(ways={"Athletics": 20}))
    assert chance(Scenario(draft)) < 0.05
    mended, warning = accepted(draft, "Lower every DC")
    assert "harder than it looks" in warning
    assert 0.4 < chance(mended) < 0.6


@pytest.mark.parametrize(("length", "count"), [("short", 6), ("medium", 8), ("long", 10)])
def test_p5_one_click_deals_a_fair_course_and_the_next_another(length, count):
    draft = scenario()
    first, second = (accepted(draft, f"Deal a {length}")[0] for _ in range(2))
    names = [[one["name"] for one in dealt.to_dict()["obstacles"]] for dealt in (first, second)]
    assert names[0] != names[1]
    assert len(set(names[0])) == count
    assert 0.35 < chance(first) < 0.65


def test_a_level_sets_the_dealt_dcs():
    assert [level_dc(level) for level in (0, 1, 3, 5, 10, 20, 21, 22, 25)] == [14, 15, 18, 20, 27, 40, 42, 44, 50]
    state = Scenario(scenario(deal="long", level=5))._first_state()
    assert {dc for obstacle in state.obstacles for dc in obstacle.ways.values()} == {18, 20, 22}


@pytest.mark.parametrize("setting", get_args(Setting))
def test_each_setting_has_twelve_obstacles_that_suit_different_characters(setting):
    cards = deck(setting)
    assert len({card["name"] for card in cards}) >= 12
    assert all(card["line"] and len(card["ways"]) > 1 and card["icon"] in icon_names() for card in cards)
    assert len({trait for card in cards for trait in card["ways"]}) >= 12


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_may_go_either_way_within_six_clicks_a_round(name, full):
    example = Scenario.example(name)
    assert 0.3 < chance(example) < 0.7
    assert 0.3 < forecast(example, trials=5000 if full else 400, seed=1, policy="smart").escaped < 0.7
    assert max(max(clicks_by_round(example, seed).values()) for seed in range(50 if full else 2)) <= 6
