"""A chase on the spot. The opponents are a little faster if they hunt and slower if they flee, against the clock."""

from statistics import median_low

from pychase.plugin import Json, Order, Quick

ROUNDS, SHORTEST_LEAD, LEADS, FINER = 5, 10, 30, 3
# Their range is longer than any close chase's lead, or the dial would jump where it ends.
SHOT, VINES = {"name": "Pinning shot", "feet": 150}, {"name": "Grasping vines", "effect": "held", "feet": 150}
HEROES: list[dict[str, Json]] = [
    {"con": 3, "con_save": 5, "inspiration": True, "traits": {"Athletics": 5, "Intimidation": 3, "Strength save": 5}},
    {
        "con": 1,
        "traits": {"Acrobatics": 5, "Stealth": 7, "Dexterity save": 5},
        "tricks": [SHOT],
    },
    {"con": 0, "traits": {"Investigation": 5, "History": 5}, "tricks": [VINES]},
    {"con": 2, "passive": 15, "inspiration": True, "traits": {"Perception": 5, "Survival": 5, "Animal Handling": 5}},
    {"con": 1, "traits": {"Persuasion": 5, "Deception": 5}, "tricks": [{"name": "Misty Step", "effect": "jump"}]},
]


def keys(order: Order, notch: int) -> dict[str, Json]:
    """Five feet of lead are worth about three points of the opponents' bonus, so those fill the steps between."""
    stock, fleeing = order.shuffled("heroes", HEROES), order.side == "quarry"
    party = [
        member if {"con", "traits"} & member.keys() else {"bonus": 1} | stock[n % len(stock)] | member
        for n, member in enumerate(order.party)
    ]
    speeds, (longer, finer) = [one.get("speed", 30) for one in party], divmod(notch, FINER)
    stats = {"speed": max(5, max(speeds) - 5), "con": 2, "bonus": 2 + finer}
    if fleeing:
        stats = {"speed": median_low(speeds) + 5, "con": 2, "bonus": 4 - finer, "passive": 13}
    opponents = [one | stats for one in order.opponents(len(party) if fleeing else 1)]
    lead = SHORTEST_LEAD + 5 * longer
    return {"runners": party + opponents, "options": {"lead": lead, "sight": max(60, lead), "round_limit": ROUNDS}}


QUICK = Quick(keys=keys, notches=LEADS * FINER)
