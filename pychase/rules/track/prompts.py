"""The wording of each question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from pychase.engine.questions import Ask
from pychase.rules.track import odds
from pychase.rules.track.actions import (
    ACTIONS,
    DISABLE,
    HARDER_TO_DISABLE,
    HINDER,
    RECOVER,
    SCOUT,
    SCOUT_DC,
    SIDES,
    named,
    way_for,
)
from pychase.rules.track.checks import KEEP, SPEND, Attempt, Result, Way, grade
from pychase.rules.track.knowledge import known_to
from pychase.rules.track.layout import place_id, step_id
from pychase.rules.track.moves import hazard_dc, room
from pychase.rules.track.policy import best_trait
from pychase.rules.track.setup import Character, Track
from pychase.rules.track.statuses import NAMES, SLOWING, actions_left, has_move, pace, suffers, worst
from pychase.rules.track.turns import BACK, DIRECTIONS, ESCAPE, RUN, WAIT, first_enemy
from pychase.rules.track.ways import BONUS, OTHER_WAY, TRAIT, Proposal, usual_way, ways
from pychase.views.wording import Choice, Wording, counted, listed

Odds = list[tuple[str, Fraction]]
TOLLS = ("Passes", "Loses a move", "Also a slow turn", "Slowed for good")
ANOTHER_WAY = Choice(OTHER_WAY, "Another way…", "any trait or bonus")


def turn(state: Track, ask: Ask) -> Wording:
    runner: Character = ask.who
    choices, lit = [], set()
    # Where two moves end in one place, the place gives the cheaper.
    for option in sorted(ask.options, key=lambda option: option == RUN):
        choice = _choice(state, runner, option)
        choices.append(replace(choice, place=None) if choice.place in lit else choice)
        lit.add(choice.place)
    return Wording(
        title=f"{runner}'s turn",
        detail=_means(state, runner),
        choices=sorted(choices, key=lambda choice: ask.options.index(choice.option)),
        odds=lambda: _turn_odds(state, runner, ask.options),
    )


def _means(state: Track, runner: Character) -> str:
    if actions_left(state, runner) == 2:
        left = "A move and a standard action"
    else:
        left = "A move action left" if has_move(state, runner) else "A standard action left, which can move"
    slow = ", at half speed" if suffers(runner, SLOWING, state.round) else ""
    return f"{left}{slow}.{' On the map, the base game runs the fight.' if runner.column else ''}"


def _choice(state: Track, runner: Character, option: str) -> Choice:
    verb = option.split()[0]
    if verb == RUN or verb in DIRECTIONS:
        return _move(state, runner, option)
    if verb == ESCAPE:
        return Choice(option, "Escape", "and be safe", place=place_id(runner.at + 1), sign="Escape")
    if verb == WAIT:
        fights = runner.column and not runner.used_standard
        return Choice(option, "Fight", "ends the turn") if fights else Choice(option, "End the turn")
    if verb not in ACTIONS:
        return ANOTHER_WAY
    hint = _with(way_for(runner, verb))
    if verb == RECOVER:
        hint += f", from {NAMES[worst(runner).kind].lower()}"
    behind = [ally for ally in state.running(runner.side) if ally.at < runner.at - 1]
    if verb == HINDER and behind and state.options.hinder_trips_allies:
        hint += f"; may trip {listed(behind, 2)}!"
    return Choice(option, named(state, runner, option), hint)


def _with(way: Way) -> str:
    return f"{way.trait} {way.bonus:+}"


def _move(state: Track, runner: Character, option: str) -> Choice:
    """Its end is worked out from what the runner knows."""
    verb, _, fewer = option.partition(" ")
    direction, at, name = DIRECTIONS.get(verb, 1), runner.at, {RUN: "Run", BACK: "Back"}.get(verb, "Move")
    cost = "both actions" if verb == RUN else "one action"
    most = room(state, runner, direction)
    distance = min(int(fewer) if fewer else pace(state, runner, direction, 1 + (verb == RUN))[0], most) * direction
    if not distance:
        return Choice(option, f"{name} half a {'column' if runner.column else 'square'}", cost)
    if runner.column:
        column = runner.column + distance
        if 0 < column < state.width(at):
            return Choice(option, f"{name} to column {column}", cost, place=place_id(at, column), sign=name)
        leaves = "and escape" if at + direction > state.options.length else f"to {at + direction}; ends the turn"
        place = place_id(at, column) if column else step_id(at - 1)
        return Choice(option, f"{name} off the map", leaves, place=place, sign="Leave the map")
    if verb == RUN and runner.is_hero and at + pace(state, runner, 1)[0] >= state.options.length:
        return Choice(option, "Run and escape", cost, place=place_id(state.options.length + 1), sign="Escape")
    to = (first_enemy(state, runner, distance) if runner.is_hero else None) or at + distance
    if met := [enemy for enemy in state.enemies(runner) if enemy.at == to]:
        cost = f"{'caught by' if runner.is_hero else 'catches'} {listed(met, 2)}"
    elif ahead := _in_the_way(state, runner, range(at + direction, to + direction, direction)):
        cost = f"meets {listed(ahead, 2)}"
    return Choice(option, f"{name} to {to}", cost, place=step_id(to), sign=name)


def _in_the_way(state: Track, runner: Character, squares: range) -> list[str]:
    """What it knows that it would meet on them."""
    names = []
    for at in squares:
        if known := known_to(state, runner, at):
            names += [known.hazard] if known.hazard and not runner.ignores_hazards else []
            names += [known.enemy] if known.enemy and runner.is_hero else []
    return names


def _known_dc(state: Track, runner: Character, at: int) -> int | None:
    known = known_to(state, runner, at)
    return hazard_dc(state, runner, state.square(at)) if known and known.dc is not None else None


def _turn_odds(state: Track, runner: Character, options: Sequence[str]) -> Odds:
    lines: Odds = []
    reach = 0 if runner.column else pace(state, runner, 1, actions_left(state, runner))[0]
    for at in range(runner.at + 1, runner.at + reach + 1):
        if (dc := _known_dc(state, runner, at)) is not None:
            lines.append((f"Passes square {at}", odds.at_least(1, dc - usual_way(runner, "hazard").bonus)))
    for option in options:
        verb, _, side = option.partition(" ")
        dc = {SCOUT: SCOUT_DC, RECOVER: worst(runner).dc if runner.statuses else None}.get(verb)
        if verb == DISABLE and (known := known_to(state, runner, runner.at + SIDES[side])) and known.dc is not None:
            dc = known.dc + HARDER_TO_DISABLE
        if dc is not None:
            lines.append((named(state, runner, option), odds.at_least(1, dc - way_for(runner, verb).bonus)))
    return lines


def hazard(state: Track, ask: Ask) -> Wording:
    runner: Character = ask.who
    known, dc, every = known_to(state, runner, runner.at), _known_dc(state, runner, runner.at), ways(runner)
    way = every[best_trait(state, ask)]
    choices = [Choice(BONUS, f"Roll {runner.bonus:+}", "no trait")]
    choices += [Choice(id, f"Roll {_with(every[id])}") for id in ask.options if id.startswith(TRAIT)]
    against = "Its DC shows once someone has tried it." if dc is None else f"DC {dc}."
    return Wording(
        title=f"{runner} faces {known.hazard if known else 'a hazard'}",
        detail=against + (f" The odds are for {_with(way)}." if dc is not None and state.odds else ""),
        choices=[*choices, ANOTHER_WAY],
        odds=lambda: [] if dc is None else list(zip(TOLLS, odds.at_hazard(dc - way.bonus), strict=True)),
    )


def hero_point(state: Track, ask: Ask) -> Wording:
    attempt: Attempt = ask.about[0]
    result: Result = ask.about[1]

    def chances() -> Odds:
        if attempt.dc is None or attempt.attack:  # an attack's DC is the target's secret
            return [] if result.bare else [("A higher total", odds.higher_total(result.total - attempt.way.bonus))]
        needs = attempt.dc - attempt.way.bonus
        better = [("A better result", odds.at_least(result.degrees + 1, needs, reroll=True))]
        success = [("A success", odds.at_least(1, needs, reroll=True))]
        return better if result.degrees > 0 else success if result.degrees == -1 else success + better

    left = f"{counted(ask.who.hero_points, 'point')} left"
    return Wording(
        title=f"{ask.who}, {attempt.purpose}: {grade(attempt, result)}",
        detail="A reroll adds 10 to a 1 to 10, and the better result stands.",
        choices=[Choice(KEEP, "Keep the roll"), Choice(SPEND, "Spend a hero point", left)],
        odds=chances,
    )


def another_way(state: Track, ask: Ask) -> Wording:
    return Wording(
        title=f"{ask.who} tries another way", detail="Any skill, ability or power, if the GM allows.", submit="Try it"
    )


def ruling(state: Track, ask: Ask) -> Wording:
    proposal: Proposal = ask.about
    use = "face the hazard" if proposal.use == "hazard" else proposal.use
    return Wording(
        title=f"May {proposal.who} {use} with {_with(proposal.way)}?",
        detail=f"“{proposal.how}”" if proposal.how else "",
        choices=[Choice("allow", "Allow it"), Choice("overrule", "Overrule it", "they choose again")],
        token=proposal.who.id,
    )


def damage(state: Track, ask: Ask) -> Wording:
    hero, way, chaser, extra = ask.about
    return Wording(
        title=f"{hero} hits {chaser} with {_with(way)}",
        detail=f"A critical hit: {extra} is added to the DC that you give." if extra else "",
        submit="Roll Toughness",
        token=hero.id,
    )


PROMPTS: dict[str, Callable[[Track, Ask], Wording]] = {
    "turn": turn,
    "hazard": hazard,
    "hero point": hero_point,
    "another way": another_way,
    "ruling": ruling,
    "damage": damage,
}
