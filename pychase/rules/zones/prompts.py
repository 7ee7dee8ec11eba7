"""The wording of each question."""

from collections.abc import Callable
from fractions import Fraction

from pychase.engine.cards import JOKERS, card_face
from pychase.engine.questions import Ask
from pychase.rules.zones import odds
from pychase.rules.zones.action_cards import BUY, REDRAW, best_card
from pychase.rules.zones.attacks import BOARD, FIGHT, HOLD, SHOOT, attack_attempt
from pychase.rules.zones.checks import RAISE, TARGET, Attempt, BennyOffer, grade, grade_of, steering
from pychase.rules.zones.complications import complication_of
from pychase.rules.zones.layout import place_id
from pychase.rules.zones.moves import GIVE_UP, landing
from pychase.rules.zones.ranges import CLOSE, RANGES, between, penalty_text, range_name
from pychase.rules.zones.setup import Mover, Zones
from pychase.rules.zones.turns import AFTER_NEXT, LAST, NOW
from pychase.views.wording import Choice, Wording, counted

EFFECTS = {"out": "be out of the chase", "damage": "take Fatigue", "no_attack": "make no attack", "none": "face it"}
MOVES = {"pass": "Go past", "close": "Close in", "ahead": "Pull ahead", "back": "Drop back"}
ACTIONS = {SHOOT: "Fire at", FIGHT: "Strike at", BOARD: "Grapple and board"}


def scout(state: Zones, ask: Ask) -> Wording:
    choices = [Choice(shift, f"Start {shift}, at {RANGES[ask.about[shift]]}") for shift in ask.options]
    return Wording(title=f"{ask.who} scouts ahead", choices=choices)


def duty(state: Zones, ask: Ask) -> Wording:
    mover = state.carrier(ask.who)
    attempt = Attempt(ask.who, "", ask.who.die, steering(mover, ask.who), grade)
    return Wording(
        title=str(ask.who),
        choices=[Choice("help", "Help the roll"), Choice("act", "Keep the action")],
        odds=lambda: [("Helps", odds.totals(state, attempt, TARGET))],
    )


def benny(state: Zones, ask: Ask) -> Wording:
    offer: BennyOffer = ask.about
    attempt, best = offer.attempt, offer.best

    def chances() -> list[tuple[str, Fraction]]:
        if attempt.by_total:  # the total to beat may be an NPC's secret
            return [("A higher total", odds.totals(state, attempt, -99 if best.critical else best.total + 1))]
        wanted = [best.successes + 1, best.successes + 2]
        if attempt.enough and wanted[1] * RAISE > attempt.enough:
            wanted.pop()
        return [(aim(count).capitalize(), odds.totals(state, attempt, count * RAISE)) for count in wanted]

    def aim(count: int) -> str:
        return f"{counted(count, 'step')} or more" if attempt.purpose == "chase roll" else grade_of(count)

    return Wording(
        title=f"{ask.who}, {attempt.purpose}: {attempt.result(best)}",
        choices=[
            Choice("keep", "Keep the roll", "" if best.critical else f"a total of {best.total}"),
            Choice("spend", "Spend a Benny", f"reroll; {offer.left} left"),
        ],
        odds=chances,
    )


def keep(state: Zones, ask: Ask) -> Wording:
    mover: Mover = ask.who
    steps = mover.steps or 0

    def choice(option: str) -> Choice:
        if option == REDRAW:
            return Choice(option, f"Quick: replace {card_face(best_card(mover))}", "free")
        if option == BUY:
            return Choice(option, "Buy a card", "for one step")
        if option == LAST:
            return Choice(option, "Keep Joker, and act last")
        return Choice(option, f"Keep {card_face(option)}", _card_hint(state, mover, option), card=option)

    drawing = state.options.complications and {REDRAW, BUY} & set(ask.options)
    # Beside other questions a card shows no hint, so the detail names its trouble too.
    troubles = [f"{card_face(card)}: {one.name}." for card in mover.hand if (one := complication_of(state, card))]
    return Wording(
        title=f"{mover}: keep a card",
        detail=" ".join([f"{counted(steps, 'step').capitalize()}.", *(troubles or ["A low card moves late."])]),
        choices=[choice(option) for option in ask.options],
        odds=lambda: [("The next card is a club", odds.club(state))] if drawing else [],
    )


