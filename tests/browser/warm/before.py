"""What Pyodide does before the snapshot is taken."""

import gc
import importlib
import json
import pkgutil
import sys
import sysconfig
import zipfile
from pathlib import Path

gc.disable()
with zipfile.ZipFile("/tmp/pychase.whl") as wheel:
    FILES = {Path(sysconfig.get_path("purelib"), name): wheel.read(name) for name in wheel.namelist()}


def put_files():
    """A snapshot holds no files, so each page runs this again."""
    for folder in sorted({path.parent for path in FILES}):
        folder.mkdir(parents=True, exist_ok=True)
    for path, content in FILES.items():
        path.write_bytes(content)
    importlib.invalidate_caches()


def rehearse():
    import pychase
    from pychase.bridge import Bridge, forecasts

    for found in pkgutil.walk_packages(pychase.__path__, "pychase."):
        if found.name.startswith(("pychase.rules.", "pychase.bridge.")):
            importlib.import_module(found.name)
    for example in {name.partition("/")[0]: name for name in pychase.examples()}.values():
        Bridge().handle(json.dumps({"op": "start", "example": example, "seed": "1"}))
    # The editor forecasts after each keystroke, which would keep a core busy for the whole of its tests.
    forecasts.TRIALS //= 50


sys.path.append("/lib/packages.zip")
put_files()
rehearse()
sys.path.pop()  # the worker adds it
FILES = {path: content for path, content in FILES.items() if path.suffix != ".pyc"}
gc.freeze()
