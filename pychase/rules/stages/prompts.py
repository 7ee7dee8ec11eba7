"""The wording of each question."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from pychase.engine.cards import card_face
from pychase.engine.questions import Ask
from pychase.rules.stages import odds
from pychase.rules.stages.attacks import ATTACK, attack_check
from pychase.rules.stages.checks import Check
from pychase.rules.stages.crews import AFTER, COOPERATE, HOLD
from pychase.rules.stages.endings import partings
from pychase.rules.stages.hazards import ALWAYS, DODGE, TAKE, dodge_check, effects_on
from pychase.rules.stages.next_stage import DROP, HIDE, STAY, kept
from pychase.rules.stages.policy import pick_stage
from pychase.rules.stages.properties import EFFECTS, combined
from pychase.rules.stages.setup import UNLISTED, Racer, Stages
from pychase.rules.stages.standings import lines, need, slowest_first, stage_name
from pychase.rules.stages.turns import GUARD, HELP, helms_check, move_check
from pychase.views.wording import Choice, Wording, counted, listed

Odds = list[tuple[str, Fraction]]
MOST_ODDS = 6  # a panel has the rest


def reflex(state: Stages, ask: Ask) -> Wording:
    racer: Racer = ask.who
    holders = {card: str(who) for who in racer.aboard() for card in who.hand} if racer.crew else {}
    choices = [Choice(card, f"Play {card_face(card)}", holders.get(card, ""), card=card) for card in ask.options]
    return Wording(title=f"{racer}: {'the crew plays one' if racer.crew else 'play a'} reflex card", choices=choices)


def turn(state: Stages, ask: Ask) -> Wording:
    racer: Racer = ask.who
    blue = listed(EFFECTS[effect] for effect in sorted(effects_on(state, racer))) or "at a penalty"
    pooled = "red" in ask.options or "blue" in ask.options
    instead = " An attack replaces the move." * any(option.startswith(ATTACK) for option in ask.options)
    moves = {
        "red": Choice("red", "Move on red", "then attack, help or guard"),
        "green": Choice("green", "Move on green" if pooled else "Move"),
        "blue": Choice("blue", "Move on blue", blue),
    }
    for option in (one for one in ask.options if one.startswith("red ")):
        sequel = "guard" if option.endswith(GUARD) else f"help {state.find(option.split()[-1])}"
        moves[option] = Choice(option, f"Move on red, then {sequel}")
    choices = [moves.get(one) or _attack(state, racer, one) for one in ask.options]

    def chances() -> Odds:
        aided = " unaided" if any(mate.effect == "red" for mate in racer.crew) else ""
        found = [(f"The move succeeds{aided}", odds.success(move_check(state, racer, "green").target))]
        if "blue" in ask.options:
            found.append(("On blue", odds.success(move_check(state, racer, "blue").target)))
        return found + _attack_odds(state, ask, racer, lambda check: helms_check(state, racer, check, "green"))

    return Wording(
        title=f"{racer} {'picks an effect die' if pooled else 'rolled green'}",
        detail=f"At {racer.total}, {racer} {need(state, racer, lines(state)).words()}.{instead}",
        choices=choices,
        odds=chances,
    )


def red(state: Stages, ask: Ask) -> Wording:
    racer: Racer = ask.who

    def choice(option: str) -> Choice:
        if option == GUARD:
            return Choice(option, "Gain an extra guard", "until the next turn")
        if not option.startswith(HELP):
            return _attack(state, racer, option)
        ally = state.find(option.split()[1])
        return Choice(option, f"Help {ally}", "an extra effect die" + ("" if ally.total > racer.total else ", and +2"))

    choices = [choice(option) for option in ask.options]
    return Wording(title=f"{racer} moved on red", choices=choices, odds=lambda: _attack_odds(state, ask, racer))


def crew(state: Stages, ask: Ask) -> Wording:
    racer: Racer = ask.about
    fixed = {
        HOLD: Choice(HOLD, "Hold", "or some other action"),
        COOPERATE: Choice(COOPERATE, "Cooperate", "+2 to the helm"),
        AFTER: Choice(AFTER, "Act after the move"),
    }
    return Wording(
        title=f"{ask.who} rolled {ask.who.effect}",
        choices=[fixed.get(option) or _attack(state, racer, option) for option in ask.options],
        odds=lambda: _attack_odds(state, ask, racer),
    )


def _attack(state: Stages, racer: Racer, option: str) -> Choice:
    enemy = state.find(option.split()[1])
    defence = "is locked" if enemy.locked else f"has {counted(enemy.guards, 'guard')}"
    return Choice(option, f"Attack {enemy}", f"at -2; {defence}" if enemy.total > racer.total else defence)


def _attack_odds(state: Stages, ask: Ask, racer: Racer, adjusted: Callable[[Check], Check] = lambda c: c) -> Odds:
    """Before any dodge, whose score may be a secret."""
    found = {}
    for enemy in (state.find(option.split()[1]) for option in ask.options if option.startswith(ATTACK)):
        label = "An attack ahead is on target" if enemy.total > racer.total else "An attack is on target"
        found[label] = odds.success(adjusted(attack_check(racer, ask.who, enemy)).target)
    return list(found.items())


def dodge(state: Stages, ask: Ask) -> Wording:
    racer: Racer = ask.who
    check = dodge_check(state, racer)
    return Wording(
        title=f"{ask.about} is about to hit {racer}",
        choices=[
            Choice(DODGE, "Spend a guard to dodge", f"{check.working}; leaves {counted(racer.guards - 1, 'guard')}"),
            Choice(TAKE, "Take it", "and keep the guard"),
            Choice(ALWAYS, "Always dodge", "now, and from now on without asking"),
        ],
        odds=lambda: [("The dodge succeeds", odds.success(check.target))],
    )


def harm(state: Stages, ask: Ask) -> Wording:
    return Wording(title="What harm was done this round?", submit="Record the harm")


def pairs(state: Stages, ask: Ask) -> Wording:
    news = " ".join(result.news for result in partings(state, ask.about) if result.news)
    return Wording(title=f"Stage {state.stage} ends", detail=f"As proposed: {news}", submit="Confirm the catches")


def pick(state: Stages, ask: Ask) -> Wording:
    racers = slowest_first(racer for racer in state.running() if ask.who.player is None or racer.player)
    suggested = stage_name(state, [*kept(state), *pick_stage(state, ask)["properties"]])
    return Wording(
        title=f"{ask.who} has the pole. Suggested: {suggested}",
        submit=f"Set stage {state.stage + 1}",
        odds=lambda: _risks(state, ask.options[0].item.choices, racers),
    )


def _risks(state: Stages, offered: Iterable[str], racers: list[Racer]) -> Odds:
    """Runners that run the same risk share a line, and so do properties."""
    names: dict[tuple[str, str, Fraction], list[str]] = {}
    for id in offered:
        properties, groups = state.named([*kept(state), id]), dict[str, dict[Fraction, list[Racer]]]()
        for racer in racers:
            for mishap, share in odds.risks(state, racer, properties[-1], combined(properties)).items():
                groups.setdefault(mishap, {}).setdefault(share, []).append(racer)
        for mishap, by_share in groups.items():
            for share, group in list(by_share.items())[:MOST_ODDS]:
                who = "each runner" if group[1:] and len(group) == len(state.running()) else listed(group, 3)
                names.setdefault((mishap, who, share), []).append(properties[-1].name)
    found, last = [], ""
    for (mishap, who, share), called in names.items():
        opening = f"{', '.join(called)}: {mishap} "
        found.append((f"{opening * (opening != last)}for {who}", share))
        last = opening
    return found


def drop_out(state: Stages, ask: Ask) -> Wording:
    racer: Racer = ask.who
    coming = stage_name(state, state.coming())
    choices = {
        STAY: Choice(STAY, "Keep running", coming),
        DROP: Choice(DROP, "Drop out", "and be caught" if racer.side == "quarry" else ""),
        HIDE: Choice(HIDE, "Slip away", "sneak against sense, or be caught"),
    }

    def chances() -> Odds:
        searchers = [who for enemy in state.enemies(racer) for who in enemy.aboard()]
        if racer.player and not all(who.player for who in searchers):
            return [(f"Beats a sense of {one}", odds.outsneaks(racer.sneak, one)) for one in (UNLISTED, 10, 12)]
        return [("Slips away", odds.outsneaks(racer.sneak, max(who.sense for who in searchers)))]

    return Wording(
        title=f"{racer}: run stage {state.stage + 1}?",
        choices=[choices[option] for option in ask.options],
        odds=chances if HIDE in ask.options else None,
    )


PROMPTS: dict[str, Callable[[Stages, Ask], Wording]] = {
    "reflex": reflex,
    "turn": turn,
    "red": red,
    "crew": crew,
    "dodge": dodge,
    "harm": harm,
    "pairs": pairs,
    "pick": pick,
    "drop out": drop_out,
}
