import subprocess
import sys

import pytest

from pychase import Chase, Scenario
from pychase.cli import main


def test_play_prints_the_story_of_an_example_or_a_file(capsys):
    for scenario, name in [
        (Scenario.example("zones/gull"), "zones/gull"),
        (Scenario.load("tests/reference/scenarios/zones-even.toml"), "tests/reference/scenarios/zones-even.toml"),
    ]:
        chase = Chase(scenario, seed=7)
        chase.autoplay()
        assert main(["play", name, "--seed", "7"]) == 0
        assert capsys.readouterr().out.splitlines() == [
            scenario.title,
            "",
            *chase.story(),
            "",
            *chase.view()["summary"],
        ]


@pytest.mark.parametrize(
    ("content", "cause"), [('rules = "zones"', "runners: this is missing"), (None, "No such file")]
)
def test_a_bad_file_gives_status_2_and_one_message(tmp_path, content, cause):
    if content:
        (tmp_path / "bad.toml").write_text(content)
    done = subprocess.run(
        [sys.executable, "-m", "pychase", "play", tmp_path / "bad.toml"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_examples_are_listed(capsys):
    main(["examples"])
    assert "zones/gull" in capsys.readouterr().out
