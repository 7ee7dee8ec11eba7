"""Scenarios: who runs, where, and under which rules."""

import os
from copy import deepcopy
from pathlib import Path
from typing import Any

from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.fields import Json, built, describe
from pychase.engine.reading import read, word
from pychase.engine.state import State
from pychase.files.documents import MB, decoded, file_bytes, parse_json, parse_toml
from pychase.rules import RULE_SETS, rule_set

LARGEST = 1 * MB
EXAMPLES = Path(__file__).parent.parent / "scenarios"


def examples() -> list[str]:
    """The names of the ready-to-play scenarios. The part before the slash is the rule set."""
    return [f"{rules}/{path.stem}" for rules in RULE_SETS for path in sorted((EXAMPLES / rules).glob("*.toml"))]


class Scenario:
    """A checked setup for a chase. Make one with `load`, `loads` or `example`, or from a dict with a file's keys."""

    def __init__(self, data: dict[str, Json]) -> None:
        if not isinstance(data, dict):
            raise PychaseError(f"a scenario is a table of keys and values, not {quoted(data)}.")
        named = [key for key in data if word(str(key)) == "rules"]
        if len(named) != 1:
            raise FieldError(f"name the rule set, once. {advice(None, RULE_SETS)}", "rules")
        self.rule_set = rule_set(data[named[0]])
        rest = {key: value for key, value in data.items() if key not in named}
        self._data = read(describe(self.rule_set.state), rest, "setup")
        self.first_state()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Scenario":
        """Read a TOML or JSON file."""
        if not isinstance(path, str | os.PathLike):
            raise PychaseError(f"Expected the path of a scenario, not {quoted(path)}.")
        try:
            return cls._parsed(file_bytes(Path(path), LARGEST))
        except PychaseError as error:
            raise PychaseError(f"{os.fspath(path)}: {error}") from None

    @classmethod
    def loads(cls, content: str | bytes) -> "Scenario":
        """Read TOML or JSON text."""
        try:
            return cls._parsed(content)
        except PychaseError as error:
            raise PychaseError(f"This scenario cannot be used: {error}") from None

    @classmethod
    def example(cls, name: str) -> "Scenario":
        if name not in examples():
            raise PychaseError(f"There is no example called {quoted(name)}. {advice(name, examples())}")
        return cls.load(EXAMPLES / f"{name}.toml")

    @classmethod
    def _parsed(cls, content: str | bytes) -> "Scenario":
        text = decoded(content, LARGEST)
        if not text.strip():
            raise PychaseError("it is empty.")
        data = parse_json(text) if text.lstrip().startswith("{") else parse_toml(text)
        if data.get("format") == "pychase save":
            raise PychaseError("it is a saved chase, not a scenario.")
        return cls(data)

    @property
    def title(self) -> str:
        return str(self._data["title"])

    @property
    def rules(self) -> str:
        return self.rule_set.name

    def to_dict(self) -> dict[str, Json]:
        """A copy, with every default filled in."""
        return {"rules": self.rules, **deepcopy(self._data)}

    def first_state(self) -> State[Any]:
        state: State[Any] = built(self._data, self.rule_set.state)
        state.enlist()
        self.rule_set.begin(state)
        state.check()
        return state
