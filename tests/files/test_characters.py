"""Character files, in the shapes that their programs write. The characters are our own."""

import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pychase import PychaseError, Scenario, read_character
from pychase.rules import RULE_SETS
from tests.files.test_preparing import ask

SCORES = {"str": 8, "dex": 17, "con": 14, "int": 10, "wis": 13, "cha": 10}
MONK = {
    "name": "Tansy <img src=x>",
    "type": "character",
    "img": "https://example.invalid/tansy.png",
    "_stats": {"systemId": "dnd5e"},
    "system": {
        "abilities": {key: {"value": score, "proficient": int(key == "dex")} for key, score in SCORES.items()},
        "skills": {
            "acr": {"value": 2, "bonuses": {"check": "+ 1"}},
            "ath": {"value": 1, "ability": "dex"},
            "ste": {"value": 0.5, "bonuses": {"check": "1d4"}},
            "prc": {"value": 1, "bonuses": {"passive": "5"}},
        },
        "attributes": {"movement": {"walk": "30"}},
        "bonuses": {"abilities": {"save": ""}},
    },
    "items": [
        {"type": "class", "system": {"levels": 5}},
        {
            "type": "equipment",
            "system": {"equipped": True},
            "effects": [
                {
                    "name": "Cloak",
                    "transfer": True,
                    "changes": [{"key": "system.bonuses.abilities.save", "mode": 2, "value": "+1"}],
                }
            ],
        },
    ],
    "effects": [
        {"name": "Swift", "changes": [{"key": "system.attributes.movement.walk", "mode": 2, "value": "10"}]},
        {"name": "Grace", "changes": [{"key": "system.attributes.movement.walk", "mode": 2, "value": "@scale.x"}]},
        {"name": "Off", "disabled": True, "changes": [{"key": "system.abilities.con.value", "mode": 5, "value": "3"}]},
    ],
}
BUILD = {
    "success": True,
    "build": {
        "name": "Oriel",
        "level": 6,
        "abilities": SCORES,
        "attributes": {"speed": 25, "speedBonus": 10},
        "proficiencies": {"acrobatics": 4, "athletics": 0, "perception": 2, "reflex": 6, "classDC": 2},
        "mods": {"Acrobatics": {"Item Bonus": 1}},
        "lores": [["Sailing", 2]],
    },
}
SAILOR = {
    "name": "Pike",
    "type": "character",
    "flags": {"exportSource": {"system": "swade"}},
    "data": {"attributes": {"agility": {"die": {"sides": 8}}, "smarts": {"die": {"sides": 6}}}},
    "items": [{"type": "skill", "name": "Notice", "data": {"die": {"sides": 12, "modifier": 0}}}],
    "effects": [
        {"label": "Alert", "changes": [{"key": "@Skill{Notice}[system.die.modifier]", "mode": 2, "value": "2"}]}
    ],
}
CAPE = {
    "name": "Kestrel",
    "type": "personnage",
    "system": {"caracteristique": {"force": {"total": 3}}, "competence": {"athletisme": {"total": 7}}, "heroisme": 2},
}


