"""The built Foundry module in the stand-in. None of this has met Foundry itself."""

import contextlib
import itertools
import json
import re

import pytest
from playwright.sync_api import expect

from pychase.rules import RULE_SETS
from tests.browser.chromium import launch
from tests.foundry.game import playing
from tests.foundry.manners import MANNERS
from tests.foundry.standin.server import RESOLVER
from tests.foundry.worlds import HOSTILE, MASTERMINDS
from tests.manual import DOCS, blocks

PLANTED = "a planted secret"
GM_ONLY_LINE = "Override:"
SECRETS = {
    "zones": (HOSTILE, {"top_speed": 48611}),
    "stages": (HOSTILE, {"sneak": 29}),
    "points": (HOSTILE, {"traits": {PLANTED: -9}}),
    "track": (HOSTILE, {"traits": {PLANTED: -9}}),
    "dash": (HOSTILE, {"traits": {PLANTED: -9}}),
    "city": ("chase", {"cards": [{"card": "joker1", "name": PLANTED, "line": PLANTED}]}),
}
SHORT = {
    "zones": {"options.start": "medium", "options.round_limit": 2},
    "stages": {"options.stage_limit": 1, "options.rounds_per_stage": 2, "options.reflex": "hands"},
    "points": {"options.deadline": 2},
    "track": {"options.length": 7, "options.after_catch": "remove", "options.generate": ""},
    "dash": {"options.round_limit": 2},
    "city": {"options.round_limit": 2, "options.jokers": False},
}
SEEDS = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const base = await done(indexedDB.open("pychase:foundry:harbour:gm"));
  const stored = await done(base.transaction("chases").objectStore("chases").getAll());
  return stored.filter((one) => one.head).map(({ head }) => JSON.parse(head).seed);
}"""
EMIT = "(messages) => messages.forEach((message) => game.socket.emit('module.pychase', message))"


@pytest.fixture(scope="module")
def chromium(browser):
    """One that knows the stand-in's names, which make an insecure origin and a second one."""
    own = launch(browser.browser_type, RESOLVER)
    yield own
    own.close()


def start(game, gm, player, rules, **more):
    gm.start_from_tokens({"rules": rules}, {"title": f"In {rules}", **SHORT[rules], **more})
    if not player.root.count():
        # Her window opens by itself, at her first question.
        gm.play_until(lambda: "(Ana)" in gm.root.text_content())
    game.caught_up(gm, player)


def finish_chases(game, gm, ana, rule_sets):
    for rules in rule_sets:
        ana.page.evaluate("() => (heard.length = 0)")
        # With typed dice she is asked for every roll, so she has questions whatever the dice say.
        start(game, gm, ana, rules, **{"hers.dice": "typed"})
        target, values = SECRETS[rules]
        reply = gm.api("send(given)", {"do": "edit", "edit": "change", "target": target, "values": values})
        assert reply["warnings"][0].startswith(GM_ONLY_LINE)
        answers = game.play_until(lambda: gm.outcome or game.drag_if_possible(ana), gm, ana)
        assert answers + game.play_until(lambda: gm.outcome, gm, ana) > 0
        view = game.table["view"]
        assert (view["seat"], view["outcome"], view["rules"]["name"]) == ("table", ana.outcome, rules)
        ana.page.wait_for_function("() => heard.includes('end')")
        assert ana.page.evaluate("heard") == ["start", *range(1, view["round"] + 1), "end"]
        assert game.place("hers") != (500, 500)

    seeds, seen = gm.page.evaluate(SEEDS), game.seen_by("ana")
    assert len(set(seeds)) == len(rule_sets)
    assert [secret for secret in (*seeds, PLANTED, GM_ONLY_LINE, "seating") if secret in seen] == []
    assert not re.search(r"(?<![\w.])48611\b", seen)
    assert gm.has_python()
    assert not ana.has_python()
    assert not ana.page.evaluate("isSecureContext")

    chat = ana.page.locator("#chat")
    expect(chat.locator(".pychase-ending")).to_have_count(len(rule_sets))
    assert chat.locator(".pychase-roll .pychase-face").count()
    assert chat.locator("img").count() == 0
    assert HOSTILE not in chat.text_content()
    assert HOSTILE in chat.text_content().replace("\u2060", "")


