"""Attacks: who may be attacked, the check, and whether it lands."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pychase.plugin import Answer, Attacked, Choice, Table, narrate, step
from pychase.rules.stages.play.checks import SkillCheck
from pychase.rules.stages.play.harm import dodges
from pychase.rules.stages.play.hazards import consequence_words
from pychase.rules.stages.play.standings import slowest_first
from pychase.rules.stages.state import Blow, Character, Crewmate, Racer, Stages

MOST_SHOWN = 2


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
    """The target may dodge. Otherwise it is knocked back (T35), and the GM enters the harm (T15)."""
    state, threat = table.state, f"{attacker}'s attack"
    lands = not dodges(table, racer, threat)
    if lands:
        state.blows.append(Blow(target=racer.id, cause=threat, hits=attacker.damage))
        lost = min(racer.total, state.options.knockback)
        racer.total -= lost
        table.tell(racer, f"{threat} lands on {racer}{f', who loses {lost} ground' if lost else ''}.", "bad")
    if table.telling:
        table.cue(Attacked(token=state.carrier(attacker).id, target=racer.id, hit=lands))
        narrate(table, "hit" if lands else "miss", attacker, racer)


def best_attack(racer: Racer, answers: Iterable[object]) -> Attack | None:
    """Of any among a question's answers, the one that bears on a catch: at the fastest pursuer, or slowest quarry."""
    attacks = [one for one in answers if isinstance(one, Attack)]
    return (max if racer.side == "quarry" else min)(attacks, key=lambda one: one.enemy.total) if attacks else None


def attack_choice(state: Stages, racer: Racer, option: Attack) -> Choice:
    enemy, lost = option.enemy, min(option.enemy.total, state.options.knockback)
    notes = [f"knocks it back {lost}"] * bool(lost) + ["at -2"] * (enemy.total > racer.total)
    notes.append("it may dodge" if enemy.guards and not enemy.locked else "it cannot dodge")
    return Choice(option, f"Attack {enemy}", "; ".join(notes), rare=enemy not in _foremost(state, racer, enemy))


def _foremost(state: Stages, racer: Racer, target: Racer) -> list[Racer]:
    """In a crowd, the few who bear most on a catch: of those ahead, or of those in reach, as the target is."""
    ahead = target.total > racer.total
    enemies = slowest_first(one for one in state.enemies(racer) if (one.total > racer.total) == ahead)
    return enemies[-MOST_SHOWN:] if racer.side == "quarry" else enemies[:MOST_SHOWN]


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
