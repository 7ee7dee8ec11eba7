"""The GM edits what they see. At every open question, what was set is then shown, and the dice on the table stay."""

import random
from collections import Counter

import pytest

from pychase import Chase, PychaseError, Scenario
from pychase.bridge.commands import obey
from tests.contract.random_play import answer_at_random
from tests.matrix import one_example_each


def form(chase, target):
    return obey(chase, "gm", {"do": "form", "edit": "change", "target": target})["form"]


def numbers(fields, values):
    """The path of each number in a form, with its limits."""
    for field in fields:
        name = field["name"]
        if field["kind"] == "number":
            yield (name,), field
        elif name == "crew":
            for index, mate in enumerate(values[name]):
                yield from (((name, index, *path), one) for path, one in numbers(field["item"]["fields"], mate))


def holder(values, path):
    return holder(values[path[0]], path[1:]) if path[1:] else values


def dice_shown(chase):
    events = obey(chase, "gm", {"do": "log"})["events"]
    return Counter((event["who"], die["sides"], *die["faces"]) for event in events for die in event["dice"])


def check_numbers(chase, target, rng):
    game = chase._game
    open_dice = Counter((one.who, die.sides, *die.faces) for one in game.now.open for die in one.dice)
    fields, values = (form(chase, target)[key] for key in ("fields", "values"))
    for path, field in numbers(fields, values):
        sent, done = form(chase, target)["values"], game.done
        was = holder(sent, path)[path[-1]]
        wanted = max(field["low"], min(field["high"], (was or 0) + rng.choice([-1, 1, 3])))
        holder(sent, path)[path[-1]] = wanted
        try:
            chase.edit("change", target, **sent)  # whole, as a form may send it
        except PychaseError:
            continue
        if game.done == done:
            assert wanted == was
            continue
        moved_on = game.now.steps  # the edit settled the question, so play may have changed or removed the runner
        assert moved_on or holder(form(chase, target)["values"], path)[path[-1]] == wanted, (target, path, wanted)
        assert not open_dice - dice_shown(chase), (target, path, wanted)
        yield not moved_on
        chase.undo()


@pytest.mark.parametrize("dice", ["software", "typed"])
@pytest.mark.parametrize("name", one_example_each(4))
def test_at_every_open_question_what_was_set_is_shown_and_no_die_changes(name, dice, full):
    checked = 0
    for seed in range(3, 8 if full else 4):
        rng = random.Random(f"{name} {seed}")
        chase = Chase(Scenario(Scenario.example(name).to_dict() | {"dice": dice}), seed=seed)
        seen = set()
        while chase.outcome is None and chase._game.done < (150 if full else 40):
            state, asks = chase._game.state, chase._game.now.asks
            kind = frozenset(ask.purpose for ask in asks)
            asked = [state.carrier(ask.who).id for ask in asks if ask.who] or [state.runners[0].id]
            targets = ["options", *(runner.id for runner in state.runners)] if full else asked[:1]
            if full or kind not in seen:  # the usual run tries each kind of question once, on the runner that is asked
                checked += sum(sum(check_numbers(chase, target, rng)) for target in targets)
            seen.add(kind)
            answer_at_random(chase, rng)
    assert checked
