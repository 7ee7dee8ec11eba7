from tests.tabletop import Tabletop

CART = {"name": "Cart", "ways": {"Acrobatics": 15, "Athletics": 12}, "slow": 20}


def street(thief=(), guard=(), more=(), complications=(), **options):
    """A thief and a guard, both played. Unless told otherwise, nothing is in the way and nobody can hide."""
    runners = [
        {"name": "Thief", "side": "quarry", "player": "Ana", **dict(thief)},
        {"name": "Guard", "side": "pursuer", "player": "Bo", **dict(guard)},
        *more,
    ]
    options = {"complications_on": 10 if complications else 0, "sight": 999} | options
    return Tabletop("dash", runners, options=options, complications=list(complications))


def asked(table):
    """Whom the open question is for, and what about."""
    table.question  # noqa: B018
    ask = table.chase._game.now.asks[0]
    return str(ask.who or "GM"), ask.purpose


def labels(table):
    return [choice["label"] for choice in table.prompt()["choices"]]