def _card_hint(state: Zones, mover: Mover, card: str) -> str:
    trouble = complication_of(state, card)
    if trouble is None:
        return "acts at any time, at +2" if card in JOKERS else ""
    roll = "" if trouble.roll is None else f"roll at {trouble.roll:+} or " if trouble.roll else "roll or "
    collides = trouble.effect == "damage" and mover.travel == "vehicle"
    return roll.replace("-", "−") + ("take a collision" if collides else EFFECTS[trouble.effect])


def joker(state: Zones, ask: Ask) -> Wording:
    labels = {NOW: "Act now", AFTER_NEXT: f"Wait for {ask.about}", LAST: "Act last"}
    return Wording(title=f"{ask.who} holds a Joker", choices=[Choice(when, labels[when]) for when in ask.options])


def move(state: Zones, ask: Ask) -> Wording:
    mover: Mover = ask.who
    choices = [_move(state, mover, steps) for steps in sorted(one for one in ask.options if one != GIVE_UP)]
    return Wording(
        title=f"{mover} has {counted(mover.steps or 0, 'step')}",
        detail="Pick a lit zone, or drag the token there.",
        choices=choices + ([Choice(GIVE_UP, "Give up the chase")] if GIVE_UP in ask.options else []),
    )


def slip(state: Zones, ask: Ask) -> Wording:
    mover: Mover = ask.about
    return Wording(
        title=f"{mover} failed critically, and slips",
        detail="The GM may choose the other direction.",
        choices=[_move(state, mover, steps) for steps in ask.options],
        token=mover.id,
    )


def _move(state: Zones, mover: Mover, steps: int) -> Choice:
    kind, enemy, distance = landing(state, mover, steps)
    place, name = place_id(mover.position + steps), range_name(distance)
    if not steps:
        return Choice(0, f"Stay at {name}", f"from {enemy}", place=place, sign="Stay")
    if mover.slips:
        return Choice(steps, f"Slip to {name}", f"from {enemy}", place=place, sign="Slip")
    sign = f"{MOVES[kind]} {abs(steps)}"
    if distance == CLOSE:
        return Choice(steps, "Draw level, at Close", f"with {enemy}", place=place, sign=sign)
    return Choice(steps, f"{MOVES[kind]} to {name}", f"from {enemy}", place=place, sign=sign)


def action(state: Zones, ask: Ask) -> Wording:
    mover: Mover = ask.about
    choices, shots = [Choice(HOLD, "No attack", "or some other action")], {}
    for option in ask.options[1:]:
        kind, id = option.split()
        enemy = state.find(id)
        distance = between(mover, enemy)
        hints = {SHOOT: f"{range_name(distance)}, {penalty_text(distance)}", FIGHT: "melee", BOARD: "opposed rolls"}
        choices.append(Choice(option, f"{ACTIONS[kind]} {enemy}", hints[kind]))
        if kind == SHOOT:
            shots[f"Hits at {range_name(distance)}"] = attack_attempt(mover, ask.who, kind, enemy)
    return Wording(
        title=f"{ask.who} may act",
        choices=choices,
        odds=lambda: [(label, odds.totals(state, attempt, TARGET)) for label, attempt in shots.items()],
    )


PROMPTS: dict[str, Callable[[Zones, Ask], Wording]] = {
    "Scout": scout,
    "duty": duty,
    "Benny": benny,
    "keep": keep,
    "Joker": joker,
    "move": move,
    "slip": slip,
    "action": action,
}
