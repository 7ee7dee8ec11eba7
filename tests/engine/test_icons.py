"""A runner's icon, and the names that it may have."""

import json

import pytest

import build
from pychase import Chase, PychaseError, Scenario
from pychase.engine.looks import BACKDROPS, SETTINGS, SUITED_ICONS, icon_names


def chase(*runners, **keys):
    pair = [{"name": "Gull", "side": "quarry"}, {"name": "Frigate", "side": "pursuer"}]
    return Chase(Scenario({"rules": "zones", "runners": [*pair, *runners], **keys}), seed=1)


def icons(chase):
    return {token["name"]: token["icon"] for token in chase.view()["scene"]["wide"]["tokens"]}


def test_a_runner_with_no_icon_gets_one_for_its_scene_and_side():
    swimmer = {"name": "Swimmer", "side": "quarry", "icon": "runner"}
    assert icons(chase(swimmer, backdrop="sea")) == {"Gull": "sailboat", "Frigate": "galleon", "Swimmer": "runner"}
    assert icons(chase(rules="dash", backdrop="sea", options={"setting": "space"})) == {
        "Gull": "spaceship",
        "Frigate": "fighter",
    }
    assert icons(chase()) == {"Gull": "runner", "Frigate": "guard"}


def test_players_on_foot_look_unlike_each_other_and_are_no_hounds():
    party = [{"name": name, "side": "pursuer", "player": name} for name in ("Ana", "Bo")]
    on_foot = {"Gull": "runner", "Frigate": "hound", "Ana": "cape", "Bo": "sprinter"}
    assert icons(chase(*party, backdrop="forest")) == on_foot
    assert icons(chase(*party, backdrop="sea"))["Ana"] == "galleon"


def test_it_keeps_that_icon_through_a_change_of_scene_and_a_save():
    played = chase(backdrop="sea")
    played.edit("change", "chase", backdrop="town")
    assert icons(Chase.loads(played.dumps())) == {"Gull": "sailboat", "Frigate": "galleon"}


def test_any_icon_is_read_as_people_type_it_and_a_wrong_one_gets_advice():
    assert icons(chase({"name": "Grub", "side": "pursuer", "icon": "Goblin head"}))["Grub"] == "goblin-head"
    with pytest.raises(PychaseError, match=r'no icon is called "gobln-head".*goblin-head'):
        chase({"name": "Grub", "side": "pursuer", "icon": "gobln-head"})


def test_the_names_are_those_that_the_site_has():
    bundled = json.loads((build.WEB / "node_modules/@iconify-json/game-icons/icons.json").read_text("utf-8"))["icons"]
    assert (build.WEB.parent / "pychase/engine/icons.txt").read_text().split() == sorted(bundled)
    assert {icon for pair in SUITED_ICONS.values() for icon in pair} <= icon_names()
    assert SUITED_ICONS.keys() <= {*BACKDROPS, *SETTINGS}
