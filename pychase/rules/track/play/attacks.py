"""A hero's attack on a chaser, and the Toughness check that resists it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pychase.plugin import Actor, Attacked, Dice, Field, FormQuestion, Table, Wording, end_if_over, step
from pychase.rules.track.play.checked_actions import CheckedAction
from pychase.rules.track.play.checks import TOTALS, Attempt, Result
from pychase.rules.track.play.statuses import afflict, described
from pychase.rules.track.play.ways import Way
from pychase.rules.track.state import Character, Status, Track

TO_HIT, TO_RESIST, CRITICAL_DAMAGE = 10, 15, 5
MISS, HIT, CRITICAL_HIT = -1, 1, 2  # in place of degrees
TYPED_HITS = {"hit": HIT, "miss": MISS, "critical hit": CRITICAL_HIT}
HIT_OR_MISS = Dice((20,), totals=TOTALS, results=tuple(TYPED_HITS))


@dataclass(frozen=True)
class Attack(CheckedAction):
    """From the next square, a hit needs 10 + defence. The GM sets the damage DC of an improvised attack (K12)."""

    verb = "attack"
    chaser: Character

    def attempt(self, table: Table[Track], runner: Character, way: Way) -> None:
        hit = AttackCheck(runner, "attack", way, TO_HIT + self.chaser.defence).make(table).degrees
        table.cue(Attacked(token=runner.id, target=self.chaser.id, hit=hit != MISS))
        if hit == MISS:
            return
        extra = CRITICAL_DAMAGE if hit == CRITICAL_HIT else 0
        if runner.damage is not None and way == self.way(runner):
            dc = TO_RESIST + runner.damage
        else:
            dc = SetDamage(runner, way, self.chaser, extra).ask(table)["dc"]
        table.then(resist(self.chaser, dc + extra, runner))

    def way(self, runner: Character) -> Way:
        return super().way(runner) if runner.damage is None else Way("attack bonus", runner.attack)

    def label(self, runner: Character) -> str:
        return f"Attack {self.chaser}"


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
    hero: Character
    way: Way
    chaser: Character
    extra: int  # for a critical hit

    def fields(self, state: Track) -> list[Field]:
        return [Field(name="dc", kind="number", label="Damage DC", help="15 plus its rank.", default=TO_RESIST + 5)]

    def wording(self, state: Track, fields: Sequence[Field]) -> Wording:
        return Wording(
            title=f"{self.hero} hits {self.chaser} with {self.way.label}",
            detail=f"A critical hit: {self.extra} is added to the DC that you give." if self.extra else "",
            submit="Roll Toughness",
            token=self.hero.id,
        )


@step("toughness")
def resist(table: Table[Track], chaser: Character, dc: int, attacker: Actor) -> None:
    """Failed Toughness bruises. Two degrees also daze, and three stagger. Four, or a second stagger, is out (K12)."""
    state = table.state
    way = Way("Toughness, less bruises" if chaser.bruises else "Toughness", chaser.toughness - chaser.bruises)
    failure = -Attempt(chaser, "Toughness check", way, dc, vital=True).make(table).degrees
    if failure < 0:
        return
    if failure > 3 or (failure == 3 and any(status.kind == "staggered" for status in chaser.statuses)):
        chaser.leave("out", f"taken out by {attacker}")
        table.tell(chaser, f"{chaser} is out.", "good")
        if state.is_over():
            table.then(end_if_over())
        return
    chaser.bruises += 1
    harm = f"{chaser} is at -{chaser.bruises} on Toughness"
    if failure > 1:
        lasting, next_turn = failure == 3, state.round + chaser.acted
        status = Status(kind="staggered" if lasting else "dazed", round=next_turn, lasting=lasting, dc=dc)
        afflict(chaser, status)
        harm += f", and {described(status).lower()}"
    table.tell(chaser, f"{harm}.", "good")
