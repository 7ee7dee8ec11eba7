"""The brick pattern (C3). A cell is "column,row", and cards in one row are two columns apart."""

from functools import lru_cache

Ground = str | tuple[str, int]  # an area's cell, or what `path_of` calls a path

START = "0,0"
SIDES = {1: "upper right", 2: "right", 3: "lower right", 4: "lower left", 5: "left", 6: "upper left"}
OFFSETS = {1: (1, -1), 2: (2, 0), 3: (1, 1), 4: (-1, 1), 5: (-2, 0), 6: (-1, -1)}


def opposite(side: int) -> int:
    return (side + 2) % 6 + 1


def column_and_row(cell: str) -> tuple[int, int]:
    column, row = cell.split(",")
    return int(column), int(row)


@lru_cache(maxsize=16384)
def beyond(cell: str, side: int) -> str:
    column, row = column_and_row(cell)
    return f"{column + OFFSETS[side][0]},{row + OFFSETS[side][1]}"


@lru_cache(maxsize=16384)
def path_of(cell: str, side: int) -> tuple[str, int]:
    """One name for a path, whichever end it is seen from."""
    return (cell, side) if side <= 3 else (beyond(cell, side), opposite(side))


def area_id(cell: str) -> str:
    return f"area {cell}"


def exit_id(cell: str, side: int) -> str:
    return f"exit {cell} {side}"


@lru_cache(maxsize=1024)
def read_place(place: str) -> tuple[str, int, int]:
    """The cell, side and pip of an area's id or a pip's. An area's side and pip are 0."""
    _, cell, side, along, *_ = *place.split(), 0, 0
    return cell, int(side), int(along)


def pip_id(cell: str, side: int, along: int) -> str:
    return f"pip {cell} {side} {along}"