def clean_up(game, gm, answer):
    gm.press("Clean up the chase")
    gm.press(answer)
    game.world.until(lambda: not game.board and not game.drawings())
    assert [drawing["_id"] for drawing in game.world.every("Drawing")] == ["sign"]
    assert game.place("bystander") == (500, 900)


def drag_for_a_move_and_an_override(game, gm, ana):
    start(game, gm, ana, "track", title="Dragged", **{"options.length": 20, "options.initiative": "listed"})
    game.play_until(lambda: ana.page.locator("[data-pychase-place]").count(), gm, ana)
    items = {item["id"]: item for item in game.table["view"]["scene"]["wide"]["items"]}
    squares = [items[f"square {number}"] for number in range(1, 21)]
    stood, revision = game.place("hers"), game.table["view"]["revision"]

    def where(runner):
        return game.table["view"]["scene"]["wide"]["tokens"][runner]["description"]

    ana.drag_to("hers", *game.on_scene(squares[17]))
    expect(ana.warnings.last).to_contain_text("cannot go there")
    assert (game.place("hers"), game.table["view"]["revision"]) == (stood, revision)

    assert "square 4" in where(0)
    x, y = game.on_scene(squares[4])
    ana.drag_to("hers", x, y + 50)
    game.world.until(lambda: "square 5" in where(0) and game.is_drawn())

    gm.drag_to("foe", *game.on_scene(squares[1]))
    game.world.until(lambda: "square 2" in where(1) and game.is_drawn())
    expect(gm.warnings.last).to_contain_text(f"Override: {HOSTILE}")

    gm.drag_to("bystander", 650, 950)
    assert game.place("bystander") == (600, 900)
    gm.drag_to("bystander", 550, 950)

    # A teleporter lies between. It splits the drag in two, and must not take the token.
    teleporter = {"x": game.on_scene(squares[2])[0], "teleportsTo": {"x": 450, "y": 450}}
    game.world.alter("docks", walls=[], regions=[teleporter])
    gm.page.wait_for_function("() => game.scenes.active.regions.size")
    gm.drag_to("foe", *game.on_scene(squares[3]))
    game.world.until(lambda: "square 4" in where(1) and game.is_drawn())
    assert gm.page.evaluate("standIn.teleported") == []
    game.world.alter("docks", regions=[])


def run_beat_by_beat(game, gm):
    gm.page.emulate_media(reduced_motion="no-preference")
    gm.page.evaluate("() => (standIn.moves.length = 0)")
    moved = []
    while len(moved) < 2:
        before = game.table["view"]["revision"]
        gm.next.click()
        game.world.until(lambda before=before: game.table["view"]["revision"] > before and game.is_drawn())
        moved += [game.board["tokens"][cue["token"]] for cue in game.table["view"]["cues"] if cue["kind"] == "moved"]
    legs = [move for move in gm.page.evaluate("standIn.moves") if move["speed"]]
    assert [leg["token"] for leg in legs] == moved
    assert all(later["at"] - earlier["at"] > 100 for earlier, later in itertools.pairwise(legs))
    gm.page.emulate_media(reduced_motion="reduce")


def ignore_bad_messages(game, gm, ana):
    impostor = game.join("impostor", "noCanvas")
    impostor.press("Settings: Open pychase")
    game.caught_up(gm, ana, impostor)
    before = game.table["view"]
    beats = [json.loads(text) for text in list(game.world.received["impostor"]) if "beat" in text]
    term = json.loads(beats[-1]["data"]["text"])["term"]
    order = {"pychase": 2, "type": "command", "screen": "made up", "term": term, "watch": False, "seat": "gm"}
    commands = [{"do": "edit", "edit": "end"}, {"do": "undo"}, {"do": "follow"}, "nonsense"]
    texts = [order | {"id": id, "command": json.dumps(command)} for id, command in enumerate(commands, 1)]
    texts.append({"pychase": 2, "type": "view", "term": term, "for": "Ana", "revision": 10**6, "view": before})
    junk = [None, 7, "text", {}, {"text": 7}, {"text": "{"}, {"probe": "mine"}]
    impostor.page.evaluate(EMIT, junk + [{"text": json.dumps(text), "sender": "gm", "userId": "gm"} for text in texts])
    game.world.until(lambda: sum("made up" in text for text in game.world.received["impostor"]) == len(commands))
    assert all("error" in text for text in game.world.received["impostor"] if "made up" in text)
    assert "Only the GM" in ana.api("send({do: 'edit', edit: 'end'})")["error"]
    assert "Only the GM" in ana.api("start({example: 'zones/gull'})")["error"]
    game.caught_up(gm, ana)
    assert game.table["view"] == before
    assert "seating" not in game.seen_by("impostor")
    impostor.page.close()


