"""How much, and how often, a screen may ask."""

from collections import defaultdict, deque

from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json
from pychase.engine.state import GM
from pychase.files.documents import parse_json

LARGEST_COMMAND = 64_000
MOST_A_SECOND = 50


def read_command(text: str) -> Json:
    if len(text.encode(errors="replace")) > LARGEST_COMMAND:
        raise PychaseError(f"That command is over the limit of {LARGEST_COMMAND // 1000} kB.")
    try:
        return parse_json(text)
    except PychaseError as error:
        raise PychaseError(f"That command cannot be read: {error}") from None


class Pace:
    """Counts each seat's commands by when they arrived, since they may then wait in a queue."""

    def __init__(self) -> None:
        self._arrivals: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_A_SECOND))

    def admit(self, seat: str, second: float) -> None:
        if seat == GM:
            return
        arrivals = self._arrivals[seat]
        if len(arrivals) == MOST_A_SECOND and second - arrivals[0] < 1:
            raise PychaseError(f"That is over the limit of {MOST_A_SECOND} commands a second. Wait, and try again.")
        arrivals.append(second)
