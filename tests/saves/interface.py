"""The names that could be public. `python -m tests.saves.interface` prints them; interface.txt has those that are."""

import dataclasses
import inspect
import re

import pychase
from pychase import plugin
from pychase.bridge.commands import COMMANDS
from pychase.cli import parser
from pychase.engine.edits import overrides
from pychase.engine.fields import describe
from pychase.rules import RULE_SETS, rule_set
from tests.manual import ROOT


def _arguments(function):
    """A positional one is numbered, and a default is part of the promise."""
    given = (one for one in inspect.signature(function).parameters.values() if one.name != "self")
    return [
        f"{'' if one.kind == one.KEYWORD_ONLY else place}:{one.replace(annotation=one.empty)}"
        for place, one in enumerate(given, 1)
    ]


def _python():
    yield "pychase", pychase.__all__
    yield "examples", pychase.examples()
    for name in ("Chase", "Scenario", "forecast", "read_character"):
        yield f"{name}()", _arguments(getattr(pychase, name))
    for cls in (pychase.Chase, pychase.Scenario, pychase.Question, pychase.Forecast):
        members = {name: getattr(cls, name) for name in vars(cls) if not name.startswith("_")}
        fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
        yield cls.__name__, [*members, *(field.name for field in fields)]
        yield from ((f"{cls.__name__}.{name}()", _arguments(one)) for name, one in members.items() if callable(one))
    (commands,) = (action.choices for action in parser()._actions if isinstance(action.choices, dict))
    yield from ((f"$ pychase {name}", list(one._option_string_actions)) for name, one in commands.items())


def _parameters(function):
    """Without their defaults, many of which have no stable text."""
    return [one.partition("=")[0] for one in _arguments(function)]


def _plug_ins():
    yield "plugin", plugin.__all__
    for name in plugin.__all__:
        one = getattr(plugin, name)
        if inspect.isfunction(one):
            yield f"plugin.{name}()", _parameters(one)
        elif isinstance(one, type) and one.__module__.startswith("pychase"):
            is_record = dataclasses.is_dataclass(one) or issubclass(one, tuple)
            yield f"plugin.{name}()", _parameters(one) if is_record else []
            methods = dict(inspect.getmembers(one, inspect.isfunction))
            yield f"plugin.{name}", [key for key in methods if not key.startswith("_")]
            yield from ((f"plugin.{name}.{key}()", _parameters(methods[key])) for key in methods if key[0] != "_")


def _embedding():
    yield "commands", list(COMMANDS)
    types, view = ((ROOT / "web" / path).read_text("utf-8") for path in ("hosts/embed/embed.d.ts", "table/view.js"))
    for name, body in re.findall(r"interface (\w+).*?\{\n(.*?)^\}", types, re.DOTALL | re.MULTILINE):
        yield f"embed.d.ts {name}", re.findall(r"^  (\w+)", body, re.MULTILINE)
    for name, body in re.findall(r"@typedef \{object\} (\w+)(.*?)\*/", view, re.DOTALL):
        yield f"view.d.ts {name}", re.findall(r"@property \{.*\} \[?(\w+)", body)


def _keys(place, field, when):
    members = [member for member in field.fields if member.when in (when, "always")]
    yield place, [*(field.choices or ()), *(member.name for member in members)]
    if field.item:
        yield from _keys(place, field.item, when)
    for member in members:
        yield from _keys(f"{place}.{member.name}", member, when)


def _rule_set(name):
    rules = rule_set(name)
    yield from _keys(name, describe(rules.state), "setup")
    yield from _keys(name, describe(rules.state), "play")
    yield f"{name} edits", list(overrides(rules))
    for edit, override in overrides(rules).items():
        if override.values and edit != "add":
            yield from _keys(f"{name} edit {edit}", describe(override.values), "play")


def interface():
    found = {}
    rule_sets = (fact for name in RULE_SETS for fact in _rule_set(name))
    for place, names in (*_python(), *_plug_ins(), *_embedding(), *rule_sets):
        found.setdefault(place, set()).update(name.replace(" ", "_") for name in names)
    return {place: names for place, names in found.items() if names}


if __name__ == "__main__":
    for place, names in interface().items():
        print(f"{place}:", *sorted(names))
