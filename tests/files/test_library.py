"""Files into the library: what each holds, and whether the library has it already."""

import json
from pathlib import Path

import pytest

from pychase import Chase, Scenario
from pychase.bridge import Bridge
from tests.files.test_preparing import ask, encoded, fresh, pictured

FROZEN = (Path(__file__).parents[1] / "saves" / "library-1.json").read_text("utf-8")
NOW = 1_800_000_000_000


def unpacked(text, held=(), encoding="utf-8"):
    return ask("unpack", content=encoded(text.encode(encoding)), held=list(held), now=NOW)


def library(**parts):
    return json.dumps({"entries": [], "chases": [], "format": "pychase library", "version": 1} | parts)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_kind_of_file_is_known_by_its_content(encoding):
    scenario = Scenario(fresh("zones") | {"title": '"format": "pychase save"'})
    files = {"library": FROZEN, "save": Chase(scenario).dumps(), "scenario": scenario.dumps()}
    assert [unpacked(text, encoding=encoding)["kind"] for text in files.values()] == list(files)


def test_chases_keep_their_dates_and_undated_ones_their_order():
    chases = unpacked(library(chases=[{"updated": 7}, {}, {"updated": "May"}, {"updated": 1e300}]))["chases"]
    assert [chase["updated"] for chase in chases] == [7, NOW - 1, NOW - 2, NOW - 3]


def test_what_is_damaged_is_told_and_the_rest_is_read():
    entries = json.loads(FROZEN)["entries"]
    found = unpacked(library(entries=[None, *entries, {"kind": "party"}], chases=[3]))
    assert (len(found["entries"]), len(found["refused"])) == (len(entries), 3)
    assert "cut short or damaged" in unpacked(FROZEN[:-50])["error"]
    assert "newer pychase" in unpacked(library(version=2))["error"]


def test_an_exported_scenario_is_its_entrys_twin_however_that_was_typed():
    draft = pictured() | {"title": " Friday "}
    draft["runners"][0] |= {"bennies": "+2", "player": ""}
    entry = {"id": "a", "kind": "scenario", "title": " Friday ", "rules": "Range zones", "draft": draft}
    exported = ask("write_scenario", scenario=draft)["text"]
    helds = [[None, entry], [entry | {"deleted": "for now"}], [entry | {"draft": draft | {"odds": False}}]]
    assert [unpacked(exported, held)["entries"][0]["twin"] for held in helds] == ["a", None, None]


def test_parties_and_unfinished_scenarios_have_twins_too():
    entries = json.loads(FROZEN)["entries"]
    assert [entry["twin"] for entry in unpacked(FROZEN, entries)["entries"]] == [entry["id"] for entry in entries]


def test_an_exported_chase_is_its_own_twin_until_it_moves_on():
    bridge = Bridge()
    head = ask("start", bridge, example="zones/gull")["autosave"]["head"]
    imported = ask("shelve", content=encoded(ask("export", bridge)["save"].encode()))["autosave"]["head"]
    later = ask("command", bridge, command={"do": "edit", "edit": "reroll"})["autosave"]["head"]
    another = ask("start", example="zones/gull")["autosave"]["head"]
    others = [["later", later], ["another", another], ["spoilt", "{"], ["lost", None]]
    assert ask("same_chase", head=imported, among=others)["twin"] is None
    assert ask("same_chase", head=imported, among=[*others, ["same", head]])["twin"] == "same"
