"""A chase made on the spot. The dial is the opponents' skill, raised for one of them at a time."""

from statistics import mean

from pychase.plugin import Json, Order, Quick
from pychase.rules.zones.traits import die_of

Keys = dict[str, Json]

ROUNDS = 5
TRAVEL = {"sea": "vehicle", "space": "vehicle", "modern": "vehicle", "road": "riding"}
HEROES: tuple[Keys, ...] = (
    {"die": "d8", "shooting": "d6", "fighting": "d6", "edges": ["quick"]},
    {"die": "d6", "shooting": "d10", "fighting": "d4", "edges": ["level_headed"]},
    {"die": "d10", "shooting": "d4", "fighting": "d6"},
    {"die": "d8", "shooting": "d6", "fighting": "d10", "edges": ["elan"]},
)
# A chase die is worth about this much on a roll, against a d8.
WORTH = {4: -1, 6: -0.5, 8: 0, 10: 1, 12: 2}
# Between one bonus and the next.
RUNGS: tuple[Keys, ...] = (
    {"die": "d6"},
    {"die": "d6", "edges": ["quick"]},
    {"die": "d8"},
    {"die": "d8", "edges": ["quick"]},
)
WORST, BEST, NOTCHES = -6, 9, 240


def keys(order: Order, notch: int) -> Keys:
    travel, fleeing = TRAVEL.get(order.setting, "foot"), order.side == "quarry"
    body = {"toughness": 10, "damage": "3d6"} if travel == "vehicle" else {"toughness": 7, "damage": "2d6"}
    common, heroes = {"travel": travel, "wild_card": True} | body, order.shuffled("heroes", HEROES)
    party = [common | {"bennies": 2} | heroes[at % len(heroes)] | member for at, member in enumerate(order.party)]
    # A captor leaves the chase with its catch, so there must be more pursuers than quarries.
    opponents = order.opponents(len(party) + 1 if fleeing else (len(party) + 1) // 2)
    skill = (NOTCHES - 1 - notch if fleeing else notch) * (BEST - WORST) * len(RUNGS) * len(opponents) // NOTCHES
    level = round(mean(map(_worth, party)))
    for at, opponent in enumerate(opponents):
        bonus, rung = divmod((skill + len(opponents) - 1 - at) // len(opponents), len(RUNGS))
        opponent |= common | {"shooting": "d6", "fighting": "d6", "bonus": level + WORST + bonus} | RUNGS[rung]
        if not fleeing:  # or a large party would shoot down even the swiftest
            opponent["toughness"] += max(0, WORST + bonus)
    options = {"start": "medium", "round_limit": ROUNDS, "allow_passing": True, "collision_damage": "3d6"}
    return {"runners": [*party, *opponents], "options": options}


def _worth(hero: Keys) -> float:
    sides, modifier = die_of(hero["die"])
    return float(WORTH[sides] + modifier + hero.get("bonus", 0) + hero.get("handling", 0))


QUICK = Quick(keys=keys, notches=NOTCHES)
