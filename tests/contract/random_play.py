"""Random legal answers and random GM edits, for any rule set."""

import contextlib

from pychase import PychaseError, Scenario
from pychase.bridge.commands import obey
from pychase.engine.cards import SUITED
from pychase.engine.dice import write_roll
from pychase.engine.fields import describe
from pychase.views.forms import form_json


def random_value(field, rng, near=None):
    """A value for a form's field, or None for the kinds that are left alone."""
    kind = field["kind"]
    if kind == "number":
        return max(field["low"], min(field["high"], (near or 0) + rng.randint(-3, 4)))
    if kind == "choice" or (kind == "text" and "choices" in field):
        return rng.choice(field["choices"])["id"]
    if kind == "list" and "choices" in field["item"]:
        return [choice["id"] for choice in field["item"]["choices"] if rng.random() < 0.4]
    simple = {"switch": rng.random() < 0.5, "card": rng.choice(SUITED), "text": rng.choice(["Guard", "Ana", "Zed"])}
    return simple.get(kind)


def bold_value(field, rng, near=None):
    """It may also be empty or far off, and a list or table may lose entries, gain one or change its order."""
    kind, item = field["kind"], field.get("item", {})
    if field.get("optional") and rng.random() < 0.3:
        return None
    if kind == "number" and rng.random() < 0.2:
        return rng.choice([max(field["low"], -30), min(field["high"], 30)])
    if kind == "table":
        if len(near) > 1 and rng.random() < 0.5:
            return dict(rng.sample(list(near.items()), len(near)))  # equal, but for its order
        return {key: value for key, value in near.items() if rng.random() < 0.6} | {"Luck": random_value(item, rng)}
    if kind == "list" and "fields" in item:
        new = {one["name"]: random_value(one, rng) for one in item["fields"] if rng.random() < 0.8}
        new = {name: value for name, value in new.items() if value is not None}
        return [entry for entry in near if rng.random() < 0.6] + [new] * rng.randint(0, 1)
    value = random_value(field, rng, near)
    return near if value is None else value


def random_values(form, rng, most, bold=False):
    fields = rng.sample(form["fields"], min(most, len(form["fields"])))
    pick = bold_value if bold else random_value
    values = {field["name"]: pick(field, rng, form["values"][field["name"]]) for field in fields}
    return {name: value for name, value in values.items() if bold or value is not None}


def answer_at_random(chase, rng):
    """Answer any open question from its own seat's screen, or from the GM's while secrets are kept from that seat."""
    question = rng.choice(chase.questions())
    screen = "gm" if chase._seat(question.seat).withheld else question.seat
    prompt = next(prompt for prompt in chase.view(screen)["prompts"] if prompt["id"] == question.id)
    ask = next(ask for ask in chase._game.now.asks if chase._game.question_id(ask) == question.id)
    value = question.suggested
    if question.kind == "form" and question.choices and rng.random() < 0.2:
        value = rng.choice(question.choices)
    elif question.kind == "form":
        with contextlib.suppress(PychaseError):  # a form's fields may have to agree with each other
            return chase.answer(question.id, value | random_values(prompt["form"], rng, 3), question.seat)
    elif question.kind == "roll" and rng.random() < 0.7:
        dice = ask.options[0]
        value = write_roll(dice, tuple(rng.randint(1, sides - dice.aces) for sides in dice.sides))
    elif question.kind == "cards" and rng.random() < 0.7:
        value = " ".join(rng.choices(SUITED, k=ask.about))
    elif rng.random() < 0.6:
        value = rng.choice(question.choices)
    return chase.answer(question.id, value, question.seat)


def edit_at_random(chase, rng, bold=False):
    """Any edit that the GM's screen offers. A refusal must change nothing."""
    view = chase.view()
    scene = view["scene"]["wide"]
    runner = rng.choice(scene["tokens"])["id"]
    edits = [
        (edit["edit"], runner if edit.get("on_runner") else edit.get("target")) for edit in view["controls"]["edits"]
    ]
    clickable = [tuple(item["edit"]) for item in scene["items"] if "edit" in item]
    places = [item["id"] for item in scene["items"] if item.get("place")]
    name, target = rng.choice(
        edits + [("change", runner), ("place", runner)] * 3 + rng.sample(clickable, min(3, len(clickable)))
    )
    if name == "place":
        values = {"at": rng.choice(places)}
    else:
        form = obey(chase, "gm", {"do": "form", "edit": name, "target": target})["form"]
        values = random_values(form, rng, 4 if bold else 2, bold)
    if name == "add":
        values |= {"name": "Guard", "side": rng.choice(["quarry", "pursuer"])}
    before = chase.dumps()
    try:
        chase.edit(name, target, **values)
    except PychaseError:
        assert chase.dumps() == before


def act_at_random(chase, rng):
    """One answer, press of the main button, edit, undo or redo."""
    view, luck = chase.view(), rng.random()
    if luck < 0.15 or (chase.outcome and luck < 0.6):
        edit_at_random(chase, rng)
    elif (luck < 0.22 or chase.outcome) and view["controls"]["undo"]:
        chase.undo()
    elif luck < 0.5 and view["controls"]["redo"]:
        chase.redo()
    elif chase.outcome is None and luck < 0.4:
        chase.follow(view["next"]["questions"])
    elif chase.outcome is None:
        answer_at_random(chase, rng)


def with_random_options(scenario, rng):
    """The same scenario with some of its switches and choices changed, if that is still a legal one."""
    data = scenario.to_dict()
    (options,) = (field for field in describe(scenario._rule_set.state).fields if field.name == "options")
    for field in options.fields:
        if field.name in data["options"] and field.kind in ("switch", "choice") and rng.random() < 0.3:
            data["options"][field.name] = rng.choice(list(field.choices or (True, False)))
    data["dice"] = rng.choice(["software", "software", "typed"])
    try:
        return Scenario(data)
    except PychaseError:
        return scenario


def with_random_numbers(scenario, rng):
    """The same scenario with some values of its options and runners changed, each kept only if it is legal."""
    fields = {field.name: field for field in describe(scenario._rule_set.state).fields}
    for _ in range(rng.randint(0, 6)):
        data = scenario.to_dict()
        part, group = data["options"], fields["options"]
        if rng.random() < 0.5:
            part, group = rng.choice(data["runners"]), fields["runners"].item
        values = random_values(form_json(group.fields, part, "setup"), rng, 1, bold=True)
        part.update(values)
        with contextlib.suppress(PychaseError):
            scenario = Scenario(data)
    return scenario
