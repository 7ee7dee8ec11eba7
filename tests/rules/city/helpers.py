from tests.tabletop import Tabletop


def quarry(name="Thief", **keys):
    return {"name": name, "side": "quarry", **keys}


def pursuer(name="Guard", **keys):
    return {"name": name, "side": "pursuer", **keys}


def city(*runners, scenario=None, **options):
    """Missing sides are filled in with the Thief and the Guard. It plays C1 to C21 alone, and asks everything."""
    options = {"together": False, "ways": False, "tricks": False, "ask_every_way": True} | options
    sides = {runner["side"] for runner in runners}
    everyone = [*([] if "quarry" in sides else [quarry()]), *runners, *([] if "pursuer" in sides else [pursuer()])]
    return Tabletop("city", everyone, options=options, **(scenario or {}))


def map_alone(*runners, exits="2 3 5", **options):
    return city(*runners, pursuit="map", **options).say(exits)


def go(table, side, *dealt, who="Thief"):
    """With the map alone: take an exit, then type whatever it asks for, of length, card and exits."""
    return table.say(f"{table[who].id} {side}", *dealt)


def street(*runners, length=6, card="5S", exits="2 2 2", **options):
    """A first area with one exit, to the right. The first quarry has walked its head start along it."""
    return city(*runners, **options).say("2 2 2", str(length), card, exits)


def full_game(*runners, **options):
    """A street of six pips, with the quarries three along it, under the default rules."""
    return street(*runners, **{"together": True, "ways": True, "tricks": True, "ask_every_way": False} | options)


def friends(count, side="quarry", **keys):
    return [{"name": name, "side": side, "player": name, **keys} for name in ("Ana", "Bo", "Cy", "Di")[:count]]


def place(table, name):
    """The area that a runner is in or last left, and the pips since."""
    return table[name].at, table[name].along


def items(table, seat="gm"):
    return {item["id"]: item for item in table.chase.view(seat)["scene"]["wide"]["items"]}


def cards(table, seat="gm"):
    return {item.get("card") for item in items(table, seat).values() if item["kind"] == "card"}


def tokens(table, seat="gm"):
    return [token["name"] for token in table.chase.view(seat)["scene"]["wide"]["tokens"]]
