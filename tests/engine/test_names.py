"""Names of runners and players that clash, or change."""

import json

from pychase import Chase, Scenario
from pychase.bridge import Bridge
from tests.tabletop import Tabletop, refused


def zones(*pursuers, player=None):
    runners = [{"name": "Gull", "side": "quarry", "player": player}, *({"side": "pursuer"} | one for one in pursuers)]
    return Tabletop("zones", runners)


def test_a_number_never_gives_a_runner_anothers_name():
    table = zones({"name": "Guard 1"}, {"name": "Guard"}, {"name": "Guard"})
    assert list(map(str, table.state.runners[1:])) == ["Guard 1", "Guard 2", "Guard 3"]
    table.chase.edit("add", name="Guard 2", side="pursuer")
    assert list(map(str, table.state.runners[1:])) == ["Guard 1", "Guard 4", "Guard 3", "Guard 2"]


def test_spellings_of_a_players_name_are_one_seat():
    table = zones({"name": "Kite", "player": "ana"}, {"name": "Hawk"}, player="Ana")
    table.chase.edit("give", "Hawk", player="ANA")
    assert table.state.players() == ["Ana"]
    assert table.chase.view("ana") == table.chase.view("Ana")
    bridge = Bridge()
    bridge._opened(table.chase)
    assert bridge.views({"seats": ["aNa"]})["sitting"] == {"aNa": "Ana"}


def test_a_save_with_both_spellings_keeps_both_seats():
    chase = Chase.loads(zones({"name": "Kite", "player": "Zoe"}, player="Ana").chase.dumps().replace("Zoe", "ana"))
    chase.edit("change", "Gull", bennies=9)
    assert [chase.view(seat)["seat"] for seat in ("Ana", "ana")] == ["Ana", "ana"]


def test_a_renamed_player_keeps_their_private_lines_and_the_old_name_has_none():
    data = Scenario.example("stages/wagon").to_dict()
    for runner, player in zip(data["runners"], ("Ana", "Bo"), strict=False):
        runner["player"] = player
    chase = Chase(Scenario(data), seed=1)
    story, other = chase.story("Ana"), chase._game.state.runners[1].id
    private = set(story) - set(chase.story("Bo"))
    assert private
    with refused(chase, 'Another player is called "bo"'):
        chase.edit("rename_seat", "Ana", player="bo")
    chase.edit("rename_seat", "Ana", player="Anna")
    chase.edit("give", other, player="Ana")
    chase = Chase.loads(chase.dumps())
    assert private <= set(chase.story("Anna"))
    assert private.isdisjoint(chase.story("Ana"))
    assert "Anna" in json.dumps(chase.view()["controls"]["seating"])


def test_a_value_that_was_empty_is_worded_without_an_arrow():
    chase = zones({"name": "Kite"}).chase
    assert chase.edit("change", "Kite", player="Bo") == ['Override: Kite: player "Bo".']
    assert chase.edit("change", "Kite", player=None) == ['Override: Kite: player cleared (was "Bo").']