def self_test(gm):
    gm.page.evaluate("() => (standIn.selected = ['hers'])")
    gm.press("Settings: Run the self-test")
    report = gm.page.locator(".pychase-report li")
    expect(report.first).to_be_visible(timeout=120_000)
    lines = report.all_text_contents()
    gm.page.get_by_label("pychase self-test").get_by_role("button", name="Close window").click()
    return [line for line in lines if not line.startswith("worked") and "without an address" not in line]


@contextlib.contextmanager
def whole_evening(chromium, version, system, cdn, rule_sets=RULE_SETS):
    with playing(chromium, version, system, cdn) as game:
        gm, ana = game.join("gm", "dice3d"), game.join("ana")
        assert not gm.has_python()
        gm.press("Open pychase")
        expect(gm.page.locator("[data-pychase-example]").first).to_be_visible()
        assert gm.page.get_by_text("Plug-ins").count() == 0
        finish_chases(game, gm, ana, rule_sets)
        assert gm.page.evaluate("standIn.thrown.length")
        yield game, gm, ana


def test_v13_with_swade_in_the_stand_in(chromium, full):
    with whole_evening(chromium, 13, "swade", cdn=False, rule_sets=RULE_SETS if full else ["zones"]) as (
        game,
        gm,
        ana,
    ):
        drag_for_a_move_and_an_override(game, gm, ana)
        assert game.table["view"]["scene"]["wide"]["tokens"][0]["picture"]
        ignore_bad_messages(game, gm, ana)
        gm.api("send({do: 'edit', edit: 'remove', target: given})", HOSTILE)
        game.world.until(lambda: game.source("foe")["hidden"])
        clean_up(game, gm, "Yes")
        assert not game.source("foe")["hidden"]
        assert (game.place("hers"), game.place("foe")) == ((500, 500), (500, 700))
        assert self_test(gm) == []
        game.world.honours_recipients = False
        ana.page.get_by_role("button", name="Close window").click()
        assert [line[:6] for line in self_test(gm)] == ["failed"]
        assert len(game.world.every("Token")) == 3


