"""What the bridge does for other screens: their commands, their limits and their views."""

import json

import pytest

from pychase import Chase
from pychase.bridge import Bridge


class Table:
    def __init__(self):
        self.bridge = Bridge()
        self.ask("start", example="zones/gull", seed="5")
        self.chase = self.bridge.chase

    def ask(self, op, **request):
        return json.loads(self.bridge.handle(json.dumps({"op": op, **request})))

    def relay(self, seat, command, arrived=0, watch=False):
        text = command if isinstance(command, str) else json.dumps(command, ensure_ascii=False)
        return self.ask("relay", seat=seat, text=text, arrived=arrived, watch=watch)


@pytest.fixture
def table():
    return Table()


def test_a_seat_gets_fifty_commands_a_second_and_the_gm_any_number(table):
    log = {"do": "log"}
    assert ["error" in table.relay("Ana", log, n / 100) for n in range(52)] == [False] * 50 + [True] * 2
    assert "50 commands a second" in table.relay("Ana", log, 0.99)["error"]
    assert "error" not in table.relay("Bo", log, 0.99)
    assert "error" not in table.relay("Ana", log, 1.0)
    assert not any("error" in table.relay("gm", log) | table.ask("command", command=log) for _ in range(200))


def test_a_command_may_have_64_000_bytes(table):
    room = 64_000 - len(json.dumps({"do": "log", "note": ""}))
    assert "error" not in table.relay("Ana", {"do": "log", "note": "x" * room})
    for note in ("x" * (room + 1), "é" * (room // 2 + 1)):
        assert "limit of 64 kB" in table.relay("Ana", {"do": "log", "note": note})["error"]
    assert "limit of 64 kB" in table.ask("command", command={"do": "log", "note": "x" * 64_000})["error"]


def test_nesting_is_counted_outside_strings_only(table):
    def nested(levels):
        return (
            '{"do": "log", "a": "\\\\", "b": "\\"'
            + "[" * 99
            + '", "c":'
            + "[" * (levels - 1)
            + "]" * (levels - 1)
            + "}"
        )

    assert "error" not in table.relay("Ana", nested(32))
    assert "limit of 32 levels" in table.relay("Ana", nested(33))["error"]


@pytest.mark.parametrize("text", ["", "{", '"\\', "null", "[]", '{"do": 1}', '{"do": "answer"}', "9" * 5000, "\ud800"])
def test_a_malformed_command_is_refused_and_changes_nothing(table, text):
    before = table.chase.dumps()
    assert set(table.relay("Ana", text)) == {"error"}
    assert table.chase.dumps() == before


def test_a_display_or_a_stranger_has_the_tables_rights_whoever_opened_it(table):
    table.chase.edit("change", "chase", blurb="A planted secret")
    assert "planted" in str(table.relay("gm", {"do": "log"}))
    for seat, watch in (("gm", True), ("Ana", True), ("Zed", False)):
        assert table.relay(seat, {"do": "log"}, watch=watch)["reply"]["events"] == table.chase.view("table")["events"]
        assert "Only the GM" in table.relay(seat, {"do": "redo", "seat": "gm"}, watch=watch)["error"]


def test_each_distinct_view_is_built_once(table, monkeypatch):
    built, view = [], Chase.view
    monkeypatch.setattr(Chase, "view", lambda chase, seat: built.append(seat) or view(chase, seat))
    reply = table.ask("views", seats=["Ana", "Zed", "table", "Yan", "Bo"])
    assert built == list(reply["views"]) == ["Ana", "table", "Bo"]
    assert reply["sitting"] == {"Ana": "Ana", "Zed": "table", "table": "table", "Yan": "table", "Bo": "Bo"}


def test_the_gm_gives_away_an_open_question_with_its_runner_and_takes_it_back(table):
    chase = table.chase
    while not (asked := [one for one in chase.view()["controls"]["seating"] if one["waiting"] and one["player"]]):
        chase.follow(chase.view()["next"]["questions"])
    chase.edit("give", asked[0]["id"], player="Zed")
    assert asked[0]["name"] in chase.view("Zed")["prompts"][0]["title"]
    assert "seating" not in chase.view("Zed")["controls"]
    chase.edit("give", asked[0]["id"], player="")
    assert table.ask("views", seats=["Zed"])["sitting"] == {"Zed": "table"}


def test_each_of_a_crew_can_be_given_away(table):
    seating = table.chase.view()["controls"]["seating"]
    assert len(seating) > len(table.chase.view()["scene"]["wide"]["tokens"])
    for actor in seating:
        table.chase.edit("give", actor["id"], player=f"Player {actor['id']}")
    assert all(one["player"] == f"Player {one['id']}" for one in table.chase.view()["controls"]["seating"])
