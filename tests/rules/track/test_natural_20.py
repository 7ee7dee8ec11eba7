"""K2 on an attack."""

import pytest

from tests.rules.track.helpers import chaser, hero, track


def attack(defence, **keys):
    return track(hero(square=2, **{"damage": 5} | keys), chaser(defence=defence), story=False).say("attack r2")


@pytest.mark.parametrize(
    ("defence", "typed", "result", "dc"),
    [
        (16, "20", "a hit", 20),
        (11, "20", "a hit", 20),
        (10, "20", "a critical hit", 25),
        (0, "19", "a hit", 20),
        (0, "=20", "a hit", 20),
        (0, "hit", "a hit", 20),
        (0, "critical hit", "a critical hit", 25),
    ],
)
def test_it_always_hits_and_is_critical_if_the_total_meets_the_defence(defence, typed, result, dc):
    table = attack(defence).say(typed)
    assert table.chase.story()[-1].endswith(f": {result}")
    assert f"against DC {dc}" in table.say("10").log()


def test_a_hero_point_may_roll_one_but_a_raised_10_is_none():
    assert attack(16, hero_points=1).say("19", "spend", "20").chase.story()[-1].endswith("= 20: a hit")
    assert "+0 attack bonus = 20: a miss" in attack(16, hero_points=1).say("19", "spend", "10").log()


def test_a_critical_hit_adds_to_the_dc_that_the_gm_gives():
    table = attack(0, damage=None).say("20")
    assert "5 is added" in table.prompt()["detail"]
    assert "against DC 23" in table.say({"dc": 18}, "10").log()
