"""Which zone each position falls in. The view travels with the pursuit, so a quarry stands in the zone of its range."""

from pychase.plugin import Side
from pychase.rules.zones.play.moves import is_lit
from pychase.rules.zones.play.ranges import ESCAPE, gap, legal_moves
from pychase.rules.zones.show.layout import BEHIND
from pychase.rules.zones.state import Mover, Zones


class Placing:
    """The pursuer nearest to a quarry stands in Close, and any other in the margin."""

    def __init__(self, state: Zones) -> None:
        self.present = [one for one in state.runners if one.status == "running" or one.last_round == state.round]
        self.present = self.present or state.runners
        self.quarries, self.pursuers = self._positions("quarry"), self._positions("pursuer")
        self.leading = {min(self.pursuers, key=lambda at: abs(at - quarry)) for quarry in self.quarries}
        self.heading = 1 if max(self.quarries) >= min(self.leading) else -1
        self.has_margin = sum(one.side == "pursuer" for one in state.runners) > 1
        self._mover = state.still_running(state.turn)
        self.landings = _landings(state, self._mover) if self._mover else []

    def _positions(self, side: Side) -> list[int]:
        """Of its running movers, or else those that have just left."""
        own = [mover for mover in self.present if mover.side == side]
        return sorted({one.position for one in [one for one in own if one.status == "running"] or own or self.present})

    def zone_of(self, position: int) -> int:
        """A position that a quarry holds or may move to is named by its range."""
        fleeing = self._mover is not None and self._mover.side == "quarry" and position in self.landings
        if not (fleeing or position in self.quarries or position in self.leading) and self._trails(position):
            return BEHIND
        return min(gap(position, self.pursuers), ESCAPE)

    def _trails(self, position: int) -> bool:
        leader = min(self.leading, key=lambda at: abs(at - position))
        toward_a_quarry = any((quarry - leader or 1) * (position - leader) > 0 for quarry in self.quarries)
        return position in self.pursuers or not toward_a_quarry

    def zones(self) -> dict[int, list[int]]:
        """Each zone's positions: those held, those on offer, and else the one that a token dropped there takes."""
        zones: dict[int, list[int]] = {zone: [] for zone in range(BEHIND, ESCAPE + 1)}
        held = {mover.position for mover in self.present if mover.status == "running"}
        for position in sorted({*held, *self.quarries, *self.leading, *self.landings}, reverse=self.heading > 0):
            zones[self.zone_of(position)].append(position)
        for zone, positions in zones.items():
            if not positions and self.zone_of(position := self.out_front(zone)) == zone:
                positions.append(position)
        return zones

    def out_front(self, distance: int) -> int:
        """The position this far beyond the foremost pursuer that leads."""
        return (max(self.leading) if self.heading > 0 else min(self.leading)) + distance * self.heading


def _landings(state: Zones, mover: Mover) -> list[int]:
    moves = legal_moves(state, mover, mover.steps or mover.slips)
    return [mover.position + move for move in moves if is_lit(state, mover, move)]
