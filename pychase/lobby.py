"""The lobby: which devices are at the table, and who may sit where. It outlasts any one chase."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from pychase.engine.errors import FieldError, PychaseError, quoted
from pychase.engine.fields import Field
from pychase.engine.reading import read
from pychase.engine.state import GM, TABLE
from pychase.views.wording import listed

MOST_GUESTS = 30
LOCKED = "The GM has locked the table. Ask them to unlock it, and try again."
FULL = f"The table is full: the limit is {MOST_GUESTS} devices. Ask the GM to make room."
UNKNOWN = "This device no longer has a place at the table."
PUT_OUT = "The GM has taken this device off the table."
ENDED = "This link has ended. Ask the GM for the new one."


def _unguessable() -> str:
    return secrets.token_urlsafe(16)


@dataclass(kw_only=True)
class Guest:
    """One device."""

    id: str = field(default_factory=_unguessable)
    token: str = field(default_factory=_unguessable)  # its proof that it was here before
    seat: str | None = None
    name: str | None = None  # a newcomer's, who watches until a runner is given to that name
    wants: str | None = None  # a held seat, until the GM says yes or no
    watching: bool = False
    note: str = ""  # what last befell it, for its screen

    def __str__(self) -> str:
        return self.seat or self.name or ("A display" if self.watching else "A new device")

    def sit(self, seat: str | None, note: str = "") -> None:
        self.seat, self.name, self.wants, self.watching, self.note = seat, None, None, False, note


@dataclass(kw_only=True)
class Lobby:
    """A method that returns text returns news for the GM."""

    secret: str = field(default_factory=_unguessable)  # 128 bits, in the link
    locked: bool = False
    guests: list[Guest] = field(default_factory=list)
    seats: dict[str, list[str]] = field(default_factory=dict)  # the latest chase's players, and whom each plays

    def admit(self, token: object, here: Collection[str]) -> Guest:
        """A device with a token returns to its place. One without gets a place, unless the table is locked or full."""
        if token is not None:
            given = str(token).encode(errors="replace")
            for guest in self.guests:
                if secrets.compare_digest(guest.token.encode(), given):
                    return guest
            raise PychaseError(UNKNOWN)
        if self.locked:
            raise PychaseError(LOCKED)
        if len(self.guests) >= MOST_GUESTS:
            spare = [guest for guest in self.guests if guest.id not in here and guest.seat not in self.seats]
            if not spare:
                raise PychaseError(FULL)
            self.guests.remove(min(spare, key=lambda guest: guest.seat is not None))
        self.guests.append(Guest())
        return self.guests[-1]

    def claim(self, guest: Guest, name: object) -> str:
        """A free seat is taken at once. A held one needs the GM's yes, as does any at a locked table.

        A name that no player has makes a newcomer. NPCs have no player, so they are never on offer.
        """
        wanted = _player_name(name)
        seat = self._seat_called(wanted)
        if seat is None:
            if any(other is not guest and _alike(other.seat or other.name, wanted) for other in self.guests):
                raise PychaseError(f"Someone here is called {quoted(wanted)} already. Give another name.")
            guest.sit(None)
            guest.name, guest.watching = wanted, True
            return f"{wanted} has joined, and watches until you give them a runner."
        if self.holder(seat) is guest:
            guest.sit(seat)
        elif self.holder(seat) or self.locked:
            guest.wants, guest.note = seat, ""
        else:
            guest.sit(seat)
            return f"{seat} has joined."
        return ""

    def watch(self, guest: Guest) -> None:
        guest.sit(None)
        guest.watching = True

    def stand(self, guest: Guest) -> None:
        """Its seat goes to a device that has asked for it, as any free seat would."""
        seat = guest.seat
        guest.sit(None)
        if seat and (waiting := next((other for other in self.guests if other.wants == seat), None)):
            self.claim(waiting, seat)

    def decide(self, guest: Guest, yes: bool) -> None:
        """With the GM's yes the seat moves, and the device that held it goes back to the lobby."""
        seat, guest.wants = guest.wants, None
        if seat is None:
            return
        if not yes:
            guest.note = f"The GM did not give you {seat}'s seat."
            return
        if holder := self.holder(seat):
            holder.sit(None, f"The GM has moved {seat}'s seat to another device.")
        guest.sit(seat)

    def follow(self, seats: dict[str, list[str]], renamed: Mapping[str, str]) -> None:
        """Keep up with the chase. A device keeps its seat under a new name, unless that name is someone else's."""
        for old, new in renamed.items():
            holder = self.holder(old)
            if holder and not any(_alike(one.seat or one.name, new) for one in self.guests if one is not holder):
                holder.seat = new
        self.seats = seats
        for guest in self.guests:
            if guest.seat:
                guest.seat = self._seat_called(guest.seat) or guest.seat
            elif guest.name and (seat := self._seat_called(guest.name)) and not self.holder(seat):
                guest.sit(seat)
            if guest.wants not in seats:
                guest.wants = None

    def holder(self, seat: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def guest(self, id: object) -> Guest:
        for guest in self.guests:
            if guest.id == id:
                return guest
        raise PychaseError("That device has left the table.")

    def doing(self, guest: Guest) -> str:
        if guest.seat in self.seats:
            return f"plays {listed(self.seats[guest.seat])}"
        if guest.seat or guest.name:
            return "has no runner yet"
        return "watches" if guest.watching else "is choosing a seat"

    def _seat_called(self, name: str) -> str | None:
        return name if name in self.seats else next((seat for seat in self.seats if _alike(seat, name)), None)


def _alike(one: str | None, other: str) -> bool:
    return one is not None and one.casefold() == other.casefold()


def _player_name(name: object) -> str:
    try:
        clean: str = read(Field(kind="text", required=True), name, "play")
    except FieldError as error:
        raise PychaseError(f"That name will not do: {error}") from None
    if clean.casefold() in (GM, TABLE):
        raise PychaseError(f"No player may be called {quoted(clean)}. Give another name.")
    return clean
