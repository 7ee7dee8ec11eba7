"""Stunts, raised hands, shared questions, turns in any order and the story, in a rule set of a few lines."""

import sys
from dataclasses import dataclass, field, replace
from typing import Annotated, get_args

import pytest

from pychase import Chase, Scenario
from pychase.bridge.commands import obey
from pychase.engine.game import Game
from pychase.kit import story
from pychase.plugin import (
    EDIT_STORY,
    Choice,
    ChoiceQuestion,
    D20Test,
    Effect,
    Frame,
    Rulebook,
    RuleSet,
    Runner,
    Scene,
    Setting,
    State,
    Stunt,
    Stunts,
    Table,
    TableOptions,
    Wording,
    narrate,
    narrate_ending,
    setting,
    step,
)
from tests.tabletop import refused


@dataclass(kw_only=True)
class Options(TableOptions):
    straight: Annotated[bool, setting()] = False
    together: Annotated[bool, setting()] = False


@dataclass(kw_only=True, eq=False)
class Walker(Runner):
    at: Annotated[int, setting()] = 0
    acted: bool = False


@dataclass(kw_only=True, eq=False)
class Walk(State[Walker]):
    runners: Annotated[list[Walker], setting()]
    options: Annotated[Options, setting()] = field(default_factory=Options)


@dataclass
class Way(ChoiceQuestion):
    purpose = "way"
    who: Walker

    def answers(self, state):
        return ["on", "back"]

    def obvious(self, state, answers):
        return "on" if state.options.straight else None

    def also(self, state):
        return [one for one in state.running(self.who.side) if one is not self.who and state.options.together]

    def wording(self, state, answers):
        return Wording(title=f"{self.who}: which way?", choices=[Choice("on", "On"), Choice("back", "Back", rare=True)])


class Tricks(Stunts):
    def traits(self, state, who):
        return ["Athletics", "Stealth"]

    def difficulties(self, state, who):
        return {"Easy": 10, "Medium": 15, "Hard": 20}

    def succeeds(self, table, who, trait, difficulty):
        return D20Test(who, trait, difficulty).roll(table)

    def effects(self, state, who):
        slowing = [Effect(f"slow {one.id}", f"Slow {one}", moving(one, -5)) for one in state.enemies(who)]
        return [Effect("gain", "Gain ground", moving(who, 5)), *slowing]


def moving(walker, by):
    return lambda table: setattr(walker, "at", walker.at + by)


TRICKS = Tricks()


@step("round")
def new_round(table: Table):
    for walker in table.state.runners:
        walker.acted = False
    table.go("Walk")
    table.then(next_turn())


@step("next")
def next_turn(table: Table):
    if waiting := [one for one in table.state.running("quarry") if not one.acted]:
        walker, answer = table.first(waiting, lambda one: TRICKS.ask(table, Way(one)))
        walker.acted = True
        table.then(answer.step() if isinstance(answer, Stunt) else walk(walker, answer), next_turn())


@step("walk")
def walk(table: Table, walker: Walker, way: str):
    narrate(table, "complication", walker)
    walker.at += D20Test(walker, "walk", 11).roll(table) * (1 if way == "on" else -1)


BOOK = Rulebook(sys.modules[__name__])
RULES = RuleSet(
    name="walk",
    version=1,
    title="Walk",
    credit="",
    state=Walk,
    runner=Walker,
    steps=BOOK.steps,
    prompts=BOOK.prompts,
    plain=BOOK.plain,
    begin=lambda state: None,
    join=lambda state, runner: None,
    put=lambda state, runner, place: None,
    board=lambda state, seat: Scene(items=[], tokens=[], focus=Frame(0, 0, 1, 1)),
    panels=lambda state, seat: [],
    outlook=lambda state, seat: [],
    condition=lambda state, runner, seat: "",
    closing=narrate_ending,
    overrides={"story": EDIT_STORY},
)