@pytest.mark.parametrize(
    ("file", "rules", "wanted"),
    [
        (MONK, "dash", {"name": "Tansy <img src=x>", "speed": 40, "con": 2, "con_save": 3, "passive": 19}),
        (MONK, "dash", {"Acrobatics": 10, "Athletics": 6, "Stealth": 4, "Arcana": 0, "Dexterity save": 7}),
        (BUILD, "points", {"Acrobatics": 14, "Athletics": -1, "Perception": 9, "Reflex": 15, "Sailing Lore": 8}),
        (BUILD["build"], "dash", {"name": "Oriel", "speed": 35}),
        (SAILOR, "zones", {"die": "d8", "notice": "d12+2", "wild_card": True}),
        ([CAPE], "track", {"Athletics": 7, "Strength": 3, "hero_points": 2}),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_as_its_sheet_would(file, rules, wanted, encoding):
    keys = read_character(json.dumps(file, indent=1).replace("\n", "\r\n").encode(encoding), rules)
    assert wanted.items() <= (keys | keys.get("traits", {})).items()


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("file", [MONK, BUILD, SAILOR, CAPE])
def test_any_character_can_run_under_any_rules(file, rules):
    draft = ask("setup", draft={"rules": rules})["draft"]
    draft["runners"][0] = read_character(json.dumps(file), rules) | {"side": "quarry"}
    assert Scenario(draft).to_dict()["runners"][0]["name"] == (file.get("name") or "Oriel")


OTHERS = [
    (b"%PDF-1.7\n\xe2\xe3\xcf\xd3\x00\x81", "a PDF"),
    (b'<?xml version="1.0"?>\n<document signature="Hero Lab"><public/></document>', "a Hero Lab character"),
    (b"PK\x03\x04\x00\x81herolab/portfolio.xml", "a Hero Lab character"),
    (b'{"portfolio": {"charId": "p1"}, "actors": {}}', "a Hero Lab character"),
    (b'{"name": "Red", "playerCharacter": true, "attributes": [{"name": "agility"}]}', "a Savaged.us character"),
    (b'{"data": {"name": "Red", "baseHitPoints": 8}}', "a D&D Beyond character"),
]


@pytest.mark.parametrize(("content", "kind"), OTHERS)
def test_a_character_of_another_kind_is_called_that(content, kind):
    with pytest.raises(PychaseError, match=f"it is {kind}. pychase reads"):
        read_character(content, "dash")
    with pytest.raises(PychaseError, match=f"it is {kind}, not a scenario"):
        Scenario.loads(content)
    assert ask("unpack", content=base64.b64encode(content).decode(), held=[], now=0) == {"kind": "character"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" ", "it is empty"),
        (json.dumps(MONK)[:200], "not valid JSON"),
        (" " * 10_000_001, "limit of 10 MB"),
        ("[" * 99, "nested deeper"),
        (json.dumps([MONK, BUILD]), "it holds 2 characters"),
        ('{"success": false}', "its export failed"),
        ('{"name": "A", "_stats": {"systemId": "coc7"}}', 'from Foundry\'s system "coc7"'),
        ('{"name": "Rope", "type": "loot", "_stats": {"systemId": "dnd5e"}}', '"Rope" has no statistics'),
        ('{"name": "A", "type": "character", "_stats": {"systemId": "pf2e"}}', "holds no totals"),
        (json.dumps(BUILD).replace('"level": 6', '"level": 600'), "traits > Acrobatics: 608 is outside"),
        (None, "expected text"),
    ],
    ids=range(11),
)
def test_a_broken_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(PychaseError, match=cause):
        read_character(content, "points")


def paths(value, *path):
    yield path
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from paths(value[key], *path, key)


@given(st.data(), st.sampled_from([MONK, BUILD, SAILOR, CAPE]), st.sampled_from(list(RULE_SETS)))
def test_any_odd_value_is_read_or_refused(data, file, rules):
    owner = file = json.loads(json.dumps(file))
    *parents, key = data.draw(st.sampled_from(list(paths(file))[1:]))
    for parent in parents:
        owner = owner[parent]
    owner[key] = data.draw(st.sampled_from([None, True, -1, 1e400, 10**400, "", "x\0", [], [[]], {}, {"a": []}]))
    try:
        assert read_character(json.dumps(file), rules)["name"]
    except PychaseError as error:
        assert "This character cannot be read" in str(error)  # noqa: PT017


def test_the_form_says_what_was_not_read_and_corrections_reach_the_party():
    files = [
        {"name": name, "content": base64.b64encode(content).decode()}
        for name, content in [("tansy.json", json.dumps(MONK).encode()), ("sheet.pdf", OTHERS[0][0])]
    ]
    shown = ask("characters_form", files=files)
    (told,) = (group["help"] for group in shown["form"]["fields"])
    assert all(part in told for part in ("Acrobatics +10", 'the effect "Grace"', "the bonus of 1d4 to stealth"))
    assert shown["refused"][0].startswith("sheet.pdf: it is a PDF")
    values = shown["form"]["values"]
    values["0"] |= {"speed": "fast"}
    assert ask("take_characters", rules="dash", values=values)["path"] == ["0", "speed"]
    values["0"] |= {"speed": "50", "player": "Ana"}
    party = ask("take_characters", rules="dash", values=values, party={"rules": "points", "runners": [{"name": "Bo"}]})
    assert [one.get("player") for one in party["party"]["runners"]] == [None, "Ana"]
    assert party["party"]["statistics"]["dash"][MONK["name"]]["speed"] == 50
