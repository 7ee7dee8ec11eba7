"""Drives a chase the way a table with real dice would."""

import contextlib
from collections import Counter

import pytest

from pychase import Chase, PychaseError, Scenario


class Tabletop:
    """A chase in which every roll and card is typed, unless the scenario's `dice` says otherwise."""

    def __init__(self, rules, runners, seed=1, **scenario):
        self.chase = Chase(Scenario({"rules": rules, "dice": "typed", "runners": runners, **scenario}), seed=seed)

    @property
    def state(self):
        return self.chase._game.state

    def __getitem__(self, name):
        return self.state.find(name)

    @property
    def question(self):
        """The first open question, after pressing any button that only says "go on"."""
        while (first := self.chase.questions()[0]).kind == "go":
            self.chase.answer(first.id, "go")
        return first

    def say(self, *answers):
        """Give each answer to the first open question."""
        for answer in answers:
            self.chase.answer(self.question.id, answer)
        return self

    def prompt(self, seat="gm"):
        id = self.question.id
        return next(prompt for prompt in self.chase.view(seat)["prompts"] if prompt["id"] == id)

    def log(self, seat="gm"):
        return "\n".join(self.chase.story(seat))

    def token(self, name, seat="gm"):
        return next(token for token in self.chase.view(seat)["scene"]["wide"]["tokens"] if token["name"] == name)


@contextlib.contextmanager
def refused(chase, message):
    """The block must be refused with this message, and leave the chase as it was."""
    before = chase.dumps(), chase.view()
    with pytest.raises(PychaseError, match=message):
        yield
    assert (chase.dumps(), chase.view()) == before


def press_main_button(chase):
    chase.follow(chase.view()["next"]["questions"])


def clicks_by_round(scenario, seed, extras=()):
    """Presses of the main button in each round of one chase. Confirming an ending is not play, nor are `extras`."""
    chase, clicks = Chase(scenario, seed=seed), Counter()
    while chase.outcome is None:
        first = chase.questions()[0]
        clicks[chase.round] += "confirm" not in first.choices and first.suggested not in extras
        press_main_button(chase)
    return clicks