class Walking:
    def __init__(self, dice="software", rules=RULES, start=True, **options):
        runners = [
            Walker(name="Ash", side="quarry", player="Ana"),
            Walker(name="Birch", side="quarry", player="Bo"),
            Walker(name="Hound", side="pursuer"),
        ]
        state = Walk(runners=runners, dice=dice, options=Options(**options))
        state.enlist()
        self.chase = Chase.__new__(Chase)
        vars(self.chase).update(_rules=rules, _game=Game.start(rules, state, "1", True), _loaded=False)
        if start:
            self.say("gm", "go")

    def prompts(self, seat):
        return [prompt for prompt in self.chase.view(seat)["prompts"] if prompt["seat"] == seat]

    def titles(self, seat):
        return [prompt["title"] for prompt in self.prompts(seat)]

    def say(self, seat, *answers):
        for answer in answers:
            self.chase.answer(self.prompts(seat)[0]["id"], answer, seat)
        return self

    def places(self):
        return [walker.at for walker in self.chase._game.state.runners]

    def lines(self, kind):
        return [line["text"] for line in self.chase.view("table")["events"] if line["kind"] == kind]


def test_an_idea_is_ruled_on_by_the_gm_alone_logged_in_its_own_words_and_undone():
    game = Walking().say("Ana", "something_else", {"idea": "I cast <b>Web</b>"})
    (ruling,) = game.prompts("gm")
    assert (ruling["title"], ruling["detail"], game.prompts("Ana")) == ("Ash has an idea", "“I cast <b>Web</b>”", [])
    with refused(game.chase, "not open for Ana"):
        game.chase.answer(ruling["id"], {}, "Ana")
    game.say("gm", {"effect": "slow r3", "difficulty": "no_roll"})
    assert game.places() == [0, 0, -5]
    assert game.lines("story") == ["Ash tries something: “I cast <b>Web</b>”"]
    assert game.prompts("Ana") == []
    game.chase.undo()
    assert game.places() == [0, 0, 0]


@pytest.mark.parametrize(("face", "at"), [("14", 0), ("15", 5)])
def test_the_suggested_ruling_is_a_middling_roll_of_a_trait_that_the_idea_names(face, at):
    game = Walking("typed").say("Ana", "something_else", {"idea": "use stealth"}).say("gm", {})
    assert game.titles("Ana") == ["Ash: Stealth"]
    assert game.say("Ana", face).places()[0] == at


def test_an_idea_that_is_dropped_or_turned_down_costs_nothing():
    game = Walking().say("Ana", "something_else", "never_mind", "something_else", {}).say("gm", "not_possible")
    assert game.titles("Ana") == ["Ash: which way?"]


@pytest.mark.parametrize(
    ("seat", "answer", "message"),
    [
        ("Bo", {"idea": "x" * 201}, "201 characters; the limit is 200"),
        ("gm", {"effect": "fly"}, '"fly" is not a choice'),
        ("gm", {"difficulty": 99}, "99 is not a choice"),
        ("gm", "never_mind", "expected a table"),
    ],
)
def test_a_bad_idea_or_ruling_is_refused_and_changes_nothing(seat, answer, message):
    game = Walking().say("Ana", "something_else", {}).say("Bo", "something_else")
    with refused(game.chase, message):
        game.say(seat, answer)


def test_one_player_acts_while_another_is_half_way_through_an_idea():
    game = Walking("players").say("Ana", "something_else")
    typing = game.prompts("Ana")
    game.say("Bo", "on", "roll")
    assert game.prompts("Ana") == typing
    game.say("Ana", {"idea": "leap"}).say("gm", {"difficulty": "no_roll"})
    assert game.places()[0] == 5


def test_two_rulings_at_once_each_go_to_their_own_idea():
    game = Walking().say("Bo", "something_else", {"idea": "trip"}).say("Ana", "something_else", {"idea": "leap"})
    for_ash, for_birch = game.prompts("gm")
    assert game.chase.view()["next"] == {"label": "Let them try", "questions": [for_ash["id"]], "npcs": False}
    game.chase.answer(for_birch["id"], {"effect": "slow r3", "difficulty": "no_roll"})
    game.chase.answer(for_ash["id"], {"difficulty": "no_roll"})
    assert game.places() == [5, 0, -5]


def test_the_main_button_answers_every_turn_that_is_open():
    game = Walking()
    game.chase.follow(game.chase.view()["next"]["questions"])
    assert [line.split(",")[0] for line in game.lines("roll")] == ["Ash", "Birch"]


def test_a_stunt_whose_target_has_gone_comes_to_nothing():
    game = Walking("typed").say("Ana", "something_else", {}).say("gm", {"effect": "slow r3"})
    game.chase.edit("add", name="Wolf", side="pursuer")
    game.chase.edit("remove", "Hound")
    assert "nothing comes of it for Ash" in game.lines("note")[-1]


