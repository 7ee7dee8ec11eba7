"""Are the choices real? For each example: how often `smart` takes each kind of answer, and what that gains the players.

python -m tests.bench.choices [rule set or example ...] [--trials N]
"""

import argparse
import math
import random
import re
from collections import Counter, defaultdict

from pychase import Scenario, examples
from pychase.engine.cards import FULL_DECK
from pychase.engine.table import MOST_ROUNDS
from pychase.engine.trial import TrialTable
from pychase.planning import start_of
from pychase.plugin import ChoiceQuestion
from tests.bench._figures import report
from tests.sides import by_side

ID = re.compile(r"r\d+")


def kind_of(answer):
    """An answer's text without whom, which card or how many: "shoot r3" is "shoot", and "trait Flight" is "trait"."""
    text = str(answer)
    if is_number(text):
        return "0" if not int(text) else "+n" if int(text) > 0 else "-n"
    if ID.fullmatch(text) or text in FULL_DECK:
        return "a card" if text in FULL_DECK else "a runner"
    verb, *rest = text.split()
    return " ".join([verb, *(word for word in rest if word.islower() and not ID.fullmatch(word))])


def is_number(text):
    return text.lstrip("+-").isdecimal()


class CountingTable(TrialTable):
    """Counts, for the players' runners, the questions that offered each kind and those that took it."""

    def __init__(self, rules, state, policy, side):
        super().__init__(rules, state, random.Random("choices"), policy)
        ours = [runner for runner in state.runners if runner.side == side]
        played = [runner for runner in ours if any(actor.player for actor in runner.aboard())]
        self.counted = {actor.id for runner in played or ours for actor in runner.aboard()}
        self.offered, self.taken = defaultdict(Counter), defaultdict(Counter)

    def choose(self, who, purpose, options, *rest, **keys):
        answer = super().choose(who, purpose, options, *rest, **keys)
        if who and who.id in self.counted and (shown := self.shown(options, *rest[:1])):
            self.offered[purpose].update(dict.fromkeys(map(kind_of, [*shown, answer]), 1))
            self.taken[purpose][kind_of(answer)] += 1
        return answer

    def shown(self, options, question=None):
        """What a player sees: nothing of an obvious question, and no choice that is kept under More."""
        if len(options) == 1 or not isinstance(question, ChoiceQuestion):
            return options if len(options) > 1 else []
        if question.obvious(self.state, options) is not None:
            return []
        return [choice.option for choice in question.wording(self.state, options).choices if not choice.rare]


def players_side(state):
    """The side with the most players. With none, the quarry."""
    sides = Counter(runner.side for runner in state.runners for actor in runner.aboard() if actor.player)
    return max(("quarry", "pursuer"), key=lambda side: sides[side])


def play(start, policy, trials):
    """The players' side plays this policy against `smart`. Gives its mean share of success, that mean's variance, and
    the table. A quarry succeeds by escaping, and a pursuer by the share of quarries that do not."""
    rules, side, shares = start.rules, players_side(start.state()), []
    policies = {"quarry": rules.policy("smart"), "pursuer": rules.policy("smart")} | {side: rules.policy(policy)}
    table = CountingTable(rules, start.state(), by_side(**policies), side)
    for _ in range(trials):
        table.play(start.state(), MOST_ROUNDS)
        free = [runner.status in ("running", "escaped") for runner in table.state.runners if runner.side == "quarry"]
        shares.append(sum(free) / len(free) if side == "quarry" else 1 - sum(free) / len(free))
    mean = sum(shares) / trials
    return mean, sum((share - mean) ** 2 for share in shares) / trials**2, table


def measure(name, trials):
    """Prints one example's figures. Gives the kinds that were on offer, and those taken."""
    start = start_of(Scenario.example(name))
    (plain, plain_variance, _), (smart, smart_variance, table) = (
        play(start, one, trials) for one in ("plain", "smart")
    )
    margin = 196 * math.sqrt(plain_variance + smart_variance)
    gain = f"{players_side(start.state())} {plain:.0%} plain, {smart:.0%} smart; gain (±{margin:.0f})"
    report(f"{name}: {gain}", 100 * (smart - plain), "points")
    for purpose, offered in table.offered.items():
        taken = table.taken[purpose]
        print(f"    {purpose}, {taken.total() / trials:.1f} a chase")
        for kind in sorted(offered, key=lambda kind: -taken[kind]):
            share, of_offers = taken[kind] / taken.total(), taken[kind] / offered[kind]
            print(
                f"      {kind:<24}" + (f"{share:>7.1%} of answers{of_offers:>8.1%} of offers" if share else "  never")
            )
    return [
        {f"{purpose}: {kind}" for purpose, kinds in counts.items() for kind in kinds}
        for counts in (table.offered, table.taken)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="rule sets or examples; with none, all")
    parser.add_argument("--trials", type=int, default=1000)
    chosen, by_rules = parser.parse_args(), defaultdict(list)
    for name in examples():
        by_rules[name.partition("/")[0]].append(name)
    if unknown := set(chosen.names) - {*by_rules, *examples()}:
        parser.error(f"there is no rule set or example called {unknown.pop()}")
    for rules, names in by_rules.items():
        names = [name for name in names if not chosen.names or {rules, name} & set(chosen.names)]
        if results := [measure(name, chosen.trials) for name in names]:
            offered, taken = (set().union(*kinds) for kinds in zip(*results, strict=True))
            print(f"  {rules}, offered and never taken: {'; '.join(sorted(offered - taken)) or 'none'}\n")


if __name__ == "__main__":
    main()
