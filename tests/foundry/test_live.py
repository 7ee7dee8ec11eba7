"""The module's own copying, in Node, of the paths that Python names. The actors are made up."""

import json
import subprocess

import build
from pychase.characters.actors import SYSTEMS, read_actor
from tests.foundry.worlds import HEROES, MARA, MASTERMINDS, overlaid

COPY = """
import { readFileSync } from "node:fs";
import { dataOf } from "./hosts/foundry/live.js";
const copies = JSON.parse(readFileSync(0, "utf8")).map(([stored, live, paths]) => {
  for (const part of [live.system, ...Object.values(live.system.skills ?? {})]) part.parent = live;
  const items = new Map(live.items?.map((item) => [item._id, item]));
  return dataOf({ toObject: () => stored, system: live.system, items }, paths);
});
console.log(JSON.stringify(copies));
"""
BOOSTED = {
    "system": {"attributes": {"agility": {"die": {"sides": 12}}}, "stats": {"toughness": {"value": 9}}},
    "items": [MARA["items"][0] | {"system": {"swid": "boating", "die": {"sides": 12, "modifier": 2}}}],
}
CAR = {"caracteristique": {"vitesse": {"total": 6}, "defense": {"total": -2}, "robustesse": {"total": 9}}}


def test_the_named_paths_bring_all_that_a_live_actor_has_and_its_stored_copy_lacks():
    cases = [
        ("swade", MARA | {"items": MARA["items"][:1]}, BOOSTED),
        (MASTERMINDS, {"type": "vehicule", "system": {}}, {"system": CAR}),
        *((system, hero | {"derived": None}, {"system": hero["derived"]}) for system, hero in HEROES.items()),
    ]
    given = [(stored, overlaid(stored, derived), SYSTEMS[system].live) for system, stored, derived in cases]
    command = ["node", "--input-type=module", "--eval", COPY]
    copies = json.loads(subprocess.check_output(command, input=json.dumps(given), text=True, cwd=build.WEB))
    sheets = []
    for (system, *_), (stored, live, _), copy in zip(cases, given, copies, strict=True):
        bare, whole, copied = (read_actor(system, {"data": data}, {}) for data in (stored, live, copy))
        assert bare != whole == copied
        sheets.append(copied)
    _, car, _, rogue, ranger = sheets
    assert car.bonuses == {"speed": 6, "dodge": -2, "toughness": 9}
    assert (rogue.speed, rogue.bonuses["stealth"], rogue.bonuses["constitution save"]) == (40, 11, 5)
    assert (ranger.speed, ranger.bonuses["athletics"], ranger.rerolls) == (30, 13, 2)
