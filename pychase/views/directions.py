"""Names that run from right to left, in text that leaves the app. On the page, web/board/names.js does the same."""

import re

LEFT_TO_RIGHT_MARK = "\u200e"
LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
RIGHT_TO_LEFT = re.compile(rf"{LETTER}(?:[ '\"\u2019\-\u200c\u200d]*{LETTER})*(?: \d+(?![\w%♣♦♥♠]| →))?")


def marked(text: str) -> str:
    """Unseen marks around each such name keep it from drawing in the cards and names nearby."""
    return RIGHT_TO_LEFT.sub(rf"{LEFT_TO_RIGHT_MARK}\g<0>{LEFT_TO_RIGHT_MARK}", text)
