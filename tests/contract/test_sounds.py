"""The room hears the GM's speakers, so they play the display's beats."""

import pytest

from pychase import Chase, Scenario
from pychase.bridge.commands import obey
from pychase.rules import example_files, rule_set_names

CLICKS = 12


def played(example):
    chase = Chase(Scenario.example(example), seed=3)
    for click in range(CLICKS + 1):
        if chase.outcome:
            return
        if click < CLICKS:
            chase.follow(chase.view()["next"]["questions"], npcs=True)
        else:
            chase.edit("end", outcome="escaped")
        yield chase, obey(chase, "gm", {"do": "sounds"})["score"]


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_gm_hears_only_the_displays_beats_and_pace(rules):
    heard = []
    for chase, score in played(next(iter(example_files(rules)))):
        display = chase.view("table")
        assert (score["revision"], score["pace"]) == (display["revision"], display["scene"]["wide"]["pace"])
        sounds, start = list(score["sounds"]), 0
        for beat in display["beats"]:
            end = start + beat["seconds"]
            own = [sounds.pop(0) for sound in list(sounds) if sound["at"] < end - 0.01]
            if beat["throws"]:
                assert own.pop(0)["name"] in ("dice", "cards")
            assert [sound["at"] + sound["seconds"] for sound in own] in ([], [pytest.approx(end, abs=0.02)])
            start = end
        assert sounds == []
        heard += [sound["name"] for sound in score["sounds"]]
    assert "dice" in heard
    assert heard[-1] == {"good": "victory", "bad": "defeat", "warn": "draw"}[display["finale"]["tone"]]


def test_a_throw_that_only_the_gm_sees_is_silent():
    def throws(view):
        return sum(bool(beat["throws"]) for beat in view["beats"])

    clicks = [
        (
            throws(chase.view()),
            throws(chase.view("table")),
            sum(one["name"] in ("dice", "cards") for one in score["sounds"]),
        )
        for example in example_files("city")
        for chase, score in played(example)
    ]
    assert any(seen > shown for seen, shown, _ in clicks)
    assert all(heard == shown for _, shown, heard in clicks)
