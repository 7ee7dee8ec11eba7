"""The street plan under the cards. It is made from a cell's name and what the seat knows, so it can betray nothing."""

from functools import lru_cache
from typing import NamedTuple

from pychase.plugin import Item, Material, Path, Shape, Tone, hashed
from pychase.rules.city.grid import OFFSETS, SIDES
from pychase.rules.city.show.layout import CARD_H, CARD_W, COLUMN, ROW, STREET, centre, on_path


class Town(NamedTuple):
    """What a theme's city is made of."""

    ground: Material
    street: Material
    roofs: tuple[tuple[Material, Tone], ...]
    barricade: str  # its icon


OLD_TOWN = Town("stone", "sand", (("roof", "plain"), ("roof", "plain"), ("roof", "warn"), ("roof", "info")), "barrel")
TOWNS = {
    "fantasy": OLD_TOWN,
    "modern": Town("cobbles", "road", (("stone", "plain"), ("metal", "plain"), ("roof", "plain")), "barrier"),
    "station": Town("void", "ice", (("metal", "plain"), ("metal", "info"), ("stone", "plain")), "barrier"),
    "own": OLD_TOWN,
}
ALLEY = 16
FAINT = 0.62  # of the blocks where no card lies, so that the chase stands out


def _building(town: Town, id: str, x: float, y: float, w: float, h: float, opacity: float = 1) -> Shape:
    luck = hashed(id)
    if luck % 11 == 0 and min(w, h) > 80:
        size = min(w, h)
        return Shape(id=id, x=x, y=y, w=size, h=size, material="leaves", curved=True, raised=True, opacity=opacity)
    material, tone = town.roofs[luck // 11 % len(town.roofs)]
    return Shape(id=id, x=x, y=y, w=w, h=h, material=material, tone=tone, corner=3, raised=True, opacity=opacity)


@lru_cache(maxsize=512)
def block(town: Town, cell: str) -> list[Item]:
    """Where no card lies: a tall building, and two beside it."""
    (x, y), luck = centre(cell), hashed(cell)
    w, h = 2 * COLUMN - 2 * ALLEY, ROW - 2 * ALLEY
    tall, upper, hand = 100 + luck % 60, 90 + luck // 60 % 70, luck // 4200 % 2 * 2 - 1
    wide, lower = w - tall - ALLEY, h - upper - ALLEY
    plots = (
        (hand * (w - tall) / 2, 0.0, tall, h),
        (hand * (wide - w) / 2, (upper - h) / 2, wide, upper),
        (hand * (wide - w) / 2, (h - lower) / 2, wide, lower),
    )
    return [
        _building(town, f"house {x:.0f} {y:.0f} {n}", x + dx, y + dy, across, down, FAINT)
        for n, (dx, dy, across, down) in enumerate(plots)
    ]


@lru_cache(maxsize=512)
def square(town: Town, cell: str, exits: tuple[int, ...]) -> list[Item]:
    """Around a card: paving, and a row of houses on each side that has no exit."""
    x, y = centre(cell)
    items: list[Item] = [
        Shape(id=f"square {cell}", x=x, y=y, w=CARD_W + 44, h=CARD_H + 36, material=town.street, corner=22)
    ]
    for side in (side for side in SIDES if side not in exits):
        across, down = OFFSETS[side]
        plot = (x + across * 92, y + down * 120, 168, 38) if down else (x + across * 79, y, 50, 176)
        items.append(_building(town, f"row {cell} {side}", *plot))
    return items


@lru_cache(maxsize=1024)
def street(town: Town, cell: str, side: int, length: int) -> Path:
    """A rolled path with its pips. With no length, the mouth of a street that nobody has taken."""
    (x, y), end = on_path(cell, side, 0), on_path(cell, side, 1 if length else 0.3)
    id = f"{'path' if length else 'mouth'} {cell} {side}"
    return Path(id=id, x=x, y=y, points=[end], pips=max(0, length - 1), width=STREET, material=town.street)
