"""A hazard or a barricade in the pip pursuit, and the ways past it (C19, C23)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pychase.plugin import Choice, MetHazard, Stunt, Table, Wording
from pychase.rules.city.play.checks import half_pass, party_speed
from pychase.rules.city.play.odds import chance_for
from pychase.rules.city.play.party import Party, PartyQuestion, called, fall_in
from pychase.rules.city.play.routes import at_barricade
from pychase.rules.city.play.sight import audience_of
from pychase.rules.city.play.stunts import STUNTS
from pychase.rules.city.state import City, Sprinter
from pychase.rules.city.theme import entry_for, hazard_dc, pips_text, written_for

# Each manner's answer, what it adds to the DC, and the pips that getting through gains.
MANNERS = {"usual": ("through", 0, 0), "sure": ("sure", -4, -1), "bold": ("bold", 3, 1)}
ANY_HAZARD = {
    "usual": ("Force a way through", "Athletics"),
    "sure": ("Pick a careful way", "Perception"),
    "bold": ("Leap it at full tilt", "Acrobatics"),
}
BARRICADE_DC = 15
BARRICADE = "The Barricade", "Whatever was not nailed down now lies in a heap across the way."
BARRICADE_WAYS = {
    "usual": ("Smash through", "Athletics"),
    "sure": ("Find the weak spot", "Perception"),
    "bold": ("Vault it", "Acrobatics"),
}


class WayThrough(NamedTuple):
    answer: str
    words: str
    trait: str
    dc: int
    gain: int = 0

    def __str__(self) -> str:
        return self.answer


WayPast = WayThrough | Literal["round"]


def ways_through(state: City, runner: Sprinter) -> list[WayThrough]:
    """The usual way is at C19's DC. A sure one is easier and costs a pip, and a bold one is harder and gains one."""
    area = state.areas[runner.at]
    card = None if at_barricade(state, runner) else area.card
    dc = hazard_dc(area) or 0 if card else BARRICADE_DC
    if not state.options.ways:
        return [WayThrough("through", "Go through", "", dc)]
    if card and (own := entry_for(state, card).ways):
        return [
            WayThrough(f"by {trait}" if index else "through", f"Go through by {trait}", trait, own[trait])
            for index, trait in enumerate(own)
        ]
    written = written_for(state, card) or ANY_HAZARD if card else BARRICADE_WAYS
    return [
        WayThrough(answer, written[manner][0], written[manner][1], dc + harder, gain)
        for manner, (answer, harder, gain) in MANNERS.items()
    ]


def obstacle(state: City, runner: Sprinter) -> tuple[str, str]:
    """The name of what it faces, and a line to read aloud."""
    entry = entry_for(state, state.areas[runner.at].card)
    return BARRICADE if at_barricade(state, runner) else (entry.name, entry.line)


def face_hazard(table: Table[City], party: Party) -> Stunt | None:
    """Going through takes a check, and going round costs pips. They still face it if they fail, or have an idea."""
    state, runner = table.state, party[0]
    way = None if runner.cutting else STUNTS.ask(table, PickWayPast(party))
    if isinstance(way, Stunt):
        return way
    if table.telling:
        table.tell(runner, f"{called(state, party)} {_doing(state, runner, way)}.", audience=audience_of(runner))
        table.cue(MetHazard(token=runner.id, name=obstacle(state, runner)[0]))
    if not isinstance(way, WayThrough):
        runner.facing, runner.owes = False, state.options.detour if way else 0
    elif half_pass(table, party, "hazard check", way.trait, way.dc, ("gets through", "is held up")):
        runner.facing = False
        runner.pips, runner.owes = min(99, (runner.pips or 0) + max(way.gain, 0)), max(runner.owes, -way.gain)
    fall_in(party)
    return None


def _doing(state: City, runner: Sprinter, way: WayPast | None) -> str:
    name = obstacle(state, runner)[0]
    if isinstance(way, WayThrough):
        return f"braves {name}: {way.words[0].lower()}{way.words[1:]}"
    return f"meets {name} and goes round, for {pips_text(state.options.detour)}" if way else f"cuts past {name}"


@dataclass
class PickWayPast(PartyQuestion[WayPast]):
    purpose, routine = "hazard", True

    def answers(self, state: City) -> Sequence[WayPast]:
        return [*ways_through(state, self.who), "round"]

    def smart(self, state: City, answers: Sequence[WayPast]) -> WayPast:
        """Whichever is expected to cost the fewest pips."""
        detour, speed, pips = state.options.detour, party_speed(state, self.party), self.who.pips or 0

        def cost(way: WayPast) -> float:
            if way == "round":
                return detour
            fails = 1 - float(chance_for(self.party, way.trait, way.dc))
            next_round = detour if fails == 1 else min(detour, speed * fails / (1 - fails))
            return fails * (pips + next_round) - (1 - fails) * way.gain

        return min(reversed(answers), key=cost)

    def wording(self, state: City, answers: Sequence[WayPast]) -> Wording:
        name, line = obstacle(state, self.who)
        ways = [way for way in answers if isinstance(way, WayThrough)]
        loss = f"loses {pips_text(self.who.pips)}" if self.who.pips else "means facing it again"
        stakes = f"{'Half of you must pass. ' if self.party[1:] else ''}Failing {loss}."
        return Wording(
            title=f"{called(state, self.party)} meets a hazard: {name}",
            detail=f"{line} {stakes}",
            choices=[
                *(Choice(way, way.words, _terms(way)) for way in ways),
                Choice("round", "Go round", f"no check, but costs {pips_text(state.options.detour)}"),
            ],
            odds=lambda: [
                (way.words if ways[1:] else "Gets through", chance_for(self.party, way.trait, way.dc)) for way in ways
            ],
        )


def _terms(way: WayThrough) -> str:
    gain = f", {'gains' if way.gain > 0 else 'costs'} a pip" if way.gain else ""
    return f"{way.trait} DC {way.dc}{gain}".lstrip()
