"""Who may sit where, asked as the GM's page asks it."""

import json

import pytest

from pychase.bridge import Bridge

SEATING = [
    {"name": "Gull", "player": "Ana"},
    {"name": "Lookout", "player": "Ana"},
    {"name": "Gunner", "player": "Bo"},
    {"name": "Frigate", "player": None},
]


class Door:
    def __init__(self):
        self.bridge, self.last, self.here = Bridge(), {"lobby": None}, []
        self.follow(SEATING)

    def ask(self, asked, **sender):
        request = {"op": "lobby", "lobby": self.last["lobby"], "here": self.here, "asked": asked, **sender}
        reply = json.loads(self.bridge.handle(json.dumps(request)))
        self.last = self.last if "error" in reply else reply
        return reply

    def follow(self, seating, **renamed):
        return self.ask({"do": "follow", "seating": seating, "renamed": renamed})

    def knock(self, token=None):
        return self.ask({"do": "knock", "token": token}, **{"from": None})

    def guest(self, name=None):
        self.here.append(id := self.knock()["admitted"])
        if name:
            self.claim(id, name)
        return id

    def claim(self, guest, name):
        return self.ask({"do": "claim", "name": name}, **{"from": guest})

    def place(self, guest):
        return self.last["places"][guest]

    def requests(self):
        return [guest["request"] for guest in self.last["guests"] if guest["request"]]


@pytest.fixture
def door():
    return Door()


def test_players_are_on_offer_and_npcs_are_not(door):
    guest = door.guest()
    assert [(seat["name"], seat["plays"]) for seat in door.place(guest)["seats"]] == [
        ("Ana", ["Gull", "Lookout"]),
        ("Bo", ["Gunner"]),
    ]
    door.claim(guest, "Frigate")
    assert (door.place(guest)["seat"], door.place(guest)["name"]) == (None, "Frigate")


@pytest.mark.parametrize(("locked", "seat", "requests"), [(False, "Bo", 0), (True, None, 1)])
def test_a_seat_taken_by_mistake_goes_to_whoever_asked_for_it_unless_the_table_is_locked(door, locked, seat, requests):
    cy, bo = door.guest("Bo"), door.guest("Bo")
    door.ask({"do": "lock", "on": locked})
    door.ask({"do": "stand"}, **{"from": cy})
    assert (door.place(bo)["seat"], len(door.requests())) == (seat, requests)


def test_a_free_seat_is_taken_at_once_and_the_gm_is_told(door):
    guest = door.guest()
    assert door.claim(guest, " ana ")["news"] == "Ana has joined."
    assert door.place(guest)["seat"] == "Ana"


@pytest.mark.parametrize("yes", [True, False])
def test_a_held_seat_needs_the_gms_yes_even_while_its_holder_is_away(door, yes):
    first = door.guest("Ana")
    door.here.remove(first)
    second = door.guest("Ana")
    assert (door.place(first)["seat"], door.place(second)["seat"]) == ("Ana", None)
    assert door.requests() == ["A new device asks for Ana's seat. The device that holds it is away."]
    door.ask({"do": "decide", "guest": second, "yes": yes})
    assert (door.place(first)["seat"], door.place(second)["seat"]) == ((None, "Ana") if yes else ("Ana", None))
    assert "The GM" in door.place(first if yes else second)["note"]
    assert door.requests() == []


def test_a_newcomer_watches_until_a_runner_is_given_to_their_name(door):
    guest = door.guest("Cy")
    assert (door.place(guest)["seat"], door.place(guest)["choosing"]) == (None, False)
    assert "already" in door.claim(door.guest(), "CY")["error"]
    door.follow([*SEATING[:3], {"name": "Frigate", "player": "Cy"}])
    assert door.place(guest)["seat"] == "Cy"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gm", "may be called"), ("Table", "may be called"), (" ", "empty"), ("x" * 201, "200"), (None, "expected text")],
)
def test_a_bad_name_is_refused(door, name, cause):
    assert cause in door.claim(door.guest(), name)["error"]


