"""A runner's turn: which actions are open, and the choice among them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pychase.plugin import Choice, ChoiceQuestion, Table, Wording, step
from pychase.rules.track.play.actions import ESCAPE, RUN, WAIT, Action, open_moves
from pychase.rules.track.play.attacks import Attack
from pychase.rules.track.play.checked_actions import DISABLES, HINDER, RECOVER, SCOUT, CheckedAction
from pychase.rules.track.play.checks import Odds
from pychase.rules.track.play.degrees import at_least
from pychase.rules.track.play.hazards import known_hazard_dc
from pychase.rules.track.play.knowledge import known_to
from pychase.rules.track.play.maps import settle_contact
from pychase.rules.track.play.moves import can_escape, pace
from pychase.rules.track.play.statuses import actions_left, has_move, is_slowed
from pychase.rules.track.play.tactics import best_action, press_on
from pychase.rules.track.play.ways import OTHER_WAY, OTHER_WAY_CHOICE, AnotherWay, usual_way
from pychase.rules.track.state import Character, Track


@step("act")
def act(table: Table[Track], runner: Character) -> None:
    """A turn has a move action and a standard action, in either order (K3). This takes one, and comes round again."""
    if not actions_left(table.state, runner):
        return
    table.then(act(runner))
    if not settle_contact(table):
        # An NPC chaser has little to decide until there is a fight.
        ChooseAction(runner, routine=not runner.is_hero and not runner.column).ask(table).take(table, runner)


def _open_checks(state: Track, runner: Character) -> list[CheckedAction]:
    """By what the runner knows. Only a hero hinders or attacks, and recovering needs the whole turn (K9 to K13)."""
    at, is_hero = runner.at, runner.is_hero
    actions: list[CheckedAction] = [SCOUT] if at < state.options.length else []
    if is_hero and at > 1:
        actions.append(HINDER)
    for disable in DISABLES:
        if state.square(there := disable.target(runner)) and (known := known_to(state, runner, there)) and known.hazard:
            actions.append(disable)
    if is_hero:
        actions += [Attack(chaser) for chaser in state.enemies(runner) if abs(chaser.at - at) == 1]
    if runner.statuses and not runner.used_move:
        actions.append(RECOVER)
    return actions


class Improvise(Action):
    """Any checked action, made another way than its button offers (K4)."""

    verb = OTHER_WAY

    def take(self, table: Table[Track], runner: Character) -> None:
        checks = _open_checks(table.state, runner)
        form = AnotherWay(runner, checks[0].verb, {str(one): one.label(runner) for one in checks} | NEVER_MIND)
        values = form.ask(table)
        if action := {str(one): one for one in checks}.get(values["action"]):
            action.take_if_allowed(table, form.proposal(action.verb, values))

    def choice(self, state: Track, runner: Character) -> Choice:
        return OTHER_WAY_CHOICE


IMPROVISE, NEVER_MIND = Improvise(), {"none": "Never mind"}


@dataclass
class ChooseAction(ChoiceQuestion[Track, Action]):
    purpose = "turn"
    who: Character
    routine: bool

    def answers(self, state: Track) -> list[Action]:
        """On a map there are only moves, since the base game runs the fight (K20)."""
        runner = self.who
        actions = open_moves(state, runner)
        if not runner.used_standard and not runner.column:
            if can_escape(state, runner):
                actions.insert(0, ESCAPE)
            if checks := _open_checks(state, runner):
                actions += [*checks, IMPROVISE]
        return [*actions, WAIT]

    def plain(self, state: Track, answers: Sequence[Action]) -> Action:
        return press_on(state, self.who, answers)

    def smart(self, state: Track, answers: Sequence[Action]) -> Action:
        return best_action(state, self.who, answers)

    def wording(self, state: Track, answers: Sequence[Action]) -> Wording:
        choices, lit = {action: action.choice(state, self.who) for action in answers}, set()
        # Where two moves end in one place, the place gives the cheaper.
        for action in sorted(answers, key=lambda action: action is RUN):
            if (place := choices[action].place) in lit:
                choices[action] = replace(choices[action], place=None)
            lit.add(place)
        return Wording(
            title=f"{self.who}'s turn",
            detail=self._actions_in_hand(state),
            choices=list(choices.values()),
            odds=lambda: self._odds(state, answers),
        )

    def _actions_in_hand(self, state: Track) -> str:
        runner = self.who
        if actions_left(state, runner) == 2:
            left = "A move and a standard action"
        else:
            left = "A move action left" if has_move(state, runner) else "A standard action left, which can move"
        slow = ", at half speed" if is_slowed(runner, state.round) else ""
        return f"{left}{slow}.{' On the map, the base game runs the fight.' if runner.column else ''}"

    def _odds(self, state: Track, answers: Sequence[Action]) -> Odds:
        runner, lines = self.who, []
        reach = 0 if runner.column else pace(state, runner, 1, actions_left(state, runner))[0]
        for at in range(runner.at + 1, runner.at + reach + 1):
            if (dc := known_hazard_dc(state, runner, at)) is not None:
                lines.append((f"Passes square {at}", at_least(1, dc - usual_way(runner, "hazard").bonus)))
        for action in answers:
            if isinstance(action, CheckedAction) and (dc := action.known_dc(state, runner)) is not None:
                lines.append((action.label(runner), at_least(1, dc - action.way(runner).bonus)))
        return lines
