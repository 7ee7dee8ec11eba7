"""The zone track: one strip for each position, named by its range from the selected mover."""

from dataclasses import dataclass

from pychase.engine.seats import Seat
from pychase.rules.zones.ranges import ESCAPE, between, legal_moves, nearest, penalty_text, range_name
from pychase.rules.zones.setup import Mover, Zones
from pychase.rules.zones.turns import complication_of, place_id
from pychase.views.scene import Frame, Item, Lane, Scene, Spot, Tag, Token, Tone, Zone

HEAT: tuple[Tone, ...] = ("heat0", "heat1", "heat2", "heat3", "heat4", "heat5")
STANDINGS = {"escaped": Tag("Escaped", "good"), "caught": Tag("Caught", "bad"), "out": Tag("Out")}
MOST_STRIPS = 40  # past this, empty stretches between movers are left out
BENCH = 120


@dataclass(frozen=True)
class Layout:
    """Quarries flee to the right, or upward."""

    upright: bool
    along: float  # one strip's size in the direction of flight
    across: float
    caption: float  # the part of a strip that its name takes
    token: float

    def box(self, step: float, inset: float = 0) -> tuple[float, float, float, float]:
        """x, y, w and h of a strip, less an inset on the caption's side."""
        if self.upright:
            return inset / 2, -step * self.along, self.across - inset, self.along - 4
        return step * self.along, inset / 2, self.along - 6, self.across - inset


WIDE = Layout(upright=False, along=122, across=520, caption=70, token=80)
TALL = Layout(upright=True, along=62, across=500, caption=124, token=50)


def wide_board(state: Zones, seat: Seat) -> Scene:
    return _board(state, WIDE)


def tall_board(state: Zones, seat: Seat) -> Scene:
    return _board(state, TALL)


def _board(state: Zones, layout: Layout) -> Scene:
    present = [mover for mover in state.runners if mover.status == "running" or mover.last_round == state.round]
    present = present or state.runners
    positions = _positions(state, present)
    strips = {position: positions[0] + index for index, position in enumerate(positions)}
    items: list[Item] = []
    for position, step in strips.items():
        x, y, w, h = layout.box(step)
        items.append(Spot(id=place_id(position), x=x, y=y, w=w, h=h, place=True))
    tokens = [_token(state, mover, layout.box(strips[mover.position], layout.caption), layout) for mover in present]
    for token, mover in zip(tokens, present, strict=True):
        token.overlay = place_id(mover.position)
    overlays = {place_id(at): _ruler(at, strips, layout) for at in dict.fromkeys(mover.position for mover in present)}
    (x1, y1, w, h), (x2, y2, _, _) = layout.box(strips[positions[0]]), layout.box(strips[positions[-1]])
    left, right, top, bottom = x1 - w / 2, x2 + w / 2, y2 - h / 2, y1 + h / 2
    if departed := [mover for mover in state.runners if mover not in present]:
        x, y, w, h = (left + right) / 2, bottom + 32 + BENCH / 2, right - left, BENCH
        items.append(Lane(id="departed", x=x, y=y, w=w, h=h, label="No longer in the chase"))
        tokens += [_token(state, mover, (x, y, w, h), TALL) for mover in departed]
        bottom = y + h / 2
    return Scene(items=items, tokens=tokens, overlays=overlays, focus=Frame(left, top, right, bottom))


def _positions(state: Zones, present: list[Mover]) -> list[int]:
    """Everyone, every legal move, and Escape range as each side sees it."""
    shown = {mover.position for mover in present}
    for side, direction in (("pursuer", 1), ("quarry", -1)):
        if own := [mover.position * direction for mover in present if mover.side == side]:
            shown.add((max(own) + ESCAPE) * direction)
    if mover := state.still_running(state.turn):
        shown.update(mover.position + move for move in legal_moves(state, mover, mover.steps or mover.slips))
    if max(shown) - min(shown) < MOST_STRIPS:
        return list(range(min(shown), max(shown) + 1))
    return sorted({position + near for position in shown for near in (-1, 0, 1)})


def _ruler(origin: int, strips: dict[int, int], layout: Layout) -> list[Item]:
    zones: list[Item] = []
    for position, step in strips.items():
        distance = abs(position - origin)
        x, y, w, h = layout.box(step)
        zone = Zone(id=f"range {position - origin}", x=x, y=y, w=w, h=h, caption="left" if layout.upright else "top")
        zone.label, zone.tone, zone.faint = range_name(distance), HEAT[min(distance, ESCAPE)], distance > ESCAPE
        zone.note = "out of sight" if distance >= ESCAPE else penalty_text(distance) if distance else "melee, boarding"
        zones.append(zone)
    return zones


def _token(state: Zones, mover: Mover, room: tuple[float, float, float, float], layout: Layout) -> Token:
    enemy = nearest(state, mover) if mover.status == "running" else None
    x, y, w, h = room
    return Token(
        runner=mover,
        x=x,
        y=y,
        w=w,
        h=h,
        size=layout.token,
        where=f"{range_name(between(mover, enemy))} range from {enemy}" if enemy else "",
        card=mover.card if mover.status == "running" else None,
        tags=tags(state, mover),
        active=state.turn == mover.id and state.outcome is None,
    )


def tags(state: Zones, mover: Mover) -> list[Tag]:
    if mover.status != "running":
        return [STANDINGS[mover.status]]
    shown = []
    if mover.steps is not None and not mover.acted:
        steps = f"{mover.steps} step{'' if mover.steps == 1 else 's'}"
        shown.append(Tag("Slips", "bad") if mover.slips else Tag(steps, "good" if mover.steps else "plain"))
    if (trouble := complication_of(state, mover.card)) and not mover.troubled:
        shown.append(Tag(trouble.name, "warn"))
    return shown + [Tag(harm, "bad") for harm in harms(mover)]


def harms(mover: Mover) -> list[str]:
    collisions = f"{mover.collisions} collision{'' if mover.collisions == 1 else 's'}"
    marks = ((collisions, mover.collisions), (f"Fatigue {mover.fatigue}", mover.fatigue))
    return [text for text, has in marks if has]
