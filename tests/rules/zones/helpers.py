from tests.tabletop import Tabletop


def quarry(name="Gull", **keys):
    return {"name": name, "side": "quarry", "die": "d8", "wild_card": True, **keys}


def pursuer(name="Frigate", **keys):
    return quarry(name, side="pursuer", **keys)


def hand(name, **keys):
    return {"name": name, "die": "d6", "wild_card": True, **keys}


def zones(*runners, scenario=None, **options):
    """Missing sides are filled in with the Gull and the Frigate. Stunts and the story are off unless asked for."""
    sides = {runner["side"] for runner in runners}
    everyone = [*([] if "quarry" in sides else [quarry()]), *runners, *([] if "pursuer" in sides else [pursuer()])]
    options = {"start": "medium", "stunts": False, "story": False, **options}
    return Tabletop("zones", everyone, options=options, **(scenario or {}))


def dealt(table, *movers):
    """Play up to the first turn. Each mover, in the scenario's order, is (steps or a typed roll, card)."""
    table.say(*(roll if isinstance(roll, str) else f"={roll * 4}" for roll, _ in movers))
    table.say(*(card for _, card in movers))
    while not table.chase.outcome and "buy" in table.chase.questions()[0].choices:
        table.say(table.question.choices[0])
    return table


def gap(table, one="Gull", other="Frigate"):
    return table[one].position - table[other].position


def chase_roll(faces, edition="deluxe", **keys):
    table = zones(quarry(**keys), edition=edition).say(*faces.split("|"), "=0")
    return table["Gull"].total, table["Gull"].steps, table["Gull"].slips


def asked(table):
    """Every open question, after any button that only says "go on"."""
    assert table.question
    return [question.text for question in table.chase.questions()]


def statuses(table):
    return {str(mover): mover.status for mover in table.state.runners}
