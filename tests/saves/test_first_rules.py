"""The first release asked other questions. It wrote the files in 0.1/, which are never rewritten."""

import json
import tomllib

import pytest

from pychase import Chase, Scenario
from tests.manual import DOCS
from tests.saves.test_frozen import frozen, waiting

PROGRAMS = {tomllib.loads(one["scenario"])["rules"]: one for one in json.loads(frozen("0.1/programs"))}


def first_options(rules):
    """As the manual gives them."""
    page = (DOCS / "python.md").read_text("utf-8").splitlines()
    (row,) = (line for line in page if line.startswith(f"| `{rules}` |"))
    return tomllib.loads("\n".join(row.split("|")[2].split("`")[1::2]))


@pytest.mark.parametrize("rules", PROGRAMS)
def test_a_program_with_a_fixed_list_of_answers_plays_as_it_did(rules):
    program = PROGRAMS[rules]
    keys = tomllib.loads(program["scenario"])
    keys["options"] = keys.get("options", {}) | first_options(rules)
    chase = Chase(Scenario(keys), seed=program["seed"])
    for question, answer in program["answers"]:
        chase.answer(question, answer)
    assert (chase.round, chase.outcome) == (program["round"], program["outcome"])


@pytest.mark.parametrize("rules", PROGRAMS)
def test_a_save_keeps_those_options_and_gains_ideas(rules):
    options, wanted = Chase.loads(frozen(f"{rules}-1"))._game.state.options, first_options(rules) | {"stunts": True}
    assert {key: getattr(options, key) for key in wanted} == wanted


def test_a_save_waits_at_a_question_that_is_now_obvious():
    assert waiting(Chase.loads(frozen("0.1/zones-scout"))) == ["0/r2/Scout/1"]


def test_a_save_keeps_the_sequel_that_was_chosen_with_a_red_die():
    chase = Chase.loads(frozen("0.1/stages-red"))
    assert waiting(chase) == ["1/r2/crew/1"]
    for answer in ("hold", "8"):
        chase.answer(chase.questions()[0].id, answer)
    assert "Coach helps Outrider." in chase.story()
