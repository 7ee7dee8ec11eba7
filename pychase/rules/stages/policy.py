"""How a runner answers when nobody does. Plain takes the first option, or a form as it stands, everywhere."""

from pychase.engine.fields import Json
from pychase.engine.questions import Ask
from pychase.engine.rules import Policy
from pychase.rules.stages import judgement
from pychase.rules.stages.attacks import ATTACK
from pychase.rules.stages.crews import AFTER, COOPERATE, HOLD
from pychase.rules.stages.next_stage import HIDE, STAY, kept
from pychase.rules.stages.properties import STANDARD, combined
from pychase.rules.stages.setup import Racer, Stages
from pychase.rules.stages.turns import GUARD, HELP, neediest


def play_card(state: Stages, ask: Ask) -> str:
    """The highest, but from a hand keep that one for the last round, where it settles the pole."""
    saving = state.options.reflex == "hands" and state.played + 1 < state.options.rounds_per_stage
    return str(ask.options[saving])


def take_die(state: Stages, ask: Ask) -> str:
    """The best colour, and always the move."""
    return str(next((option for option in ask.options if option.startswith("red ")), ask.options[0]))


def after_red(state: Stages, ask: Ask) -> str:
    """Help an ally on the edge, or one whose check would get the bonus. Otherwise attack, or help anyway."""
    racer: Racer = ask.who
    ally = neediest(state, racer)
    needy = ally and (ally.teetering or ally.total <= racer.total)
    return (None if needy else _attack(state, ask, racer)) or (f"{HELP} {ally.id}" if ally else GUARD)


def crew_order(state: Stages, ask: Ask) -> str:
    if COOPERATE in ask.options:
        return COOPERATE
    return _attack(state, ask, ask.about) or (AFTER if AFTER in ask.options else HOLD)


def pick_stage(state: Stages, ask: Ask) -> dict[str, Json]:
    """Add the property that does its side most good, for as long as one does any."""

    def worth(picks: list[str]) -> float:
        return judgement.worth(state, ask.who, combined(state.named([*kept(state), *picks])))

    offered = sorted(ask.options[0].item.choices, key=lambda id: id in STANDARD)  # the scenario's own win a tie
    picks: list[str] = []
    best = worth(picks)
    for _ in range(state.options.max_properties):
        rated = {id: worth([*picks, id]) for id in offered if id not in picks}
        if not rated or max(rated.values()) <= best:
            break
        picks.append(max(rated, key=rated.__getitem__))
        best = rated[picks[-1]]
    return {"properties": picks}


def stay_or_hide(state: Stages, ask: Ask) -> str:
    if HIDE not in ask.options:
        return STAY
    coming = combined(state.named(state.coming()))
    running = judgement.prospects(state, ask.who, coming)[ask.who]
    return HIDE if judgement.hiding(state, ask.who, ask.who) > running else STAY


def _attack(state: Stages, ask: Ask, racer: Racer) -> str | None:
    """Best at no penalty, and on one who cannot dodge."""

    def rank(enemy: Racer) -> tuple[bool, bool, int]:
        return enemy.total > racer.total, bool(enemy.guards) and not enemy.locked, abs(enemy.total - racer.total)

    targets = (state.find(option.split()[1]) for option in ask.options if option.startswith(ATTACK))
    enemy = min(targets, key=rank, default=None)
    return f"{ATTACK} {enemy.id}" if enemy else None


PLAIN: Policy[Stages] = {}
SMART: Policy[Stages] = {
    "reflex": play_card,
    "turn": take_die,
    "red": after_red,
    "crew": crew_order,
    "pick": pick_stage,
    "drop out": stay_or_hide,
}