def test_v14_with_dnd5e_and_a_second_origin_in_the_stand_in(chromium, full):
    with whole_evening(chromium, 14, "dnd5e", cdn=True, rule_sets=RULE_SETS if full else ["dash"]) as (
        game,
        gm,
        ana,
    ):
        gm.quick_chase(["hers", "foe"], {"setting": "wilds"})
        game.caught_up(gm, ana)
        assert (game.table["view"]["rules"]["name"], game.board["tokens"]) == ("dash", {"r1": "hers", "r2": "foe"})
        numbers = gm.numbers_of("Mara")
        assert (numbers["speed"], numbers["con_save"], numbers["traits"]["Stealth"]) == (40, 5, 11)
        run_beat_by_beat(game, gm)

        start(game, gm, ana, "track", title="Interrupted", **{"options.length": 20})
        for manner in MANNERS:
            manner(game, gm)
        assert gm.page.get_by_role("button", name="Detach").count() == 0
        expect(gm.next).to_have_css("text-transform", "none")
        expect(gm.root).to_have_attribute("data-theme", "dark")
        gm.page.evaluate("() => (document.body.className = 'theme-light')")
        expect(gm.root).to_have_attribute("data-theme", "light")

        # With the window closed, another scene in view and a token deleted, the chase goes on.
        gm.press("Close window")
        gm.page.evaluate("async () => { standIn.viewed = 'inn'; await game.scenes.active.tokens.get('foe').delete() }")
        gm.api("send({do: 'edit', edit: 'change', target: 'Mara', values: {square: 9}})")
        gm.press("Open pychase")
        game.caught_up(gm, ana)
        assert "square 9" in game.table["view"]["scene"]["wide"]["tokens"][0]["description"]
        assert "e token r2" in game.drawings()

        # The labelled setting gives the secrets away, which shows that the search for them could find one.
        gm.set("keepSave", True)
        game.world.until(lambda: game.world.settings.get("pychase.save"))
        assert any(seed in game.seen_by("ana") for seed in gm.page.evaluate(SEEDS))
        gm.set("keepSave", False)
        game.world.until(lambda: game.world.settings["pychase.save"] == "")
        stood = game.place("hers")
        clean_up(game, gm, "No")
        assert game.place("hers") == stood

        macro = blocks(DOCS / "foundry.md", "js")[0]
        gm.page.evaluate(f"async () => {{ standIn.viewed = undefined; {macro} }}")
        game.caught_up(gm, ana)
        assert ana.api("view().title") == "The Gull runs for it"


@pytest.mark.full
@pytest.mark.parametrize(
    ("version", "system", "cdn"), [(13, MASTERMINDS, True), (14, "swade", False), (14, "pf2e", False)]
)
def test_the_other_pairings_in_the_stand_in(chromium, version, system, cdn):
    with whole_evening(chromium, version, system, cdn) as (game, gm, ana):
        drag_for_a_move_and_an_override(game, gm, ana)
        ignore_bad_messages(game, gm, ana)
        assert self_test(gm) == []


@pytest.mark.full
def test_a_pf2e_party_alone_and_a_movement_that_never_ends_in_the_stand_in(chromium):
    with playing(chromium, 14, "pf2e") as game:
        gm = game.join("gm")
        gm.page.evaluate("() => (standIn.paused = true)")
        game.caught_up(gm.quick_chase(["hers"], {"side": "pursuer", "difficulty": "hard"}))
        assert (game.table["view"]["rules"]["name"], game.board["tokens"]) == ("points", {"r1": "hers"})
        assert gm.numbers_of("Mara")["traits"] == {"Athletics": 13, "Sailing Lore": 7, "Reflex": 12, "Perception": 11}
        assert "e token r2" in game.drawings()
        clean_up(game, gm, "Yes")
        assert game.place("hers") == (500, 500)


@pytest.mark.full
def test_a_chase_survives_a_reload_and_a_change_of_computer_with_no_canvas_in_the_stand_in(chromium):
    with playing(chromium, 14, "swade") as game:
        gm, ana, aide = game.join("gm", "noCanvas"), game.join("ana", "noCanvas"), game.join("aide")
        gm.press("Settings: Open pychase")
        assert "Select at least two" in gm.api("startFromTokens()")["error"]
        assert gm.api("start({example: 'zones/gull', seed: 3})") == {}
        aide.press("Open pychase")
        ana.press("Settings: Open pychase")
        game.play_until(lambda: game.table["view"]["round"] == 1, gm, ana, drawn=False)
        before, messages = game.table["view"], len(game.world.every("ChatMessage"))

        gm.enter().press("Settings: Open pychase")
        expect(gm.root).to_have_attribute("data-pychase-connection", "leading", timeout=180_000)
        gm.set("keepSave", True)
        game.world.until(lambda: game.world.settings.get("pychase.save"))
        aide.page.close()
        gm.page.close()
        gm = game.join("gm")
        gm.press("Open pychase")
        expect(gm.root).to_have_attribute("data-pychase-connection", "leading", timeout=180_000)
        gm.menu("Lay the board on this scene")
        game.caught_up(gm, ana)
        assert (game.table["view"], len(game.world.every("ChatMessage"))) == (before, messages)
        assert game.board["tokens"] == {"r1": "hers"}
        game.play_until(lambda: gm.outcome, gm, ana)
