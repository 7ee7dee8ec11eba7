"""Bytes and text into plain data, with limits."""

import codecs
import json
import re
import tomllib
from itertools import accumulate
from pathlib import Path

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json

MB = 1_000_000
DEEPEST = 32
MARKS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
ALL_BUT_BRACKETS = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++)++', re.DOTALL)
STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def file_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise PychaseError(f"it cannot be read: {getattr(error, 'strerror', None) or error}.") from None


def decoded(content: str | bytes, most: int) -> str:
    """Text, however an editor saved it."""
    if not isinstance(content, str | bytes):
        raise PychaseError(f"expected text, not {quoted(content)}.")
    if len(content) > most:
        raise PychaseError(f"it is over the limit of {most // MB} MB.")
    if isinstance(content, bytes):
        marked = [encoding for mark, encoding in MARKS if content.startswith(mark)]
        unmarked = {0: ["utf-16-be"], 1: ["utf-16-le"]}.get(content[:2].find(0), ["utf-8", "cp1252"])
        content = _first_reading(content, marked or unmarked)
    return content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> Json:
    # Measured first: in a browser, the parser's overflowing stack is no RecursionError, but the end of Python.
    if max(accumulate(map(STEPS.__getitem__, ALL_BUT_BRACKETS.sub("", text))), default=0) > DEEPEST:
        raise _too_deep()
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        raise PychaseError(
            f"it is not valid JSON: {error.msg} (at line {error.lineno}, column {error.colno})."
        ) from None
    except ValueError:
        raise PychaseError("it holds a number that is too long to read.") from None


def parse_toml(text: str) -> Json:
    try:
        return _shallow(tomllib.loads(text))
    except ValueError as error:
        raise PychaseError(f"it is not valid TOML: {error}.") from None
    except RecursionError:
        raise _too_deep() from None


def _first_reading(content: bytes, encodings: list[str]) -> str:
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise PychaseError("it is not text. Save it as UTF-8.")


def _no_repeats(pairs: list[tuple[str, Json]]) -> Json:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise PychaseError(f"the key {quoted(key)} is given twice.")
            seen.add(key)
    return data


def _too_deep() -> PychaseError:
    return PychaseError(f"it is nested deeper than the limit of {DEEPEST} levels.")


def _shallow(data: Json) -> Json:
    level = [data]
    for _ in range(DEEPEST + 1):
        nested = [part.values() if isinstance(part, dict) else part for part in level if isinstance(part, dict | list)]
        if not nested:
            return data
        level = [child for part in nested for child in part]
    raise _too_deep()
