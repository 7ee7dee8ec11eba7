"""What places are called: on the board, and in words."""

from pychase.rules.track.state import Character


def place_id(at: int, column: int = 0) -> str:
    """The square after the last is safety."""
    return f"map {at} {column}" if column else f"square {at}"


def landing_id(at: int) -> str:
    """The part of a square that a move lights, which leaves its top for the GM to click."""
    return f"step {at}"


def where(runner: Character) -> str:
    half = {1: " and a half", -1: " less a half", 0: ""}[runner.half]
    return f"column {runner.column}{half} of map {runner.at}" if runner.column else f"square {runner.at}{half}"
