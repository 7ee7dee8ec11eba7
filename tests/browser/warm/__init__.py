"""A Python that has already started: every page gets its own copy of one memory snapshot, so tests share no state.

The app and its worker are the built ones. Pyodide's loader is wrapped, to bring the snapshot that a repeat visit would
find in the browser, and forecasts play fewer trials.
"""

import atexit
import functools
import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.browser.chromium import NO_OPTIMISING

HERE = Path(__file__).parent
BUILD = HERE.parents[2] / ".build"
SITE = BUILD / "site"


def snapshot():
    """Taken once for each build of Python's files, whose folders are named by their content."""
    runtime = sorted(SITE.glob("python/*/*"))
    sources = [*map(bytes, runtime), (HERE / "snapshot.js").read_bytes()]
    taken = BUILD / "snapshots" / f"{hashlib.sha256(b''.join(sources)).hexdigest()[:12]}.bin"
    if not taken.exists():
        taken.parent.mkdir(exist_ok=True)
        for old in set(taken.parent.glob("*.bin")) - {taken}:
            old.unlink(missing_ok=True)
        part = taken.with_suffix(f".{os.getpid()}")
        subprocess.run(["node", NO_OPTIMISING, HERE / "snapshot.js", part, *runtime], check=True)
        part.replace(taken)
    return taken


def warming_files():
    """What to lay over the site, or anything else that has its python folder."""
    (loader,) = SITE.glob("python/*/pyodide.js")
    sources = {"pyodide.js": HERE / "loader.js", "stock.js": loader, "snapshot.bin": snapshot()}
    return {loader.with_name(name).relative_to(SITE).as_posix(): path.read_bytes() for name, path in sources.items()}


@functools.cache
def warm_site():
    """A copy of the built site, whose Python starts from the snapshot."""
    copy = Path(tempfile.mkdtemp(prefix="pychase-warm-"))
    atexit.register(shutil.rmtree, copy)
    shutil.copytree(SITE, copy, dirs_exist_ok=True)
    for name, content in warming_files().items():
        (copy / name).write_bytes(content)
    return copy
