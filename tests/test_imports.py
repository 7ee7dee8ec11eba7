"""Every import is paid for at each start of the page."""

import json
import subprocess
import sys

import pytest

from pychase import examples
from pychase.rules import RULE_SETS

SCRIPT = """
import json, sys
import pychase.bridge
at_start = list(sys.modules)
pychase.Chase(pychase.Scenario.example(sys.argv[1]))
print(json.dumps([at_start, list(sys.modules)]))
"""


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_rule_set_is_loaded_only_when_it_is_used(rules):
    example = next(name for name in examples() if name.startswith(f"{rules}/"))
    at_start, in_play = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT, example]))
    assert {*RULE_SETS.values(), "icepool", "pychase.cli"} & {*at_start} == set()
    assert {*RULE_SETS.values(), "charset_normalizer", "json5"} & {*in_play} == {RULE_SETS[rules]}
