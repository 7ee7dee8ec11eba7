"""K26: changes every square, name and DC that a seat does not know."""

from pychase.rules.track.state import Square


def disguise(state, seat, rng):
    # Worked out here from the raw state, so that a fault in the rule set's own idea of knowledge shows.
    sides = {side for side in ("quarry", "pursuer") if seat.knows(side)} if state.players() else {"quarry"}
    knowers = sides | {runner.id for runner in state.runners if runner.player == seat.name}
    seen = {at for knower in knowers for at in state.seen.get(knower, ())}
    enough = 1  # of these sides must know
    if not sides:  # the display between two sides knows what both have crossed
        sides = {"quarry", "pursuer"}
        crossed = min(max((one.at for one in state.runners if one.side == side), default=0) for side in sides)
        seen = {at for at in range(crossed + 1) if all(at in state.seen.get(side, ()) for side in sides)}
        enough = 2
    in_use = {runner.at for runner in state.runners if runner.column}  # an open map's width is in plain view
    for at in range(1, state.options.length + 1):
        square = state.square(at)
        if at not in seen:
            hazard, enemy = rng.choice([None, "Decoy"]), rng.choice([None, "Lurker"])
            width = square.width if square and at in in_use else None
            state.set_square(Square(at=at, hazard=hazard, dc=rng.randint(5, 30), enemy=enemy, width=width))
        elif square:
            if len(sides & set(square.tried)) < enough:
                square.dc, square.hindered = rng.randint(5, 30), rng.random() < 0.5
            if len(sides & set(square.met)) < enough:
                square.hazard, square.enemy = square.hazard and "Decoy", square.enemy and "Lurker"
                square.icon = "fog"
    for runner in state.runners:
        for status in runner.statuses if runner.side not in sides or enough > 1 else ():
            status.dc = rng.randint(5, 30)
