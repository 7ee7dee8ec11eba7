"""The party's exact chance against a steady side or the clock, before hero points and clever ideas."""

from collections import defaultdict
from collections.abc import Sequence

from pychase.rules.points.play.checks import chances, edge, favourite
from pychase.rules.points.state import Course, Obstacle, read_pace

LARGEST_PARTY, MOST_ROUNDS = 12, 60
Spread = dict[tuple[int, int], float]  # the chance of standing at each obstacle with each number of points


def party_chance(state: Course, course: Sequence[Obstacle], easier: int = 0) -> float | None:
    """From the start, on the first of any paths, with every DC this much lower. None if both sides roll."""
    options, side = state.options, state.party_side()
    party, flees, end = state.running(side), side == "quarry", len(course)
    rival = bool(state.running("pursuer" if flees else "quarry"))
    if (rival and state.steady() == "none") or not 0 < len(party) <= LARGEST_PARTY:
        return None
    needs = [one.points or state.usual_points(at) for at, one in enumerate(course)]
    edges = [[edge(member, favourite(state, member, one.ways)) + easier for one in course] for member in party]
    gains = [[[(gain, float(share)) for gain, share in chances(one).items()] for one in row] for row in edges]
    spread: Spread = {(min(options.lead, end - 1) * flees, 0): 1.0}
    won, pace = 0.0, read_pace(options.pace)

    def beyond(mark: int) -> float:
        """Take out those who have come this far."""
        return sum(spread.pop(place) for place in list(spread) if place[0] >= mark)

    for round in range(1, min(options.deadline or MOST_ROUNDS, MOST_ROUNDS) + 1):
        other = int(pace * round) + options.lead * (not flees)
        if not flees and other >= end:
            break
        goal = end if flees or options.race else other
        won += beyond(goal)
        for row in gains:
            before, spread = spread, defaultdict(float)
            for (at, points), share in before.items():
                for gain, chance in row[at]:
                    spread[(at + 1, 0) if points + gain >= needs[at] else (at, max(0, points + gain))] += share * chance
            won += beyond(goal)
        if rival and flees:
            spread = {at: share for at, share in spread.items() if other < (end if options.race else at[0])}
            won += beyond(other + options.escape_lead) if options.escape_lead else 0
        elif rival and options.escape_lead:
            spread = {at: share for at, share in spread.items() if other - at[0] < options.escape_lead}
    else:
        won += sum(spread.values()) * (not flees)  # the quarries have run out of time
    return won
