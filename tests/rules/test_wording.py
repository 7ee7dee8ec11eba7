"""Slips of wording that any rule set can make."""

import random
import re

import pytest

from pychase import Chase, PychaseError, Scenario, examples
from pychase.engine.fields import describe
from pychase.files.drafts import whereabouts
from pychase.rules import rule_set
from tests.contract.random_play import answer_at_random
from tests.rules.zones.helpers import dealt, quarry, zones

SHOWN = {"text", "label", "title", "detail", "hint", "note", "sign", "mark", "description", "submit", "help"}
SLIPS = re.compile(
    r"[a-z]_[a-z]|\br\d+\b"  # a raw id
    r"|\b[Aa] (8|11|18)\b"
    r"|^([^:]+): \2\b"  # Posse: Posse slips
)


def shown(data, key=""):
    if isinstance(data, dict | list):
        for inner, value in data.items() if isinstance(data, dict) else ((key, one) for one in data):
            yield from shown(value, inner)
    elif isinstance(data, str) and key in SHOWN:
        yield data


@pytest.mark.parametrize("name", examples())
def test_no_screen_of_a_random_chase_has_one(name):
    chase, rng = Chase(Scenario.example(name), seed=3), random.Random(3)
    for _ in range(15):
        if not chase.outcome:
            answer_at_random(chase, rng)
            assert not [text for text in shown(chase.view()) if SLIPS.search(text)]


def test_the_main_button_names_a_slipping_mover_once():
    assert dealt(zones(), ("1 1", "9H"), (0, "3H")).chase.view()["next"]["label"] == "Gull: Slip to Short"


def test_an_ace_of_8_takes_no_wrong_article():
    with pytest.raises(PychaseError, match=r"^The 8 on the d8 aces"):
        zones(quarry(wild_card=False)).say("8")


@pytest.mark.parametrize(
    ("rules", "values", "path", "words"),
    [
        ("track", {"squares": [{"at": 3}, {"at": 7}]}, ("squares", 1, "at"), ["Square 7"]),
        ("track", {"squares": [{"at": 7, "dc": "x"}]}, ("squares", 0, "dc"), ["Square 7", "DC"]),
        ("track", {"squares": [{"at": None}]}, ("squares", 0, "at"), ["New square"]),
        ("city", {"cards": [{"card": "ZZ"}]}, ("cards", 0, "card"), ["Card ZZ"]),
    ],
)
def test_the_editor_calls_an_entry_by_its_own_number(rules, values, path, words):
    assert whereabouts(describe(rule_set(rules).state), values, path) == words
