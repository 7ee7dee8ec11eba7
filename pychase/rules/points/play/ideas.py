"""A way that is not listed, and help that needs no check (P12)."""

from collections.abc import Mapping, Sequence
from functools import partial

from pychase.plugin import Effect, Side, Stunts, Table, Way, counted
from pychase.rules.points.dealing import usual_dc
from pychase.rules.points.play.checks import AID, roll_check
from pychase.rules.points.play.moves import WHOLE, advance, doing, score, side_name
from pychase.rules.points.state import Course, Member

HARDER = {"Easy": -2, "Standard": 0, "Hard": 2, "Very hard": 5}
MOST_ALLIES = 6


def _gain(member: Member, points: int, table: Table[Course]) -> None:
    points = max(points, member.flair)
    table.tell(member, f"{member}'s idea is worth {counted(points, 'point')}.", "good")
    score(table, member, points)


def _hinder(side: Side, table: Table[Course]) -> None:
    state = table.state
    progress = state.sides[side]
    if side == state.steady():
        progress.carry -= WHOLE
        table.tell(
            None, f"{doing(state, side, 'is', 'are')} held up, and will lose an obstacle's worth of time.", "good"
        )
    else:
        progress.points = max(0, progress.points - 1)
        table.tell(None, f"{doing(state, side, 'loses', 'lose')} a point, if there is one to lose.", "good")


def _aid(ally: Member, table: Table[Course]) -> None:
    ally.aided = True
    table.tell(ally, f"{ally} gets +{AID} on the next check.", "good")


class Ideas(Stunts[Course, Member]):
    def traits(self, state: Course, who: Member) -> Sequence[str]:
        return [*sorted(who.traits, key=who.modifier, reverse=True), "Another skill"]

    def difficulties(self, state: Course, who: Member) -> Mapping[str, int]:
        return {f"{name} (DC {usual_dc(state) + more})": usual_dc(state) + more for name, more in HARDER.items()}

    def effects(self, state: Course, who: Member) -> Sequence[Effect]:
        if state.is_through(who.side):
            return ()
        other: Side = "pursuer" if who.side == "quarry" else "quarry"
        slow = Effect("hinder", f"Hold up {side_name(state, other, 'the party')}", partial(_hinder, other))
        allies = [one for one in state.running(who.side) if one is not who and not one.aided][:MOST_ALLIES]
        return [
            Effect("one", "Gain 1 point", partial(_gain, who, 1)),
            Effect("two", "Gain 2 points", partial(_gain, who, 2)),
            Effect("clear", "Clear the obstacle", partial(advance, side=who.side)),
            *([slow] if state.running(other) else []),
            *(Effect(f"aid {one.id}", f"+{AID} to {one}", partial(_aid, one)) for one in allies),
        ]

    def succeeds(self, table: Table[Course], who: Member, trait: str, difficulty: int) -> bool:
        """It has the four degrees of any other check."""
        who.flair = roll_check(table, who, Way(trait, difficulty), idea=True)
        return who.flair > 0

    def fails(self, table: Table[Course], who: Member) -> None:
        score(table, who, who.flair)


IDEAS = Ideas()
