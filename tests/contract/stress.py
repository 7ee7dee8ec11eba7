"""Seeded chases of random answers, ideas, edits, seats, undo and reloads: `python -m tests.contract.stress`."""

import argparse
import json
import random
import sys
import time
import traceback
from collections import Counter

from pychase import Chase, Scenario, examples, forecast
from pychase.bridge.commands import obey
from pychase.engine.history import applied, differences
from pychase.rules import rule_set_names
from tests.contract.random_play import act_at_random, edit_at_random, with_random_numbers, with_random_options
from tests.contract.test_secrecy import SEED, check_secrets

CHASES = 2000
MOST_ACTIONS = 40
BOLD_EDITS, RELOADS, TICKS, HANDS, SEATS = 0.15, 0.05, 0.03, 0.1, 0.04  # of actions
AUTOPLAYED = 0.2  # of chases


def reloaded(chase, rng):
    """The chase after a round trip, which must change nothing. One player's view is searched for secrets."""
    save = chase.dumps()
    again, view = Chase.loads(save), chase.view()
    assert again.dumps() == save
    check_history(chase._game)
    assert again.view() == view == json.loads(json.dumps(view))
    check_secrets(chase, [rng.choice(["table", *chase._game.state.players()])], rng)
    return again


def check_history(game):
    """Each action is just the difference between its two moments. The reader alone would forgive a table's order."""
    now = vars(game.moment)
    for action in reversed(game.history[: game.done]):
        was = applied(now, action.changes, backward=True)
        assert json.dumps(list(differences(was, now))) == json.dumps(action.changes)
        now = was


def play(rules, number):
    """One chase, the same for the same number. Returns how many random actions it took."""
    rng = random.Random(f"{rules} {number}")
    scenario = Scenario.example(rng.choice([name for name in examples() if name.startswith(f"{rules}/")]))
    chase = Chase(with_random_numbers(with_random_options(scenario, rng), rng), seed=SEED + number)
    actions = rng.randint(1, MOST_ACTIONS)
    for _ in range(actions):
        if rng.random() < BOLD_EDITS:
            edit_at_random(chase, rng, bold=True)
        else:
            act_at_random(chase, rng)
        if rng.random() < TICKS:
            obey(chase, rng.choice(["gm", *chase._game.state.players()]), {"do": "real_dice", "on": rng.random() < 0.5})
        if rng.random() < TICKS:
            obey(chase, "gm", {"do": "who_rolls", "who": rng.choice(["software", "players"])})
        if rng.random() < HANDS and (players := chase._game.state.players()):
            obey(chase, rng.choice(players), {"do": "hand", "up": rng.random() < 0.8})
        if rng.random() < SEATS:
            chase.edit("give", rng.choice(chase._game.state.actors()).id, player=rng.choice(["", "Ana", "Bo", "Zed"]))
        assert bool(chase._game.now.asks) == (chase.outcome is None), "There is no way forward."
        if rng.random() < RELOADS:
            chase = reloaded(chase, rng)
    if rng.random() < AUTOPLAYED:  # one action to a round, so a table can empty and fill again in another order
        chase.autoplay(rng.choice(["plain", "smart"]))
    play_on(reloaded(chase, rng), rng)
    return actions


def play_on(chase, rng):
    """Some chases rightly never end, so the way forward is two more rounds by the main button, then a trial."""
    last = chase.round + 2
    for _ in range(2000):
        if chase.outcome or chase.round >= last:
            break
        chase.follow([chase._game.question_id(ask) for ask in chase._game.now.asks])
    else:
        raise AssertionError("The main button goes round in circles.")
    if chase.outcome is None:
        forecast(chase, trials=1, policy=rng.choice(["plain", "smart"]))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.contract.stress", description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=rule_set_names(), default=rule_set_names())
    parser.add_argument("--chases", type=int, default=CHASES, help="for each rule set")
    parser.add_argument("--first", type=int, default=0, help="the number of the first chase")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop early, after this long")
    asked = parser.parse_args()
    played, actions, failed, stop = Counter(), Counter(), Counter(), time.monotonic() + asked.minutes * 60
    for number in range(asked.first, asked.first + asked.chases):
        if time.monotonic() > stop:
            break
        for rules in asked.rules:
            played[rules] += 1
            try:
                actions[rules] += play(rules, number)
            except Exception:
                failed[rules] += 1
                print(f"Failed: --rules {rules} --first {number} --chases 1\n{traceback.format_exc(-4)}", flush=True)
    for rules in asked.rules:
        print(f"{rules}: {played[rules]:,} chases, {actions[rules]:,} random actions, {failed[rules]:,} failed")
    print(f"{time.process_time():,.0f} s of one core")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
