"""How a runner answers when nobody does. Plain takes the first option wherever it has no entry."""

from pychase.engine.questions import Ask
from pychase.engine.rules import Policy
from pychase.rules.track.actions import ATTACK, DISABLE, HARDER_TO_DISABLE, HINDER, RECOVER, SCOUT
from pychase.rules.track.checks import KEEP, SPEND, Attempt, Result
from pychase.rules.track.knowledge import known_to
from pychase.rules.track.setup import Character, Track
from pychase.rules.track.statuses import SLOWING, actions_left, pace, suffers, worst
from pychase.rules.track.turns import BACK, ESCAPE, FORWARD, RUN, WAIT
from pychase.rules.track.ways import BONUS, usual, usual_way

GUESSED_DC = 15
# With fewer squares than this to go, nothing pays back the action that it costs.
HOME_STRETCH = 4


def press_on(state: Track, ask: Ask) -> str:
    """A hero runs for the exit, and a chaser for the nearest hero."""
    runner: Character = ask.who
    wanted: tuple[str, ...] = (ESCAPE, RUN, FORWARD)
    if not runner.is_hero and (heroes := state.enemies(runner)):
        hero = min(heroes, key=lambda hero: (abs(hero.at - runner.at), -hero.at, hero.column))
        if (hero.at, hero.column) < (runner.at, runner.column):
            wanted = (BACK,)
    return next((option for option in wanted if option in ask.options), WAIT)


def take_turn(state: Track, ask: Ask) -> str:
    """Move first, and spend the standard action on something better than a second move where there is one."""
    runner: Character = ask.who
    onward = press_on(state, ask)
    if runner.column or runner.used_standard or onward not in (RUN, FORWARD):
        return onward
    if RECOVER in ask.options and _worth_recovering(state, runner):
        return RECOVER
    if not runner.is_hero:
        return onward
    if actions_left(state, runner) == 1:
        better = _better_than_moving(state, runner, runner.at)
        return better if better and better in ask.options else onward
    return FORWARD if _better_than_moving(state, runner, runner.at + pace(state, runner, 1)[0]) else onward


def _worth_recovering(state: Track, runner: Character) -> bool:
    status, behind = worst(runner), [enemy for enemy in state.enemies(runner) if enemy.at < runner.at]
    safe = all(runner.at - enemy.at > _reach(state, enemy) for enemy in behind)
    likely = status.dc - usual_way(runner, RECOVER).bonus <= 14
    return status.lasting and likely and safe and state.options.length - runner.at >= HOME_STRETCH


def _reach(state: Track, chaser: Character) -> int:
    """The most that it covers on its next turn."""
    return chaser.move * (1 if suffers(chaser, SLOWING, state.round + chaser.acted) else 2)


def _better_than_moving(state: Track, hero: Character, at: int) -> str | None:
    """For a hero that stands at this square with its standard action left."""
    chasers = [chaser for chaser in state.enemies(hero) if chaser.at < at]
    if not chasers or at >= state.options.length:
        return None
    nearest = min(chasers, key=lambda chaser: at - chaser.at - _reach(state, chaser))
    margin = at - nearest.at - _reach(state, nearest)
    if margin + hero.move <= 0 and at - nearest.at == 1 and hero.damage is not None:
        return f"{ATTACK} {nearest.id}"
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
    return not (behind and behind.hazard) and usual_way(hero, HINDER).bonus >= 8


def _for_the_party(state: Track, hero: Character, at: int) -> str | None:
    ahead = known_to(state, hero, at + 1)
    if ahead is None:
        return SCOUT
    for side, known in (("ahead", ahead), ("behind", known_to(state, hero, at - 1))):
        if known and known.hazard and not known.hindered:
            dc = GUESSED_DC if known.dc is None else known.dc
            if dc + HARDER_TO_DISABLE - usual_way(hero, DISABLE).bonus <= 12:
                return f"{DISABLE} {side}"
    return None


def best_trait(state: Track, ask: Ask) -> str:
    trait = usual(ask.who, "hazard")
    return trait if trait in ask.options else BONUS


def spend_hero_point(state: Track, ask: Ask) -> str:
    """On a failure that costs ground, when the reroll is likely to mend it."""
    attempt: Attempt = ask.about[0]
    result: Result = ask.about[1]
    if attempt.attack or attempt.dc is None or result.degrees > 0 or attempt.purpose in ("scouting", "disabling"):
        return KEEP
    likely = attempt.dc - attempt.way.bonus <= 16
    return (
        SPEND
        if result.degrees < -1 or (likely and (ask.who.hero_points > 1 or _hard_pressed(state, ask.who)))
        else KEEP
    )


def _hard_pressed(state: Track, runner: Character) -> bool:
    return any(abs(runner.at - enemy.at) <= 2 * enemy.move + 2 for enemy in state.enemies(runner))


PLAIN: Policy[Track] = {"turn": press_on}
SMART: Policy[Track] = {"turn": take_turn, "hazard": best_trait, "hero point": spend_hero_point}
