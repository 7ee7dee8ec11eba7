"""The module against the community's published types for v13, and the zip that `build.py dist` writes."""

import json
import re
import subprocess
import zipfile
from pathlib import Path

import build
from tests.browser.hosting import dist

TYPES = Path(__file__).parent / "types"


def test_the_adapter_matches_the_v13_type_definitions():
    install = ("npm", "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")
    stamp, lock = TYPES / "node_modules" / ".stamp", TYPES / "package-lock.json"
    build.once(stamp, [lock], "Installing Foundry's types", lambda: build.run(*install, cwd=TYPES))
    compiler = build.WEB / "node_modules" / "typescript" / "bin" / "tsc"
    checked = subprocess.run(["node", compiler, "--project", TYPES], capture_output=True, text=True, check=False)
    assert (checked.stdout, checked.returncode) == ("", 0)


def test_the_zip_is_whole_and_claims_no_verified_version():
    with zipfile.ZipFile(dist("pychase-foundry.zip")) as packed:
        names, manifest = packed.namelist(), json.loads(packed.read("module.json"))
    assert (manifest["id"], manifest["socket"], manifest["compatibility"]) == ("pychase", True, {"minimum": "13"})
    assert re.fullmatch(r"\d+(\.\d+)+", manifest["version"])
    assert {*manifest["esmodules"], manifest["styles"][0]["src"], manifest["license"]} <= set(names)
    assert any(name.endswith("pyodide.asm.wasm") for name in names)
    assert [name for name in names if "standin" in name] == []
