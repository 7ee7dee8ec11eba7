"""Scenarios: who runs, where, and under which rules."""

import os
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import tomli_w

from pychase.engine.errors import FieldError, PychaseError, advice, quoted
from pychase.engine.fields import Field, Json, describe, from_plain
from pychase.engine.reading import as_id, read
from pychase.engine.state import State
from pychase.files.characters import character_kind
from pychase.files.documents import MB, decoded, file_bytes, parse_written
from pychase.files.pictures import ALL_PICTURES, PICTURE, Pictures, pictures_named, read_pictures
from pychase.files.quick import quick_keys
from pychase.rules import example_files, rule_set, rule_set_names

LARGEST = 1 * MB


def examples() -> list[str]:
    """The names of the ready-to-play scenarios. The part before the slash is the rule set."""
    return [name for rules in rule_set_names() for name in example_files(rules)]


class Scenario:
    """A checked setup for a chase. Make one with `load`, `loads` or `example`, or from a dict with a file's keys."""

    def __init__(self, data: dict[str, Json]) -> None:
        if not isinstance(data, dict):
            raise PychaseError(f"a scenario is a table of keys and values, not {quoted(data)}.")
        named = [key for key in data if as_id(str(key)) == "rules"]
        if len(named) != 1:
            raise FieldError(f"name the rule set, once. {advice(None, rule_set_names())}", "rules")
        self._rule_set = rule_set(data[named[0]])
        rest = {key: value for key, value in data.items() if key not in named}
        pictured = [rest.pop(key) for key in list(rest) if as_id(str(key)) == "pictures"]
        if len(pictured) > 1:
            raise FieldError('the key "pictures" is given twice.')
        self._data = read(describe(self._rule_set.state), rest, "setup")
        self._pictures = self._used(read_pictures(pictured[0]) if pictured else {})
        self._first_state()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Scenario":
        """Read a TOML or JSON file."""
        if not isinstance(path, str | os.PathLike):
            raise PychaseError(f"Expected the path of a scenario, not {quoted(path)}.")
        try:
            return cls._parsed(file_bytes(Path(path), LARGEST + ALL_PICTURES))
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
        path = example_files(name.partition("/")[0]).get(name) if isinstance(name, str) else None
        if path is None:
            raise PychaseError(f"There is no example called {quoted(name)}. {advice(name, examples())}")
        return cls.load(path)

    @classmethod
    def quick(
        cls,
        rules: str,
        party: Sequence[str | dict[str, Json]],
        side: str = "quarry",
        difficulty: str = "even",
        seed: int | None = None,
        *,
        setting: str | None = None,
    ) -> "Scenario":
        """Stock opponents and a course for this party, tuned so that its chance is about 75%, 50% or 30%."""
        wishes = {"side": side, "difficulty": difficulty, "setting": setting}
        return cls(quick_keys(rule_set(rules), party, wishes, seed, lambda keys: cls(keys)._first_state())[0])

    @classmethod
    def _parsed(cls, content: str | bytes) -> "Scenario":
        try:
            return cls._read(content)
        except PychaseError:
            if kind := character_kind(content):
                raise PychaseError(f"it is {kind}, not a scenario.") from None
            raise

    @classmethod
    def _read(cls, content: str | bytes) -> "Scenario":
        too_large = PychaseError(f"it is over the limit of {LARGEST // MB} MB, with {ALL_PICTURES // MB} for pictures.")
        if isinstance(content, str | bytes) and len(content) > LARGEST + ALL_PICTURES:
            raise too_large
        text = decoded(content, LARGEST + ALL_PICTURES)
        if len(PICTURE.sub("", text).encode(errors="replace")) > LARGEST:
            raise too_large
        if not text.strip():
            raise PychaseError("it is empty.")
        data = parse_written(text)
        if isinstance(data, dict) and data.get("format") == "pychase save":
            raise PychaseError("it is a saved chase, not a scenario.")
        return cls(data)

    def _used(self, pictures: Pictures) -> Pictures:
        used = {}
        for wanted, path in pictures_named(describe(self._rule_set.state), self._data):
            if wanted not in pictures:
                raise FieldError('this picture is not among "pictures". Upload it again.', *path)
            used[wanted] = pictures[wanted]
        return used

    @property
    def title(self) -> str:
        return str(self._data["title"])

    @property
    def rules(self) -> str:
        return self._rule_set.name

    def to_dict(self) -> dict[str, Json]:
        """A copy, with every default filled in."""
        return self._whole(deepcopy(self._data))

    def dumps(self) -> str:
        """As TOML, with defaults left out."""
        return tomli_w.dumps(self._whole(_written(describe(self._rule_set.state), self._data)))

    def _whole(self, data: dict[str, Json]) -> dict[str, Json]:
        return {"rules": self.rules, **data} | ({"pictures": dict(self._pictures)} if self._pictures else {})

    def _first_state(self) -> State[Any]:
        state: State[Any] = from_plain(self._data, self._rule_set.state)
        state.enlist()
        self._rule_set.begin(state)
        state.check()
        return state


def _written(field: Field, value: Json) -> Json:
    if value is None:
        return ""  # TOML has no null
    if field.item:
        if isinstance(value, dict):
            return {key: _written(field.item, entry) for key, entry in value.items()}
        return [_written(field.item, entry) for entry in value]
    if field.kind != "group":
        return value
    given = (one for one in field.fields if one.name in value and (one.required or value[one.name] != one.default))
    return {one.name.rstrip("_"): _written(one, value[one.name]) for one in given}
