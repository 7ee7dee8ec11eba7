"""Data that is anybody's: whatever is missing or odd counts as not given."""

import math
import re

from pychase.engine.fields import Json


def at(data: Json, path: str) -> Json:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def entries(data: Json) -> list[Json]:
    return list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []


def given(data: Json, path: str, otherwise: int) -> int:
    return number(data, path) if isinstance(at(data, path), int | float) else otherwise


def number(data: Json, path: str, times: float = 1) -> int:
    return as_number(at(data, path), times)


def as_number(value: Json, times: float = 1) -> int:
    """Sheets often keep a number as the text that was typed."""
    try:
        amount = float(value.replace(" ", "") if isinstance(value, str) else value) * times
    except (TypeError, ValueError, OverflowError):
        return 0
    return round(amount) if math.isfinite(amount) else 0


def slug(text: Json) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.casefold())) if isinstance(text, str) else ""
