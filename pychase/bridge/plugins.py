"""Plug-in wheels in the browser: what one holds, and installing it."""

import base64
import io
import re
import tempfile
import zipfile
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from importlib.metadata import PathDistribution
from importlib.util import find_spec
from pathlib import Path

from pychase.bridge.shelves import shelf
from pychase.chase import Chase
from pychase.engine.errors import PychaseError, quoted
from pychase.engine.fields import Json
from pychase.engine.reading import as_id
from pychase.files.documents import MB
from pychase.files.scenario import Scenario
from pychase.rules import GROUP, RULE_SETS, example_files, package_of, plug_ins, rule_set, rule_set_names

LARGEST, LARGEST_UNPACKED = 10 * MB, 50 * MB
ABOUT = ".dist-info"


@dataclass(frozen=True)
class Wheel:
    content: bytes
    file: str  # as its builder named it: a second download's "(1)" would trouble micropip
    name: str
    version: str
    summary: str
    rules: list[str]
    modules: set[str]


def read_wheel(content: bytes) -> Wheel:
    """This runs none of its code."""
    if len(content) > LARGEST:
        raise PychaseError(f"it is over the limit of {LARGEST // MB} MB.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _wheel(content, archive)
    except PychaseError:
        raise
    except Exception:  # an archive and its metadata can be damaged in any way
        raise PychaseError("it is not a Python wheel, or it is damaged.") from None


def _wheel(content: bytes, archive: zipfile.ZipFile) -> Wheel:
    if sum(file.file_size for file in archive.infolist()) > LARGEST_UNPACKED:
        raise PychaseError(f"unpacked, it is over the limit of {LARGEST_UNPACKED // MB} MB.")
    tops = {name.partition("/")[0] for name in archive.namelist()}
    (folder,) = (top for top in tops if top.endswith(ABOUT))
    package = PathDistribution(zipfile.Path(archive, f"{folder}/"))
    if not re.search(r"^Tag: py3\d*-none-any\s*$", package.read_text("WHEEL") or "", re.MULTILINE):
        raise PychaseError("it is not pure Python: its name should end in py3-none-any.whl.")
    rules = [as_id(entry.name) for entry in package.entry_points.select(group=GROUP)]
    if not rules:
        raise PychaseError(f"it holds no rule set: it has no entry point in the group {GROUP}.")
    name, file = re.sub(r"[-_.]+", "-", package.name).lower(), f"{folder.removesuffix(ABOUT)}-py3-none-any.whl"
    summary = "".join(package.metadata.get_all("Summary") or ())[:300]
    modules = {top.removesuffix(".py") for top in tops}
    return Wheel(content, file, name, package.version, summary, rules, set(filter(str.isidentifier, modules)))


def describe_wheel(request: Json) -> Json:
    """What the GM is told before agreeing to run it."""
    wheel = read_wheel(base64.b64decode(request["content"]))
    return {"name": wheel.name, "version": wheel.version, "summary": wheel.summary}


async def install_wheel(request: Json) -> Json:
    """After a refusal its files may be left behind, so the page starts Python again."""
    wheel = read_wheel(base64.b64decode(request["content"]))
    refuse_clashes(wheel)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, wheel.file)
        path.write_bytes(wheel.content)
        await import_module("micropip").install(f"emfs:{path}", deps=False)
    invalidate_caches()
    plug_ins.cache_clear()
    return {"shelves": [tried_shelf(name) for name in wheel.rules]}


def refuse_clashes(wheel: Wheel) -> None:
    for name in wheel.rules:
        if name in rule_set_names():
            owner = "pychase" if name in RULE_SETS else package_of(name)
            raise PychaseError(f"{owner} has a rule set called {quoted(name)} already.")
    for module in sorted(wheel.modules):
        if find_spec(module):
            raise PychaseError(f"it would replace the module {quoted(module)}, which is installed already.")


def tried_shelf(name: str) -> Json:
    """Its part of the gallery. An example that cannot start is found now, not at the table."""
    rule_set(name)
    for example in example_files(name):
        Chase(Scenario.example(example), seed=1).view()
    return shelf(name)
