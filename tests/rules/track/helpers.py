from pychase import examples
from tests.tabletop import Tabletop

EXAMPLES = [name for name in examples() if name.startswith("track/")]


def hero(name="Kit", **keys):
    return {"name": name, "side": "quarry", "player": name, "square": 10, "bonus": 5, **keys}


def chaser(name="Brute", **keys):
    return {"name": name, "side": "pursuer", "square": 1, "bonus": 5, **keys}


def hazard(at, dc=20, **keys):
    return {"at": at, "hazard": "Rubble", "dc": dc, **keys}


def enemy(at, **keys):
    return {"at": at, "enemy": "Minions", **keys}


def track(*runners, squares=(), **options):
    """Missing sides are filled in with Kit, who goes first, and the Brute."""
    sides = {runner["side"] for runner in runners}
    everyone = [*([] if "quarry" in sides else [hero()]), *runners, *([] if "pursuer" in sides else [chaser()])]
    return Tabletop("track", everyone, options={"initiative": "listed", "length": 30, **options}, squares=list(squares))


def wait_for(table, name):
    """Everyone else ends their turn."""
    while table.question.text != f"{name}'s turn":
        table.say("wait")
    return table


def next_turn(table, name="Kit"):
    """End this runner's turn if it is still open, and come round to it."""
    if table.question.text == f"{name}'s turn":
        table.say("wait")
    return wait_for(table, name)


def statuses(table, name="Kit"):
    return {(status.kind, status.round, status.lasting) for status in table[name].statuses}


def place(table, name="Kit"):
    return table[name].square, table[name].column


def item(table, id, seat="gm", layout="wide"):
    return next(item for item in table.chase.view(seat)["scene"][layout]["items"] if item["id"] == id)


def hint(table, option):
    return next(choice["hint"] for choice in table.prompt()["choices"] if choice["id"] == option)


def face_up(table, seat):
    """The squares with no fog over them."""
    items = table.chase.view(seat)["scene"]["wide"]["items"]
    fog = [one for one in items if one["kind"] == "fog"]
    squares = [one for one in items if one["id"].startswith("square")][:-1]
    return [at for at, one in enumerate(squares, 1) if all(abs(one["x"] - bank["x"]) > bank["w"] / 2 for bank in fog)]


def drawn(table, at, seat="gm"):
    """What the board shows on a square."""
    items = {one["id"]: one for one in table.chase.view(seat)["scene"]["wide"]["items"]}
    parts = {"label": f"sign {at} 1", "note": f"sign {at} 2", "mark": f"mark {at}"}
    art = items.get(f"art {at}", {})
    words = {part: items.get(id, {}).get("label", "") for part, id in parts.items()}
    return words | {"icon": art.get("icon"), "tone": art.get("tone")}


def contents(table):
    return [(square.at, square.hazard, square.dc, square.enemy) for square in table.state.squares]


def edited(table, edit, target=None, **values):
    table.chase.edit(edit, target, **values)
    return table
