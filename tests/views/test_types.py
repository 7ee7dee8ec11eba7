"""The page's types are written from Python's, and real views fit them."""

import json
import random
import re
import subprocess

import pytest

from pychase import Chase, Scenario, examples
from pychase.views.replay import Replay
from tests.contract.random_play import act_at_random, with_random_options
from tests.manual import ROOT
from tests.matrix import usually
from web.tools import view_types

WEB = ROOT / "web"
ONE_OF_EACH_RULE_SET = {name.partition("/")[0]: name for name in examples()}.values()
RELEASED = "Item Move Frame Point Token Scene Field Form Choice Prompt Cell Row Panel Die LogLine Edit View Controls"


def tsc(*arguments):
    command = ["node", WEB / "node_modules/typescript/bin/tsc", "--ignoreConfig", "--allowJs", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def played(name, actions):
    """Every seat's view through random play, then frames of its replay, each with the name of its type."""
    rng = random.Random(name)
    chase = Chase(with_random_options(Scenario.example(name), rng), seed=1)
    for action in range(actions + 1):
        if action < actions:
            act_at_random(chase, rng)
        elif chase.outcome is None:
            chase.edit("end", outcome="caught")
        yield from (("View", chase.view(seat)) for seat in ("gm", "table", *chase._game.state.players()))
    replay = Replay(chase._rules, chase._game)
    yield from (("ReplayFrame", replay.frame(at, seat)) for at in (0, 3, None) for seat in ("gm", "table"))


def misfits(shown, folder):
    """What TypeScript says against these, written out as literals so that an undeclared key is an error too."""
    (folder / "view.js").write_bytes(view_types.TARGET.read_bytes())
    lines = [f"export const at{at}: types.{type} = {json.dumps(one)};" for at, (type, one) in enumerate(shown)]
    (folder / "views.ts").write_text("\n".join(['import type * as types from "./view.js";', *lines]))
    result = tsc("--strict", "--checkJs", "--noEmit", "--lib", "es5", folder / "views.ts")
    return result.returncode and result.stdout + result.stderr


def test_the_generated_types_are_not_stale():
    assert view_types.TARGET.read_text("utf-8") == view_types.source(), "Run: python -m web.tools.view_types"


@pytest.mark.parametrize("name", usually(examples(), *ONE_OF_EACH_RULE_SET))
def test_every_seats_views_fit_the_types(name, tmp_path, full):
    assert not misfits(played(name, 60 if full else 8), tmp_path)


def test_a_missing_key_an_undeclared_one_and_a_wrong_value_do_not_fit(tmp_path):
    views = [Chase(Scenario.example("zones/gull"), seed=1).view() for _ in range(3)]
    del views[0]["cues"]
    views[1]["scene"]["wide"]["tokens"][0]["hat"] = "tall"
    views[2]["scene"]["wide"]["items"][0]["kind"] = "blob"
    faults = misfits([("View", view) for view in views], tmp_path)
    assert set(re.findall(r"views\.ts\((\d+),", faults)) == {"2", "3", "4"}


def test_a_program_written_against_the_first_published_types_still_compiles(tmp_path):
    assert (
        tsc("--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", tmp_path, view_types.TARGET).returncode
        == 0
    )
    (tmp_path / "old.ts").write_text(
        f'import type {{ {", ".join(RELEASED.split())}, Seating, Command, Reply }} from "./view.js";\n'
        "export const wide = (view: View): (number | undefined)[] => view.scene.wide.items.map((item) => item.w);\n"
        "export const items = (scene: Scene): Item[] => scene.items;\n"
    )
    result = tsc("--strict", "--noEmit", "--lib", "es5", tmp_path / "old.ts")
    assert result.returncode == 0, result.stdout


def test_the_board_and_the_painters_of_a_view_use_no_any():
    painters = [
        WEB / "ui" / f"{name}.js"
        for name in ("ending", "forms", "layout", "log", "own", "panels", "prompts", "replay", "screen")
    ]
    for path in (*(WEB / "board").rglob("*.js"), *painters):
        types = re.findall(r"@\w+ \{([^@\n]*)\}", path.read_text("utf-8"))
        assert not [type for type in types if re.search(r"\b(any|Function)\b|^[*?]$", type)], path.name
