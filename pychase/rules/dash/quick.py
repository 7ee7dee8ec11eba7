"""A chase on the spot. The opponents are a little faster if they hunt and slower if they flee, against the clock."""

from statistics import median_low

from pychase.plugin import Json, Order, Quick, read_data

ROUNDS, SHORTEST_LEAD, LEADS, FINER = 5, 10, 30, 3


def keys(order: Order, notch: int) -> dict[str, Json]:
    """Five feet of lead are worth about three points of the opponents' bonus, so those fill the steps between."""
    stock, fleeing = order.shuffled("heroes", read_data(__file__, "stock.toml")["heroes"]), order.side == "quarry"
    party = [
        member if {"con", "traits"} & member.keys() else {"bonus": 1} | stock[n % len(stock)] | member
        for n, member in enumerate(order.party)
    ]
    speeds, (longer, finer) = [one.get("speed", 30) for one in party], divmod(notch, FINER)
    stats = {"speed": max(5, max(speeds) - 5), "con": 2, "bonus": 2 + finer}
    if fleeing:
        stats = {"speed": median_low(speeds) + 5, "con": 2, "bonus": 4 - finer, "passive": 13}
    lead = SHORTEST_LEAD + 5 * longer
    if not fleeing and (short := 2 * max(speeds) + 5 - lead) > 0:
        # Within one Dash a quarry is caught at once, so it starts just beyond that, and is clumsier and weaker instead.
        steps, lead = short // 5 * FINER - finer, lead + short
        stats |= {"bonus": max(-20, 2 - steps // 2), "con": 2 - min(3, steps // 8)}
    opponents = [one | stats for one in order.opponents(len(party) if fleeing else 1)]
    return {"runners": party + opponents, "options": {"lead": lead, "sight": max(60, lead), "round_limit": ROUNDS}}


QUICK = Quick(keys=keys, notches=LEADS * FINER)
