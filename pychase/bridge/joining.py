"""The lobby, for the page. The page stores it, and hands it in with each request."""

from collections.abc import Collection

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json, describe, from_plain, plain
from pychase.engine.reading import read
from pychase.lobby import ENDED, PUT_OUT, Guest, Lobby


def answer(request: Json) -> Json:
    """`from` is the guest that the carrier vouches for: None for a device at the door, and absent for the GM."""
    lobby, here = _stored(request.get("lobby")), request["here"]
    if "from" not in request:
        lobby, more = _for_gm(lobby, request["asked"])
    elif request["from"] is None:
        more = {"admitted": lobby.admit(request["asked"].get("token"), here).id}
        here = [*here, more["admitted"]]
    else:
        more = {"news": _for_guest(lobby, lobby.guest(request["from"]), request["asked"])}
    places = {guest.id: _place(lobby, guest) for guest in lobby.guests}
    return {"lobby": plain(lobby), "places": places, "guests": _roll_call(lobby, here), **more}


def _stored(data: Json) -> Lobby:
    """A damaged one costs only a new link."""
    try:
        return from_plain(read(describe(Lobby), data, "save"), Lobby) if data else Lobby()
    except PychaseError:
        return Lobby()


def _for_guest(lobby: Lobby, guest: Guest, asked: Json) -> str:
    match asked.get("do"):
        case "claim":
            return lobby.claim(guest, asked.get("name"))
        case "watch":
            lobby.watch(guest)
        case "stand":
            lobby.stand(guest)
        case other:
            raise PychaseError(f"A guest cannot ask for {quoted(other)}.")
    return ""


def _for_gm(lobby: Lobby, asked: Json) -> tuple[Lobby, dict[str, Json]]:
    match asked["do"]:
        case "follow":
            seats: dict[str, list[str]] = {}
            for actor in asked["seating"]:
                if actor["player"]:
                    seats.setdefault(actor["player"], []).append(actor["name"])
            lobby.follow(seats, asked["renamed"])
        case "decide":
            lobby.decide(lobby.guest(asked["guest"]), asked["yes"])
        case "lock":
            lobby.locked = asked["on"]
        case "put_out":
            lobby.guests.remove(lobby.guest(asked["guest"]))
            return lobby, {"farewell": PUT_OUT}
        case "new_link":
            return Lobby(seats=lobby.seats), {"farewell": ENDED}
    return lobby, {}


def _place(lobby: Lobby, guest: Guest) -> Json:
    """All that this device is told of the lobby."""
    choosing = not guest.seat and not guest.watching
    seats = lobby.seats.items() if choosing else ()
    return {
        "token": guest.token,
        "seat": guest.seat,
        "name": guest.name,
        "choosing": choosing,
        "wants": guest.wants,
        "note": guest.note,
        "seats": [{"name": name, "plays": plays, "held": lobby.holder(name) is not None} for name, plays in seats],
    }


def _roll_call(lobby: Lobby, here: Collection[str]) -> list[Json]:
    """For the GM: who is here, and who keeps a seat or a name while away."""
    return [
        {
            "id": guest.id,
            "label": str(guest),
            "doing": lobby.doing(guest),
            "here": guest.id in here,
            "unseated": None if guest.seat in lobby.seats else guest.seat or guest.name,
            "request": _request(lobby, guest, here),
        }
        for guest in lobby.guests
        if guest.id in here or guest.seat or guest.name
    ]


def _request(lobby: Lobby, guest: Guest, here: Collection[str]) -> str | None:
    if guest.wants is None or guest.id not in here:
        return None
    holder = lobby.holder(guest.wants)
    if holder is None:
        return f"{guest} asks for {guest.wants}'s seat."
    return (
        f"{guest} asks for {guest.wants}'s seat. The device that holds it is {'here' if holder.id in here else 'away'}."
    )
