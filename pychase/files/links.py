"""A scenario in the fragment of a link: deflated TOML, in base64 for URLs."""

import base64
import zlib

from pychase.engine.errors import PychaseError
from pychase.engine.fields import Json, describe
from pychase.files.pictures import pictures_named
from pychase.files.scenario import LARGEST, Scenario


def write_link(scenario: Scenario) -> str:
    """Without its pictures, which would make it too long to paste."""
    data = scenario.to_dict()
    data.pop("pictures", None)
    for _, (*parents, key) in list(pictures_named(describe(scenario._rule_set.state), data)):
        owner: Json = data
        for parent in parents:
            owner = owner[parent]
        owner[key] = None
    return base64.urlsafe_b64encode(zlib.compress(Scenario(data).dumps().encode(), 9)).decode().rstrip("=")


def read_link(text: str) -> Scenario:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), LARGEST + 1)
    except (ValueError, zlib.error):
        content = b""
    if not unpacker.eof and len(content) <= LARGEST:
        raise PychaseError("This link is cut short or damaged. Ask for the whole of it, or for the scenario's file.")
    return Scenario.loads(content)
