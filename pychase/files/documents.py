"""Bytes and text into plain data, with limits."""

import json
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json

MB = 1_000_000
DEEPEST = 32
# How unlike Western text a file may look. The library's own 0.2 refuses some short names with many accents.
ODDEST_TEXT = 0.8
ALL_BUT_BRACKETS = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^][{}"]++)++', re.DOTALL)
STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}

# The pattern takes a text whole, closed or not, so that it never looks inside one and never starts over.
TEXT = r"""\"{3}(?s:\\.|.)*?(?:"{3,5}|\Z)|'{3}(?s:.*?)(?:'{3,5}|\Z)|"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?|'[^'\n]*+'?"""
TEXT_OR_ODD_SPACE = re.compile(rf"({TEXT}|#[^\n]*+)|[\u00a0\u2000-\u200b\u202f\u3000]")
PICTURE_DATA = re.compile(r'(?<=;base64,)[A-Za-z0-9+/=]++(?="|\Z)')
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
    text = _text_of(content) if isinstance(content, bytes) else content
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _text_of(content: bytes) -> str:
    """Unicode is never left to a guess: `from_bytes` takes some good UTF-8 for Windows-1252."""
    with suppress(UnicodeDecodeError):
        return content.decode(json.detect_encoding(content))
    from charset_normalizer import from_bytes  # few files pay for this import

    western = from_bytes(content, cp_isolation=["cp1252"], threshold=ODDEST_TEXT).best()
    if western is None:
        raise PychaseError("it is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(western)


def parse_written(text: str) -> Json:
    """TOML or JSON, as a person wrote or pasted it. What is forgiven turns to spaces, so errors keep their place."""
    if fenced := FENCED.fullmatch(text):
        text = "\n" * fenced[1].count("\n") + fenced[2]
    text = TEXT_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    return parse_json(text, commented=True) if text.lstrip().startswith(("{", "//", "/*")) else parse_toml(text)


def parse_json(text: str, commented: bool = False) -> Json:
    """With `commented`, it may have comments and trailing commas."""
    # Measured first: in a browser, the parser's overflowing stack is no RecursionError, but the end of Python.
    if max(accumulate(map(STEPS.__getitem__, ALL_BUT_BRACKETS.sub("", text))), default=0) > DEEPEST:
        raise _too_deep()
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        if commented and text.startswith(("/", ",", "]", "}"), error.pos):
            return parse_json(_strict(text))
        raise _invalid("JSON", f"{error.msg} (at line {error.lineno}, column {error.colno})", text) from None
    except ValueError:
        raise PychaseError("it holds a number that is too long to read.") from None


def _strict(text: str) -> str:
    """JSON5 as plain JSON. `json5` would take minutes over a picture, so it is shown a number in each one's place."""
    import json5  # few files pay for this import

    numbers = {data: str(number) for number, data in enumerate(PICTURE_DATA.findall(text))}
    short = PICTURE_DATA.sub(lambda found: numbers[found[0]], text)
    try:
        strict = json.dumps(json5.loads(short, object_pairs_hook=_no_repeats))
    except ValueError as error:
        cause = re.sub(r"<string>:(\d+) (.*) at (column \d+)", r"\2 (at line \1, \3)", str(error), flags=re.DOTALL)
        raise _invalid("JSON", cause, short) from None
    except RecursionError:
        raise _too_deep() from None
    pictures = {number: data for data, number in numbers.items()}
    return PICTURE_DATA.sub(lambda found: pictures.get(found[0], found[0]), strict)


def parse_toml(text: str) -> Json:
    # Measured first: the parser's time and memory grow with the square of a dotted key's length.
    if any(key.count(".") > DEEPEST for key in re.split(r"[\n=,]", TEXT_OR_ODD_SPACE.sub("", text))):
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


def _no_repeats(given: Iterable[tuple[str, Json]]) -> Json:
    pairs = list(given)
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
