"""What a rule set needs to make a chase on the spot: the GM's order, and stock opponents for its setting."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypeVar

from pychase.engine.chance import hashed
from pychase.engine.fields import Json
from pychase.engine.looks import SETTINGS, Setting
from pychase.engine.state import Side

T = TypeVar("T")
Keys = dict[str, Json]


@cache
def _stock() -> Json:
    return tomllib.loads(files("pychase.views").joinpath("stock.toml").read_text("utf-8"))


def backdrop_of(setting: Setting) -> str:
    return str(_stock()[setting]["backdrop"])


@dataclass(frozen=True)
class Order:
    party: Sequence[Keys]  # each has its name and side, and whatever statistics the GM gave
    side: Side  # the party's
    setting: Setting
    seed: int

    def pick(self, what: str, options: Sequence[T]) -> T:
        """The same for every notch, so that tuning changes only numbers."""
        return options[hashed(f"{self.seed}|{what}") % len(options)]

    def shuffled(self, what: str, options: Sequence[T]) -> list[T]:
        return [options[at] for at in sorted(range(len(options)), key=lambda at: hashed(f"{self.seed}|{what}|{at}"))]

    def opponents(self, count: int) -> list[Keys]:
        """Names, icons and side. The first is their leader."""
        band, side = self._band(), "pursuer" if self.side == "quarry" else "quarry"
        members = [band["leader"], *[band["follower"]] * count][:count]
        return [{"name": name, "icon": icon, "side": side} for name, icon in members]

    def scene(self) -> Keys:
        band = self._band()
        return {"title": band["title"], "blurb": band["blurb"], "backdrop": backdrop_of(self.setting)}

    def _band(self) -> Json:
        return self.pick("opponents", _stock()[self.setting]["hunters" if self.side == "quarry" else "fugitives"])


@dataclass(frozen=True, kw_only=True)
class Quick:
    """`keys` gives a scenario's runners, options and course. Each notch, from 0, favours the quarry a little more."""

    keys: Callable[[Order, int], Keys]
    notches: int
    settings: Sequence[Setting] = SETTINGS  # those that it suits
