"""Attacks: who may be attacked, the check, and whether it lands."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pychase.plugin import Answer, Attacked, Choice, Table, counted, step
from pychase.rules.stages.play.checks import SkillCheck
from pychase.rules.stages.play.harm import dodges
from pychase.rules.stages.play.hazards import consequence_words
from pychase.rules.stages.state import Blow, Character, Crewmate, Racer, Stages


@dataclass(kw_only=True)
class Attack(Answer):
    kind: Literal["attack"] = "attack"
    enemy: Racer


def attacks_open(state: Stages, racer: Racer, who: Character) -> list[Attack]:
    """With no ranged attack, only a total that is equal or lower may be attacked (T15)."""
    if not who.fights:
        return []
    return [Attack(enemy=enemy) for enemy in state.enemies(racer) if who.ranged or enemy.total <= racer.total]


def attack_check(state: Stages, racer: Racer, who: Character, enemy: Racer, replaces_move: bool = False) -> SkillCheck:
    """Attacking a higher total takes a penalty (T15)."""

    def words(margin: int) -> str:
        if margin >= 0:
            return f"on target against {enemy}"
        return f"misses {enemy}{consequence_words(state, margin) if replaces_move else ''}"

    penalties = ("at a higher total",) if enemy.total > racer.total else ()
    return SkillCheck(who, "attack", "attack", who.attack, words, needs_margin=replaces_move, penalties=penalties)


@step("attack")
def attack(table: Table[Stages], racer: Racer, who: Character, enemy: Racer) -> None:
    roll_attack(table, racer, attack_check(table.state, racer, who, enemy), enemy)


def roll_attack(table: Table[Stages], racer: Racer, check: SkillCheck, enemy: Racer) -> int:
    """Gives the margin. An attack that is on target has still to land."""
    margin = check.roll(table)
    if margin >= 0:
        table.then(defend(enemy, check.who))
    elif table.telling:
        table.cue(Attacked(token=racer.id, target=enemy.id, hit=False))
    if isinstance(check.who, Crewmate):
        check.who.deed = f"{'misses' if margin < 0 else 'attacks'} {enemy}"
    return margin


@step("defend")
def defend(table: Table[Stages], racer: Racer, attacker: Character) -> None:
    """The target may spend a guard on a dodge. Otherwise the attack lands, and the GM enters its harm (T15)."""
    state, threat = table.state, f"{attacker}'s attack"
    lands = not dodges(table, racer, threat)
    if lands:
        state.blows.append(Blow(target=racer.id, cause=threat, hits=attacker.damage))
        table.tell(racer, f"{threat} lands on {racer}.", "bad")
    if table.telling:
        table.cue(Attacked(token=state.carrier(attacker).id, target=racer.id, hit=lands))


def best_attack(racer: Racer, answers: Iterable[object]) -> Attack | None:
    """Of any among a question's answers: best at no penalty, and on one who cannot dodge."""

    def rank(option: Attack) -> tuple[bool, bool, int]:
        enemy = option.enemy
        return enemy.total > racer.total, bool(enemy.guards) and not enemy.locked, abs(enemy.total - racer.total)

    return min([one for one in answers if isinstance(one, Attack)], key=rank, default=None)


def attack_choice(racer: Racer, option: Attack) -> Choice:
    enemy = option.enemy
    defence = "is locked" if enemy.locked else f"has {counted(enemy.guards, 'guard')}"
    return Choice(option, f"Attack {enemy}", f"at -2; {defence}" if enemy.total > racer.total else defence)


def attack_odds(
    state: Stages,
    racer: Racer,
    who: Character,
    answers: Iterable[object],
    adjusted: Callable[[SkillCheck], SkillCheck] = lambda check: check,
) -> list[tuple[str, Fraction]]:
    """Before any dodge, whose score may be a secret."""
    odds = {}
    for enemy in (one.enemy for one in answers if isinstance(one, Attack)):
        label = "An attack ahead is on target" if enemy.total > racer.total else "An attack is on target"
        odds[label] = adjusted(attack_check(state, racer, who, enemy)).odds()
    return list(odds.items())
