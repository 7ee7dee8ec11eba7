"""The registry: the only place that names the rule sets. Each is imported when it is first used."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.reading import as_id
from pychase.engine.state import Runner, State
from pychase.views.ruleset import RuleSet

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

RULE_SETS = {
    "zones": "pychase.rules.zones",
    "stages": "pychase.rules.stages",
    "track": "pychase.rules.track",
    "city": "pychase.rules.city",
    "dash": "pychase.rules.dash",
    "points": "pychase.rules.points",
}
GROUP = "pychase.rulesets"


@cache
def plug_ins() -> dict[str, "EntryPoint"]:
    """The rule sets that other installed packages offer. Finding them runs none of their code."""
    from importlib.metadata import entry_points  # slow to import, and our own rule sets do without

    found = sorted(entry_points(group=GROUP), key=lambda entry: entry.name)
    return {as_id(entry.name): entry for entry in found if as_id(entry.name) not in RULE_SETS}


def rule_set_names() -> list[str]:
    return [*RULE_SETS, *plug_ins()]


def package_of(name: str) -> str | None:
    """The plug-in that holds this rule set, by the name that pip knows. None for our own."""
    package = None if name in RULE_SETS or name not in plug_ins() else plug_ins()[name].dist
    return package.name if package else None


def example_files(name: str) -> dict[str, Path]:
    """A rule set's examples lie in scenarios/NAME, inside its top package."""
    if name not in RULE_SETS and name not in plug_ins():
        return {}
    package = find_spec((RULE_SETS.get(name) or plug_ins()[name].value).partition(":")[0].strip().partition(".")[0])
    folders = [Path(folder, "scenarios", name) for folder in (package and package.submodule_search_locations) or ()]
    return {f"{name}/{path.stem}": path for folder in folders for path in sorted(folder.glob("*.toml"))}


def rule_set(name: object) -> RuleSet[Any]:
    wanted = as_id(name) if isinstance(name, str) else None
    if wanted in RULE_SETS:
        rules: RuleSet[Any] = import_module(RULE_SETS[wanted]).RULES
        return rules
    if wanted in plug_ins():
        return _plugged_in(wanted)
    cause = f"there is no rule set called {quoted(name)}. {advice(name, rule_set_names())}"
    raise FieldError(f"{cause} If it is a plug-in, add that first.", "rules")


def working_rule_sets() -> Iterator[RuleSet[Any]]:
    """A plug-in that cannot load must not hide the rest."""
    for name in rule_set_names():
        with suppress(PychaseError):
            yield rule_set(name)


def _plugged_in(name: str) -> RuleSet[Any]:
    try:
        return _checked(name, plug_ins()[name].load())
    except (Exception, SystemExit) as error:  # anything may happen in a stranger's code
        cause = str(error) if isinstance(error, PychaseError) else f"{type(error).__name__}: {error!s:.300}"
        raise PychaseError(f"the plug-in {package_of(name)} is broken: {cause}") from error


def _checked(name: str, rules: object) -> RuleSet[Any]:
    if not isinstance(rules, RuleSet):
        raise PychaseError(f"its entry point {quoted(name)} is not a RuleSet.")
    if rules.name != name:
        raise PychaseError(f"its entry point is {quoted(name)}, but its rule set is called {quoted(rules.name)}.")
    if not issubclass(rules.state, State) or not issubclass(rules.runner, Runner):
        raise PychaseError("its state must extend State, and its runner Runner.")
    if "round" not in rules.steps:
        raise PychaseError('it has no step called "round".')
    return rules
