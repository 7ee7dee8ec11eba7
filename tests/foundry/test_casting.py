import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pychase import Chase, Scenario
from pychase.bridge import Bridge
from pychase.characters.actors import SYSTEMS, crew_of, read_actor
from pychase.rules import RULE_SETS, rule_set
from tests.foundry.worlds import GULL, HERO, HERO_TOTALS, HEROES, MARA, MASTERMINDS, PIKE, overlaid, savage, ship, skill
from tests.rules.zones.helpers import zones


def token(id, data=None, player=None, name=None):
    return {
        "id": id,
        "uuid": f"Actor.{id}",
        "name": name or (data or {}).get("name", id),
        "player": player,
        "data": data,
    }


OTHERS = {"Actor.mara": token("mara", MARA, "Ana"), "Actor.pike": token("pike", PIKE)}
PREPARED_HERO = HERO | {"system": HERO["system"] | HERO_TOTALS}
CASTS = {
    "swade": [token("gull", GULL), token("foe")],
    MASTERMINDS: [token("mara", PREPARED_HERO, "Ana"), token("foe")],
    "dnd5e": [token("mara", MARA, "Ana"), token("foe")],
}


def ask(question, system, tokens, **more):
    request = {"op": "foundry", "for": question, "system": system, "tokens": tokens, "others": OTHERS, "art": {}}
    return json.loads(Bridge().handle(json.dumps(request | more)))


def cast(system, tokens, rules=None, change=lambda values: None):
    chosen = ask("sides", system, tokens)["form"]["values"] | ({"rules": rules} if rules else {})
    values = ask("numbers", system, tokens, chosen=chosen)["form"]["values"]
    change(values)
    return ask("scenario", system, tokens, chosen=chosen, values=values)


def has(found, **wanted):
    return {key: found[key] for key in wanted} == wanted


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("system", CASTS)
def test_any_systems_tokens_make_a_chase_in_any_rule_set(system, rules):
    made = cast(system, CASTS[system], rules)
    view = Chase(Scenario(made["scenario"]), seed=1).view()
    assert {made["tokens"][one["id"]]: one["side"] for one in view["scene"]["wide"]["tokens"]} == {
        CASTS[system][0]["id"]: "quarry",
        "foe": "pursuer",
    }
    assert made["scenario"]["runners"][0]["player"] == "Ana"


def test_a_swade_vehicle_has_its_operators_traits_and_the_rest_as_crew():
    scenario = cast("swade", [*CASTS["swade"], OTHERS["Actor.mara"]])["scenario"]
    gull, _ = scenario["runners"]
    assert scenario["rules"] == "zones"
    assert has(gull, name="Gull", die="d10", bonus=1, notice="d6", wild_card=True, bennies=2, edges=["level_headed"])
    assert has(gull, handling=1, top_speed=12, shooting=None, travel="vehicle")
    (pike,) = gull["crew"]
    assert has(pike, name="Pike", player=None, die="d4", shooting="d8", wild_card=False, edges=["quick"])


def test_a_swade_character_runs_on_agility_less_wounds():
    hurt = savage("Hurt", skill("Fighting", 6), wounds={"value": 2, "ignored": 1}, fatigue={"value": 1})
    runner = cast("swade", [token("hurt", hurt), token("foe")])["scenario"]["runners"][0]
    assert has(runner, travel="foot", die="d8", wounds=2, ignored_wounds=1, fatigue=1, fighting="d6")
    assert has(runner, bonus=0, notice="unskilled")


@pytest.mark.parametrize(
    "older", [{"driver": {"id": "mara"}}, {"driver": {"id": "Actor.mara"}}, {"operator": "Actor.mara"}]
)
def test_older_swade_vehicles_name_their_driver(older):
    assert crew_of("swade", token("cart", ship("Cart", **older))) == ["Actor.mara"]


def test_a_vehicle_whose_crew_is_gone_is_unskilled():
    empty = ship("Hulk", crew={"members": [{"uuid": "Actor.deleted", "role": "operator"}]})
    assert has(cast("swade", [token("hulk", empty), token("foe")])["scenario"]["runners"][0], die="unskilled", crew=[])


def test_a_masterminds_hero_brings_skills_and_defences():
    scenario = cast(MASTERMINDS, CASTS[MASTERMINDS])["scenario"]
    assert scenario["rules"] == "track"
    traits = {"Athletics": 7, "Perception": 5, "Speed": 5}
    assert has(scenario["runners"][0], traits=traits, defence=8, toughness=6, initiative=4, hero_points=1)
    assert cast(MASTERMINDS, CASTS[MASTERMINDS], "city")["scenario"]["runners"][0]["bonus"] == 7


