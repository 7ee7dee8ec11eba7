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

# Each pattern takes a text whole, closed or not, so that it never looks inside one and never starts over.
JSON_TEXT = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?'
JSON_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
ODD_SPACE = r"[\u00a0\u2000-\u200b\u202f\u3000]"
JSON_ASIDES = re.compile(rf"({JSON_TEXT})|{JSON_COMMENT}|{ODD_SPACE}")
LAST_COMMAS = re.compile(rf"({JSON_TEXT})|,(?=\s*+[]}}])")
TOML_TEXT = rf"""\"{{3}}(?s:\\.|.)*?(?:"{{3,5}}|\Z)|'{{3}}(?s:.*?)(?:'{{3,5}}|\Z)|{JSON_TEXT}|'[^'\n]*+'?|#[^\n]*+"""
TOML_ASIDES = re.compile(rf"({TOML_TEXT})|{ODD_SPACE}")
FENCED = re.compile(r"(\s*+```\w*+ *+\n)(.*\n) *```\s*+", re.DOTALL)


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
    if len(content) > most or (isinstance(content, str) and len(content.encode(errors="replace")) > most):
        raise PychaseError(f"it is over the limit of {most // MB} MB.")
    if isinstance(content, bytes):
        marked = [encoding for mark, encoding in MARKS if content.startswith(mark)]
        unmarked = {0: ["utf-16-be"], 1: ["utf-16-le"]}.get(content[:2].find(0), ["utf-8", "cp1252"])
        content = _first_reading(content, marked or unmarked)
    return content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def parse_written(text: str) -> Json:
    """TOML or JSON, as a person wrote or pasted it. What is forgiven turns to spaces, so errors keep their place."""
    if fenced := FENCED.fullmatch(text):
        text = "\n" * fenced[1].count("\n") + fenced[2]
    if text.lstrip().startswith(("{", "//", "/*")):
        return parse_json(LAST_COMMAS.sub(_blanked, JSON_ASIDES.sub(_blanked, text)))
    return parse_toml(TOML_ASIDES.sub(_blanked, text))


def _blanked(found: re.Match[str]) -> str:
    return found[1] or re.sub(r"[^\n]", " ", found[0])


def parse_json(text: str) -> Json:
    # Measured first: in a browser, the parser's overflowing stack is no RecursionError, but the end of Python.
    if max(accumulate(map(STEPS.__getitem__, ALL_BUT_BRACKETS.sub("", text))), default=0) > DEEPEST:
        raise _too_deep()
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        raise _invalid("JSON", f"{error.msg} (at line {error.lineno}, column {error.colno})", text) from None
    except ValueError:
        raise PychaseError("it holds a number that is too long to read.") from None


def parse_toml(text: str) -> Json:
    # Measured first: the parser's time and memory grow with the square of a dotted key's length.
    if any(key.count(".") > DEEPEST for key in re.split(r"[\n=,]", TOML_ASIDES.sub("", text))):
        raise _too_deep()
    try:
        return _shallow(tomllib.loads(text))
    except ValueError as error:
        raise _invalid("TOML", str(error), text) from None
    except RecursionError:
        raise _too_deep() from None


def _invalid(language: str, cause: str, text: str) -> PychaseError:
    place = re.search(r"at line (\d+), column (\d+)\)$", cause)
    culprit = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :] if place else ""
    curly = ' Write straight quotes (") in place of curly ones.' if culprit.startswith(tuple("“”„\u2018’")) else ""
    return PychaseError(f"it is not valid {language}: {cause:.300}.{curly}")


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
