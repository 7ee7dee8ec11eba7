"""What everyone aboard does after the move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from pychase.plugin import (
    Answer,
    Attacked,
    Choice,
    ChoiceQuestion,
    Parting,
    Step,
    Stunt,
    Table,
    Wording,
    narrate,
    propose_partings,
    step,
)
from pychase.rules.zones.play.harm import damage, shake_off
from pychase.rules.zones.play.ranges import CLOSE, LONG, PENALTIES, between, penalty_text, range_name, targets_within
from pychase.rules.zones.play.rolls import (
    RAISE,
    TARGET,
    Result,
    TraitRoll,
    bare_total,
    modifiers_for,
    opposed_successes,
    steering,
)
from pychase.rules.zones.play.stunts import STUNTS
from pychase.rules.zones.state import Character, Mover, Zones
from pychase.rules.zones.traits import UNSKILLED, die_of

HOLD: Final = "hold"
Kind = Literal["shoot", "fight", "board"]
LABELS = {"shoot": "Fire at", "fight": "Strike at", "board": "Grapple and board"}


@dataclass
class Attack(Answer):
    kind: Kind
    enemy: Mover


Action = Attack | Literal["hold"]


@step("act")
def act(table: Table[Zones], mover: Mover) -> None:
    """Everyone aboard who kept their action may attack, at the ranges of this moment (Z29)."""
    reach = LONG if mover.shooting or mover.crew else CLOSE
    targets = [] if mover.distracted else targets_within(table.state, mover, reach)
    ready: list[Character] = [passenger for passenger in mover.crew if passenger.gave is None]
    if mover.shaken:
        could_attack = len(PickAction(mover, mover, targets).answers(table.state)) > 1
        if shake_off(table, mover, could_attack):
            ready.insert(0, mover)
    elif not mover.spent:
        ready.insert(0, mover)
    if targets or table.telling:  # with no target there is still room for an idea
        chosen = table.each(ready, lambda who: (who, STUNTS.ask(table, PickAction(who, mover, targets))))
        table.then(*[_planned(mover, who, action) for who, action in chosen if isinstance(action, Attack | Stunt)])


def _planned(mover: Mover, who: Character, action: Attack | Stunt) -> Step:
    if isinstance(action, Stunt):
        return action.step()
    return board(mover, action.enemy) if action.kind == "board" else attack(mover, who, action.kind, action.enemy)


@dataclass
class PickAction(ChoiceQuestion[Zones, Action]):
    purpose, routine = "action", True
    who: Character
    mover: Mover
    targets: list[Mover]

    def answers(self, state: Zones) -> list[Action]:
        """Melee needs Close, and between vessels it needs boarding (Z12)."""
        actions: list[Action] = [HOLD]
        for enemy in self.targets:
            if self.who.shooting:
                actions.append(Attack("shoot", enemy))
            if enemy.position == self.mover.position:
                if not self.mover.travel == enemy.travel == "vehicle":
                    actions.append(Attack("fight", enemy))
                elif self.who is self.mover:
                    actions.append(Attack("board", enemy))
        return actions

    def smart(self, state: Zones, answers: Sequence[Action]) -> Action:
        """Board a quarry that could still get away; otherwise attack the nearest enemy.

        Luck settles a tie, or the player who is listed first would draw all the fire.
        """

        def rank(action: Action) -> tuple[int, bool]:
            if not isinstance(action, Attack):
                return 10, False
            if action.kind == "board":
                return (-1 if self.mover.side == "pursuer" and not action.enemy.acted else 11), False
            return between(self.mover, action.enemy), (action.kind == "fight") == (self.who.fighting == UNSKILLED)

        ranks = [rank(action) for action in answers]
        least = min(ranks)
        best = [action for action, its in zip(answers, ranks, strict=True) if its == least]
        return best[int(self.luck() * len(best))] if best[1:] else best[0]

    def wording(self, state: Zones, answers: Sequence[Action]) -> Wording:
        choices, shots = [Choice(HOLD, "No attack")], {}
        for action in (one for one in answers if isinstance(one, Attack)):
            distance = between(self.mover, action.enemy)
            name = range_name(distance)
            hints = {"shoot": f"{name}, {penalty_text(distance)}", "fight": "melee", "board": "opposed rolls"}
            choices.append(Choice(action, f"{LABELS[action.kind]} {action.enemy}", hints[action.kind]))
            if action.kind == "shoot":
                shots[f"Hits at {name}"] = _attack_roll(self.mover, self.who, action.kind, action.enemy)
        return Wording(
            title=f"{self.who} may act",
            choices=choices,
            odds=lambda: [(label, roll.odds(state, TARGET)) for label, roll in shots.items()],
        )


@step("attack")
def attack(table: Table[Zones], mover: Mover, who: Character, kind: Kind, enemy: Mover) -> None:
    """An attack is rolled at the range of this moment, and a hit goes on to do harm (Z29, Z35)."""
    if between(mover, enemy) in (PENALTIES if kind == "shoot" else (CLOSE,)):
        roll = _attack_roll(mover, who, kind, enemy)
        result = roll.make(table)
        hit = not roll.fails(result)
        if table.telling:
            table.cue(Attacked(token=mover.id, target=enemy.id, hit=hit))
            if hit or who.player:
                narrate(table, "hit" if hit else "miss", who, enemy)
        if hit:
            table.then(damage(who, enemy, int(result.total >= roll.needs + RAISE)))


def _attack_roll(mover: Mover, who: Character, kind: Kind, enemy: Mover) -> TraitRoll:
    """A shot needs a 4, after its penalty for range; a blow needs the enemy's Parry (Z12)."""
    distance = between(mover, enemy)
    if kind == "shoot":
        purpose, trait, needs = "shot", who.shooting or UNSKILLED, TARGET
        modifiers = modifiers_for(mover, who, trait, [(PENALTIES[distance], f"{range_name(distance)} range")])
    else:
        purpose, trait, needs = "melee attack", who.fighting, parry(enemy)
        modifiers = modifiers_for(mover, who, trait)

    def words(result: Result) -> str:
        if result.critical or result.total < needs:
            return f"{'a critical failure against' if result.critical else 'misses'} {enemy}"
        return f"hits {enemy}{' with a raise' if result.total >= needs + RAISE else ''}"

    return TraitRoll(who, purpose, trait, modifiers, words, needs, deciding=False, by_total=kind != "shoot")


