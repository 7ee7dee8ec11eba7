"""K4: any trait for any action, if the GM allows."""

from collections.abc import Sequence
from typing import NamedTuple

from pychase.engine.fields import Field
from pychase.engine.table import Table
from pychase.rules.track.checks import Way
from pychase.rules.track.setup import Character, Track

BONUS, OTHER_WAY, TRAIT = "bonus", "other", "trait "


class Proposal(NamedTuple):
    who: Character
    use: str
    way: Way
    how: str = ""
    improvised: bool = False


def ways(runner: Character) -> dict[str, Way]:
    """By the answer that picks each."""
    return {BONUS: Way(BONUS, runner.bonus), **{TRAIT + name: Way(name, rank) for name, rank in runner.traits.items()}}


def usual(runner: Character, use: str) -> str:
    """The trait that it prefers for this, or else its best."""
    preferred: str | None = getattr(runner.prefers, use)
    if preferred in runner.traits:
        return TRAIT + preferred
    every = ways(runner)
    return max(every, key=lambda id: every[id].bonus)


def usual_way(runner: Character, use: str) -> Way:
    return ways(runner)[usual(runner, use)]


def improvise(table: Table[Track], runner: Character, actions: dict[str, str]) -> tuple[str, Proposal]:
    """A form for the action, the trait or a typed bonus, and a note. `actions` maps each to its label."""
    every, first = ways(runner), next(iter(actions))
    labels = {id: f"{way.trait} {way.bonus:+}" for id, way in every.items()}
    fields = [
        Field(name="action", kind="choice", choices=actions, default=first),
        Field(name="trait", kind="choice", choices=labels, default=usual(runner, first.split()[0])),
        Field(name="bonus", kind="number", optional=True, label="Or this bonus", help="A power adds its rank."),
        Field(name="how", kind="text", optional=True, label="How?", help="Or say it aloud."),
    ]
    values = table.fill(runner, "another way", fields[len(actions) == 1 :])
    action = values.get("action", first)
    way = every[values["trait"]] if values["bonus"] is None else Way("improvised", values["bonus"])
    return action, Proposal(runner, action.split()[0], way, values["how"] or "", improvised=True)


def allowed(table: Table[Track], proposal: Proposal, audience: str) -> bool:
    """The GM's say. A runner's plain bonus is always allowed, so that a hazard can be faced."""
    who, overrule = proposal.who, table.state.options.overrule
    if proposal.how:
        table.tell(who, f"{who}: “{proposal.how}”", audience=audience)
    asked = overrule == "all" or (overrule == "improvised" and proposal.improvised)
    if not (asked and who.player) or proposal.way == Way(BONUS, who.bonus):
        return True
    if table.choose(None, "ruling", ("allow", "overrule"), proposal) == "allow":
        return True
    table.tell(who, f"The GM overrules {who}'s {proposal.way.trait} {proposal.way.bonus:+}.", "warn", audience=audience)
    return False


def way_past_hazard(table: Table[Track], runner: Character, audience: str) -> Way:
    every = ways(runner)
    options: Sequence[str] = [*every, OTHER_WAY]
    while True:
        picked = table.choose(runner, "hazard", options, routine=True)
        if picked == OTHER_WAY:
            _, proposal = improvise(table, runner, {"hazard": "Face the hazard"})
        else:
            proposal = Proposal(runner, "hazard", every[picked])
        if allowed(table, proposal, audience):
            return proposal.way
        options = [option for option in options if option != picked or option == OTHER_WAY]
