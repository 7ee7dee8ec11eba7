"""A mover's turn: its place in the order, its complication and its move."""

from pychase.engine.cards import ACE_HIGH, JOKERS, card_face, rank_of, suit_of
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.table import ENDING, Table
from pychase.rules.zones.endings import catch_on_contact
from pychase.rules.zones.ranges import away, between, legal_moves, nearest, range_name
from pychase.rules.zones.rolls import Attempt, grade, paid, steering, trait_roll
from pychase.rules.zones.setup import Complication, Mover, Zones
from pychase.views.wording import counted

NOW, AFTER_NEXT, LAST, GIVE_UP = "now", "after_next", "last", "give_up"
TURN_STEPS = ("complication", "move", "act")


def order_of_play(state: Zones) -> list[Mover]:
    """Z6, Z7: highest card first, with each Joker where it chose to wait."""
    waiting = [mover for mover in state.runners if mover.status == "running" and not mover.acted]
    waiting.sort(key=_card_rank, reverse=True)
    return _with_jokers_placed(state, waiting) if waiting and waiting[0].card in JOKERS else waiting


def _card_rank(mover: Mover) -> int:
    return ACE_HIGH[mover.card] if mover.card else -2


def _with_jokers_placed(state: Zones, waiting: list[Mover]) -> list[Mover]:
    ranks, out = {mover.id: _card_rank(mover) for mover in waiting}, state.deck.out

    def place(mover: Mover) -> tuple[float, int]:
        if mover.card not in JOKERS:
            return -ranks[mover.id], 0
        drawn = out.index(mover.card) if mover.card in out else len(out)
        if mover.waits_for is None:
            return -ranks[mover.id], drawn
        return (1 if mover.waits_for == LAST else 0.5 - ranks.get(mover.waits_for, 99)), drawn

    return sorted(waiting, key=place)


def next_turn(table: Table[Zones]) -> None:
    state = table.state
    state.turn, order = None, order_of_play(state)
    if not order:
        table.then(["round_end"])
        return
    for mover in order:
        if mover.steps is None or mover.card is None:  # it joined in mid-round
            table.then(["rolls"], ["deal"], ["turn"])
            return
    mover = order[0]
    state.turn = mover.id
    if mover.card in JOKERS and _waits(table, mover, order[1:]):
        table.then(["turn"])
        return
    table.then(["move", mover.id], ["act", mover.id], ["turn"])
    if complication_of(state, mover.card):
        table.then(["complication", mover.id])


def _waits(table: Table[Zones], mover: Mover, rest: list[Mover]) -> bool:
    """Z7: a Joker acts at any point, so it is asked again each time its wait is up."""
    others = [other for other in rest if other.waits_for is None]
    if not others or mover.waits_for == LAST:
        return False
    options = (NOW, AFTER_NEXT, LAST) if len(others) > 1 else (NOW, LAST)
    when = table.choose(mover, "Joker", options, others[0], routine=True)
    mover.waits_for = {NOW: None, AFTER_NEXT: others[0].id, LAST: LAST}[when]
    return when != NOW


def complication_of(state: Zones, card: str | None) -> Complication | None:
    if not state.options.complications or card is None or suit_of(card) != "C":
        return None
    return next((entry for entry in state.complications if rank_of(card) in entry.ranks), None)


def complication(table: Table[Zones], id: str) -> None:
    """Z25: a kept club's trouble comes at the start of the turn."""
    mover = table.state.still_running(id)
    trouble = mover and complication_of(table.state, mover.card)
    if not mover or not trouble or mover.troubled:
        return
    mover.troubled = True
    table.tell(mover, f"{mover}'s {card_face(mover.card or '')} brings a complication: {trouble.name}.", "warn")
    if trouble.roll is not None:
        modifiers = steering(mover, mover, (trouble.roll, "complication"))
        attempt = Attempt(mover, "complication roll", mover.die, modifiers, grade, raises_count=False)
        if paid(trait_roll(table, attempt)).successes:
            return
    _suffer(table, mover, trouble)


