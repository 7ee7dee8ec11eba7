"""Quick chase, and the party that it keeps."""

import json
from itertools import product
from math import exp
from random import Random

import pytest

from pychase import Chase, PychaseError, Scenario
from pychase.bridge import Bridge
from pychase.bridge.quick import rules_for
from pychase.bridge.stored import autosave
from pychase.engine.looks import SETTINGS
from pychase.files import quick
from pychase.files.parties import named_in
from pychase.forecasting.tuning import Dial
from pychase.rules import RULE_SETS, rule_set
from pychase.views.quick import Order
from tests.bench.quick import NAMES, SIDES, party_chance
from tests.matrix import usually


@pytest.fixture
def hurried(monkeypatch):
    """For tests that do not care how near the aim it lands."""
    monkeypatch.setattr(quick, "FEWEST_TRIALS", 20)
    monkeypatch.setattr(quick, "RUNNER_TRIALS", 0)


def lands_near(rules, size, side, difficulty):
    settings = rule_set(rules).quick.settings
    scenario = Scenario.quick(rules, NAMES[:size], side, difficulty, size, setting=settings[size % len(settings)])
    assert party_chance(scenario, side, 500) == pytest.approx(quick.AIMS[difficulty], abs=0.1)


@pytest.mark.parametrize("rules", usually(RULE_SETS, "stages", "city", "dash"))
def test_the_chance_lands_near_its_aim(rules):
    lands_near(rules, 2, SIDES[len(rules) % 2], "hard")


@pytest.mark.full
@pytest.mark.parametrize(("rules", "size", "side"), list(product(RULE_SETS, range(1, 7), SIDES)))
def test_the_chance_lands_near_its_aim_for_every_party(rules, size, side):
    lands_near(rules, size, side, list(quick.AIMS)[size % 3])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_both_ends_of_the_dial_make_a_chase_for_any_party_and_setting(rules):
    made = rule_set(rules).quick
    for seed, (size, side, setting) in enumerate(product((1, quick.LARGEST_PARTY), SIDES, made.settings)):
        order = Order([{"name": f"Hero {n}", "side": side} for n in range(size)], side, setting, seed)
        for notch in (0, made.notches - 1):
            runners = Scenario({"rules": rules, **order.scene(), **made.keys(order, notch)}).to_dict()["runners"]
            assert [one["name"] for one in runners if one["side"] == side] == [one["name"] for one in order.party]


@pytest.mark.parametrize("aim", quick.AIMS.values())
def test_tuning_finds_the_aim_on_a_known_curve_and_its_end_when_the_aim_is_beyond(aim):
    luck = Random(1).random

    def play(chance):
        return lambda notch, count: sum(luck() < chance(notch) for _ in range(count))

    def rising(notch):
        return 1 / (1 + exp((37 - notch) / 8))

    def tuned(chance, notches):
        dial = Dial(play(chance), notches)
        for _ in range(25):
            dial.probe(aim)
        return dial.nearest(aim)[0]

    assert rising(tuned(rising, 60)) == pytest.approx(aim, abs=0.06)
    assert tuned(lambda notch: notch / 100, 10) >= 7


def test_any_game_suits_every_setting():
    assert {rules_for("", setting) for setting in SETTINGS} == {"city", "stages"}


def test_a_seed_gives_the_same_chase_and_given_statistics_stand(hurried):
    party = ["Ana", {"name": "Seelah", "traits": {"Athletics": 21}}]
    one, again, other = (Scenario.quick("points", party, seed=seed).to_dict() for seed in (1, 1, 2))
    assert one == again != other
    assert [(runner["name"], runner["player"]) for runner in one["runners"][:2]] == [("Ana", "Ana"), ("Seelah", None)]
    assert one["runners"][1]["traits"] == {"Athletics": 21}
    assert Chase(Scenario(one)).questions()


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"party": []}, "party: give a list of names"),
        ({"party": "Ana"}, "party: give a list of names"),
        ({"party": ["Ana", " "]}, "party > #2 > name: this cannot be empty"),
        ({"party": [{"name": "Ana", "bonis": 2}]}, 'unknown key "bonis"'),
        ({"party": ["A"] * 13}, "a quick chase takes 12"),
        ({"difficulty": "deadly"}, 'difficulty: "deadly" is not a choice'),
        ({"side": "left"}, 'side: "left" is not a choice'),
        ({"setting": "moon"}, 'setting: "moon" is not a choice'),
        ({"seed": "1"}, "A seed is a whole number"),
    ],
)
def test_a_bad_order_names_its_cause(asked, message):
    with pytest.raises(PychaseError, match=message):
        Scenario.quick("points", **{"party": ["Ana"]} | asked)


@pytest.mark.parametrize(
    "text",
    [
        "Kestrel (Ana), Bo, Old Cy",
        "Kestrel(Ana)\r\nBo\r\n\r\nOld  Cy\r\n",
        "- Kestrel ( Ana )\n- Bo\n• Old Cy",
        "1. Kestrel (Ana)\n2) Bo\n3. Old Cy",
        "Kestrel (Ana), Bo, and Old Cy",
        "Kestrel (Ana); Bo & Old Cy",
        "Kestrel\uff08Ana\uff09\uff0cBo\tOld Cy",
    ],
)
def test_names_are_read_as_people_paste_them(text):
    assert named_in(text) == [{"name": "Kestrel", "player": "Ana"}, {"name": "Bo"}, {"name": "Old Cy"}]


