"""Obstacle race: an example of a rule set in a wheel of its own."""

from pychase.plugin import Rulebook, RuleSet, Tokens
from pychase_obstacles import rules, show

HELP = """Each obstacle takes some points to clear. The quarries begin with a head start.

Each round, everyone picks a pace and rolls a d6 plus skill against the difficulty of the obstacle they are at.

Steady: a success gains 1 point. Reckless: the difficulty is 2 higher; a success gains 3 points, and a failure loses 1.

After the round, a quarry that has cleared the last obstacle escapes. Any other is caught if a pursuer has as many
points."""

BOOK = Rulebook(rules)

RULES = RuleSet[rules.Race](
    name="obstacles",
    version=1,
    title="Obstacle race",
    credit="pychase's example plug-in.",
    help=HELP,
    state=rules.Race,
    runner=rules.Racer,
    steps=BOOK.steps,
    prompts=BOOK.prompts,
    plain=BOOK.plain,
    smart=BOOK.smart,
    begin=rules.begin,
    join=rules.join,
    put=rules.put,
    tokens=Tokens(place=lambda race, racer: f"leg{race.cleared(racer)}"),
    board=show.wide_board,
    tall_board=show.tall_board,
    panels=show.panels,
    asks_aloud=lambda race, ask, display: True,
    outlook=show.outlook,
    condition=lambda race, racer, seat: show.score(racer),
)
