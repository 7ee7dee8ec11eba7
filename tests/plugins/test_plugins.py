"""Plug-ins under CPython. Each is unpacked onto a path of its own, and used by another process."""

import io
import json
import os
import re
import subprocess
import sys
import zipfile

import pytest

from pychase import Chase, PychaseError, Scenario, plugin
from pychase.bridge.plugins import LARGEST, LARGEST_UNPACKED, read_wheel, refuse_clashes
from tests.plugins.wheels import ABOUT, EXAMPLE, RELEASED, RELEASED_0_2, ROOT, changed, ending_with, example_wheel

SAVE = "import pychase as p; print(p.Chase(p.Scenario.example('obstacles/market')).dumps())"


@pytest.fixture
def python_with(tmp_path):
    def run(wheel, *arguments):
        zipfile.ZipFile(io.BytesIO(wheel)).extractall(tmp_path)
        setting = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
        return subprocess.run(
            [sys.executable, *arguments], cwd=ROOT, env=setting, capture_output=True, encoding="utf-8"
        )

    return run


def test_the_example_passes_the_contract_suite(python_with, request):
    options = [option for option in ("--full", "--rewrite-transcripts") if request.config.getoption(option)]
    done = python_with(example_wheel(), "-m", "pytest", "-v", "tests/contract", "-k", "obstacles", *options)
    assert done.returncode == 0, done.stdout
    suite = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/contract/*.py"))
    tests = set(re.findall(r"def (test_\w+)\((?:name|rules)\b", suite))
    assert set(re.findall(r"::(\w+)\[obstacles.*PASSED", done.stdout)) == tests


@pytest.mark.parametrize("source", [RELEASED, pytest.param(RELEASED_0_2, marks=pytest.mark.full)], ids=["0.1", "0.2"])
def test_the_example_of_a_release_still_plays_as_it_did(python_with, source):
    wanted = ["--full", "-k", "obstacles and (transcript or undo_goes_back)"]
    done = python_with(example_wheel(source), "-m", "pytest", "-q", "tests/contract/test_play.py", *wanted)
    assert (done.returncode, "6 passed" in done.stdout) == (0, True), done.stdout


def test_the_example_of_0_2_plays_to_the_end(python_with):
    done = python_with(example_wheel(RELEASED_0_2), "-m", "pychase", "play", "obstacles/market", "--seed", "1")
    assert "The chase is over" in done.stdout, done.stderr


def test_the_example_needs_only_the_names_that_the_manual_lists():
    imported = {line for path in EXAMPLE.rglob("*.py") for line in re.findall(r"from (pychase\b\S*)", path.read_text())}
    assert imported == {"pychase.plugin"}
    manual = (ROOT / "docs" / "plugins.md").read_text("utf-8")
    assert [name for name in plugin.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_the_command_line_forecasts_a_plug_ins_example(python_with):
    done = python_with(example_wheel(), "-m", "pychase", "forecast", "obstacles/market", "--trials", "200", "--json")
    shares = json.loads(done.stdout)
    assert 0 < shares["escaped"] < 1
    assert shares["unresolved"] == 0


def test_a_save_or_scenario_names_the_plug_in_that_is_missing(python_with):
    with pytest.raises(PychaseError, match='it needs the plug-in "pychase-obstacles"'):
        Chase.loads(python_with(example_wheel(), "-c", SAVE).stdout)
    with pytest.raises(PychaseError, match=r'no rule set called "obstacles".* If it is a plug-in, add that first'):
        Scenario.load(next(EXAMPLE.rglob("market.toml")))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("raise SystemExit(0)", "SystemExit"),
        ("RULES = 7", 'its entry point "obstacles" is not a RuleSet'),
        ("RULES.steps.pop('round')", 'it has no step called "round"'),
    ],
)
def test_a_broken_plug_in_is_named_and_spoils_nothing_else(python_with, code, cause):
    done = python_with(ending_with(code), "-m", "pychase", "examples")
    assert done.returncode == 0
    assert "zones/gull" in done.stdout
    assert f"the plug-in pychase-obstacles is broken: {cause}" in done.stderr


def test_a_wheel_is_described_without_running_it():
    wheel = read_wheel(ending_with("raise SystemExit"))
    assert (wheel.name, wheel.version, wheel.rules) == ("pychase-obstacles", "1.0", ["obstacles"])
    refuse_clashes(wheel)


@pytest.mark.parametrize(
    ("wheel", "cause"),
    [
        (lambda: b"rules = 'zones'", "not a Python wheel"),
        (lambda: example_wheel()[:-30], "not a Python wheel"),
        (lambda: bytes(LARGEST + 1), "over the limit of 10 MB"),
        (lambda: changed("padding", lambda _: " " * LARGEST_UNPACKED), "unpacked, it is over the limit of 50 MB"),
        (lambda: changed(f"{ABOUT}/WHEEL", lambda text: text.replace("any", "win32")), "not pure Python"),
        (lambda: changed(f"{ABOUT}/entry_points.txt", lambda _: ""), "it holds no rule set"),
        (
            lambda: changed(f"{ABOUT}/entry_points.txt", lambda text: text.replace("\nobstacles", "\nZones")),
            'pychase has a rule set called "zones" already',
        ),
        (lambda: changed("pychase/chase.py", str), 'it would replace the module "pychase"'),
    ],
)
def test_a_wheel_that_cannot_work_is_refused_before_it_is_installed(wheel, cause):
    with pytest.raises(PychaseError, match=cause):
        refuse_clashes(read_wheel(wheel()))