def test_with_another_system_the_gm_types_the_numbers():
    assert has(cast("dnd5e", CASTS["dnd5e"], "zones")["scenario"]["runners"][0], die="unskilled", bennies=0)
    typed = cast("dnd5e", CASTS["dnd5e"], "zones", lambda values: values["mara"].update(bennies="3"))
    assert typed["scenario"]["runners"][0]["bennies"] == 3


def test_a_refusal_names_the_token_and_its_field():
    refusal = cast("swade", CASTS["swade"], change=lambda values: values["foe"].update(bennies="lots"))
    assert refusal["path"] == ["foe", "bennies"]
    assert refusal["error"].startswith("foe: ")
    assert "at least two" in ask("sides", "swade", [token("gull", GULL), OTHERS["Actor.pike"]])["error"]
    one_side = {"rules": "zones", "sides": {"gull": "quarry", "foe": "quarry"}}
    assert "must chase" in ask("numbers", "swade", CASTS["swade"], chosen=one_side)["error"]


def test_runners_find_tokens_by_name_and_share_none():
    bridge = Bridge()
    guards = [{"name": "Guard", "side": "pursuer"}] * 3
    bridge._opened(Chase(Scenario({"rules": "zones", "runners": [{"name": "Wren", "side": "quarry"}, *guards]})))
    tokens = [{"id": id, "name": name} for id, name in {"a": "Guard", "b": " wren", "c": "Guard", "d": "Cat"}.items()]
    reply = json.loads(bridge.handle(json.dumps({"op": "foundry", "for": "namesakes", "tokens": tokens})))
    assert reply["tokens"] == {"r1": "b", "r2": "a", "r3": "c"}


