"""Files from earlier versions, each save in mid-question. They are never rewritten: see docs/saves.md."""

import json
from pathlib import Path

import pytest

from pychase import Chase, Scenario
from pychase.files.links import read_link
from pychase.files.parties import members_of
from pychase.rules import RULE_SETS, rule_set
from pychase.views.replay import Replay
from tests.files.test_library import unpacked
from tests.tabletop import press_main_button

# Each file, by its rule set and that one's version, and the questions that it waits on.
WAITING = {
    "zones-1": ["2/r3/duty/1", "2/r4/duty/1", "2/gm/go/1"],
    "stages-1": ["2/r1/turn/1"],
    "points-1": ["2/r2/hero point/1"],
    "track-1": ["2/r1/hero point/1"],
    "dash-1": ["2/r2/way through/1"],
    "city-1": ["3/r2/exit/1"],
    "city-2": ["4/r2/run check/1", "4/r3/run check/1", "4/r4/run check/1"],
    "0.2/zones-2": ["0/r1/Notice roll, for a Benny/1"],
    "0.2/stages-2": ["1/r1/turn/1"],
    "0.2/points-1": ["1/r2/Society check/1"],
    "0.2/track-2": ["1/r1/turn/1"],
    "0.2/dash-1": ["1/r2/action/1"],
    "0.2/city-2": ["1/r2/tactic/1"],
}


def frozen(name):
    return (Path(__file__).parent / f"{name}.json").read_text("utf-8")


def waiting(chase):
    return [question.id.partition(":")[2] for question in chase.questions()]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_version_of_a_rule_set_has_one(rules):
    assert f"{rules}-{rule_set(rules).version}" in [Path(name).name for name in WAITING]


@pytest.mark.parametrize("name", WAITING)
def test_it_opens_at_its_question_and_plays_to_the_end(name):
    save, chase = json.loads(frozen(name)), Chase.loads(frozen(name))
    told = [event["text"] for action in save["history"][: save["done"]] for event in action["events"]]
    assert save["answers"]
    assert waiting(chase) == WAITING[name]
    while chase.outcome is None:
        press_main_button(chase)
        assert chase.round < 200
    assert Chase.loads(chase.dumps()).story()[: len(told)] == told


@pytest.mark.parametrize("name", WAITING)
def test_its_past_can_be_replayed_undone_and_redone(name):
    save, chase = json.loads(frozen(name)), Chase.loads(frozen(name))
    for _ in save["history"][save["done"] :]:
        chase.redo()
    story, replay = chase.story(), Replay(chase._rules, chase._game)
    last = replay.frame(None, "gm")["last"]
    assert [event["text"] for at in range(last + 1) for event in replay.frame(at, "gm")["events"]] == story
    for way in ("undo", "redo"):
        while chase.view()["controls"][way]:
            getattr(chase, way)()
        assert (chase.story() == story) == (way == "redo")


@pytest.mark.parametrize("name", [name for name in WAITING if name.startswith("0.2/")])
def test_who_rolls_and_a_raised_hand_are_kept(name):
    chase = Chase.loads(frozen(name))
    assert chase.view()["controls"]["who_rolls"]["now"] == "players"
    assert chase.view("Ana")["controls"]["hand"] is True


def test_cues_a_withheld_secret_and_an_edit_at_a_question_are_kept():
    assert len(Chase.loads(frozen("0.2/track-2")).view()["cues"]) > 1
    assert [one["target"] for one in Chase.loads(frozen("0.2/city-2")).view()["controls"]["withheld"]] == ["Bo"]
    assert Chase.loads(frozen("0.2/zones-2"))._game.state.find("Gull").bennies == 5


def test_an_exported_scenario_and_its_link_open():
    exported = Scenario.load(Path(__file__).with_name("scenario-1.toml")).to_dict()
    linked = read_link(Path(__file__).with_name("link-1.txt").read_text("utf-8").strip().removeprefix("#scenario="))
    assert (exported["title"], len(exported.pop("pictures")), len(exported["runners"][0]["crew"])) == (
        "Friday's chase",
        1,
        3,
    )
    exported["runners"][0]["picture"] = None
    assert linked.to_dict() == exported


def test_the_scenario_and_link_of_0_2_open():
    folder = Path(__file__).with_name("0.2")
    exported = Scenario.load(folder / "scenario.toml").to_dict()
    linked = read_link((folder / "link.txt").read_text("utf-8").strip().removeprefix("#scenario="))
    tansy = exported["runners"][1]
    assert (list(exported.pop("pictures")), tansy["traits"]["Sailing Lore"]) == ([tansy["picture"]], 8)
    tansy["picture"] = None
    assert linked.to_dict() == exported
    assert Chase(linked).questions()


def test_the_library_of_0_2_keeps_a_partys_statistics_for_each_rule_set():
    library = unpacked(frozen("0.2/library"))
    assert (len(library["chases"]), library["refused"]) == (2, [])
    scenario, party = library["entries"]
    assert Scenario(scenario["draft"]).title == "Saturday's chase"
    assert [members_of(party["draft"], rules)[0]["traits"]["Acrobatics"] for rules in ("dash", "points")] == [10, 14]
