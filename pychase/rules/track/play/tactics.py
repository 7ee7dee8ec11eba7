"""Which action each policy takes on a turn, from what the runner's side knows."""

from collections.abc import Sequence

from pychase.rules.track.play.actions import BACK, ESCAPE, FORWARD, RUN, WAIT, Action
from pychase.rules.track.play.attacks import Attack
from pychase.rules.track.play.checked_actions import DISABLES, HARDER_TO_DISABLE, HINDER, RECOVER, SCOUT
from pychase.rules.track.play.knowledge import known_to
from pychase.rules.track.play.moves import pace
from pychase.rules.track.play.statuses import actions_left, is_slowed, worst
from pychase.rules.track.play.ways import usual_way
from pychase.rules.track.state import Character, Track

GUESSED_DC = 15
# With fewer squares than this to go, nothing pays back the action that it costs.
HOME_STRETCH = 4


def press_on(state: Track, runner: Character, answers: Sequence[Action]) -> Action:
    """A hero runs for the exit, and a chaser for the nearest hero."""
    wanted: tuple[Action, ...] = (ESCAPE, RUN, FORWARD)
    if not runner.is_hero and (heroes := state.enemies(runner)):
        hero = min(heroes, key=lambda hero: (abs(hero.at - runner.at), -hero.at, hero.column))
        if (hero.at, hero.column) < (runner.at, runner.column):
            wanted = (BACK,)
    for action in wanted:
        if action in answers:
            return action
    return WAIT


def best_action(state: Track, runner: Character, answers: Sequence[Action]) -> Action:
    """Move first, and spend the standard action on something better than a second move where there is one."""
    onward = press_on(state, runner, answers)
    if runner.column or runner.used_standard or onward not in (RUN, FORWARD):
        return onward
    if RECOVER in answers and _worth_recovering(state, runner):
        return RECOVER
    if not runner.is_hero:
        return onward
    if actions_left(state, runner) == 1:
        better = _better_than_moving(state, runner, runner.at)
        return better if better and better in answers else onward
    return FORWARD if _better_than_moving(state, runner, runner.at + pace(state, runner, 1)[0]) else onward


def _worth_recovering(state: Track, runner: Character) -> bool:
    status, behind = worst(runner), [enemy for enemy in state.enemies(runner) if enemy.at < runner.at]
    safe = all(runner.at - enemy.at > _reach(state, enemy) for enemy in behind)
    likely = status.dc - usual_way(runner, "recover").bonus <= 14
    return status.lasting and likely and safe and state.options.length - runner.at >= HOME_STRETCH


def _reach(state: Track, chaser: Character) -> int:
    """The most that it covers on its next turn."""
    return chaser.move * (1 if is_slowed(chaser, state.round + chaser.acted) else 2)


def _better_than_moving(state: Track, hero: Character, at: int) -> Action | None:
    """For a hero that stands at this square with its standard action left."""
    chasers = [chaser for chaser in state.enemies(hero) if chaser.at < at]
    if not chasers or at >= state.options.length:
        return None
    nearest = min(chasers, key=lambda chaser: at - chaser.at - _reach(state, chaser))
    margin = at - nearest.at - _reach(state, nearest)
    if margin + hero.move <= 0 and at - nearest.at == 1 and hero.damage is not None:
        return Attack(nearest)
    if margin <= 0 or state.options.length - at < HOME_STRETCH:
        return None
    followers = [ally.at for ally in state.running("quarry") if ally is not hero and ally.at < at]
    trips_nobody = not state.options.hinder_trips_allies or all(square == at - 1 for square in followers)
    if trips_nobody and _worth_hindering(state, hero, at, nearest, margin):
        return HINDER
    # A hero well ahead of its party has time to clear their way.
    if followers and at - min(followers) >= HOME_STRETCH:
        return _for_the_party(state, hero, at)
    return None


def _worth_hindering(state: Track, hero: Character, at: int, chaser: Character, margin: int) -> bool:
    slowed = any(status.lasting for status in chaser.statuses)
    if chaser.ignores_hazards or slowed or not 2 <= margin <= 4:
        return False
    behind = known_to(state, hero, at - 1)
    return not (behind and behind.hazard) and usual_way(hero, "hinder").bonus >= 8


def _for_the_party(state: Track, hero: Character, at: int) -> Action | None:
    ahead = known_to(state, hero, at + 1)
    if ahead is None:
        return SCOUT
    for disable, known in zip(DISABLES, (ahead, known_to(state, hero, at - 1)), strict=True):
        if known and known.hazard and not known.hindered:
            dc = GUESSED_DC if known.dc is None else known.dc
            if dc + HARDER_TO_DISABLE - usual_way(hero, "disable").bonus <= 12:
                return disable
    return None
