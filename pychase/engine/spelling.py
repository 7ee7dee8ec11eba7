"""What any keyboard types, in the letters and digits that the readers know."""

import re
import unicodedata


def narrowed(text: str) -> str:
    """Full-width and other forms of a letter or sign become the usual one, and every script's digits 0 to 9."""
    if text.isascii():
        return text
    return re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", text))


def spaced(text: str) -> str:
    """Typed dice or cards, in small letters and with one space between them."""
    listed = re.sub(r"[,;&、،]|\band\b", " ", narrowed(text).casefold().replace("−", "-"))
    return " ".join(listed.split()).rstrip(".。")
