"""The module against the community's published types for v13, and the zip that `build.py dist` writes."""

import argparse
import json
import re
import subprocess
import zipfile
from pathlib import Path

import pytest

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


@pytest.mark.parametrize("typed", ["https://a.test/chase", "https://a.test/chase/", "https://a.test/chase/index.html"])
def test_with_an_address_the_site_carries_a_manifest_that_leads_to_its_zip(tmp_path, typed):
    module, site = tmp_path / "module", tmp_path / "site"
    module.mkdir()
    (module / "module.json").write_text('{"id": "pychase"}')
    build.pack_foundry(module, tmp_path, build.site_address(typed))
    manifest = json.loads((site / "foundry" / "module.json").read_text())
    assert (manifest["id"], manifest["manifest"]) == ("pychase", "https://a.test/chase/foundry/module.json")
    with zipfile.ZipFile(site / manifest["download"].removeprefix("https://a.test/chase/")) as packed:
        assert json.loads(packed.read("module.json")) == manifest


@pytest.mark.parametrize("typed", ["", "a.test/chase", "file:///chase", "https://a.test/?page=1", "https://"])
def test_an_address_that_is_no_sites_is_refused(typed):
    with pytest.raises(argparse.ArgumentTypeError, match="such as https"):
        build.site_address(typed)