def test_with_stunts_off_nothing_else_is_offered_or_taken():
    game = Walking(stunts=False)
    assert [choice["id"] for choice in game.prompts("Ana")[0]["choices"]] == ["on", "back"]
    with refused(game.chase, "not a legal answer"):
        game.say("Ana", "something_else")


def test_an_obvious_question_is_put_only_to_a_raised_hand_and_only_once():
    game = Walking(straight=True, start=False)
    obey(game.chase, "Bo", {"do": "hand", "up": True})
    game.say("gm", "go")
    assert (game.titles("Ana"), game.titles("Bo")) == ([], ["Birch: which way?"])
    assert game.say("Bo", "back").chase.view("Bo")["controls"]["hand"] is False
    assert game.say("gm", "go").titles("gm") == ["Walk"]


def test_the_gm_can_stop_play_at_a_turn_that_would_play_itself():
    game = Walking(straight=True, start=False)
    game.chase.edit("change", "Ash", autopilot=True)
    game.chase.edit("stop_for", "Ash")
    assert game.say("gm", "go").titles("Ana") == ["Ash: which way?"]


def test_any_player_of_a_party_answers_its_question_and_says_who_tries_an_idea():
    game = Walking(together=True)
    assert game.chase.view("Bo")["headline"].startswith("Waiting for the party (Ana, you)")
    game.say("Bo", "something_else", {"who": "r2"}).say("gm", {"difficulty": "no_roll"})
    assert game.places() == [0, 5, 0]


def test_when_the_players_roll_only_their_own_dice_wait():
    game = Walking(start=False)
    obey(game.chase, "gm", {"do": "who_rolls", "who": "players"})
    game.chase.edit("give", "Birch", player="")
    game.say("gm", "go", "on")
    assert len(game.lines("roll")) == 1
    (roll,) = game.say("Ana", "on").prompts("Ana")
    assert (roll["kind"], game.chase.view("Ana")["next"]["label"]) == ("roll", "Roll")
    assert game.say("Ana", "20").places()[0] == 1
    of_the_map = Walking("players", replace(RULES, map_rolls={"walk"})).say("Ana", "on")
    assert len(of_the_map.lines("roll")) == 1


@pytest.mark.parametrize(("who", "buttons"), [("players", []), ("typed", ["Green", "Blue", "Red"])])
def test_a_roll_has_a_button_for_each_result_only_with_real_dice(who, buttons):
    runners = [{"name": "Ash", "side": "quarry", "player": "Ana"}, {"name": "Hound", "side": "pursuer"}]
    chase = Chase(Scenario({"rules": "stages", "runners": runners, "dice": who}), seed=1)
    while not (asked := [one for one in chase.view("Ana")["prompts"] if one["title"] == "Ash: effect die"]):
        chase.follow([question.id for question in chase.questions()])
    assert [choice["label"] for choice in asked[0]["choices"][:-1]] == buttons


@pytest.mark.parametrize(("seat", "who", "message"), [("Ana", "typed", "Only the GM"), ("gm", "cat", "not a choice")])
def test_only_the_gm_says_who_rolls(seat, who, message):
    chase = Walking().chase
    with refused(chase, message):
        obey(chase, seat, {"do": "who_rolls", "who": who})


def test_the_story_changes_no_die():
    told, silent = (Walking(straight=True, story=on).say("gm", *["go"] * 5) for on in (True, False))
    assert told.lines("roll") == silent.lines("roll")
    assert len(set(told.lines("story"))) > 4
    assert silent.lines("story") == []


def test_the_gm_rewrites_a_table_and_names_stay_text():
    game = Walking(setting="sea")
    game.chase.edit("change", "Ash", name=r"{target}\1")
    game.chase.edit("story", complication=["Kraken: {who} meets {a kraken}."])
    assert list(game.chase._game.state.options.lines) == ["complication"]
    assert game.say("Ana", "on").lines("story") == [r"Kraken! {target}\1 meets {a kraken}."]


@pytest.mark.parametrize("name", get_args(Setting))
def test_every_setting_has_every_table_and_names_its_troubles(name):
    tables = story._stock(name)
    assert list(tables) == list(get_args(story.Kind))
    assert all(": " in line for kind in story.NAMED for line in tables[kind])
    assert all("{who}" in line or "{target}" in line for lines in tables.values() for line in lines)
