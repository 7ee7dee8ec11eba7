"""Attacks, dodges, and the harm that the GM enters."""

from pychase.engine.fields import Field
from pychase.engine.table import Table
from pychase.rules.stages import hazards
from pychase.rules.stages.checks import BARE_CHECK, CHECK, Check, roll_check
from pychase.rules.stages.setup import Blow, Character, Crewmate, Racer, Stages
from pychase.views.wording import listed

ATTACK = "attack"
TALLIES = ("hits", "grit", "burn")


def options(state: Stages, racer: Racer, who: Character) -> list[str]:
    """T15: with no ranged attack, only a total that is equal or lower."""
    if not who.fights:
        return []
    return [f"{ATTACK} {enemy.id}" for enemy in state.enemies(racer) if who.ranged or enemy.total <= racer.total]


def attack_check(racer: Racer, who: Character, enemy: Racer) -> Check:
    return Check(who, "attack", "attack", who.attack, penalties=["at a higher total"] * (enemy.total > racer.total))


def roll_attack(table: Table[Stages], check: Check, enemy: Racer, costly: bool = False) -> int:
    """The margin. If it is `costly`, a failure brings the stage's consequence."""

    def result(margin: int) -> str:
        missed = f"misses {enemy}{hazards.cost(table.state, margin) if costly else ''}"
        return missed if margin < 0 else f"on target against {enemy}"

    margin = roll_check(table, check, result, CHECK if costly else BARE_CHECK)
    if margin >= 0:
        table.then(["defend", enemy.id, check.who.id])
    if isinstance(check.who, Crewmate):
        check.who.deed = f"{'misses' if margin < 0 else 'attacks'} {enemy}"
    return margin


def attack(table: Table[Stages], id: str, attacker: str, target: str) -> None:
    racer, enemy = table.state.still_running(id), table.state.still_running(target)
    if racer and enemy:
        for who in racer.aboard():
            if who.id == attacker:
                roll_attack(table, attack_check(racer, who, enemy), enemy)


def defend(table: Table[Stages], id: str, attacker: str) -> None:
    """T15: the target may spend a guard on a dodge."""
    state = table.state
    racer = state.still_running(id)
    who = next((one for other in state.runners for one in other.aboard() if one.id == attacker), None)
    if racer and who and not hazards.dodges(table, racer, f"{who}'s attack"):
        state.blows.append(Blow(target=id, cause=f"{who}'s attack", hits=who.damage))
        table.tell(racer, f"{who}'s attack lands on {racer}.", "bad")


def harm(table: Table[Stages]) -> None:
    """T6, T15: harm is the base game's, so the GM enters it. One form takes the whole round's."""
    state = table.state
    if not state.blows:
        return
    blows = [(racer, blow) for blow in state.blows if (racer := state.runner(blow.target))]
    fields = [_tally_field(n, racer, blow, tally) for n, (racer, blow) in enumerate(blows, 1) for tally in TALLIES]
    values = table.fill(None, "harm", fields) if fields else {}
    for n, (racer, _) in enumerate(blows, 1):
        taken = {tally: values[f"{tally}_{n}"] for tally in TALLIES if values[f"{tally}_{n}"]}
        for tally, amount in taken.items():
            setattr(racer, tally, getattr(racer, tally) + amount)
        if taken:
            table.tell(racer, f"{racer} takes {listed(hazards.tallied(*pair) for pair in taken.items())}.", "bad")
    state.blows = []


def _tally_field(n: int, racer: Racer, blow: Blow, tally: str) -> Field:
    return Field(
        name=f"{tally}_{n}",
        kind="number",
        label=f"{tally.capitalize()} to {racer}",
        help=blow.cause,
        default=blow.hits if tally == "hits" else 0,
        low=0,
        folded=tally != "hits",
    )
