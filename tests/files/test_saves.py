import json
from dataclasses import replace
from itertools import islice

import pytest

from pychase import Chase, PychaseError, Scenario
from pychase.bridge import Bridge
from pychase.rules import zones
from pychase.views.replay import Replay
from tests.files.damaging import damaged_saves, fault_of
from tests.tabletop import press_main_button


@pytest.fixture
def chase():
    chase = Chase(Scenario.example("zones/gull"), seed=5)
    for _ in range(4):
        press_main_button(chase)
    return chase


def test_a_save_keeps_what_can_be_undone_and_redone(chase):
    ahead = chase.story()
    chase.undo()
    loaded = Chase.loads(chase.dumps())
    loaded.redo()
    assert loaded.story() == ahead


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save.update(version=2), "newer pychase"),
        (lambda save: save.update(rules_version=99), "newer pychase"),
        (lambda save: save.update(format="other"), "not a pychase save"),
        (lambda save: save.update(rules="chess"), 'no rule set called "chess"'),
        (lambda save: save.pop("seed"), '"seed" is missing'),
        (lambda save: save.update(done=99), "history is cut short"),
        (lambda save: save["history"].pop(1), "damaged"),
        (
            lambda save: save["history"][1].update(changes=[[["state", "round"], 7, 8]]),
            "history > #2 > state > round: .* do not fit together",
        ),
        (lambda save: save["state"]["runners"][0].update(die="d7"), '"d7" is not a choice'),
        (lambda save: save["state"].update(runners=[]), "at least one quarry"),
        (lambda save: save["state"].update(agenda=[["dance"]]), "state > agenda > #1: these rules have no such step"),
        (lambda save: save["state"].update(round="1"), "state > round: this was rewritten"),
        (lambda save: save["history"][1].update(changes=[3]), "history > #2 > changes: this is not as"),
        (lambda save: save["history"][0].pop("label"), "history > #1: this is not as"),
        (lambda save: save.update(preferences=[[["odds"], 7]]), "preferences > odds: expected true or false"),
        (lambda save: save["answers"].update({"edit at x": [1]}), "answers > edit at x: this is not as"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(chase, damage, cause):
    save = json.loads(chase.dumps())
    damage(save)
    with pytest.raises(PychaseError, match=cause):
        Chase.loads(json.dumps(save))


@pytest.mark.parametrize("name", ["city/even", "track/lair", "stages/wagon", "zones/gull"])
def test_a_save_damaged_anywhere_is_refused_by_the_fields_name_or_plays_on(name, full):
    saves = islice(damaged_saves(name, presses=8), 0, None, 1 if full else 25)
    faults = {(*path, repr(value)): fault_of(save) for path, value, save in saves}
    assert faults
    assert not {place: fault for place, fault in faults.items() if fault}


@pytest.mark.parametrize("lengths", [[], [0] * 6, [0, 9, 0, 0, 0, 0, 0], [0, 1, 1, 1, 1, 1, 1]])
def test_a_chart_whose_paths_are_damaged_is_refused_at_once(lengths):
    save = json.loads(Chase(Scenario.example("city/even"), seed=3).dumps())
    save["state"]["chart"]["0,0"]["lengths"] = lengths
    with pytest.raises(PychaseError, match="state > chart > 0,0 > lengths: "):
        Chase.loads(json.dumps(save))


def test_a_blow_that_would_heal_is_refused_at_once():
    save = json.loads(Chase(Scenario.example("stages/wagon"), seed=3).dumps())
    save["state"]["blows"] = [{"target": "r1", "cause": "A fall", "hits": -7}]
    with pytest.raises(PychaseError, match="state > blows > #1 > hits: this cannot be below 0"):
        Chase.loads(json.dumps(save))


def test_a_save_cut_short_is_refused(chase):
    with pytest.raises(PychaseError, match="not valid JSON"):
        Chase.loads(chase.dumps()[:-40])


def test_a_rule_fix_changes_nothing_that_has_happened(chase, monkeypatch):
    def broken(table, *arguments):
        raise AssertionError("a finished step ran again")

    (open_step, *_), *_ = chase._game.moment.state["agenda"]
    steps = dict.fromkeys(zones.RULES.steps, broken) | {open_step: zones.RULES.steps[open_step]}
    monkeypatch.setattr(zones, "RULES", replace(zones.RULES, steps=steps))
    assert Chase.loads(chase.dumps()).view() == chase.view()


def test_a_save_runs_on_and_can_be_undone_when_a_fix_drops_its_open_question(chase, monkeypatch):
    (open_step, *_), *_ = chase._game.moment.state["agenda"]
    fixed = {**zones.RULES.steps, open_step: lambda table, *arguments: table.then(["breather"])}
    monkeypatch.setattr(zones, "RULES", replace(zones.RULES, steps=fixed))
    loaded = Chase.loads(chase.dumps())
    loaded.edit("change", "Gull", bennies=9)
    loaded = Chase.loads(loaded.dumps())
    loaded.undo()
    assert loaded._game.moment == chase._game.moment
    assert loaded.view()["next"]["label"].startswith("Play on")


def walked(chase):
    """The GM's board and log at every point of the history."""
    while chase.view()["controls"]["redo"]:
        chase.redo()
    seen = [(chase.view()["scene"], chase.story())]
    while chase.view()["controls"]["undo"]:
        chase.undo()
        seen.append((chase.view()["scene"], chase.story()))
    return seen


def test_a_field_added_since_the_save_takes_its_default(chase):
    save = json.loads(chase.dumps())
    assert save["state"].pop("odds") is True
    loaded = Chase.loads(json.dumps(save))
    for each in (chase, loaded):
        press_main_button(each)
    assert walked(Chase.loads(loaded.dumps())) == walked(chase)


def test_an_older_version_of_the_rules_is_upgraded_with_all_its_history(chase, monkeypatch):
    def rename(moment):
        for runner in moment["state"]["runners"]:
            for actor in (runner, *runner["crew"]):
                actor["bennies"] = actor.pop("chips")

    chase.edit("change", "Gull", bennies=7)
    press_main_button(chase)
    chase.undo()
    old, version = chase.dumps().replace('"bennies"', '"chips"'), zones.RULES.version
    with pytest.raises(PychaseError, match='unknown key "chips"'):
        Chase.loads(old)
    monkeypatch.setattr(zones, "RULES", replace(zones.RULES, version=version + 1, upgrades={version: rename}))
    assert walked(Chase.loads(Chase.loads(old).dumps())) == walked(chase)

    # What the browser has stored is in the old form, so none of it may be kept.
    bridge, head = Bridge(), json.loads(old)
    actions = [json.dumps(action) for action in head.pop("history")]
    bridge.resume({"head": json.dumps(head), "actions": actions})
    assert bridge.command({"command": {"do": "undo"}})["autosave"]["kept"] == 0


def test_a_past_that_these_rules_cannot_show_is_refused_and_the_present_stays(chase, monkeypatch):
    def board(state, seat):
        assert state.title == "Now"
        return working(state, seat)

    chase.edit("change", "chase", title="Now")
    working = zones.RULES.board
    monkeypatch.setattr(zones, "RULES", replace(zones.RULES, board=board))
    loaded = Chase.loads(chase.dumps())
    with pytest.raises(PychaseError, match="cannot play on from that point"):
        loaded.undo()
    with pytest.raises(PychaseError, match="cannot show that point"):
        Replay(loaded._rules, loaded._game).frame(0, "gm")
    assert (loaded.dumps(), loaded.view()) == (chase.dumps(), chase.view())
