"""Each limit on a file: the last that is let in, and the first that is refused by name."""

import json

import pytest

from pychase import Chase, PychaseError, Scenario
from pychase.engine.fields import from_plain
from pychase.files.documents import MB, parse_written
from pychase.rules import RULE_SETS, city, rule_set


def scenario(rules="zones", runners=2, **first):
    pursuers = [{"name": "Guard", "side": "pursuer"}] * (runners - 1)
    return {
        **rule_set(rules).fresh,
        "rules": rules,
        "runners": [{"name": "Thief", "side": "quarry"} | first, *pursuers],
    }


def padded(text, size):
    return text.encode().ljust(size)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_200_runners(rules):
    chase = Chase(Scenario(scenario(rules, 200)), seed=1)
    with pytest.raises(PychaseError, match="the limit is 200"):
        chase.edit("add", name="One more", side="pursuer")
    with pytest.raises(PychaseError, match="the limit is 200"):
        Scenario(scenario(rules, 201))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("key", ["name", "player"])
def test_200_characters_in_a_name(rules, key):
    Scenario(scenario(rules, **{key: "é" * 200}))
    with pytest.raises(PychaseError, match=f"{key}: this has 201 characters; the limit is 200"):
        Scenario(scenario(rules, **{key: "é" * 201}))


def test_1000_squares():
    squares = [{"at": at, "hazard": "Mud"} for at in range(1, 1002)]
    long = scenario("track") | {"options": {"length": 1000}}
    Scenario(long | {"squares": squares[:1000]})
    with pytest.raises(PychaseError, match="the limit is 1,000"):
        Scenario(long | {"squares": squares})


def test_2000_areas():
    save = json.loads(Chase(Scenario.example("city/map"), seed=1).dumps())
    areas = save["state"]["areas"]
    area = next(iter(areas.values()))
    areas |= {f"{east},999": area for east in range(2000 - len(areas))}
    from_plain(save["state"], city.RULES.state).check()
    areas["0,998"] = area
    with pytest.raises(PychaseError, match="2,001 areas; the limit is 2,000"):
        Chase.loads(json.dumps(save))


def test_a_scenario_of_1_mb_counted_in_bytes():
    text = json.dumps(scenario())
    Scenario.loads(padded(text, MB))
    for content in (padded(text, MB + 1), f"{text}//{'é' * (MB // 2)}"):
        with pytest.raises(PychaseError, match="over the limit of 1 MB"):
            Scenario.loads(content)


def test_a_save_of_50_mb():
    save = Chase(Scenario(scenario()), seed=1).dumps()
    assert Chase.loads(padded(save, 50 * MB)).dumps() == save
    with pytest.raises(PychaseError, match="over the limit of 50 MB"):
        Chase.loads(padded(save, 50 * MB + 1))


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: '{"a":' * depth + "1" + "}" * depth,
        lambda depth: "a = " + "[" * (depth - 1) + "]" * (depth - 1),
        lambda depth: "a = " + "{a = " * (depth - 1) + "1" + "}" * (depth - 1),
        lambda depth: ".".join("a" * depth) + " = 1",
        lambda depth: "[" + ".".join(['"a"'] * (depth - 1)) + "]",
    ],
    ids=["json", "lists", "tables", "dotted key", "heading"],
)
def test_32_levels_of_nesting(nested):
    parse_written(nested(32))
    for depth in (33, 100_000):
        with pytest.raises(PychaseError, match="deeper than the limit of 32 levels"):
            Scenario.loads(nested(depth))
