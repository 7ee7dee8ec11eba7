"""Which action each policy takes on a turn, from what the runner's side knows."""

from collections.abc import Sequence

from pychase.rules.track.play.actions import BACK, ESCAPE, FORWARD, RUN, WAIT, Action
from pychase.rules.track.play.attacks import Attack, Block
from pychase.rules.track.play.carrying import carrier, passenger
from pychase.rules.track.play.checked_actions import DISABLES, HARDER_TO_DISABLE, HINDER, RECOVER, SCOUT
from pychase.rules.track.play.knowledge import has_seen, known_hazard
from pychase.rules.track.play.maps import blocker_of
from pychase.rules.track.play.moves import pace
from pychase.rules.track.play.statuses import actions_left, is_lamed, is_slowed, next_turn, worst
from pychase.rules.track.play.together import GET_DOWN, SET_DOWN, Aid, Carry
from pychase.rules.track.play.ways import usual_way
from pychase.rules.track.state import BY_NUMBER, Character, Track

GUESSED_DC = 17
# With fewer squares than this to go, nothing pays back the action that it costs.
HOME_STRETCH = 4


def press_on(runner: Character, enemies: Sequence[Character], answers: Sequence[Action]) -> Action:
    """A hero runs for the exit, and a chaser for the nearest hero."""
    wanted: tuple[Action, ...] = (ESCAPE, RUN, FORWARD)
    if not runner.is_hero and enemies and min(map(BY_NUMBER, enemies)) <= runner.at:
        hero = min(enemies, key=lambda hero: (abs(hero.at - runner.at), -hero.at, hero.column))
        if (hero.at, hero.column) < (runner.at, runner.column):
            wanted = (BACK,)
    for action in wanted:
        if action in answers:
            return action
    return WAIT


def best_action(state: Track, runner: Character, enemies: Sequence[Character], answers: Sequence[Action]) -> Action:
    """Press on, unless the standard action has a better use than a second move."""
    onward = press_on(runner, enemies, answers)
    if onward is ESCAPE or runner.used_standard or not enemies:
        return onward
    if not runner.is_hero:
        return _for_a_pursuer(state, runner, enemies, answers, onward)
    if runner.carried_by or runner.carries:
        bearer, borne = carrier(state, runner) or runner, passenger(state, runner) or runner
        if not _carrying_pays(bearer, borne):
            return GET_DOWN if runner is borne else SET_DOWN
    if runner.column:
        return (_attack_on(blocker_of(state, runner), answers) if onward is not WAIT else None) or onward
    return Prospect(state, runner, enemies, answers).best() or onward


def _attack_on(target: Character | None, answers: Sequence[Action]) -> Action | None:
    return Attack(target) if target and Attack(target) in answers else None


def _for_a_pursuer(
    state: Track, runner: Character, heroes: Sequence[Character], answers: Sequence[Action], onward: Action
) -> Action:
    """On a map, block a hero and then strike. On the track, shoot at those who cannot be run down."""
    attacks = [answer for answer in answers if type(answer) is Attack]
    if runner.column or runner.guard:
        if not attacks or (runner.damage is None and onward is not WAIT):
            return onward
        if FORWARD in answers and actions_left(state, runner) == 2:
            return FORWARD
        attack = max(attacks, key=lambda attack: attack.target.column)
        block = Block(attack.target)
        return block if runner.guard and block in answers and not attack.target.blocker else attack
    if RECOVER in answers and _can_recover(state, runner):
        return RECOVER
    if runner.reach and runner.damage is not None and onward in (RUN, FORWARD):
        nearest = min(heroes, key=BY_NUMBER)
        gap = nearest.at - runner.at - pace(state, runner, 1, actions_left(state, runner))[0]
        to_go = state.options.length - nearest.at
        # A second move is the better use for as long as a stumble would let it catch up.
        if gap > 0 and not nearest.statuses and (to_go <= nearest.move + 1 or (gap > 1 and to_go <= HOME_STRETCH + 1)):
            if actions_left(state, runner) == 2 and gap + runner.move <= runner.reach:
                return FORWARD
            return min(attacks, key=lambda attack: attack.target.strong, default=onward)
    return onward


def _can_recover(state: Track, runner: Character) -> bool:
    status = worst(runner)
    likely = status.dc - usual_way(runner, "recover").bonus - runner.aided <= 14
    return status.lasting and likely and state.options.length - runner.at >= HOME_STRETCH


def _carrying_pays(bearer: Character, borne: Character) -> bool:
    """At no less than the other's pace, it frees their actions."""
    halved = is_lamed(bearer) or not bearer.strong
    return bearer.move * (1 if halved else 2) >= borne.move * (1 if is_lamed(borne) else 2)


def _farthest(state: Track, runner: Character) -> int:
    """The square that its next turn may take it to."""
    slowed = runner.statuses and is_slowed(runner, next_turn(state, runner))
    return runner.at + runner.move * (1 if slowed else 2)


