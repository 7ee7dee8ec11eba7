"""What the browser's Python does before its memory is kept, and when it starts again from that memory."""

import gc
import importlib
import pkgutil
import random
import sys
from importlib.metadata import files
from pathlib import Path

import pychase

_files: dict[Path, bytes] = {}


def prepare() -> None:
    """Import all that a chase needs. A snapshot holds no files, so those that may yet be read are taken in."""
    for found in pkgutil.walk_packages(pychase.__path__, "pychase."):
        if found.name.startswith(("pychase.rules.", "pychase.bridge.")):
            importlib.import_module(found.name)
    for example in {name.partition("/")[0]: name for name in pychase.examples()}.values():
        pychase.Chase(pychase.Scenario.example(example), seed=1).view()
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for file in files("pychase") or ():
        if file.suffix != ".pyc" and (file.name == "__init__.py" or str(file.locate()) not in imported):
            _files[Path(file.locate())] = file.read_binary()
    gc.collect()
    gc.freeze()


def resume() -> None:
    for folder in sorted({path.parent for path in _files}):
        folder.mkdir(parents=True, exist_ok=True)
    for path, content in _files.items():
        path.write_bytes(content)
    _files.clear()
    importlib.invalidate_caches()
    random.seed()  # ours never use it, but a plug-in's library may
