"""The road and the land that it runs through. None of it depends on what a square holds."""

from collections.abc import Iterator
from typing import NamedTuple

from pychase.plugin import Art, Item, Label, Material, Path, Setting, Shape, hashed, setting_of
from pychase.rules.track.show.layout import Layout
from pychase.rules.track.state import Track

BEYOND = 2400  # how far land and road run on past the track's ends


class Country(NamedTuple):
    land: Material
    road: Material
    growth: Material  # the colour of what stands beside the road
    verge: tuple[str, ...]
    haven: str


COUNTRIES: dict[Setting, Country] = {
    "city": Country("stone", "cobbles", "wood", ("street-light", "barrel", "wooden-crate"), "medieval-gate"),
    "modern": Country("stone", "road", "metal", ("street-light", "traffic-cone", "trash-can"), "checkered-flag"),
    "road": Country("grass", "dirt", "leaves", ("oak", "high-grass", "rock"), "village"),
    "wilds": Country("leaves", "dirt", "grass", ("fern", "pine-tree", "high-grass"), "camping-tent"),
    "sea": Country("water", "water", "ice", ("waves",), "lighthouse"),
    "underground": Country("stone", "dirt", "ice", ("stalagtite", "crystal-growth", "mushrooms"), "cave-entrance"),
    "space": Country("void", "metal", "stone", ("asteroid", "satellite"), "ringed-planet"),
}
DESERT = Country("sand", "dirt", "leaves", ("cactus", "rock"), "village")


def country_of(state: Track) -> Country:
    setting = setting_of(state)
    return DESERT if setting == "road" and state.backdrop == "desert" else COUNTRIES[setting]


def scenery(country: Country, layout: Layout, near: range) -> Iterator[Item]:
    """Numbers and verges are drawn only `near` the camera, since a track may have a thousand squares."""
    plan = layout.plan
    if layout.is_line:
        top = plan.above - 34
        w = layout.w + 2 * BEYOND
        yield Shape(id="land", x=layout.w / 2, y=top + BEYOND / 2, w=w, h=BEYOND, material=country.land, corner=0)
    (x, y), *points = _course(layout)
    yield Path(
        id="road", x=x, y=y, points=points, width=plan.road, material=country.road, dashed=country.road == "road"
    )
    for at in near:
        yield from _milestone(layout, at)
        yield from _verge(country, layout, at)


def _course(layout: Layout) -> list[tuple[float, float]]:
    last = layout.squares
    turns = [at + step for at in range(layout.per_row, last, layout.per_row) for step in (0, 1)]
    end = layout.x(last) + (BEYOND if layout.is_line else layout.direction(last) * layout.plan.across / 2)
    return [(-BEYOND, layout.y(1)), *((layout.x(at), layout.y(at)) for at in turns), (end, layout.y(last))]


def _milestone(layout: Layout, at: int) -> Iterator[Item]:
    """A square's number, and the line or arrow that leads to the next."""
    plan, x, y, direction = layout.plan, layout.x(at), layout.y(at), layout.direction(at)
    if at == layout.squares:
        return
    kerb, edge = y + plan.road / 2, x + direction * plan.across / 2
    yield Label(id=f"number {at}", x=x, y=kerb + plan.below / 2, label=str(at), w=70, size=24 if layout.is_line else 17)
    if layout.is_line:
        yield Path(id=f"line {at}", x=edge, y=kerb - plan.road + 8, points=[(edge, kerb - 8)], width=1)
    elif layout.row(at + 1) == layout.row(at):
        half = direction * 7
        yield Path(id=f"line {at}", x=edge - half, y=y, points=[(edge + half, y)], width=3, arrow=True)


def _verge(country: Country, layout: Layout, at: int) -> Iterator[Item]:
    luck = hashed(f"verge {at}")
    icon, x = country.verge[luck % len(country.verge)], layout.x(at) + layout.plan.across / 2
    if layout.is_line and not layout.strips and luck // 7 % 3:
        y: float = layout.plan.down + 28 + luck // 100 % 50
        yield Art(id=f"verge {at}", x=x, y=y, icon=icon, size=60 + luck // 31 % 30, material=country.growth)
    elif not layout.is_line and at % 2 and layout.per_row > at % layout.per_row > 0 and x < layout.w:
        y = layout.tops[layout.row(at)] + 14
        yield Art(id=f"verge {at}", x=x, y=y, icon=icon, size=44, material=country.growth, opacity=0.7)
