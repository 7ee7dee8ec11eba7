"""Files as people write and paste them."""

import json
import re
import tomllib

import pytest

from pychase import PychaseError, Scenario
from tests.files.test_preparing import picture, pictured
from tests.files.test_scenario import CLEAN

JSON = json.dumps(tomllib.loads(CLEAN), indent=2, ensure_ascii=False)
NO_BREAK, WIDE_ZONES, WIDE_TWO = "\u00a0", "\uff5a\uff4f\uff4e\uff45\uff53", "\uff0b\uff12"
HABITS = {
    "a fence from a chat": lambda text: f"\n```text\n{text}\n```\n",
    "no-break spaces": lambda text: text.replace(" ", NO_BREAK),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "indented": lambda text: "\n" + text.replace("\n", "  \n\t"),
    "full-width letters": lambda text: text.replace("zones", WIDE_ZONES).replace(" 2", f' "{WIDE_TWO}"'),
    "split accents": lambda text: text.replace("é", "e\u0301"),
    "capital keys": lambda text: re.sub("name|side|runners|rules", lambda key: key[0].upper(), text),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("text", [CLEAN, JSON], ids=["toml", "json"])
def test_a_habit_changes_nothing(text, habit, encoding):
    assert Scenario.loads(HABITS[habit](text).encode(encoding)).to_dict() == Scenario.loads(CLEAN).to_dict()


def test_a_title_left_blank_takes_the_default():
    assert Scenario.loads(CLEAN.replace("Café run", " ")).title == "A chase"


def test_json_may_have_comments_and_last_commas():
    loose = "// Tonight\n" + JSON.replace('"long"', '"long", /* or\n"short" */').replace("\n  ]", ",\n  ], // done")
    assert Scenario.loads(loose).to_dict() == Scenario.loads(CLEAN).to_dict()


@pytest.mark.parametrize(
    "title", ['a "// b', "c /* d */", "e,]", "f,}", "\\", "# g", "." * 50, "```", "🔥", ";base64,7"]
)
def test_what_is_forgiven_outside_a_text_is_kept_inside_one(title):
    for text in (CLEAN, JSON, f"// it's 6\" long\n{JSON}"):
        assert Scenario.loads(text.replace('"Café run"', json.dumps(title, ensure_ascii=text != CLEAN))).title == title


def test_json_with_comments_keeps_its_pictures():
    draft = pictured(picture(bytes(500_000)))
    assert Scenario.loads(f"// Tonight\n{json.dumps(draft)}").to_dict() == Scenario(draft).to_dict()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("title", ["ÅÄÖ ÉÉÉ", "ação não", "L’été – « Où ça ? »", "Hääyö €5 ½", "Þórður Größe", "É"])
def test_accents_are_read_as_they_were_written(title, encoding):
    assert Scenario.loads(CLEAN.replace("Café run", title).encode(encoding)).title == title


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace('"Gull"', "“Gull”"), "(at line 8, column 8). Write straight quotes"),
        (JSON.replace('"Gull"', "“Gull”"), "(at line 9, column 15). Write straight quotes"),
        ("```json\n{\n oops}\n```", "Expecting property name enclosed in double quotes (at line 3, column 2)"),
        ('```json\n/* one\ntwo */ {\n "a": ?}\n```', 'not valid JSON: Unexpected "?" (at line 4, column 7)'),
        ("// a\n" + JSON.replace('"Gull"', "“Gull”"), "(at line 10, column 15). Write straight quotes"),
        ('// a\n{"rules": "zones", "rules": "city"}', 'the key "rules" is given twice'),
        ('// "\n' + "[" * 5000, "deeper than the limit of 32 levels"),
        (CLEAN.replace("Café run", "カモメ号の逃走").encode("shift_jis"), "Save it as UTF-8"),
        (CLEAN.replace("= 2", '= "1,000"'), 'runners > #1 (Gull) > handling: expected a whole number, not "1,000"'),
        (CLEAN.replace("= 2", '= "2²"'), 'expected a whole number, not "2²"'),
        (CLEAN.replace("= true", '= "maybe"'), 'runners > #1 (Gull) > wild_card: expected true or false, not "maybe"'),
        (CLEAN + 'Side = "quarry"', 'runners > #2 (Frigate): the key "side" is given twice'),
        ("// nothing else\n7", "a scenario is a table of keys and values, not 7"),
    ],
    ids=lambda text: ascii(text[-20:]),
)
def test_what_would_need_a_guess_is_refused_with_its_place(text, cause):
    with pytest.raises(PychaseError, match=re.escape(cause)):
        Scenario.loads(text)
