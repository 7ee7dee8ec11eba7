"""A round, the order of play, and a turn's move and action (D8 to D10)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pychase import plugin as kit
from pychase.plugin import Choice, ChoiceQuestion, Step, Table, Wording, step
from pychase.rules.dash.play.attacks import SETBACKS, Target, acts_from, attack, in_range, use_trick
from pychase.rules.dash.play.complications import look_ahead
from pychase.rules.dash.play.hiding import end_round
from pychase.rules.dash.play.running import drop_out, landing, move, spot
from pychase.rules.dash.play.stunts import STUNTS
from pychase.rules.dash.play.tactics import best_trick, wise_dashes
from pychase.rules.dash.play.wind import feet, most_dashes, speed, tired, toll, wind, wind_check
from pychase.rules.dash.state import REACH, Sprinter, Street, Trick

PACES = ("run", "dash", "dash twice")  # by how many Dashes
FASTEST_FIRST = [PACES[most::-1] for most in range(3)]


@step("round")
def new_round(table: Table[Street]) -> None:
    """Everyone has a turn, and then quarries may hide. A round in which nobody has a say waits for the GM."""
    kit.open_round(table, lambda runner: not runner.autopilot)
    table.then(kit.take_turns(), end_round())


class Initiative(kit.D20[Any, int]):
    results = ()

    def grade(self, total: int, natural: int) -> int:
        return total

    def against(self) -> str:
        return ""

    def verdict(self, state: Street, total: int) -> tuple[str, kit.LogTone]:
        return str(total), "plain"


@step("initiative")
def roll_initiative(table: Table[Street]) -> None:
    """It is rolled once, by whoever has no place in the order."""
    state = table.state
    late = [runner for runner in state.running() if runner.order is None]
    checks = [Initiative(one, "initiative", 0, *tired(state, one, "bonus", one.initiative)) for one in late]
    for runner, total in zip(late, table.each(checks, lambda check: check.roll(table)), strict=True):
        runner.order = total


def in_order(state: Street, runners: list[Sprinter]) -> list[Sprinter]:
    """Quarries go before pursuers, each side as listed. Rolled initiative comes before both (D8)."""
    rolled = state.options.initiative == "roll"
    return sorted(runners, key=lambda one: (-(one.order or 0) * rolled, one.side != "quarry"))


class StreetOrder(kit.Turns[Street, Sprinter]):
    def waiting(self, state: Street) -> Sequence[Sprinter]:
        return in_order(state, [one for one in state.running() if not one.acted])

    def in_a_row(self, waiting: Sequence[Sprinter]) -> int:
        return len(waiting)

    def before_turn(self, state: Street, waiting: Sequence[Sprinter]) -> Sequence[Step]:
        rolled = state.options.initiative == "roll"
        return [roll_initiative()] if rolled and any(one.order is None for one in waiting) else ()

    def turn(self, table: Table[Street], runner: Sprinter, waiting: Sequence[Sprinter]) -> Sequence[Step]:
        runner.acted = True
        return look_ahead(runner), act(runner)

    def cut_in(self, state: Street, runner: Sprinter, unfinished: list[Step]) -> Sequence[Step]:
        """The turn in hand goes on afterwards."""
        runner.acted = True
        return unfinished if act(runner) in unfinished else [look_ahead(runner), act(runner), *unfinished]


TURNS = StreetOrder()


class UseTrick(NamedTuple):
    number: int  # among the runner's tricks, from 1

    def __str__(self) -> str:
        return f"trick {self.number}"

    def of(self, runner: Sprinter) -> Trick:
        return runner.tricks[self.number - 1]


Action = str | UseTrick  # a word is a pace, or "attack"


@step("act")
def act(table: Table[Street], runner: Sprinter) -> None:
    """A move, and one action: a Dash, a trick, an attack or spell, or an idea."""
    state = table.state
    state.turn = runner.id
    if not speed(state, runner):
        table.then(drop_out(runner))
        return
    enemy = state.nearest(runner)
    answer = STUNTS.ask(table, Act(runner, enemy, most_dashes(state, runner), table.telling))
    if isinstance(answer, kit.Stunt):
        table.then(answer.step(), run_on(runner))
        return
    if answer in PACES:
        move(table, runner, enemy, PACES.index(answer))
        return
    if isinstance(answer, UseTrick):
        trick = answer.of(runner)
        among = [runner] if trick.effect == "jump" else in_range(state, runner, trick)
        action = use_trick(runner, answer.number - 1, state.find(Target(runner, among).ask(table)))
    else:
        action = attack(runner, state.find(Target(runner, [*state.enemies(runner), runner]).ask(table)))
    table.then(*((action, run_on(runner)) if runner.side == "quarry" else (run_on(runner), action)))


@step("run on")
def run_on(table: Table[Street], runner: Sprinter) -> None:
    """The move of one that has spent its action. It may still have a bonus Dash."""
    enemy, most = table.state.nearest(runner), most_dashes(table.state, runner) - 1
    move(table, runner, enemy, PACES.index(Act(runner, enemy, most, judged=False, only_move=True).ask(table)))


@dataclass
class Act(ChoiceQuestion[Street, Action]):
    purpose = "action"
    who: Sprinter
    enemy: Sprinter | None  # the nearest
    most: int  # Dashes
    judged: bool  # there is a GM to settle an attack
    only_move: bool = False

    def answers(self, state: Street) -> Sequence[Action]:
        who = self.who
        answers: tuple[Action, ...] = FASTEST_FIRST[0 if who.held else self.most]
        if who.tricks and not self.only_move:
            for number, trick in enumerate(who.tricks, 1):
                if trick.uses and (
                    trick.effect == "jump"
                    or (self.enemy and abs(self.enemy.at - acts_from(state, who, self.enemy)) <= trick.feet)
                ):
                    answers += (UseTrick(number),)
        return (*answers, "attack") if self.judged else answers

    def smart(self, state: Street, answers: Sequence[Action]) -> Action:
        if self.enemy is None:
            return "run"
        dashes = 0 if self.who.held else wise_dashes(state, self.who, self.enemy, self.most)
        usable = [one.number for one in answers if isinstance(one, UseTrick)] if self.who.tricks else ()
        best = usable and best_trick(state, self.who, self.enemy, dashes, usable)
        return UseTrick(best) if best else PACES[dashes]

    def wording(self, state: Street, answers: Sequence[Action]) -> Wording:
        who, choices = self.who, []
        alone = f"Then {'stay put' if who.held else f'run {feet(state, who, 0)} feet'}"
        for answer in answers:
            if isinstance(answer, UseTrick):
                trick = answer.of(who)
                does = f"Jump {trick.feet} feet"
                if trick.effect != "jump":
                    does = f"An enemy that fails a DC {trick.dc} {trick.resisted_by} {SETBACKS[trick.effect][0]}"
                choices.append(Choice(answer, f"Use {trick.name}", f"{does}. {alone}. {trick.uses} left"))
            elif answer == "attack":
                choices.append(Choice(answer, "Attack or cast a spell", f"The GM says what comes of it. {alone}"))
            else:
                choices.append(self._pace(state, PACES.index(answer)))
        risky = "dash" in answers and wind(state, who) < self.most
        detail = f"Free Dashes left: {wind(state, who)}."
        if risky:
            detail += f" Any other needs a roll for wind; fail it, and you have {toll(state, who, 1)}."
        far = [one.name for n, one in enumerate(who.tricks, 1) if one.uses and UseTrick(n) not in answers]
        detail += f" Out of range: {kit.listed(far)}." * bool(far and not self.only_move)
        odds = (lambda: [("Keeps its wind", wind_check(state, who).odds())]) if risky else None
        return Wording(
            title=f"{who}: {'how fast?' if self.only_move else 'your move'}", detail=detail, choices=choices, odds=odds
        )

    def _pace(self, state: Street, dashes: int) -> Choice:
        who, enemy = self.who, self.enemy
        if who.held:
            return Choice(PACES[0], "Struggle free", "Held: no move this turn")
        to, rolls = landing(who, enemy, feet(state, who, dashes)), dashes - wind(state, who)
        gap, far = abs(enemy.at - to) if enemy else 0, abs(to - who.at)
        price = kit.counted(rolls, "roll") + " for wind" if rolls > 0 else "Free" if dashes else "Saves your wind"
        ends = f"catches {enemy}" if who.side == "pursuer" and gap <= REACH else f"ends {gap} feet from {enemy}"
        label = f"{PACES[dashes].capitalize()}{':' * (dashes == 2)} {far} feet"
        return Choice(PACES[dashes], label, f"{price}; {ends}", place=spot(who, to), sign=f"{far} ft")
