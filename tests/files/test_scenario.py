import json
import re

import pytest

from pychase import Chase, PychaseError, Scenario

CLEAN = """title = "Café run"
rules = "zones"

[options]
start = "long"

[[runners]]
name = "Gull"
side = "quarry"
die = "d8"
wild_card = true
handling = 2

[[runners]]
name = "Frigate"
side = "pursuer"
"""


def test_toml_and_json_give_the_same_chase(tmp_path):
    (tmp_path / "a.toml").write_text(CLEAN, "utf-8")
    from_toml = Scenario.load(tmp_path / "a.toml")
    (tmp_path / "a.json").write_text(json.dumps(from_toml.to_dict()))
    assert Chase(Scenario.load(str(tmp_path / "a.json")), seed=1).dumps() == Chase(from_toml, seed=1).dumps()
    assert (from_toml.title, from_toml.rules) == ("Café run", "zones")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(encoding):
    assert Scenario.loads(CLEAN.replace("\n", "\r\n").encode(encoding)).to_dict() == Scenario.loads(CLEAN).to_dict()


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"d8"', '"D8"'),
        ('"d8"', "8"),
        ('"long"', '" Long "'),
        ('"zones"', '"Zones"'),
        ("wild_card = true", 'Wild-Card = "yes"'),
        ("= 2", '= "+2"'),
    ],
)
def test_other_spellings_read_like_the_clean_one(clean, typed):
    assert Scenario.loads(CLEAN.replace(clean, typed)).to_dict() == Scenario.loads(CLEAN).to_dict()


def test_no_means_false():
    assert Scenario.loads(CLEAN.replace("true", '"no"')).to_dict()["runners"][0]["wild_card"] is False


@pytest.mark.parametrize(
    ("clean", "broken", "cause"),
    [
        ("handling", "handeling", 'runners > #1 (Gull): unknown key "handeling". Did you mean "handling"?'),
        ("handling", "position", 'unknown key "position"'),
        ("= 2", "= 2.9", "runners > #1 (Gull) > handling: expected a whole number, not 2.9."),
        ("= 2", "= true", "expected a whole number, not true"),
        ("= true", "= 2", "expected true or false, not 2"),
        ('"d8"', '"d7"', '"d7" is not a choice here. Use one of: d4, d6'),
        ('"zones"', '"zone"', 'no rule set called "zone". Did you mean "zones"?'),
        ('rules = "zones"', "", "rules: name the rule set"),
        ('side = "pursuer"', "", "runners > #2 (Frigate) > side: this is missing."),
        ('"Gull"', '" "', "name: this cannot be empty"),
        ('"Gull"', f'"{"g" * 201}"', "the limit is 200"),
        ("handling = 2", 'player = "Table"', 'no player may be called "Table"'),
        ("[options]", "[options", "not valid TOML: Expected ']' at the end of a table declaration (at line 4"),
        (CLEAN, "", "it is empty"),
        (CLEAN, '{"rules": "zones" "title": ""}', "not valid JSON"),
        (CLEAN, '{"rules": "zones", "rules": "zones"}', 'the key "rules" is given twice'),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_scenario_is_refused_with_its_cause_and_place(clean, broken, cause):
    with pytest.raises(PychaseError, match=re.escape(cause)):
        Scenario.loads(CLEAN.replace(clean, broken))


def test_a_missing_file_or_example_is_named(tmp_path):
    with pytest.raises(PychaseError, match=r"gone\.toml: it cannot be read: No such file"):
        Scenario.load(tmp_path / "gone.toml")
    with pytest.raises(PychaseError, match='Did you mean "zones/gull"'):
        Scenario.example("zones/gul")
