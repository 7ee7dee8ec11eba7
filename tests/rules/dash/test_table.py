"""Around the rules: files, the editor, the board, sheets and policies."""

import json
import statistics
from dataclasses import asdict

import pytest

from pychase import Chase, PychaseError, Scenario, examples, forecast
from pychase.bridge import Bridge
from pychase.characters.actors import read_actor
from pychase.engine.looks import SETTINGS, icon_names
from pychase.forecasting.results import escape_share
from pychase.rules.dash import RULES
from pychase.rules.dash.play.complications import built_in
from tests.rules.dash.helpers import CART, asked, street
from tests.tabletop import clicks_by_round, refused

EXAMPLES = [name for name in examples() if name.startswith("dash/")]
WEB = {"name": "Web", "effect": "held", "feet": 60}


def pair(thief=(), guard=(), **options):
    runners = [{"name": "Thief", "side": "quarry", **dict(thief)}, {"name": "Guard", "side": "pursuer", **dict(guard)}]
    return {"rules": "dash", "runners": runners, "options": options}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (pair({"speed": -5}), r"runners.*speed.*-5"),
        ({"complications": [CART | {"ways": {}}]}, r"complications.*ways.*Cart needs a way"),
        ({"complications": [CART | {"ways": {"Athletics": ""}}]}, r"complications.*Athletics.*whole number"),
        ({"complications": [CART | {"damage": "2d"}]}, r"complications.*damage.*1d6"),
        ({"complications": [CART | {"damage": "d1000"}]}, r"complications.*damage.*1d6"),
        (pair({"tricks": [WEB | {"effect": "dead"}]}), r"runners.*tricks.*effect"),
        (pair(guard={"side": "quarry"}), "at least one pursuer"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_place(change, message):
    with pytest.raises(PychaseError, match=message):
        Scenario(pair() | change)


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_has_ten_complications_that_cost_ground_and_suit_different_characters(setting):
    deck = built_in(setting)
    assert len(Scenario(pair() | {"complications": [*map(asdict, deck)]}).to_dict()["complications"]) == 10
    assert all(one.line and len(one.ways) > 1 and (one.slow or one.prone) for one in deck)
    assert len({way for one in deck for way in one.ways}) >= 10
    table = street(setting=setting, complications_on=10).say("3")
    assert deck[2].name in table.prompt()["title"]
    assert {item["icon"] for item in table.chase.view()["scene"]["wide"]["items"] if "icon" in item} <= icon_names()


def test_the_gm_edits_the_settings_complications_even_while_one_is_met():
    table = street(complications_on=10).say("3")
    with refused(table.chase, "needs a way"):
        table.chase.edit("complications", complications=[CART | {"ways": {}}])
    table.chase.edit("complications", complications=[CART])
    assert table.prompt()["title"] == "Thief: Cart"
    assert len(built_in("road")) == 10


def test_a_turn_that_is_cut_into_goes_on_afterwards():
    table = street(complications=[CART]).say("1", "Athletics", "1")
    table.chase.edit("act_now", "Guard")
    assert asked(table.say("20", "run")) == ("Thief", "action")
    assert table.token("Thief")["active"]
    assert (table.say("dash")["Thief"].at, table.chase.round) == (100, 2)


def test_the_gm_drops_a_runner_on_the_street_and_adds_one_beside_its_side():
    table = street()
    table.chase.edit("place", "Guard", at="at 25")
    table.chase.edit("add", name="Dog", side="pursuer")
    assert (table["Guard"].at, table["Dog"].at) == (25, 25)
    with refused(table.chase, "distance along the street"):
        table.chase.edit("place", "Guard", at="the roof")


def test_the_board_shows_the_gap_wind_and_exhaustion_but_not_an_npcs_wind():
    table = street({"exhaustion": 1}, {"player": None}).say("dash", "dash")
    assert {item["id"]: item.get("label") for item in table.chase.view()["scene"]["wide"]["items"]}[
        "gap sign"
    ] == "50 ft"
    tags = [[tag["text"] for tag in table.token(*who)["tags"]] for who in (["Thief"], ["Guard"], ["Guard", "Ana"])]
    assert tags == [["Exhaustion 1"], ["Wind ●●○"], []]


def test_a_player_who_hides_does_not_learn_an_npcs_perception():
    table = street(guard={"player": None, "passive": 47}, sight=0).say("run", "run")
    before = json.dumps(table.chase.view("Ana"))
    assert "is spotted" in table.say("3").log("Ana")
    assert [secret for secret in ("DC 47", "DC 48", "%") if secret in before + table.log("Ana")] == []


def offers(scenario):
    return json.loads(Bridge().handle(json.dumps({"op": "check", "draft": scenario})))["offers"]


@pytest.mark.parametrize("scenario", [pair({"speed": 40}), pair(guard={"speed": 40})])
def test_the_editor_warns_where_speed_settles_it_and_its_fix_makes_a_contest(scenario):
    (offer,) = offers(scenario)
    assert "can gain 20 feet a round" in offer["warning"]
    assert offer["changes"] == [{"path": ["options", "even_speeds"], "value": True}]
    fixed = scenario | {"options": {"even_speeds": True}}
    before, after = (abs(forecast(Scenario(one), 300).escaped - 0.5) for one in (scenario, fixed))
    assert (before > 0.4 > after, offers(fixed)) == (True, [])


@pytest.mark.parametrize(
    "scenario",
    [
        pair(),
        pair({"speed": 35}),
        pair(guard={"speed": 40}, lead=90),
        pair(guard={"speed": 40}, round_limit=2),
    ],
)
def test_no_warning_where_the_slower_side_has_an_answer(scenario):
    assert offers(scenario) == []


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_is_a_contest_within_eight_clicks_a_round(name):
    scenario = Scenario.example(name)
    assert all(0.3 < escape_share(forecast(scenario, 300, policy=one)) < 0.7 for one in ("plain", "smart"))
    assert statistics.mean(clicks_by_round(scenario, seed=1).values()) <= 8


@pytest.mark.parametrize(("lead", "answer"), [(60, "run"), (30, "dash")])
def test_smart_risks_half_its_speed_only_when_the_chase_hangs_on_it(lead, answer):
    assert street({"con": -3, "exhaustion": 1}, edition="2014", lead=lead).question.suggested == answer


@pytest.mark.parametrize(("lead", "answer"), [(50, "trick 1"), (30, "dash")])
def test_smart_uses_a_trick_unless_it_can_catch_without(lead, answer):
    assert street(guard={"tricks": [WEB | {"dc": 15}]}, lead=lead).say("run").question.suggested == answer


EXPORTED = {
    "system": {
        "abilities": {"dex": {"value": 17, "proficient": 1}, "con": {"value": 9}, "wis": {"value": 12}},
        "skills": {"ste": {"value": 2}, "prc": {"value": 1}, "slt": {"value": 0.5}},
        "attributes": {"movement": {"walk": None}, "exhaustion": 1, "inspiration": True},
    },
    "items": [
        {"type": "class", "system": {"levels": 5}},
        {"type": "race", "system": {"movement": {"walk": 7.5, "units": "m"}}},
        {"type": "feat", "name": "Ruse", "system": {"identifier": "cunning-action"}},
    ],
}
LIVE = {
    "system": {
        "abilities": {"con": {"value": 14, "mod": 2, "save": {"value": 6}}},
        "skills": {"ste": {"value": 1, "total": 0}, "prc": {"total": 3, "passive": 18}},
        "attributes": {"movement": {"walk": 40}, "init": {"total": 5}},
    }
}


@pytest.mark.parametrize(
    ("data", "wanted"),
    [
        (EXPORTED, {"speed": 25, "con": -1, "passive": 14, "bonus_dash": True, "inspiration": True, "exhaustion": 1}),
        (EXPORTED, {"Stealth": 9, "Sleight of Hand": 4, "Dexterity save": 6, "Athletics": 0}),
        (LIVE, {"speed": 40, "con": 2, "con_save": 6, "passive": 18, "initiative": 5, "Stealth": 0}),
    ],
)
def test_a_fifth_edition_actor_becomes_a_runner(data, wanted):
    keys = RULES.from_sheet(read_actor("dnd5e", {"name": "Vex", "data": data}, {}))
    assert {key: (keys | keys["traits"])[key] for key in wanted} == wanted
    assert Chase(Scenario(pair(keys)), seed=1).questions()
