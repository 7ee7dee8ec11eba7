"""Obstacles from the setting's deck, with DCs for the party."""

from statistics import mean

from pychase.plugin import Json, hashed, read_data, setting_of
from pychase.rules.points.odds import party_chance
from pychase.rules.points.state import Course, Member, Obstacle

LENGTHS = {"short": 6, "medium": 8, "long": 10}  # P5
FAIR = 0.5  # the party's chance on a course that is fitted to it, before hero points and ideas


def deck(setting: str) -> list[Json]:
    return list(read_data(__file__, f"decks/{setting}.toml")["obstacles"])


def level_dc(level: int) -> int:
    """The base game's DC for a task of this level."""
    return 14 + level + level // 3 if level < 22 else 2 * level


def usual_dc(state: Course) -> int:
    if state.options.level is not None:
        return level_dc(state.options.level)
    return round(mean(dc for obstacle in state.obstacles for dc in obstacle.ways.values()))


def eased(ways: dict[str, int], by: int) -> dict[str, int]:
    return {trait: max(0, min(99, dc - by)) for trait, dc in ways.items()}


def _dealt(cards: list[Json], dc: int) -> list[Obstacle]:
    return [Obstacle(**card | {"ways": eased(card["ways"], -dc)}) for card in cards]


def _shuffled(state: Course, seed: int) -> list[Json]:
    return sorted(deck(setting_of(state)), key=lambda card: hashed(f"{seed}|{card['name']}"))


def fitting_dc(party: list[Member], cards: list[Json]) -> int:
    """The one at which a member's best way needs a 7, on average."""
    bests = [max(one.modifier(trait) - more for trait, more in card["ways"].items()) for one in party for card in cards]
    return round(mean(map(float, bests))) + 7


def deal_course(state: Course, length: str, seed: int) -> list[Obstacle]:
    """With no level given, the DCs are those that bring the party nearest to a fair chance."""
    cards, party = _shuffled(state, seed)[: LENGTHS[length]], state.running(state.party_side())
    if state.options.level is not None or not party:
        return _dealt(cards, level_dc(state.options.level or 0))
    dc = fitting_dc(party, cards)
    if party_chance(state, _dealt(cards, dc)) is not None:
        dc = min(range(dc - 5, dc + 6), key=lambda one: abs((party_chance(state, _dealt(cards, one)) or 0) - FAIR))
    return _dealt(cards, dc)


def deal_one(state: Course, instead_of: str = "") -> Obstacle:
    """The deck's next card that is not on the course. Once all are, any will do."""
    cards, used = _shuffled(state, state.options.deal_seed), {one.name for one in state.obstacles}
    start = next((index + 1 for index, card in enumerate(cards) if card["name"] == instead_of), len(state.obstacles))
    cards = cards[start % len(cards) :] + cards[: start % len(cards)]
    return _dealt([next((card for card in cards if card["name"] not in used), cards[0])], usual_dc(state))[0]
