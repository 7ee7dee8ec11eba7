"""Attacks, the Toughness check that resists one, and blocking a hero on a map."""

from collections.abc import Sequence
from dataclasses import dataclass

from pychase.plugin import (
    Actor,
    Attacked,
    Choice,
    Dice,
    Field,
    FormQuestion,
    LogTone,
    Table,
    Wording,
    end_if_over,
    narrate,
    step,
)
from pychase.rules.track.play.actions import Action
from pychase.rules.track.play.checked_actions import CheckedAction
from pychase.rules.track.play.checks import TOTALS, Attempt, Result
from pychase.rules.track.play.maps import clear_square
from pychase.rules.track.play.statuses import afflict, described, next_turn
from pychase.rules.track.play.ways import Way, usual_way
from pychase.rules.track.state import Character, Status, Track

TO_HIT, TO_RESIST, CRITICAL_DAMAGE = 10, 15, 5
MISS, HIT, CRITICAL_HIT = -1, 1, 2  # in place of degrees
TYPED_HITS = {"hit": HIT, "miss": MISS, "critical hit": CRITICAL_HIT}
HIT_OR_MISS = Dice((20,), totals=TOTALS, results=tuple(TYPED_HITS))


@dataclass(frozen=True)
class Attack(CheckedAction):
    """A hit needs 10 + defence. The GM sets the damage DC of an improvised attack (K12, K29, K30)."""

    verb = "attack"
    target: Character

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        hit = AttackCheck(runner, "attack", way, TO_HIT + self.target.defence).make(table).degrees
        if table.telling:
            table.cue(Attacked(token=runner.id, target=self.target.id, hit=hit != MISS))
            narrate(table, "miss" if hit == MISS else "hit", runner, self.target)
        if hit == MISS:
            return
        extra = CRITICAL_DAMAGE if hit == CRITICAL_HIT else 0
        if runner.damage is not None and way == self.way(runner):
            dc = TO_RESIST + runner.damage
        else:
            dc = SetDamage(runner, way, self.target, extra).ask(table)["dc"]
        table.then(resist(self.target, dc + extra, runner))

    def way(self, runner: Character) -> Way:
        return super().way(runner) if runner.damage is None else Way("attack bonus", runner.attack)

    def label(self, runner: Character) -> str:
        return f"Attack {self.target}"


def targets(state: Track, runner: Character, enemies: Sequence[Character]) -> list[Character]:
    """A hero strikes the next square, and a chaser as far as its reach. On a map, each strikes those on it."""
    at, options = runner.at, state.options
    if runner.column:
        foes = [*enemies, *state.guards(at)] if runner.is_hero else enemies
        return [foe for foe in foes if foe.at == at and foe.column and not foe.hidden and options.enemy_turns]
    reach = 1 if runner.is_hero else runner.reach * options.ranged_attacks
    near = range(at - reach, at + reach + 1)
    return [foe for foe in enemies if foe.at in near and foe.at != at and not foe.hidden] if reach else []


@dataclass(frozen=True)
class Block(Action):
    """It steps up to one hero on its map, who must meet its check to go on (K29)."""

    verb = "block"
    hero: Character

    def take(self, table: Table[Track], runner: Character) -> None:
        runner.used_standard, runner.column = True, self.hero.column
        total = Attempt(runner, "blocking", usual_way(runner, "hinder"), None).make(table).total
        for other in table.state.runners:
            other.blocker = None if other.blocker == runner.id else other.blocker
        self.hero.blocker, self.hero.block_dc = runner.id, total
        table.tell(self.hero, f"{self.hero} must get past {runner} to go on.", "bad")

    def choice(self, state: Track, runner: Character) -> Choice:
        return Choice(self, f"Block {self.hero}", "a check to get past")


class AttackCheck(Attempt):
    """It hits or misses, with no degrees. Its DC is the target's secret, so neither working nor odds show it."""

    def dice(self) -> Dice:
        return HIT_OR_MISS

    def grade(self, total: int, dc: int, natural: int) -> int:
        """A natural 1 always misses. A natural 20 always hits, critically if the total would have hit anyway (K2)."""
        if natural == 20:
            return CRITICAL_HIT if total >= dc else HIT
        return HIT if total >= dc and natural != 1 else MISS

    def named(self, result: str) -> Result:
        return Result(TYPED_HITS[result], 0, bare=True)

    def words(self, result: Result) -> str:
        return {MISS: "a miss", HIT: "a hit", CRITICAL_HIT: "a critical hit"}[result.degrees]

    def against(self) -> str:
        return ""

    def needs(self) -> None:
        return None


@dataclass
class SetDamage(FormQuestion[Track]):
    purpose, who = "damage", None
    attacker: Character
    way: Way
    target: Character
    extra: int  # for a critical hit

    def fields(self, state: Track) -> list[Field]:
        return [Field(name="dc", kind="number", label="Damage DC", help="15 plus its rank.", default=TO_RESIST + 5)]

    def wording(self, state: Track, fields: Sequence[Field]) -> Wording:
        return Wording(
            title=f"{self.attacker} hits {self.target} with {self.way.label}",
            detail=f"A critical hit: {self.extra} is added to the DC that you give." if self.extra else "",
            submit="Roll Toughness",
            token=self.attacker.id,
        )


@step("toughness")
def resist(table: Table[Track], target: Character, dc: int, attacker: Actor) -> None:
    """Failed Toughness bruises. Two degrees also daze, and three stagger. Four, or a second stagger, is out (K12)."""
    state = table.state
    tone: LogTone = "bad" if target.is_hero else "good"
    way = Way("Toughness, less bruises" if target.bruises else "Toughness", target.toughness - target.bruises)
    failure = -Attempt(target, "Toughness check", way, dc, vital=True).make(table).degrees
    if failure < 0:
        return
    if failure > 3 or (failure == 3 and any(status.kind == "staggered" for status in target.statuses)):
        target.leave("out", f"taken out by {attacker}")
        table.tell(target, f"{target} is out.", tone)
        if target.guard:
            clear_square(state, target.at)
        if state.is_over():
            table.then(end_if_over())
        return
    target.bruises += 1
    harm = f"{target} is at -{target.bruises} on Toughness"
    if failure > 1:
        lasting, round = failure == 3, next_turn(state, target)
        status = Status(kind="staggered" if lasting else "dazed", round=round, lasting=lasting, dc=dc)
        afflict(target, status)
        harm += f", and {described(status).lower()}"
    table.tell(target, f"{harm}.", tone)
