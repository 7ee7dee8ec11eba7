"""Long and large chases, made from each rule set's first example."""

import contextlib
import itertools
import json

from pychase import Chase, PychaseError, Scenario, examples
from pychase.bridge.commands import obey
from pychase.engine.edits import REROLL, form_for

USUAL_RUNNERS, USUAL_GROUND, USUAL_ACTIONS = 6, 20, 100
HEAD_START = 5000  # where a catch cannot be played past


def first_example(rules):
    return next(name for name in examples() if name.startswith(f"{rules}/"))


def sized(rules, times):
    """The example's runners repeated to the usual number or a multiple of it, with the ground to match."""
    data = Scenario.example(first_example(rules)).to_dict()
    usual = list(itertools.islice(itertools.cycle(data["runners"]), USUAL_RUNNERS))
    data["runners"] = usual * times
    data["options"] |= {name: None for name in data["options"] if name.endswith("_limit")}
    if "length" in data["options"]:
        data["options"] |= {"length": USUAL_GROUND * times, "generate": "medium"}
        data["squares"] = []
        data["runners"] = [runner | {"square": None} for runner in data["runners"]]
    for runner in data["runners"]:
        if "total" in runner and runner["side"] == "quarry":
            runner["total"] = HEAD_START
    return Scenario(data)


def crowd_into(save, rules):
    """The same chase with ten times the runners, for a board that only play makes larger."""
    chase, cast = Chase.loads(save), sized(rules, 10).to_dict()["runners"][USUAL_RUNNERS:]
    for runner in cast:
        chase.edit("add", name=runner["name"], side=runner["side"], player=runner["player"])
    return chase.dumps()


def with_short_past(save, actions):
    """The same moment, with only its last few actions."""
    data = json.loads(save)
    return json.dumps(data | {"history": data["history"][: data["done"]][-actions:], "done": actions})


def board_items(save):
    return len(Chase.loads(save).view()["scene"]["wide"]["items"])


class Endless:
    """A chase in which the GM plays on past every ending, and sends everyone back to the start if one leaves."""

    def __init__(self, scenario):
        self.chase = chase = Chase(scenario, seed=1)
        forms = {one.id: form_for(chase._rules, self.state, "change", one.id) for one in self.state.runners}
        self.start = {
            id: {field.name: form.values[field.name] for field in form.group.fields if field.name != "crew"}
            for id, form in forms.items()
        }

    def saves_after(self, *actions):
        for count in actions:
            while self.chase._game.done < count:
                self.act()
            yield self.chase.dumps()

    @property
    def state(self):
        return self.chase._game.state

    def command(self):
        for question in self.chase.questions():
            if "play_on" in question.choices:
                return {"do": "answer", "question": question.id, "value": "play_on"}
        return {"do": "follow", "questions": self.chase.view()["next"]["questions"]}

    def act(self):
        obey(self.chase, "gm", self.command())
        if not self.chase.outcome and all(self.state.still_running(id) for id in self.start):
            return
        self.chase.undo()
        for id, values in self.start.items():
            with contextlib.suppress(PychaseError):  # it is there already
                self.chase.edit("change", id, **values)
        self.chase.edit(REROLL)