def _suffer(table: Table[Zones], mover: Mover, trouble: Complication) -> None:
    if trouble.effect == "out":
        status = "caught" if mover.side == "quarry" else "out"
        if table.propose([f"{mover} is out of the chase{', and so caught' if status == 'caught' else ''}."]):
            mover.leave(
                "caught" if mover.side == "quarry" else "out", f"{status} after a complication ({trouble.name})"
            )
            table.tell(mover, f"{mover} is out of the chase.", "bad")
            if table.state.is_over():
                table.finish()
    elif trouble.effect == "no_attack":
        mover.distracted = True
        table.tell(mover, f"{mover} cannot attack this round.", "bad")
    elif trouble.effect == "damage" and mover.travel == "vehicle":
        mover.collisions += 1
        table.tell(mover, f"{mover} takes a collision.", "bad")
    elif trouble.effect == "damage":
        mover.fatigue += 1
        table.tell(mover, f"{mover} takes a level of Fatigue.", "bad")


def move(table: Table[Zones], id: str) -> None:
    """Z26: spend any number of steps in one direction. Z32: a pursuer may give up instead."""
    state = table.state
    mover = state.still_running(id)
    if mover is None or mover.acted:
        return
    options: list[int | str]
    if mover.slips:
        chosen: int | str = table.choose(None if mover.player else mover, "slip", _slips(state, mover), mover)
    else:
        options = [*legal_moves(state, mover, mover.steps or 0)]
        if mover.steps and mover.side == "pursuer":
            options.append(GIVE_UP)
        chosen = table.choose(mover, "move", options)
    if isinstance(chosen, str):
        mover.leave("out", "gave up the chase")
        table.tell(mover, f"{mover} gives up the chase.", "warn")
        table.then([ENDING])
        return
    if table.telling:
        table.tell(mover, _moved(state, mover, chosen), "bad" if mover.slips else "plain")
    mover.position += chosen
    mover.steps, mover.acted = 0, True
    if chosen and state.options.catch_on_contact:
        table.then(["contact", id])


def contact(table: Table[Zones], id: str) -> None:
    if mover := table.state.still_running(id):
        catch_on_contact(table, mover)


def _slips(state: Zones, mover: Mover) -> list[int]:
    """Z20: the slip that the rules give, then the other way, which the GM may choose."""
    enemy = nearest(state, mover)
    if enemy is None or (mover.side == "quarry" and not between(mover, enemy)):
        return [0]
    usual = away(mover, enemy) * (-1 if mover.side == "quarry" else 1)
    legal = legal_moves(state, mover, 1)
    return list(dict.fromkeys(slip if slip in legal else 0 for slip in (usual, -usual)))


def landing(state: Zones, mover: Mover, steps: int) -> tuple[str, Mover, int]:
    """What a move does, the enemy that is nearest after it, and the range to that one."""
    there, enemies = mover.position + steps, state.enemies(mover) or [mover]
    enemy = min(enemies, key=lambda enemy: abs(there - enemy.position))
    distance = abs(there - enemy.position)
    if (there - enemy.position) * (mover.position - enemy.position) < 0:
        return "pass", enemy, distance
    if distance < between(mover, enemy):
        return "close", enemy, distance
    return ("ahead" if steps > 0 else "back"), enemy, distance


def _moved(state: Zones, mover: Mover, steps: int) -> str:
    kind, enemy, distance = landing(state, mover, steps)
    verb = {"pass": "goes past by", "close": "closes", "ahead": "pulls ahead", "back": "drops back"}[kind]
    doing = f"{'slips' if mover.slips else verb} {counted(abs(steps), 'range')}" if steps else "holds its place"
    return f"{mover} {doing}: {range_name(distance)} range to {enemy}."


def place_id(position: int) -> str:
    return f"at {position}"


def put(state: Zones, mover: Mover, place: str) -> None:
    number = place.removeprefix("at ")
    if not number.removeprefix("-").isdecimal() or len(number) > 6:
        raise PychaseError(f'{quoted(place)} is not a place. Give a position, such as "at 3".')
    mover.position = int(number)
    if not state.started:
        mover.starts_at = mover.position


def act_now(state: Zones, mover: Mover, values: None) -> str:
    """The GM's override of the order. A turn that is cut short before its move comes round again."""
    if mover.status != "running" or mover.card is None or ["turn"] not in state.agenda:
        raise PychaseError(f"{mover} has no turn to take until it is running and has kept a card.")
    later = [step for step in state.agenda if step[0] not in TURN_STEPS]
    mover.acted, state.turn = False, mover.id
    state.agenda = [[step, mover.id] for step in TURN_STEPS] + later
    return f"{mover} acts now"
