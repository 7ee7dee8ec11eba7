"""What the engine needs from a rule set."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from pychase.engine.errors import PychaseError, advice, quoted
from pychase.engine.fields import Json
from pychase.engine.questions import Ask
from pychase.engine.state import Runner, State
from pychase.engine.tokens import Tokens

S = TypeVar("S", bound=State[Any])

STUNT = "stunt"  # the step that tries a player's own idea

# A policy answers by the question's purpose. Where it has nothing to say, the first option stands.
Policy = Mapping[str, Callable[[S, Ask], Any]]


@dataclass(frozen=True, kw_only=True)
class Override(Generic[S]):
    """An edit of a rule set's own. `apply` gets the state, the target and the values, and returns a log line."""

    label: str
    apply: Callable[[S, Any, Any], str]
    values: type | None = None  # a dataclass of settings, for its form
    current: Callable[[S, Any], object] | None = None  # those values as they stand
    choices: Callable[[S], Mapping[str, Mapping[str, str]]] = lambda state: {}  # by value, where the state decides them
    on_runner: bool = False  # the target is a runner; otherwise it is text from a board item, or None
    offered: Callable[[S, Any], bool] = lambda state, runner: True  # whether that runner gets a button for it
    listed: bool = True  # false if only a board item opens it


def is_running(state: State[Any], runner: Runner) -> bool:
    return runner.status == "running"


@dataclass(frozen=True)
class Lever:
    """One change that may even out a chase: as an edit in play, as a change to the scenario, or both."""

    label: str  # such as "End the chase after round 5"
    edit: tuple[str, str | None, dict[str, Json]] | None = None  # its name, target and values
    setup: tuple[tuple[str | int, ...], Json] | None = None  # a path into the scenario's keys, and the new value


def option_lever(label: str, option: str, value: Json) -> Lever:
    return Lever(label, ("change", "options", {option: value}), (("options", option), value))


def runner_lever(label: str, state: State[Any], runner: Runner, key: str, value: Json) -> Lever:
    return Lever(label, ("change", runner.id, {key: value}), (("runners", state.runners.index(runner), key), value))


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S]):
    """What decides a chase. `RuleSet` adds what shows it."""

    name: str
    version: int  # goes up when saved states, step names or purposes change
    state: type[S]
    runner: type
    # The step "round" begins each round; a round ends when the agenda is empty.
    steps: Mapping[str, Callable[..., None]]
    begin: Callable[[S], None]  # turns a scenario into a first state, or refuses it
    join: Callable[[S, Any], None]  # finds a place for a runner that the GM adds
    put: Callable[[S, Any, str], str | None]  # the GM dropped a runner on this board item; it may word the log line
    plain: Policy[S]
    smart: Policy[S] = field(default_factory=dict)  # falls back on plain
    warnings: Callable[[S], list[str]] = lambda state: []  # for the GM: legal, but against the rules or unwise
    caveats: Callable[[S], list[str]] = lambda state: []  # what a forecast must assume where a GM would rule
    levers: Callable[[S], Iterable[Lever]] = lambda state: ()  # for "balance for me"
    # Above the board, and at the head of each round in the log.
    clock: Callable[[S], str] = lambda state: f"Round {state.round}" if state.round else "The start"
    long_chase: int = 10  # a forecast warns of more rounds than this
    overrides: Mapping[str, Override[S]] = field(default_factory=dict)
    tokens: Tokens = field(default_factory=Tokens)  # for cues
    map_rolls: Collection[str] = ()  # purposes that are rolled for a runner, but are not its player's to roll
    closing: Callable[[Any], None] = lambda table: None  # tells the last lines, once the outcome is settled

    @property
    def takes_ideas(self) -> bool:
        return STUNT in self.steps

    @cached_property
    def _policies(self) -> dict[str, Policy[S]]:
        return {"plain": self.plain, "smart": {**self.plain, **self.smart}}

    def policy(self, name: object) -> Policy[S]:
        if not isinstance(name, str) or name not in self._policies:
            raise PychaseError(f"There is no policy called {quoted(name)}. {advice(name, self._policies)}")
        return self._policies[name]


def decide(policy: Policy[S], state: S, ask: Ask) -> Json:
    """A policy's answer, in the form that a person would give it."""
    rule = None if ask.is_chance else policy.get(ask.purpose)
    answer = ask.default() if rule is None else rule(state, ask)
    return ask.default() | answer if ask.kind == "form" else str(answer)
