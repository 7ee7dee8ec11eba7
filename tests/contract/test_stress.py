"""A quick slice of the stress run."""

import re
import subprocess
import sys

import pytest

from pychase.rules import rule_set_names
from tests.contract import stress
from tests.manual import DOCS, ROOT


@pytest.mark.parametrize("rules", rule_set_names())
def test_chases_with_random_numbers_hold_up(rules, full):
    for number in range(100 if full else 4):
        stress.play(rules, number)


def test_the_manuals_command_plays_a_slice():
    (command,) = re.findall(r"`\.venv/bin/python (.*stress)`", (DOCS / "architecture.md").read_text("utf-8"))
    arguments = [*command.split(), "--rules", "zones", "--first", "7", "--chases", "2"]
    printed = subprocess.check_output([sys.executable, *arguments], cwd=ROOT, text=True)
    assert printed.startswith(f"zones: 2 chases, {stress.play('zones', 7) + stress.play('zones', 8)} random actions, 0")


def test_a_failure_prints_the_arguments_that_play_it_again(monkeypatch, capsys):
    monkeypatch.setattr(stress, "play", lambda rules, number: 1 // (number - 3))
    monkeypatch.setattr(sys, "argv", ["stress", "--rules", "city", "--chases", "5"])
    assert stress.main()
    assert re.findall("Failed: (.*)", capsys.readouterr().out) == ["--rules city --first 3 --chases 1"]
