"""A chase on the spot: two short stages. Each notch moves one opponent's likely total by 1."""

from pychase.plugin import Json, Order, Quick
from pychase.rules.stages.state import NORMAL_RUN, UNLISTED

STOCK: tuple[dict[str, Json], ...] = (
    {"move": 12, "attack": 10, "dodge": 11, "sneak": 13},
    {"move": 10, "attack": 13, "damage": 3, "sense": 10},
    {"move": 11, "attack": 12, "ranged": True, "damage": 2, "dodge": 10, "sneak": 11, "sense": 12},
    {"move": 10, "attack": 10, "ranged": True, "momentum": True, "sneak": 10},
)
STOCK_SPEED = {"quarry": 4, "pursuer": 6}
# The first stage's name, what a stumble there costs, and its icon.
GROUNDS = {
    "city": (("Rooftops", "hits", "village"), ("Market day", "total", "shop")),
    "wilds": (("Brambles", "hits", "spikes"), ("Scree", "total", "rocks")),
    "road": (("Potholes", "hits", "rocks"), ("Deep mud", "total", "hazard")),
    "sea": (("Reefs", "hits", "rocks"), ("Squall", "total", "fog")),
    "underground": (("Low roof", "hits", "spikes"), ("Hot vents", "burn", "flame")),
    "modern": (("Building site", "hits", "hazard"), ("Rush hour", "total", "towers")),
    "space": (("Debris field", "hits", "rocks"), ("Solar flare", "burn", "flame")),
}
STAGES, ROUNDS, HEAD_START, NOTCHES = 2, 3, 6, 100


def keys(order: Order, notch: int) -> dict[str, Json]:
    stock = {"speed": STOCK_SPEED[order.side], "total": HEAD_START * (order.side == "quarry")}
    party = [stock | STOCK[index % len(STOCK)] | member for index, member in enumerate(order.party)]
    name, cost, icon = order.pick("ground", GROUNDS[order.setting])
    return {
        "runners": [*party, *(_hunters if order.side == "quarry" else _fugitives)(order, party, notch)],
        "properties": [{"name": name, "consequences": [cost], "icon": icon}],
        "options": {"stage_limit": STAGES, "rounds_per_stage": ROUNDS, "first_stage": [name], "max_properties": 1},
    }


def _score(member: dict[str, Json]) -> int:
    return int(member.get("operate" if member.get("vehicle") or member.get("crew") else "move", UNLISTED))


def _hunters(order: Order, party: list[dict[str, Json]], notch: int) -> list[dict[str, Json]]:
    """A leader who shoots, and a pack that sets the pace: about double the party's, at the middle notch."""
    pace = sum(one.get("speed", NORMAL_RUN) * 0.75 + max(0, _score(one) - 9) * 0.6 for one in party) / len(party)
    ground = round(2 * (HEAD_START + pace * STAGES * ROUNDS)) + NOTCHES // 2 - 10 - notch
    speed, start = divmod(max(0, ground), STAGES * ROUNDS - 1)
    leader, pack = order.opponents(2)
    return [
        leader | {"speed": max(0, speed - 1), "move": 11, "attack": 11, "ranged": True, "damage": 2, "dodge": 10},
        pack | {"speed": speed, "total": start, "move": 12, "attack": 9, "sense": 11, "members": len(party)},
    ]


def _fugitives(order: Order, party: list[dict[str, Json]], notch: int) -> list[dict[str, Json]]:
    """Slower than the party, but with a head start."""
    speed, score = max(one["speed"] for one in party), max(map(_score, party))
    shared = {"speed": max(1, speed // 3), "move": min(30, max(5, score - 3)), "attack": 10, "dodge": 10}
    return [
        one | shared | {"total": (notch + 1 - index) * max(6, speed) // 14, "ranged": not index}
        for index, one in enumerate(order.opponents(2))
    ]


QUICK = Quick(keys=keys, notches=NOTCHES)
