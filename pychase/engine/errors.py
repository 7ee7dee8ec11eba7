"""Refusals, each with a message for a person."""

from collections.abc import Iterable
from difflib import get_close_matches


class PychaseError(Exception):
    """A refusal. The chase is as it was."""


class FieldError(PychaseError):
    """A refusal of one value in a file or form. `path` holds the keys and list indexes that lead to it."""

    def __init__(self, cause: str, *path: str | int, place: str = "") -> None:
        self.cause, self.path = cause, path
        self.place = place or " > ".join(f"#{key + 1}" if isinstance(key, int) else key for key in path)
        super().__init__(f"{self.place}: {cause}" if self.place else cause)

    def inside(self, key: str | int, called: str = "") -> "FieldError":
        """The same error, seen from one level further out."""
        outer = f"#{key + 1}" if isinstance(key, int) else key.rstrip("_") or key
        outer += f" ({called[:40]})" if called else ""
        return FieldError(self.cause, key, *self.path, place=" > ".join(filter(None, (outer, self.place))))


def quoted(value: object) -> str:
    """A bad value, short and printable enough for a message."""
    if isinstance(value, list | tuple | dict):
        return "a table" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "nothing", True: "true", False: "false"}[value]
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = str(value)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:60]) + ("…" if text[60:] else "")
    return f'"{text}"' if isinstance(value, str) else text


def advice(wrong: object, known: Iterable[str]) -> str:
    """The nearest known word, or else all of them."""
    words = list(known)
    near = get_close_matches(wrong[:60].casefold(), words, n=1, cutoff=0.7) if isinstance(wrong, str) else []
    return f'Did you mean "{near[0]}"?' if near else f"Use one of: {', '.join(words)}."
