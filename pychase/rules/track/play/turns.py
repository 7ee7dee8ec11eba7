"""A runner's turn: which actions are open, and the choice among them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pychase.plugin import Choice, ChoiceQuestion, Stunt, Table, Wording, step
from pychase.rules.track.play.actions import ESCAPE, FORWARD, RUN, WAIT, Action, Back, open_moves
from pychase.rules.track.play.attacks import Attack, Block, targets
from pychase.rules.track.play.carrying import carrier, let_go
from pychase.rules.track.play.checked_actions import DISABLES, HINDER, RECOVER, SCOUT, CheckedAction
from pychase.rules.track.play.checks import Odds
from pychase.rules.track.play.degrees import at_least
from pychase.rules.track.play.hazards import known_hazard_dc, scouted_edge
from pychase.rules.track.play.knowledge import known_hazard, known_to
from pychase.rules.track.play.maps import blocker_of, settle_contact
from pychase.rules.track.play.moves import can_escape, is_laden, pace
from pychase.rules.track.play.statuses import actions_left, has_move, is_slowed
from pychase.rules.track.play.stunts import STUNTS
from pychase.rules.track.play.tactics import best_action, press_on
from pychase.rules.track.play.together import GET_DOWN, SET_DOWN, Aid, Carry, can_carry, neighbours
from pychase.rules.track.play.ways import OTHER_WAY, OTHER_WAY_CHOICE, AnotherWay, usual_way
from pychase.rules.track.state import BY_NUMBER, Character, Track

MOST_BUTTONS = 3  # of one kind, such as Aid. “Another way…” has the rest


@step("act")
def act(table: Table[Track], runner: Character) -> None:
    """A turn has a move action and a standard action, in either order (K3). This takes one, and comes round again."""
    state = table.state
    if not actions_left(state, runner):
        return
    enemies = state.enemies(runner)
    if runner.guard and (table.unattended or not targets(state, runner, enemies)):
        return
    table.then(act(runner))
    # Only an edit brings others together, and a forecast need not look for that at every action.
    if (table.telling or runner.at in map(BY_NUMBER, enemies)) and settle_contact(table):
        return
    if runner.carries or runner.carried_by:
        let_go(state, runner)
    if runner.used_standard and (runner.guard or runner.carried_by):
        runner.used_move = True
        return
    # An NPC chaser has little to decide until there is a fight.
    question = ChooseAction(runner, enemies, routine=not runner.is_hero and not runner.column)
    answer = question.ask(table) if runner.used_standard else STUNTS.ask(table, question)
    if isinstance(answer, Stunt):
        runner.used_standard = True
        table.then(answer.step())
    else:
        answer.take(table, runner)


def _open_checks(
    state: Track, runner: Character, enemies: Sequence[Character], allies: Sequence[Character]
) -> list[CheckedAction]:
    """By what the runner knows. Only a hero hinders or aids, and recovering needs the whole turn (K9 to K13, K27)."""
    at, is_hero = runner.at, runner.is_hero
    attacks: list[CheckedAction] = [Attack(foe) for foe in targets(state, runner, enemies)]
    if runner.column or runner.guard:
        return attacks
    actions: list[CheckedAction] = [SCOUT] if at < state.options.length else []
    if is_hero and at > 1:
        actions.append(HINDER)
    for disable in DISABLES:
        if known_hazard(state, runner, disable.target(runner)):
            actions.append(disable)
    if state.options.aid:
        actions += map(Aid, allies)
    actions += attacks
    if runner.statuses and not runner.used_move:
        actions.append(RECOVER)
    return actions


class Improvise(Action):
    """Any checked action, made another way than its button offers (K4)."""

    verb = OTHER_WAY

    def take(self, table: Table[Track], runner: Character) -> None:
        state = table.state
        checks = _open_checks(state, runner, state.enemies(runner), neighbours(state, runner))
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
    enemies: list[Character]
    routine: bool

    def answers(self, state: Track) -> list[Action]:
        """A guard keeps to its map, and one who is carried makes no move (K28, K29)."""
        runner = self.who
        actions = [] if runner.guard or runner.carried_by else open_moves(state, runner, self.enemies)
        allies = neighbours(state, runner, MOST_BUTTONS)
        if not runner.used_standard:
            if can_escape(state, runner):
                actions.insert(0, ESCAPE)
            if runner.column and not runner.is_hero:
                actions += map(Block, targets(state, runner, self.enemies))
            if checks := _open_checks(state, runner, self.enemies, allies):
                actions += [*checks, IMPROVISE]
        if runner.carries or runner.carried_by:
            actions.append(SET_DOWN if runner.carries else GET_DOWN)
        elif state.options.carry:
            actions += [Carry(ally) for ally in allies if can_carry(runner, ally)]
        return [*actions, WAIT]

    def plain(self, state: Track, answers: Sequence[Action]) -> Action:
        return press_on(self.who, self.enemies, answers)

    def smart(self, state: Track, answers: Sequence[Action]) -> Action:
        return best_action(state, self.who, self.enemies, answers)

    def obvious(self, state: Track, answers: Sequence[Action]) -> Action | None:
        """With only its move left, a hero goes on, unless it knows of something in the way or could carry an ally."""
        hero = self.who
        if not (state.options.brisk and hero.is_hero and hero.used_standard and FORWARD in answers):
            return None
        if hero.strong and any(isinstance(action, Carry) for action in answers):
            return None
        if hero.column:
            return None if blocker_of(state, hero) else FORWARD
        ahead = range(hero.at + 1, hero.at + pace(state, hero, 1)[0] + 1)
        known = filter(None, (known_to(state, hero, at) for at in ahead))
        in_the_way = any(one.hazard or one.enemy for one in known) or any(one.at in ahead for one in self.enemies)
        return None if in_the_way else FORWARD

    def _is_rare(self, action: Action, answers: Sequence[Action]) -> bool:
        """Going back or only part of the way, standing still, carrying one who can run, or dropping one needlessly."""
        if isinstance(action, Carry):
            return not self.who.strong and not action.ally.statuses
        if action is SET_DOWN:
            return self.who.strong and not self.who.statuses
        if action is WAIT:
            own_fight = self.who.column and not any(isinstance(other, Attack) for other in answers)
            return not (own_fight or self.who.guard or self.who.carried_by or self.who.used_standard)
        return isinstance(action, Back) or getattr(action, "only", None) is not None

    def wording(self, state: Track, answers: Sequence[Action]) -> Wording:
        choices, lit = {action: action.choice(state, self.who) for action in answers}, set()
        choices |= {action: replace(choices[action], rare=True) for action in answers if self._is_rare(action, answers)}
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
        if runner.guard:
            return f"It holds the map of square {runner.at}."
        if bearer := carrier(state, runner):
            return f"Carried by {bearer}, with a standard action to spare."
        if actions_left(state, runner) == 2:
            left = "A move and a standard action"
        else:
            left = "A move action left" if has_move(state, runner) else "A standard action left, which can move"
        slow = ", at half speed" if is_slowed(runner, state.round) or is_laden(state, runner) else ""
        blocker = blocker_of(state, runner)
        return f"{left}{slow}.{f' {blocker} must be passed first, at DC {runner.block_dc}.' if blocker else ''}"

    def _odds(self, state: Track, answers: Sequence[Action]) -> Odds:
        runner, lines = self.who, []
        reach = 0 if runner.column or runner.carried_by else pace(state, runner, 1, actions_left(state, runner))[0]
        bonus, aid = usual_way(runner, "hazard").bonus, runner.aided
        if blocker := blocker_of(state, runner):
            lines.append((f"Gets past {blocker}", at_least(1, runner.block_dc - bonus - aid)))
        for at in range(runner.at + 1, runner.at + reach + 1):
            if (dc := known_hazard_dc(state, runner, at)) is not None:
                lines.append((f"Passes square {at}", at_least(1, dc - bonus - scouted_edge(state, runner, at) - aid)))
                aid = 0  # it serves only once
        for action in answers:
            if isinstance(action, CheckedAction) and (dc := action.known_dc(state, runner)) is not None:
                label = "Aid" if isinstance(action, Aid) else action.label(runner)
                lines.append((label, at_least(1, dc - action.way(runner).bonus - runner.aided)))
        return list(dict.fromkeys(lines))
