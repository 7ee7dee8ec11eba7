"""A chase made on the spot. Each notch makes the hazards a little easier for the heroes, and harder for the chasers."""

from statistics import mean

from pychase.plugin import Json, Order, Quick
from pychase.rules.track.play.generate import hazard_kinds
from pychase.rules.track.state import Options, Track

Keys = dict[str, Json]

# Each is good at something else. The first trait is for hazards.
TALENTS: tuple[Keys, ...] = (
    {"traits": {"Acrobatics": 8, "Perception": 10}},
    {"traits": {"Athletics": 7, "Strength": 10}, "strong": True, "damage": 8},
    {"traits": {"Acrobatics": 6, "Technology": 11}},
    {"traits": {"Athletics": 6, "Insight": 9}, "damage": 7, "attack": 8},
)
STOCK: Keys = {"hero_points": 1, "attack": 6, "defence": 4, "toughness": 6}
STOCK_SHOT: Keys = {"reach": 3, "damage": 6}
# In moves. Hazards are counted from where the heroes start, and each has its own share of the DC.
HEAD_START, ROAD, HAZARDS = 3, 9, {1: -1, 3: 1, 4: -1, 6: 1}
WORST_NEED, CHASERS_BEST = 22, -2  # what the die must show at notch 0


def _member(given: Keys, talent: Keys) -> Keys:
    stock = STOCK | (STOCK_SHOT if given["side"] == "pursuer" else {})
    if given.get("traits") or "bonus" in given:
        return stock | given
    return stock | talent | {"bonus": 3, "prefers": {"hazard": next(iter(talent["traits"]))}} | given


def _at_hazards(member: Keys) -> int:
    traits = member.get("traits", {})
    return int(traits.get(member.get("prefers", {}).get("hazard"), max([member.get("bonus", 0), *traits.values()])))


def keys(order: Order, notch: int) -> Keys:
    """The DCs set the party's odds, a point at a time, and the opponents' bonus sets theirs."""
    party = [_member(given, TALENTS[n % len(TALENTS)]) for n, given in enumerate(order.party)]
    fleeing, usual = order.side == "quarry", round(mean(map(_at_hazards, party)))
    ours, theirs = (WORST_NEED, CHASERS_BEST) if fleeing else (CHASERS_BEST, WORST_NEED)
    sign, count = (-1 if fleeing else 1), len(HAZARDS)
    dcs = [usual + ours + sign * ((notch + n) // count) + share for n, share in enumerate(HAZARDS.values())]
    move = (min if fleeing else max)(int(member.get("move", 1)) for member in party)
    damage = max(member.get("damage") or 0 for member in party)
    foe = {
        "bonus": round(mean(dcs) - theirs + sign * notch / count),
        "move": move,
        "defence": 4,
        "toughness": damage + 6,
    }
    start = 1 + HEAD_START * move
    kinds = order.shuffled("hazards", hazard_kinds(Track(runners=[], options=Options(setting=order.setting))))
    squares = [
        {"at": start + at * move, "hazard": name, "icon": icon, "dc": dc}
        for at, dc, (name, icon) in zip(HAZARDS, dcs, kinds, strict=False)
    ]
    opponents = [one | foe | {"huge": fleeing} for one in order.opponents(1 if fleeing else 1 + (len(party) > 2))]
    return {
        "runners": [{"square": start if one["side"] == "quarry" else 1} | one for one in (*party, *opponents)],
        "options": {"length": start + ROAD * move, "after_catch": "remove", "catch_takes_party": False, "brisk": True},
        "squares": squares,
    }


QUICK = Quick(keys=keys, notches=WORST_NEED * len(HAZARDS))
