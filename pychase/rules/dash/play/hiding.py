"""The end of a round: hiding, and the round limit (D15 to D17)."""

from typing import Any

from pychase.plugin import D20Test, Parting, Table, step
from pychase.rules.dash.play.running import send_off
from pychase.rules.dash.play.wind import tired
from pychase.rules.dash.state import Sprinter, Street


class Hide(D20Test[Any]):
    def against(self) -> str:
        """A player reads this, and an NPC's Perception is the GM's."""
        return " against passive Perception"


def hide_check(state: Street, quarry: Sprinter) -> Hide:
    """Stealth must beat every pursuer's passive Perception. Much cover gives advantage, and none disadvantage."""
    cover, keenest = state.options.cover, max((one.passive for one in state.running("pursuer")), default=0)
    how = tired(state, quarry, "Stealth", quarry.modifier("Stealth"), quarry.helped or cover == "much", cover == "none")
    return Hide(quarry, "hiding", keenest + 1, *how, on_success="slips out of view", on_failure="is spotted")


@step("hide")
def end_round(table: Table[Street]) -> None:
    """Each quarry that is out of sight tries to hide. After the last round, all that are still free escape."""
    state = table.state
    quarries, limit = state.running("quarry"), state.options.round_limit
    if limit and state.round >= limit:
        gone = [Parting(one, "escaped", "outlasted the pursuit", f"{one} outlasts the pursuit.") for one in quarries]
    else:
        unseen = [quarry for quarry in quarries if state.is_unseen(quarry)]
        results, gone = table.each(unseen, lambda quarry: hide_check(state, quarry).roll(table)), []
        for one, hidden in zip(unseen, results, strict=True):
            one.helped = False
            gone += [Parting(one, "escaped", "hid, and got away", f"{one} hides, and gets away.")] * hidden
    for quarry in quarries:
        quarry.seen = None
    if gone:
        send_off(table, gone)
