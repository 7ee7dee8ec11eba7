"""Uploaded pictures. States and views hold only a hash; a scenario or a save holds each picture once, as data."""

import base64
import hashlib
import re
from collections.abc import Iterator

from pychase.engine.errors import FieldError, PychaseError, quoted
from pychase.engine.fields import Field, Json
from pychase.files.documents import MB

LARGEST_PICTURE, ALL_PICTURES = 1 * MB, 10 * MB
PICTURE = re.compile(r"data:image/(png|jpeg|webp);base64,([A-Za-z0-9+/]*+={0,2})")
BEGINNINGS = {"png": b"\x89PNG", "jpeg": b"\xff\xd8\xff", "webp": b"RIFF"}

Pictures = dict[str, str]  # by hash


def picture_hash(picture: Json) -> str:
    """No address is a picture, so opening a file never makes a page fetch anything."""
    found = PICTURE.fullmatch(picture) if isinstance(picture, str) else None
    if not found or len(found[2]) % 4:
        raise PychaseError(f"expected a PNG, JPEG or WebP picture as base64 data, not {quoted(picture)}.")
    if len(picture) > LARGEST_PICTURE:
        raise PychaseError(f"this picture is over the limit of {LARGEST_PICTURE // MB} MB.")
    content = base64.b64decode(found[2])
    if not content.startswith(BEGINNINGS[found[1]]):
        raise PychaseError(f"this is not the {found[1].upper()} picture that it claims to be.")
    return hashlib.sha256(content).hexdigest()[:32]


def read_pictures(table: Json) -> Pictures:
    if not isinstance(table, dict):
        raise FieldError(f"expected a table of hashes and pictures, not {quoted(table)}.", "pictures")
    for key, picture in table.items():
        try:
            if key != (right := picture_hash(picture)):
                raise PychaseError(f'a picture is kept under its hash, and this one\'s is "{right}".')
        except PychaseError as error:
            raise FieldError(str(error), "pictures", quoted(key).strip('"')) from None
    if sum(map(len, table.values())) > ALL_PICTURES:
        raise FieldError(f"together they are over the limit of {ALL_PICTURES // MB} MB.", "pictures")
    return dict(table)


def pictures_named(field: Field, value: Json, *path: str | int) -> Iterator[tuple[str, tuple[str | int, ...]]]:
    """Each hash in checked data, with the path to it."""
    if field.kind == "picture" and value:
        yield value, path
    elif field.kind == "group" and value:
        for member in field.fields:
            yield from pictures_named(member, value.get(member.name), *path, member.name)
    elif field.item and value:
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            yield from pictures_named(field.item, entry, *path, key)
