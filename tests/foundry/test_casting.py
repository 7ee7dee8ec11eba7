import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pychase import Chase, Scenario
from pychase.bridge import Bridge
from pychase.characters.actors import SYSTEMS, crew_of, read_actor
from pychase.rules import RULE_SETS
from tests.foundry.worlds import GULL, HERO, HERO_TOTALS, MARA, MASTERMINDS, PIKE, savage, ship, skill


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
