"""Conditions as tags."""

from collections.abc import Iterable
from typing import Any

from pychase.engine.state import Runner, State
from pychase.engine.tokens import Condition
from pychase.views.scene import Tag


def condition_tags(state: State[Any], runner: Runner, conditions: Iterable[Condition]) -> list[Tag]:
    """One for each of these that the runner has."""
    return [Tag(text, condition.tone) for condition in conditions if (text := condition.tag(state, runner))]
