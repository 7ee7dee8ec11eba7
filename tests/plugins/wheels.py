"""The example plug-in's wheel, and spoilt copies of it."""

import io
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "example-plugin"
RELEASED = Path(__file__).with_name("released")  # the example as the first release had it: never edit it
RELEASED_0_2 = RELEASED.with_name("released-0.2")  # likewise
INIT, ABOUT = "pychase_obstacles/__init__.py", "pychase_obstacles-1.0.dist-info"


@cache
def example_wheel(source=EXAMPLE):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
        subprocess.run(command, cwd=source, check=True, capture_output=True)
        (wheel,) = Path(folder).glob("*.whl")
        return wheel.read_bytes()


def changed(name, change):
    """The wheel with one file's text changed, or added."""
    with zipfile.ZipFile(io.BytesIO(example_wheel())) as wheel:
        files = {each: wheel.read(each).decode() for each in wheel.namelist()}
    files[name] = change(files.get(name, ""))
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as wheel:
        for each, text in files.items():
            wheel.writestr(each, text)
    return content.getvalue()


def ending_with(code):
    """The wheel, with more code to run as it is imported."""
    return changed(INIT, lambda text: f"{text}\n{code}\n")