class Campaign:
    """It keeps the party and the last chase, as the page does."""

    def __init__(self):
        self.bridge, self.party = Bridge(), None

    def ask(self, op, **request):
        last = self.party and autosave(self.bridge.chase, 0)
        return json.loads(self.bridge.handle(json.dumps({"op": op, "party": self.party, "last": last, **request})))

    def chase(self, game, names=None):
        reply = self.ask("quick", game=game, names=names, side="quarry", difficulty="even", setting="city")["reply"]
        self.party, self.same = reply["party"]["draft"], reply["party"]["same"]
        return self.bridge.chase

    def __getitem__(self, name):
        return self.bridge.chase._game.state.find(name)


def test_a_party_keeps_the_gms_corrections_for_each_rule_set_but_not_what_play_spent(hurried):
    campaign = Campaign()
    chase = campaign.chase("Pathfinder 2e", "Seelah (Ana), Bo")
    chase.edit("change", "Seelah", traits={"Athletics": 12}, hero_points=3, icon="knight")
    chase.edit("give", "Bo", player="Robert")
    chase.autoplay("smart")
    chase = campaign.chase("D&D 5E")
    assert (campaign["Seelah"].icon, campaign["Seelah"].player, campaign["Bo"].player) == ("knight", "Ana", "Robert")
    assert campaign["Seelah"].traits != {"Athletics": 12}
    chase.edit("change", "Seelah", speed=40, exhaustion=2, name="Dame Seelah")
    chase.edit("change", "Bo", speed=5)
    chase.undo()
    campaign.chase("Pathfinder 2e")
    assert (campaign["Dame Seelah"].traits, campaign["Dame Seelah"].hero_points) == ({"Athletics": 12}, 3)
    campaign.chase("D&D 5E")
    assert (campaign["Dame Seelah"].speed, campaign["Dame Seelah"].exhaustion) == (40, 0)
    assert campaign["Bo"].speed != 5


def test_whoever_rolled_in_the_last_chase_rolls_in_the_next(hurried):
    campaign = Campaign()
    assert campaign.chase("D&D 5E", "Ana, Bo").view()["controls"]["who_rolls"]["now"] == "software"
    campaign.ask("command", command={"do": "who_rolls", "who": "players"})
    assert campaign.chase("Pathfinder 2e").view()["controls"]["who_rolls"]["now"] == "players"


def test_someone_who_misses_a_night_stays_in_the_party_and_strangers_are_a_new_one(hurried):
    campaign = Campaign()
    campaign.chase("D&D 5E", "Ana, Bo").edit("change", "Bo", speed=45)
    assert campaign.chase("D&D 5E", "ana, Cy")._game.state.players() == ["Ana", "Cy"]
    assert campaign.same
    campaign.chase("D&D 5E")
    assert campaign["Bo"].speed == 45
    campaign.chase("D&D 5E", "Xi, Yu")
    assert (campaign.same, [one["name"] for one in campaign.party["runners"]]) == (False, ["Xi", "Yu"])


def test_what_is_tuned_ahead_is_not_played_again_at_go(hurried, monkeypatch):
    campaign = Campaign()
    wishes = {"game": "Pathfinder 2e", "names": "Ana, Bo", "difficulty": "hard", "setting": "sea"}
    reply = campaign.ask("tune", **wishes)
    while not reply["done"]:
        reply = campaign.ask("tune")
    monkeypatch.delattr(Dial, "probe")
    assert campaign.ask("quick", **wishes, side="pursuer")["view"]["rules"]["name"] == "points"


def test_a_name_of_the_party_may_have_brackets_of_its_own(hurried):
    campaign = Campaign()
    campaign.chase("D&D 5E", "Ris (the Rogue) (Ana)")
    assert campaign.chase("D&D 5E", "Ris (the Rogue), Bo")._game.state.players() == ["Ana", "Bo"]


def test_saving_over_a_party_in_the_editor_keeps_its_other_statistics(hurried):
    campaign = Campaign()
    campaign.chase("D&D 5E", "Ana, Bo").edit("change", "Ana", speed=45)
    saved = {"rules": "points", "pictures": {}, "runners": [{"name": "Ana", "side": "quarry", "bonus": "+7"}]}
    campaign.party = campaign.ask("keep_party", saved=saved)["party"]
    campaign.chase("Pathfinder 2e")
    assert campaign["Ana"].bonus == 7
    campaign.chase("D&D 5E")
    assert campaign["Ana"].speed == 45


@pytest.mark.parametrize("party", [{}, {"runners": 3}, {"runners": [7, {"name": "Ana"}], "statistics": {"dash": 1}}])
def test_a_damaged_party_still_starts_a_chase(hurried, party):
    request = {"op": "quick", "game": "D&D 5E", "side": "pursuer", "difficulty": "easy", "setting": "wilds"}
    reply = json.loads(Bridge().handle(json.dumps(request | {"party": party, "names": "Ana"})))
    assert "Ana" in [seat["name"] for seat in reply["view"]["controls"]["seating"]]