def holders(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from holders(value)


ODD = st.sampled_from([None, True, "", "x", "1e999", -5, 10**400, 2.5, [], [None], {}, {"value": []}])


@given(st.sampled_from(list(SYSTEMS)), st.sampled_from([MARA, PIKE, GULL, PREPARED_HERO]), st.data())
def test_odd_data_in_an_actor_counts_as_not_given(system, actor, data):
    actor = copy.deepcopy(actor)
    holder, key = data.draw(st.sampled_from(list(holders(actor))))
    holder[key] = data.draw(ODD)
    assert read_actor(system, token("odd", actor, name="Odd"), OTHERS).name == "Odd"


def test_a_chase_from_tokens_starts_as_a_new_one_in_the_editor_does():
    assert cast("swade", CASTS["swade"], "stages")["scenario"]["options"]["stage_limit"] == 3
    assert cast("swade", CASTS["swade"], "track")["scenario"]["options"]["generate"] == "medium"


def hero(system, id="mara", player="Ana"):
    actor = HEROES[system]
    return token(id, overlaid(actor, {"system": actor["derived"]}), player, id.title())


def test_the_worlds_system_picks_the_rule_set_and_the_real_numbers_come_along():
    dash, points = (cast(system, [hero(system), token("foe")])["scenario"] for system in ("dnd5e", "pf2e"))
    assert (dash["rules"], points["rules"]) == ("dash", "points")
    assert has(dash["runners"][0], speed=40, con=4, con_save=5, passive=18, initiative=8, bonus_dash=True)
    traits = {"Athletics": 13, "Sailing Lore": 7, "Reflex": 12, "Perception": 11}
    assert has(points["runners"][0], traits=traits, hero_points=2)
    assert cast("pf2e", [token("one"), token("other")])["scenario"]["rules"] == "points"
    assert cast("homebrew", [token("one"), token("other")])["scenario"]["rules"] == "stages"


def test_the_form_warns_that_an_exhausted_actors_speed_may_be_lowered_twice():
    tired = overlaid(hero("dnd5e"), {"data": {"system": {"attributes": {"exhaustion": 1}}}})
    chosen = {"rules": "dash", "sides": {"mara": "quarry", "foe": "pursuer"}}
    forms = [ask("numbers", "dnd5e", [one, token("foe")], chosen=chosen) for one in (tired, hero("dnd5e"))]
    assert ["allow for exhaustion" in str(form) for form in forms] == [True, False]


def test_the_gm_is_asked_who_steers_only_when_nobody_is_the_operator():
    members = [{"uuid": f"Actor.{id}", "role": "gunner"} for id in ("pike", "mara")]
    tokens = [token("gull", ship("Gull", crew={"members": members})), token("foe")]
    first = ask("sides", "swade", tokens)["form"]
    (helm,) = next(field for field in first["fields"] if field["name"] == "steering")["fields"]
    assert [choice["label"] for choice in helm["choices"]] == ["Pike", "Mara"]
    chosen = first["values"] | {"steering": {"gull": "Actor.mara"}}
    assert has(ask("numbers", "swade", tokens, chosen=chosen)["form"]["values"]["gull"], die="d10", player="Ana")
    assert "steering" not in ask("sides", "swade", CASTS["swade"])["form"]["values"]


@pytest.mark.parametrize(("unit", "mph"), [(None, 100), ("MPH", 100), ("km/h", 62), ("knots", 115), ("leagues", 100)])
def test_top_speeds_are_in_one_unit(unit, mph):
    sheet = read_actor("swade", token("cart", ship("Cart", topspeed={"value": 100, "unit": unit})), {})
    assert (sheet.vehicle.top_speed, bool(sheet.unread)) == (mph, unit == "leagues")


@pytest.mark.parametrize(
    ("wounds", "fatigue", "numb", "penalty"),
    [(0, (2, 1), 0, 1), (0, (1, 2), 0, 0), (2, (1, 0), 1, 2), (1, (2, 0), 2, 1), (1, (0, 0), 2, 0)],
)
def test_ignored_fatigue_and_numbness_cancel_penalties(wounds, fatigue, numb, penalty):
    tired = dict(zip(("value", "ignored"), fatigue, strict=True))
    hurt = savage("Hurt", wounds={"value": wounds}, fatigue=tired, woundsOrFatigue={"ignored": numb})
    runner = cast("swade", [token("hurt", hurt), token("foe")])["scenario"]["runners"][0]
    assert max(0, runner["wounds"] - runner["ignored_wounds"]) + runner["fatigue"] == penalty
    assert runner["wounds"] == wounds


def quick(system, tokens, **wishes):
    chosen = ask("wishes", system, tokens)["form"]["values"] | wishes
    return ask("quick", system, tokens, chosen=chosen, seed=1)


@pytest.fixture
def few_trials(monkeypatch):
    monkeypatch.setattr("pychase.files.quick.FEWEST_TRIALS", 40)
    monkeypatch.setattr("pychase.files.quick.RUNNER_TRIALS", 40)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_quick_chase_runs_exactly_the_selected_tokens(rules, few_trials):
    side = ("quarry", "pursuer")[list(RULE_SETS).index(rules) % 2]
    tokens = [token("wolf"), hero("dnd5e"), token("cub"), token("runt")]
    made = quick("dnd5e", tokens, rules=rules, side=side, setting=rule_set(rules).quick.settings[0])
    runners = Scenario(made["scenario"])._first_state().runners
    cast = {made["tokens"][one.id]: (one.name, one.player, one.side == side) for one in runners}
    assert cast == {"mara": ("Mara", "Ana", True)} | {id: (id, None, False) for id in ("wolf", "cub", "runt")}


def test_quick_opponents_keep_their_numbers_unless_the_gm_says_otherwise(few_trials):
    tokens = [
        hero("dnd5e"),
        overlaid(hero("dnd5e", "wolf", None), {"data": {"system": {"attributes": {"movement": {"walk": 120}}}}}),
    ]
    own, tuned = (quick("dnd5e", tokens, own=own) for own in (True, False))
    assert [[one["speed"] for one in made["scenario"]["runners"]] for made in (own, tuned)] == [[40, 120], [40, 45]]
    assert ["To come nearer" in made["told"] for made in (own, tuned)] == [True, False]


def test_a_party_alone_gets_stock_opponents(few_trials):
    made = quick("pf2e", [hero("pf2e")])
    assert (made["scenario"]["rules"], made["tokens"], len(made["scenario"]["runners"])) == (
        "points",
        {"r1": "mara"},
        2,
    )
    assert made["scenario"]["runners"][0]["traits"]["Athletics"] == 13
    assert "Select the party" in ask("wishes", "pf2e", [])["error"]


@pytest.mark.parametrize(("wounds", "total"), [(0, 7), (2, 5)])
def test_a_skills_own_modifier_and_wounds_count_on_a_notice_roll(wounds, total):
    scout = savage("Scout", skill("Notice", 12, 2), wounds={"value": wounds})
    runners = cast("swade", [token("scout", scout), token("foe")])["scenario"]["runners"]
    assert f" = {total}" in zones(runners[0], start="notice").say("5 1").log()


def test_a_vehicles_wounds_lower_its_handling_once():
    holed = GULL | {"system": GULL["system"] | {"wounds": {"value": 2}}}
    gull = cast("swade", [token("gull", holed), token("foe")])["scenario"]["runners"][0] | {"crew": [], "bennies": 0}
    assert "+1 handling, -2 Wounds to the vehicle" in zones(gull | {"player": None}).say("5 1", "=0").log()
