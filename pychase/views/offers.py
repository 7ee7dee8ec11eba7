"""What the editor offers to change in a scenario, at one click."""

from collections.abc import Mapping
from dataclasses import dataclass

from pychase.engine.fields import Json


@dataclass(frozen=True)
class Offer:
    label: str  # on its button
    changes: Mapping[tuple[str | int, ...], Json]  # each a path into the scenario's keys, and the new value
    warning: str = ""  # what it mends, if it is a fix


def offer_json(offer: Offer) -> Json:
    changes = [{"path": [*path], "value": value} for path, value in offer.changes.items()]
    return {"label": offer.label, "warning": offer.warning, "changes": changes}
