"""Any trait may serve for any action, if the GM allows (K4)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from pychase.plugin import Choice, ChoiceQuestion, Field, FormQuestion, Json, Table, Wording
from pychase.rules.track.state import Character, Track

Use = Literal["hazard", "scout", "hinder", "disable", "attack", "recover", "aid"]  # the fields of Preferences
OTHER_WAY: Final = "other"
OTHER_WAY_CHOICE = Choice(OTHER_WAY, "Another way…", "any trait or bonus", rare=True)


class Way(NamedTuple):
    """What a check is made with."""

    name: str
    bonus: int
    is_trait: bool = False

    def __str__(self) -> str:
        """As an answer."""
        return f"trait {self.name}" if self.is_trait else self.name

    @property
    def label(self) -> str:
        return f"{self.name} {self.bonus:+}"


def no_trait(runner: Character) -> Way:
    return Way("bonus", runner.bonus)


def every_way(runner: Character) -> list[Way]:
    return [no_trait(runner), *(Way(name, rank, True) for name, rank in runner.traits.items())]


def usual_way(runner: Character, use: Use) -> Way:
    """The trait that it prefers for this, or else its best."""
    preferred: str | None = getattr(runner.prefers, use)
    if preferred in runner.traits:
        return Way(preferred, runner.traits[preferred], True)
    name, best = "", runner.bonus
    for trait, rank in runner.traits.items():
        if rank > best:
            name, best = trait, rank
    return Way(name, best, True) if best > runner.bonus else no_trait(runner)


@dataclass
class AnotherWay(FormQuestion[Track]):
    """A player picks a trait or types a bonus, and may say how."""

    purpose = "another way"
    who: Character
    use: Use  # its usual way is the default
    actions: dict[str, str] = field(default_factory=dict)  # the label of each, if there is a choice of them

    def fields(self, state: Track) -> list[Field]:
        labels, actions = {str(way): way.label for way in every_way(self.who)}, self.actions
        first = [Field(name="action", kind="choice", choices=actions, default=next(iter(actions)))] if actions else []
        return [
            *first,
            Field(name="trait", kind="choice", choices=labels, default=str(usual_way(self.who, self.use))),
            Field(name="bonus", kind="number", optional=True, label="Or this bonus", help="A power adds its rank."),
            Field(name="how", kind="text", optional=True, label="How?", help="Or say it aloud."),
        ]

    def wording(self, state: Track, fields: Sequence[Field]) -> Wording:
        detail = "Any skill, ability or power, if the GM allows."
        return Wording(title=f"{self.who} tries another way", detail=detail, submit="Try it")

    def proposal(self, use: Use, values: dict[str, Json]) -> "Proposal":
        ways = {str(way): way for way in every_way(self.who)}
        way = ways[values["trait"]] if values["bonus"] is None else Way("improvised", values["bonus"])
        return Proposal(self.who, use, way, values["how"] or "", improvised=True)


@dataclass
class Proposal(ChoiceQuestion[Track, Literal["allow", "overrule"]]):
    """The GM may overrule a player's way. The bare bonus is always allowed, so that a hazard can be faced."""

    purpose, who = "ruling", None
    runner: Character
    use: Use
    way: Way
    how: str = ""
    improvised: bool = False

    def is_allowed(self, table: Table[Track], audience: str) -> bool:
        runner, overrule = self.runner, table.state.options.overrule
        if self.how:
            table.tell(runner, f"{runner}: “{self.how}”", audience=audience)
        asked = overrule == "all" or (overrule == "improvised" and self.improvised)
        if not (asked and runner.player) or self.way == no_trait(runner) or self.ask(table) == "allow":
            return True
        table.tell(runner, f"The GM overrules {runner}'s {self.way.label}.", "warn", audience=audience)
        return False

    def answers(self, state: Track) -> Sequence[Literal["allow", "overrule"]]:
        return "allow", "overrule"

    def wording(self, state: Track, answers: Sequence[str]) -> Wording:
        return Wording(
            title=f"May {self.runner} {'face the hazard' if self.use == 'hazard' else self.use} with {self.way.label}?",
            detail=f"“{self.how}”" if self.how else "",
            choices=[Choice("allow", "Allow it"), Choice("overrule", "Overrule it", "they choose again")],
            token=self.runner.id,
        )
