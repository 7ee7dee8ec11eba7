"""A chase on the spot. The notches move its DCs, one or two at a time."""

from pychase.plugin import Json, Order, Quick, read_data
from pychase.rules.points.dealing import LENGTHS, deck, fitting_dc
from pychase.rules.points.state import Member

WAYS, NOTCHES = 3 * LENGTHS["short"], 200


def keys(order: Order, notch: int) -> dict[str, Json]:
    heroes, party = read_data(__file__, "stock.toml")["heroes"], []
    for index, member in enumerate(order.party):
        stock = {"bonus": 2} | heroes[index % len(heroes)] | {"hero_points": 1}
        party.append(member if member.get("traits") or member.get("bonus") else stock | member)
    cards = order.shuffled("course", deck(order.setting))[: LENGTHS["short"]]
    sheets = [
        Member(name="", side=order.side, bonus=one.get("bonus", 0), traits=one.get("traits", {})) for one in party
    ]
    flees, dc = order.side == "quarry", fitting_dc(sheets, cards)
    # A larger party's luck evens out, so its chance turns on a narrower band of DCs, and a higher one.
    band, middle = max(5, 10 - 2 * len(party)), min(len(party) + 1, 5 if flees else 3.5)
    easier = round(WAYS * (band * (2 * notch / NOTCHES - 1) * (1 if flees else -1) - middle))
    obstacles = []
    for at, card in enumerate(cards):
        steps = [(easier + at + index * len(cards)) // WAYS for index in range(len(card["ways"]))]
        ways = {trait: max(0, dc + more - by) for (trait, more), by in zip(card["ways"].items(), steps, strict=True)}
        obstacles.append(card | {"ways": ways})
    # A lone pursuer clears one obstacle a round at best, so its quarry must be slower than that.
    alone = len(party) == 1 and not flees
    options = {"steady": "pursuer" if flees else "quarry", "show_dcs": True, "lead": 2 if flees or alone else 1}
    return {
        "runners": [*party, *order.opponents(1)],
        "obstacles": obstacles,
        "options": options | {"pace": "1/2" if alone else "1"},
    }


QUICK = Quick(keys=keys, notches=NOTCHES)
