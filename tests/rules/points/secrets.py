"""P7: changes every obstacle that a seat has not reached, and every DC that it is not shown."""


def disguise(state, seat, rng):
    reached = max(state.sides[side].at for side in ("quarry", "pursuer") if side == "quarry" or seat.knows(side))
    for at, obstacle in enumerate(state.obstacles):
        if at > reached:
            obstacle.name, obstacle.line, obstacle.icon, obstacle.or_ = "Decoy", "A decoy.", "fog", []
            obstacle.points, obstacle.ways = rng.randint(1, 9), {"Lore": rng.randint(5, 30)}
        elif not state.options.show_dcs:
            for path in obstacle.paths():
                path.ways.update({trait: rng.randint(5, 30) for trait in path.ways})
