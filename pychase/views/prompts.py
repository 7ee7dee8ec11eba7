"""Open questions as forms, and the main button."""

from dataclasses import replace
from typing import Any

from pychase.engine.cards import card_name
from pychase.engine.dice import faces_wanted, how_to_type
from pychase.engine.game import Game
from pychase.engine.questions import GO, SOFTWARE, SOMETHING_ELSE, Ask, is_typed
from pychase.engine.rules import S
from pychase.engine.seats import Seat
from pychase.engine.state import GM
from pychase.engine.table import VERDICTS
from pychase.views import shapes
from pychase.views.forms import form_json
from pychase.views.ruleset import RuleSet
from pychase.views.wording import Choice, Wording, counted, listed, percent

MOST_RESULT_BUTTONS = 3
OWN_IDEA = Choice(SOMETHING_ELSE, "Something else…", "Try an idea of your own")


def worded(rules: RuleSet[S], state: S, ask: Ask) -> Wording:
    """Rolls, draws, pauses and endings read alike in every rule set. Each words its own choices and forms."""
    title = f"{ask.who}: {ask.purpose}" if ask.who else ask.purpose[:1].upper() + ask.purpose[1:]
    if ask.kind == "go":
        return Wording(title=ask.about, choices=[Choice(GO, ask.about)])
    if ask.kind == "roll":
        # Beside Roll, a button for each result would read as a choice of how it goes.
        results, roll = (ask.options[0].results, "Roll it for me") if is_typed(state, ask) else ((), "Roll")
        buttons = [Choice(result, result.capitalize()) for result in results if len(results) <= MOST_RESULT_BUTTONS]
        return Wording(title=title, detail=ask.about, choices=[*buttons, Choice(SOFTWARE, roll)])
    if ask.kind == "cards":
        return Wording(
            title=title, detail=f"Draw {counted(ask.about, 'card')}.", choices=[Choice(SOFTWARE, "Draw for me")]
        )
    if ask.purpose == "ending":
        label = f"Confirm: {ask.about[0].rstrip('.')}" if len(ask.about) == 1 else "Confirm these results"
        choices = [Choice("confirm", label), Choice("play_on", "Not yet: play on")]
        return Wording(title="Is this how it goes?", detail=" ".join(ask.about), choices=choices)
    wording = rules.prompts[ask.purpose](state, ask)
    return replace(wording, choices=[*wording.choices, OWN_IDEA]) if ask.manner.ideas else wording


def is_npc_choice(ask: Ask) -> bool:
    return bool(ask.actors) and ask.seat == GM and not ask.is_chance


def prompt_json(rules: RuleSet[S], game: Game[S], ask: Ask, seat: str = GM) -> shapes.Prompt:
    """A question in words, with its suggested answer, and its odds unless the GM has turned them off."""
    state = game.state
    wording, suggested = worded(rules, state, ask), game.suggestion(ask)
    odds = wording.odds() if wording.odds and state.odds else []
    prompt: shapes.Prompt = {
        "id": game.question_id(ask),
        "kind": ask.kind,
        "seat": seat if seat in ask.seats else ask.seat,
        "token": wording.token or (state.carrier(ask.who).id if ask.who else None),
        "title": wording.title,
        "detail": wording.detail,
        "choices": [_choice_json(choice) for choice in wording.choices],
        "suggested": suggested,
        "odds": [{"label": label, "share": float(share), "text": percent(share)} for label, share in odds],
    }
    if ask.kind == "form":
        prompt |= {"form": form_json(ask.options, suggested), "submit": wording.submit}
    if ask.kind == "roll":
        prompt |= {"wanted": faces_wanted(ask.options[0]), "how": how_to_type(ask.options[0])}
    if ask.kind == "roll" and not is_typed(state, ask):
        prompt["pressed"] = True
    if ask.kind == "cards":
        examples = "QC, 10h or joker" if ask.options[0].jokers else "QC or 10h"
        prompt |= {"wanted": counted(ask.about, "card"), "how": f"Type what you draw, as in {examples}."}
    return prompt


def _choice_json(choice: Choice) -> shapes.Choice:
    data: shapes.Choice = {"id": str(choice.option), "label": choice.label, "hint": choice.hint, "place": choice.place}
    if choice.token:
        data["token"] = choice.token
    if choice.rare:
        data["rare"] = True
    if choice.place:
        data["sign"] = choice.sign or choice.label
    if choice.card:
        data |= {"card": choice.card, "card_name": card_name(choice.card)}
    return data


def main_button(asks: list[Ask], prompts: list[shapes.Prompt]) -> shapes.MainButton | None:
    """It gives the suggested answer to every question on the screen. A ruling comes first, by itself."""
    if not asks:
        return None
    if (ruling := next((at for at, ask in enumerate(asks) if ask.manner.ruling), None)) is not None:
        asks, prompts = [asks[ruling]], [prompts[ruling]]
    labels = [
        prompt.get("submit") or next(one["label"] for one in prompt["choices"] if one["id"] == prompt["suggested"])
        for prompt in prompts
    ]
    gates = [ask.about for ask in asks if ask.kind == "go"]
    npcs = all(map(is_npc_choice, asks))
    if gates:
        label = gates[0]
    elif len(asks) == 1:
        label = f"{asks[0].who}: {labels[0]}" if npcs else labels[0]
    elif all(ask.is_chance for ask in asks):
        label = "Roll these" if all("pressed" in prompt for prompt in prompts) else "Roll these for me"
    else:
        every = "both" if len(asks) == 2 else f"all {len(asks)}"
        label = f"{every.capitalize()}: {labels[0]}" if len(set(labels)) == 1 else f"Take {every} suggestions"
    return {"label": label, "questions": [prompt["id"] for prompt in prompts], "npcs": npcs}


def headline(game: Game[Any], seat: Seat) -> str:
    """Whom the table is waiting for. A player is not told which NPC the GM is thinking about."""
    if game.state.outcome:
        return VERDICTS[game.state.outcome]
    asks = [ask for ask in game.now.asks if ask.kind != "go"] or game.now.asks
    names = []
    for ask in sorted(asks, key=lambda ask: not seat.is_gm and seat.name not in ask.seats):
        players = ["you" if player == seat.name else player for player in ask.seats]
        if len(players) > 1:
            names.append(f"the party ({', '.join(players)})")
        elif ask.seat != GM:
            names.append(players[0] if str(ask.who) == ask.seat else f"{ask.who} ({players[0]})")
        else:
            names.append(str(ask.who) if ask.actors and seat.is_gm else "the GM")
    return f"Waiting for {listed(dict.fromkeys(names))}"