@pytest.mark.parametrize("act", ["lock", "decide", "put_out", "new_link", "follow", None])
def test_a_guest_cannot_act_as_the_gm(door, act):
    guest = door.guest("Ana")
    assert "cannot ask" in door.ask({"do": act, "guest": guest, "on": True}, **{"from": guest})["error"]


def test_a_token_brings_a_device_back_to_its_seat_through_a_rename_and_other_chases(door):
    guest = door.guest("Ana")
    door.follow([{"name": "Gull", "player": "Anna"}], Ana="Anna")
    door.here.clear()
    door.follow([])
    door.follow([{"name": "Courier", "player": "anna"}])
    assert door.knock(door.place(guest)["token"])["admitted"] == guest
    assert door.place(guest)["seat"] == "anna"
    assert [(one["label"], one["here"]) for one in door.last["guests"]] == [("anna", True)]


def test_a_runner_that_goes_to_someone_at_the_table_is_no_rename(door):
    bo, cy = door.guest("Bo"), door.guest("Cy")
    door.follow([{"name": "Gunner", "player": "Cy"}], Bo="Cy")
    assert (door.place(bo)["seat"], door.place(cy)["seat"]) == ("Bo", "Cy")


def test_a_forged_token_is_refused(door):
    guest = door.guest("Ana")
    for forged in ("", guest, door.place(guest)["token"][:-1], door.last["lobby"]["secret"], "\ud800"):
        assert "no longer has a place" in door.knock(forged)["error"]


def test_a_device_is_told_no_other_devices_token(door):
    ana, other = door.guest("Ana"), door.guest()
    assert door.place(ana)["token"] not in json.dumps([door.place(other), door.last["guests"]])


def test_a_locked_table_takes_back_its_own_and_seats_nobody_unasked(door):
    ana, waiting = door.guest("Ana"), door.guest()
    door.ask({"do": "lock", "on": True})
    assert "locked" in door.knock()["error"]
    assert door.knock(door.place(ana)["token"])["admitted"] == ana
    door.claim(waiting, "Bo")
    assert (door.place(waiting)["seat"], door.requests()) == (None, ["A new device asks for Bo's seat."])


@pytest.mark.parametrize(("act", "farewell"), [("put_out", "off the table"), ("new_link", "has ended")])
def test_putting_out_and_a_new_link_end_a_token_and_free_its_seat(door, act, farewell):
    guest = door.guest("Ana")
    token, secret = door.place(guest)["token"], door.last["lobby"]["secret"]
    assert farewell in door.ask({"do": act, "guest": guest})["farewell"]
    assert "error" in door.knock(token)
    assert (door.last["lobby"]["secret"] == secret) == (act == "put_out")
    assert door.place(door.guest("Ana"))["seat"] == "Ana"


def test_a_31st_guest_gets_in_only_in_place_of_one_who_left_without_a_seat(door):
    ana, *others = door.guest("Ana"), *(door.guest() for _ in range(29))
    door.here.remove(ana)
    assert "the limit is 30" in door.knock()["error"]
    door.here.remove(others[5])
    door.guest()
    assert ana in door.last["places"]
    assert others[5] not in door.last["places"]


def test_a_damaged_lobby_gives_a_new_link(door):
    door.last = {"lobby": {"secret": [], "guests": 3}}
    assert len(door.follow(SEATING)["lobby"]["secret"]) == 22


def test_only_a_new_name_for_the_same_runners_is_a_rename():
    bridge = Bridge()

    def renamed(**command):
        return json.loads(bridge.handle(json.dumps({"op": "command", "command": command})))["renamed"]

    def give(runner, player):
        return renamed(do="edit", edit="give", target=runner, values={"player": player})

    bridge.handle(json.dumps({"op": "start", "example": "city/even", "seed": "3"}))
    give("Courier", "Cy")
    give("Agent", "Di")
    assert give("Courier", "Cyril") == {"Cy": "Cyril"}
    assert renamed(do="undo") == {"Cyril": "Cy"}
    assert renamed(do="edit", edit="rename_seat", target="Di", values={"player": "Dina"}) == {"Di": "Dina"}
    assert give("Courier", "Dina") == {}
    assert give("Agent", "Ed") == {}
