"""Runs inside Pyodide at build time: bytecode must come from the Python that will load it."""

import base64
import hashlib
import importlib
import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

Files = dict[str, bytes]
UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source) + marshal.dumps(code)


def read(path: str | Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path: str | Path, files: Files) -> None:
    """With no dates, so that the same files give the same bytes and browsers keep their copies."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)


def sourceless(files: Files, wanted: Callable[[str], bool]) -> Files:
    return dict(
        (f"{name}c", bytecode(name, content)) if name.endswith(".py") and wanted(name) else (name, content)
        for name, content in files.items()
    )


def packages(wheels: Iterable[str], target: str) -> None:
    """micropip and our dependencies, as one archive for sys.path. Their metadata tells micropip that they are there."""
    files = {name: content for wheel in wheels for name, content in read(wheel).items() if not name.endswith(".pyi")}
    write(target, sourceless(files, lambda name: True))


def wheel(source: str, target: str) -> None:
    """Our wheel keeps its source, for tracebacks, and gains a __pycache__."""
    files = read(source)
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    for name in [name for name in files if name.endswith(".py")]:
        cached = importlib.util.cache_from_source(name)
        files[cached] = bytecode(name, files[name])
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[cached]).digest()).rstrip(b"=").decode()
        files[record] += f"{cached},sha256={digest},{len(files[cached])}\n".encode()
    write(target, files)


async def library(ours: str, packages: str, target: str) -> None:
    """Bytecode is larger than source, so compile only the standard modules that a start and a chase import."""
    stock = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.append(packages)
    await importlib.import_module("micropip").install(f"emfs:{ours}", deps=False)
    pychase = importlib.import_module("pychase")
    for found in pkgutil.walk_packages(pychase.__path__, "pychase."):
        if not found.name.startswith(("pychase.__main__", "pychase.cli", "pychase.server", "pychase.sharing")):
            importlib.import_module(found.name)
    pychase.Chase(pychase.Scenario.example(pychase.examples()[0])).view()
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    write(target, sourceless(read(stock), lambda name: f"{stock}/{name}" in used))
