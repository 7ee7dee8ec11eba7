"""Beats tell all that an action brought, in order, and no more than the seat was sent."""

import random

import pytest

from pychase import Chase, Scenario, examples
from pychase.rules import RULE_SETS, rule_set_names
from pychase.views.log import log_page
from tests.contract.random_play import act_at_random, with_random_options
from tests.tabletop import press_main_button

FIRST_EXAMPLES = [next(name for name in examples() if name.startswith(f"{rules}/")) for rules in rule_set_names()]


def check_beats(view, lines, new):
    beats = view["beats"]
    assert [at for beat in beats for at in beat["cues"]] == list(range(len(view["cues"])))
    told = [key for beat in beats for key in beat["lines"]]
    assert told == [key for key in lines if key in told]
    assert set(new) <= set(told)
    for beat in beats:
        assert beat["lines"] or beat["cues"], "an empty beat would be a pause where a secret was"
        thrown = [view["cues"][at] for at in beat["cues"] if view["cues"][at]["kind"] in ("rolled", "dealt")]
        assert [(one["dice"], one["cards"]) for one in beat["throws"]] == [
            (cue.get("dice", []), cue.get("cards", [])) for cue in thrown
        ]


@pytest.mark.parametrize("name", FIRST_EXAMPLES)
def test_every_cue_and_new_line_has_one_beat(name, full):
    for seed in range(10 if full else 1):
        chase = Chase(with_random_options(Scenario.example(name), random.Random(seed)), seed=seed)
        lengths, heard = [], {}
        for _ in range(16):
            for seat in ("gm", "table"):
                lines = [line["key"] for line in log_page(chase._game, chase._seat(seat), length=None)]
                view = chase.view(seat)
                check_beats(view, lines, [key for key in lines if key not in heard.get(seat, lines)])
                lengths += [beat["seconds"] for beat in view["beats"]]
                heard[seat] = lines
            if not chase.outcome:
                press_main_button(chase)
        assert sorted(lengths)[len(lengths) // 2] < 1


@pytest.mark.parametrize("name", FIRST_EXAMPLES)
def test_an_undo_has_no_beats(name):
    chase = Chase(Scenario.example(name), seed=1)
    for _ in range(3):
        press_main_button(chase)
    chase.undo()
    assert chase.view()["beats"] == []


@pytest.mark.parametrize("name", FIRST_EXAMPLES)
def test_the_display_shows_only_what_a_player_is_being_asked(name):
    rng, chase, shown = random.Random(name), Chase(Scenario.example(name), seed=3), 0
    for _ in range(30):
        for aloud in chase.view("table")["aloud"]:
            own = chase.view(aloud["players"][0])["prompts"]
            assert any(all(prompt[key] == aloud[key] for key in ("title", "detail", "odds")) for prompt in own)
            shown += 1
        press_main_button(chase) if not shown and not chase.outcome else act_at_random(chase, rng)
    if name.partition("/")[0] in RULE_SETS:  # a plug-in need show none
        assert shown or not Chase(Scenario.example(name))._game.state.players()
    assert chase.view()["aloud"] == []


def test_the_ending_names_who_got_away():
    chase = Chase(Scenario.example("zones/gull"), seed=1)
    assert chase.view()["finale"] is None
    chase.autoplay("smart")
    finale = chase.view("table")["finale"]
    assert (finale["title"], finale["line"], finale["tone"]) == {
        "escaped": ("Escaped!", "Gull got away.", "good"),
        "caught": ("Caught!", "Gull did not get away.", "bad"),
    }[chase.outcome]
