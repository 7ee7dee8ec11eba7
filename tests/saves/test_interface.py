"""No released name may go. Add new ones to interface.txt, and never take one out."""

from pathlib import Path

from tests.saves.interface import interface


def test_every_released_name_is_still_there():
    lines = Path(__file__).with_name("interface.txt").read_text("utf-8").splitlines()
    released, now = {place: set(names.split()) for place, names in (line.split(": ") for line in lines)}, interface()
    assert {place: gone for place, names in released.items() if (gone := names - now.get(place, set()))} == {}
