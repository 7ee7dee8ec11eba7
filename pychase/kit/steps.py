"""Steps that are handed their runner, and are put on the agenda without naming them in text."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from itertools import chain, repeat
from typing import Any, Concatenate, ParamSpec, get_args

from pychase.engine.rules import S
from pychase.engine.state import Actor, Runner, State
from pychase.engine.table import ENDING, Table

P = ParamSpec("P")

Step = list[str]  # as the agenda and a save hold it: a name, then arguments
Reader = Callable[[State[Any], str], object]

GONE = object()


def step(name: str) -> Callable[[Callable[Concatenate[Table[S], P], None]], Callable[P, Step]]:
    """Make a rule into a step that saves know by this name.

    Calling it then runs nothing, but gives a `Step` for `table.then`. The rule's annotations say what its arguments
    are: runners, other actors, numbers or text. If a runner has left by then, or an actor has been removed, the step
    is skipped, unless that argument may be None.
    """

    def declare(rule: Callable[Concatenate[Table[S], P], None]) -> Callable[P, Step]:
        _, *parameters = signature(rule, eval_str=True).parameters.values()
        hints = [one.annotation for one in parameters]
        hints += [one.annotation for one in parameters if one.kind is one.VAR_POSITIONAL]  # never just one runner
        planned: Any = _planner(name, hints)
        planned.__doc__, planned.step_name, planned.run = rule.__doc__, name, _handing(rule, hints)
        return planned  # type: ignore[no-any-return]

    return declare


def end_if_over() -> Step:
    """The engine's step that closes the chase, once a side has nobody running and the GM agrees."""
    return [ENDING]


def is_step(planned: Step, *steps: Callable[..., Step]) -> bool:
    """Whether this entry of the agenda is one of these steps, whatever its arguments."""
    return any(planned[0] == vars(one)["step_name"] for one in steps)


def saved_text(value: object) -> str:
    return value.id if isinstance(value, Actor) else str(value)


# A forecast spends its time in steps of no argument or one runner, so those two take no general path.
def _planner(name: str, hints: list[Any]) -> Callable[..., Step]:
    if not hints:
        return lambda: [name]
    if len(hints) == 1 and _is(hints[0], Runner):
        return lambda runner: [name, runner.id]
    return lambda *values: [name, *map(saved_text, values)]


def _handing(rule: Callable[..., None], hints: list[Any]) -> Callable[..., None]:
    readers = [_reader(hint) for hint in hints]

    def with_runner(table: Table[Any], id: str) -> None:
        runner = table.state.runner(id)
        if runner and runner.status == "running":
            rule(table, runner)

    @wraps(rule)  # a save's agenda is checked against its signature
    def with_any(table: Table[Any], *texts: str) -> None:
        state = table.state
        values = [read(state, text) for read, text in zip(chain(readers, repeat(readers[-1])), texts)]  # noqa: B905
        if GONE not in values:
            rule(table, *values)

    return rule if not hints else with_runner if len(hints) == 1 and _is(hints[0], Runner) else with_any


def _reader(hint: Any) -> Reader:
    kinds = get_args(hint) or (hint,)
    missing = None if type(None) in kinds else GONE
    if _is(kinds[0], Runner):
        return lambda state, id: state.still_running(id) or missing
    if _is(kinds[0], Actor):
        return lambda state, id: state.runner(id) or _crewmate(state, id) or missing
    return (lambda state, text: int(text)) if hint is int else (lambda state, text: text)


def _crewmate(state: State[Any], id: str) -> Actor | None:
    return next((who for who in state.actors() if who.id == id), None)


def _is(hint: Any, cls: type) -> bool:
    return isinstance(hint, type) and issubclass(hint, cls)
