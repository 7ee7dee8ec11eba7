"""A chase made on the spot: a party, and opponents whose modifiers are the dial."""

from pychase.plugin import Json, Order, Quick

NOTCHES, SPAN = 96, 24  # the opponents' modifiers run over this many points, around the party's
THEMES = {"city": "fantasy", "modern": "modern", "space": "station"}
STARTS = {"city": "The Market Cross", "modern": "The Subway Steps", "space": "The Main Airlock"}
HEROES = (
    {"Athletics": 6, "Intimidation": 5, "Survival": 4},
    {"Acrobatics": 7, "Stealth": 7, "Deception": 5},
    {"Athletics": 4, "Stealth": 5, "Perception": 6},
    {"Persuasion": 6, "Investigation": 7},
)


def keys(order: Order, notch: int) -> dict[str, Json]:
    party = [_hero(at, member) for at, member in enumerate(order.party)]
    level = round(sum(one.get("traits", {}).get("Athletics", one.get("bonus", 0)) for one in party) / len(party))
    opponents = order.opponents(2 if order.side == "quarry" and party[1:] else 1)  # a party can follow only one
    # A point at a time goes to each opponent's running, then to each one's other checks.
    shares = 2 * len(opponents)
    points = (NOTCHES - 1 - notch if order.side == "quarry" else notch) * shares * SPAN // NOTCHES
    for at, opponent in enumerate(opponents):
        running, other = (
            min(60, max(-20, level - SPAN // 2 + 1 + (points + shares - 1 - share) // shares))
            for share in (at, at + len(opponents))
        )
        opponent |= {"bonus": other, "traits": {"Athletics": running}}
    # A party of pursuers keeps the trail well, and one of quarries can scatter.
    head_start = 3 if order.side == "pursuer" and party[1:] else 2
    options = {"theme": THEMES[order.setting], "head_start": head_start, "shake_off": 9, "round_limit": 6}
    return {"runners": [*party, *opponents], "options": options, "first_area": STARTS[order.setting]}


def _hero(at: int, member: dict[str, Json]) -> dict[str, Json]:
    """A stock trait would hide a bonus that the GM gave."""
    given = "bonus" in member or "traits" in member
    return member if given else {"bonus": 2, "traits": dict(HEROES[at % len(HEROES)])} | member


QUICK = Quick(keys=keys, notches=NOTCHES, settings=("city", "modern", "space"))