class Prospect:
    """How a hero on the track stands, with its standard action in hand."""

    def __init__(self, state: Track, hero: Character, chasers: Sequence[Character], answers: Sequence[Action]) -> None:
        self.state, self.hero, self.chasers, self.answers = state, hero, chasers, answers
        reaches = [_farthest(state, chaser) for chaser in chasers]
        self.chaser = chasers[reaches.index(reach := max(reaches))]
        moves_too = not hero.carried_by and actions_left(state, hero) == 2
        # Where its turn ends if the standard action is no move, and how far that is out of the chaser's reach.
        self.end = hero.at + (pace(state, hero, 1)[0] if moves_too else 0)
        self.margin = self.end - reach

    def best(self) -> Action | None:
        hero = self.hero
        if hero.carried_by:
            return self._recover() or self._clear_the_way() or self._hinder() or self._aid() or self._attack()
        if self.margin + hero.move <= 0:
            return self._attack()
        if self.margin <= 0 or self.state.options.length - self.end < HOME_STRETCH:
            return None
        if hero.statuses and self.margin > self.end - hero.at and (recover := self._recover()):
            return recover
        if hero.carries:
            return None
        if (hero.strong or hero.move > 1) and (carry := self._carry()):
            return carry
        if self._has_time():
            return self._clear_the_way() or self._hinder() or self._aid()
        return self._hinder() if self._hindering_repays() else None

    def _has_time(self) -> bool:
        """A party is as fast as its rear. A hero ahead of that can spare an action, as can a quick one beside it."""
        state, hero = self.state, self.hero
        level = self.end - (hero.move == 1)
        behind = (ally for ally in self._allies_before(level + 1) if not ally.carried_by)
        return any(ally.acted or _farthest(state, ally) <= level for ally in behind)

    def _hindering_repays(self) -> bool:
        """A strong hazard costs a chaser more than the square that it cost to make."""
        if not 2 <= self.margin <= 4 or usual_way(self.hero, "hinder").bonus + self.hero.aided < 8:
            return False
        return not is_lamed(self.chaser)

    def _attack(self) -> Action | None:
        return _attack_on(self.chaser, self.answers) if self.hero.damage is not None else None

    def _recover(self) -> Action | None:
        return RECOVER if RECOVER in self.answers and _can_recover(self.state, self.hero) else None

    def _carry(self) -> Action | None:
        """The strong carry anyone, and the quick one who is lamed, even if that means a step back for them."""
        hero = self.hero
        for answer in self.answers:
            if type(answer) is Carry and (hero.strong or is_lamed(answer.ally)) and _carrying_pays(hero, answer.ally):
                return answer
        behind = hero.at - hero.move
        if self.end > hero.at and self.margin > self.end - behind and self.state.options.carry and BACK in self.answers:
            lamed = [one for one in self._allies_before(behind + 1) if one.at == behind and is_lamed(one)]
            if any(_carrying_pays(hero, one) and not (one.carried_by or one.carries or one.column) for one in lamed):
                return BACK
        return None

    def _clear_the_way(self) -> Action | None:
        """Disable what an ally has yet to cross, or scout what lies just ahead."""
        state, hero, at = self.state, self.hero, self.hero.at
        for disable in DISABLES:
            if disable in self.answers and (square := known_hazard(state, hero, disable.target(hero))):
                dc = square.dc if hero.side in square.tried else GUESSED_DC
                likely = dc + HARDER_TO_DISABLE - usual_way(hero, "disable").bonus - hero.aided <= 12
                if likely and self._allies_before(square.at):
                    return disable
        if state.options.forewarning and at + HOME_STRETCH <= state.options.length:
            blind = not has_seen(state, hero, at + 1) or not (
                has_seen(state, hero, at + 2) or known_hazard(state, hero, at + 1)
            )
            if blind and usual_way(hero, "scout").bonus >= 6:
                return SCOUT
        return None

    def _aid(self) -> Action | None:
        """The clumsiest neighbour with hazards still to face. Aid keeps until it is used."""
        stretch = self.state.options.length - HOME_STRETCH
        aids = [one for one in self.answers if type(one) is Aid]
        aids = [one for one in aids if not (one.ally.aided or one.ally.carried_by) and one.ally.at <= stretch]
        return min(aids, key=lambda aid: self._nimbleness(aid.ally), default=None)

    def _nimbleness(self, ally: Character) -> int:
        """A player does not know an NPC's statistics, and takes it to be untrained."""
        return usual_way(ally, "hazard").bonus if ally.player or not self.hero.player else 0

    def _hinder(self) -> Action | None:
        """Only where it trips no ally, and no chaser ignores it. It may move first, to place the hazard well."""
        state, hero, chaser = self.state, self.hero, self.chaser
        if HINDER not in self.answers or any(one.ignores_hazards for one in self.chasers):
            return None
        for at in (hero.at, self.end):
            if chaser.at < at - 1 and not known_hazard(state, hero, at - 1):
                if state.options.hinder_trips_allies and self._allies_before(at - 1):
                    return None
                return HINDER if at == hero.at else FORWARD
        return None

    def _allies_before(self, at: int) -> list[Character]:
        hero = self.hero
        before = (one for one in self.state.runners if one.at < at and one.side == "quarry")
        return [one for one in before if one.status == "running" and one is not hero]
