"""Who carries whom (K28). An edit may part the two, so each asks after the other."""

from pychase.rules.track.state import Character, Track


def _together(state: Track, bearer: Character | None, borne: Character | None) -> bool:
    if not (bearer and borne and bearer.carries == borne.id and borne.carried_by == bearer.id):
        return False
    level = bearer.square == borne.square and bearer.column == borne.column
    return level and bearer.side == borne.side and state.options.carry


def passenger(state: Track, hero: Character) -> Character | None:
    borne = state.still_running(hero.carries) if hero.carries else None
    return borne if _together(state, hero, borne) else None


def carrier(state: Track, hero: Character) -> Character | None:
    bearer = state.still_running(hero.carried_by) if hero.carried_by else None
    return bearer if _together(state, bearer, hero) else None


def let_go(state: Track, hero: Character) -> None:
    """Forget a partner from whom it has been parted."""
    if hero.carries and not passenger(state, hero):
        hero.carries = None
    if hero.carried_by and not carrier(state, hero):
        hero.carried_by = None


def stand(state: Track, runner: Character, at: int, column: int) -> None:
    """Whoever is carried goes along, and makes no check."""
    if runner.carries and (borne := passenger(state, runner)):
        borne.square, borne.column = at, column
    runner.square, runner.column = at, column
