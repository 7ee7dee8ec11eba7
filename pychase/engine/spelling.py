"""What any keyboard types, in the letters and digits that the readers know."""

import re
import unicodedata
from itertools import groupby


def narrowed(text: str) -> str:
    """Full-width and other forms of a letter or sign become the usual one, and every script's digits 0 to 9.

    A raised digit or a fraction stays as it is: "2²" is not 22.
    """
    if text.isascii():
        return text
    runs = ((odd, "".join(run)) for odd, run in groupby(text, lambda sign: unicodedata.category(sign) == "No"))
    usual = "".join(run if odd else unicodedata.normalize("NFKC", run) for odd, run in runs)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), usual)


def spaced(text: str) -> str:
    """Typed dice or cards, in small letters and with one space between them."""
    listed = re.sub(r"[,;&、،]|\band\b", " ", narrowed(text).casefold().replace("−", "-"))
    return " ".join(listed.split()).rstrip(".。")
