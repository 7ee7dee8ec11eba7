"""The page's logic that needs no browser, under Node's own test runner."""

import subprocess
from pathlib import Path


def test_the_javascript_units():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    ran = subprocess.run(["node", "--test", *files], capture_output=True, text=True, check=False, timeout=120)
    assert ran.returncode == 0, ran.stdout + ran.stderr
