"""Prose and tables, kept in TOML files beside the code."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def read_data(beside: str, path: str) -> dict[str, Any]:
    """`beside` is the caller's `__file__`. A file is read once and then shared, so copy what you would change."""
    return tomllib.loads((Path(beside).parent / path).read_text("utf-8"))
