"""The short cuts that keep a crowd's forecast quick change no result."""

import pytest

from pychase import forecast
from pychase.plugin import Runner, State, Turns
from pychase.rules.dash.play.turns import StreetOrder
from pychase.rules.zones.play.turns import CardOrder
from tests.bench._smart_trials import with_runners


@pytest.mark.parametrize(("rules", "order"), [("dash", StreetOrder), ("zones", CardOrder)])
def test_ranking_a_row_of_turns_once_plays_as_ranking_before_each(rules, order, monkeypatch):
    def played():
        turns, begin = [], Turns.begin
        with monkeypatch.context() as patch:
            patch.setattr(order, "begin", lambda self, state, one: (turns.append(one.id), begin(self, state, one)))
            forecast(with_runners(rules, 60), trials=8, policy="smart")
        return turns

    quick = played()
    monkeypatch.setattr(order, "in_a_row", Turns.in_a_row)
    assert len(quick) > 1000
    assert quick == played()


def test_a_runner_is_found_wherever_it_was_found_last():
    state = State(runners=[Runner(name=name, side="quarry") for name in "ABC"])
    state.enlist()
    assert [state.runner(id).name for id in ("r1", "r2", "r3")] == ["A", "B", "C"]
    del state.runners[0]
    assert [str(state.runner(id)) for id in ("r1", "r2", "r3")] == ["None", "B", "C"]