def parry(mover: Mover) -> int:
    """2 plus half of Fighting. A modifier counts only where it takes the trait past d12 (Z38)."""
    if mover.parry is not None:
        return mover.parry
    if mover.fighting == UNSKILLED:
        return 2
    sides, modifier = die_of(mover.fighting)
    return 2 + (sides + (max(modifier, 0) if sides == 12 else 0)) // 2


@step("board")
def board(table: Table[Zones], mover: Mover, enemy: Mover) -> None:
    """Boarding is an opposed roll at Close. If the GM confirms, those two leave for a fight (Z30)."""
    if between(mover, enemy) != CLOSE or mover.side == enemy.side:
        return
    boarded = _grapples(table, mover, enemy)
    if table.telling:
        table.cue(Attacked(token=mover.id, target=enemy.id, hit=boarded))
    if boarded:
        quarry, pursuer = (mover, enemy) if mover.side == "quarry" else (enemy, mover)
        news = f"{mover} boards {enemy}, and both leave the chase for a fight."
        caught = Parting(quarry, "caught", f"caught at Close range, in a boarding fight with {pursuer}", news)
        propose_partings(table, [caught, Parting(pursuer, "out", f"in a fight with {quarry}, after a boarding", "")])


def _grapples(table: Table[Zones], mover: Mover, enemy: Mover) -> bool:
    state = table.state
    roll = TraitRoll(mover, "boarding roll", mover.die, steering(mover, mover), bare_total, by_total=True)
    grapple = roll.make(table)
    if grapple.critical or (state.options.edition == "swade" and grapple.total < TARGET):
        table.tell(mover, f"{mover} fails to grapple {enemy}.")
        return False

    def words(defence: Result) -> str:
        return "boarded" if opposed_successes(state, grapple, defence) else "holds them off"

    fending = TraitRoll(enemy, "fending off", enemy.die, steering(enemy, enemy), words, vital=True, by_total=True)
    fending.needs = fending.enough = grapple.total
    return opposed_successes(state, grapple, fending.make(table)) > 0
