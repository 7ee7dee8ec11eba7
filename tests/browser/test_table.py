"""A whole table, each seat in its own browser profile, over a stand-in relay that mistreats messages."""

import base64
import json
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from pychase import Chase, Scenario
from pychase.bridge.commands import obey
from pychase.rules import RULE_SETS
from tests.browser.relay import tabletop
from tests.contract.test_play import ENDING
from tests.matrix import usually

SEED, PLANTED = 918273645546372819, "A planted secret"
PLAYERS = ("Ana", "Bo")
REVISION = "data-pychase-revision"


def seated(example, seed):
    """The chase under CPython, and the GM's commands that share its players' runners between Ana and Bo."""
    chase = Chase(Scenario.example(example), seed=seed)
    actors = sorted(chase.view()["controls"]["seating"], key=lambda actor: not actor["player"])
    played = [actor for at, actor in enumerate(actors) if actor["player"] or at < 2]
    edits = [("give", actor["id"], {"player": PLAYERS[at % 2]}) for at, actor in enumerate(played)]
    edits.append(("change", "chase", {"blurb": PLANTED}))
    for edit, target, values in edits:
        chase.edit(edit, target, **values)
    return chase, [{"do": "edit", "edit": edit, "target": target, "values": values} for edit, target, values in edits]


def next_seat(chase):
    """Players first, so that the GM answers for nobody."""
    return min((question.seat for question in chase.questions()), key=lambda seat: seat == "gm")


def press(chase, seat):
    chase.follow(chase.view(seat)["next"]["questions"], seat)


def short_chase(rules):
    """The example and seed that end soonest, of a few in which both players answer."""

    def presses(candidate):
        chase, seats = seated(*candidate)[0], []
        while chase.outcome is None and len(seats) < 150:
            seats.append(next_seat(chase))
            press(chase, seats[-1])
        return not set(PLAYERS) <= set(seats), len(seats)

    names = [name for name in ENDING if name.startswith(f"{rules}/")]
    return min(((name, SEED + more) for name in names for more in range(3)), key=presses)


def begin(gm, example, seed):
    chase, commands = seated(example, seed)
    assert gm.page.evaluate("(start) => chase.start(start)", {"example": example, "seed": str(seed)}) == {}
    for command in commands:
        assert "error" not in gm.page.evaluate("(command) => chase.send(command)", command)
    return chase


def shows(app, chase):
    expect(app.root).to_have_attribute("data-pychase-connection", "leading" if app.page.workers else "following")
    expect(app.root).to_have_attribute(REVISION, str(chase.view()["revision"]))
    return app


def play(screens, chase, until):
    """Each press on the screen of the seat that is asked. Yields before each, and at the end."""
    while True:
        yield
        if until():
            return
        seat = next_seat(chase)
        shows(screens[seat], chase).click(screens[seat].next)
        press(chase, seat)


@pytest.fixture(scope="module")
def table(browser):
    """One table for every rule set: its screens follow the GM from chase to chase."""
    with tabletop(browser) as table:
        table.screens = {seat: table.page(seat) for seat in ("gm", *PLAYERS, "table")}
        yield table


def misbehave(table, chase):
    """Another's screen sends what it should not, while a player is asked. The caller sees that nothing changed."""
    relay, gm, asked = table.relay, table.screens["gm"], next_seat(chase)
    other = next(seat for seat in PLAYERS if seat != asked)
    question = next(question for question in chase.questions() if question.seat == asked)
    answer = json.dumps({"do": "answer", "question": question.id, "value": question.suggested, "seat": asked})
    term = max(beat["term"] for beat in relay.messages(other, "beat"))

    def order(screen, command, /, **changed):
        message = {"pychase": 2, "type": "command", "screen": screen, "term": term, "watch": False, "id": 1}
        return json.dumps(message | {"command": command, "seat": "gm", "from": "gm"} | changed)

    forged = {"pychase": 2, "term": term, "for": asked, "revision": 10**6, "view": chase.view("table")}
    for junk in (
        "",
        "{",
        "null",
        "[]",
        '{"pychase":2}',
        '{"pychase":2,"type":"constructor"}',
        "#1 0 1 ?",
        "x" * 500_000,
    ):
        relay.carry(other, junk)
    for kind in ("view", "gone"):
        relay.carry(other, json.dumps(forged | {"type": kind}))
    relay.carry(other, json.dumps(relay.messages(other, "beat")[-1] | {"term": term + 1}))
    for changed in ({"pychase": 1}, {"id": "1"}, {"term": term - 1}, {"command": json.loads(answer)}):
        relay.carry(asked, order("odd", answer, **changed), "gm")
    refusals = {
        f"not open for {other}": answer,
        "Only the GM": '{"do": "edit", "edit": "end"}',
        "limit of 64 kB": json.dumps({"do": "log", "padding": "x" * 64_000}),
        "limit of 32 levels": "[" * 30_000 + "]" * 30_000,
        "not valid JSON": "{",
    }
    for cause, command in refusals.items():
        relay.carry(other, order(cause, command), "gm")

    def replies():
        own = (reply for reply in relay.messages(other, "reply") if reply["term"] == term)
        return {reply["screen"]: reply["reply"].get("error") for reply in own if reply["screen"] in refusals}

    for _ in range(600):
        if len(replies()) == len(refusals):
            break
        gm.page.evaluate("chase.send({do: 'log'}).then(() => new Promise(requestAnimationFrame))")
    assert [cause for cause in refusals if cause not in replies().get(cause, "")] == []


@pytest.mark.parametrize("rules", usually(RULE_SETS, "points"))
def test_a_gm_two_players_and_a_display_finish_a_chase(table, rules):
    screens, relay, (example, seed) = table.screens, table.relay, short_chase(rules)
    chase, gm = begin(screens["gm"], example, seed), screens["gm"]
    for screen in screens.values():
        expect(screen.root.locator("h1")).to_have_text(chase.view()["title"])
        shows(screen, chase)
    relay.received.clear()
    allowed = defaultdict(list)

    def play_until(done):
        for _ in play(screens, chase, done):
            for seat in (*PLAYERS, "table"):
                allowed[seat].append(json.loads(json.dumps(chase.view(seat))))

    play_until(lambda: next_seat(chase) != "gm")
    asked = screens[next_seat(chase)]
    shows(gm, chase).page.goto("about:blank")
    expect(asked.root.locator(".pc-link")).to_contain_text("The GM is away")
    gm.visit()
    shows(asked, chase)
    misbehave(table, chase)
    shows(gm, chase)

    after = f'"revision":{chase.view()["revision"] + 1},'
    relay.to_drop += [['"type":"command"'], ['"type":"reply"', after], [f'"for":"{next_seat(chase)}"', after]]
    play_until(lambda: chase.outcome)
    assert relay.to_drop == []
    for seat, screen in screens.items():
        assert shows(screen, chase).outcome == chase.outcome
        assert screen.page.evaluate("chase.view()") == json.loads(json.dumps(chase.view(seat)))

    assert PLANTED in "".join(gm.story())
    for seat in (*PLAYERS, "table"):
        everything = "".join(relay.received[seat]) + screens[seat].page.content()
        # Counted, since pytest takes minutes to explain a failed `in` on this much text.
        assert (everything.count(PLANTED), everything.count(str(seed))) == (0, 0)
        views = relay.messages(seat, "view")
        assert {view["for"] for view in views} == {seat, "table"}
        assert all(view["view"] in allowed[view["for"]] for view in views)
        assert screens[seat].page.workers == []
        assert [url for url in table.requests[seat] if "python" in url or "worker" in url] == []


def joined(pieces):
    """What an eavesdropper can put together."""
    parts = defaultdict(dict)
    for piece in pieces:
        if piece.startswith("#"):
            id, at, _, content = piece.split(" ")
            parts[id][int(at)] = content
    wholes = ["".join(part for _, part in sorted(own.items())) for own in parts.values()]
    return "".join([*pieces, *(base64.b64decode(whole + "==").decode(errors="ignore") for whole in wholes)])


@pytest.mark.full
def test_a_transport_that_only_broadcasts_16_kb_carries_no_private_view_in_the_clear(browser):
    with tabletop(browser) as table:
        relay = table.relay
        relay.private, relay.limit = False, 16_000
        screens = {"gm": table.page("gm"), "Ana": table.page("Ana"), "Bo": table.page("Bo", frame=1)}
        screens["Bo"].root = screens["Bo"].page.frame_locator("iframe").locator("[data-pychase-state]")
        # As on plain http.
        plain = table.page("Ana", before="delete Crypto.prototype.subtle")
        chase = begin(screens["gm"], "zones/gull", SEED)
        screens["gm"].rolled_by("typed")
        obey(chase, "gm", {"do": "real_dice", "on": True})
        while not set(PLAYERS) <= {question.seat for question in chase.questions()}:
            screens["gm"].click(screens["gm"].next)
            press(chase, "gm")
        relay.to_drop.append(["#", " 1 "])
        players = [shows(screens[seat], chase).page for seat in PLAYERS]
        commands = [page.evaluate("({do: 'follow', questions: chase.view().next.questions})") for page in players]
        # Both answer at once, each from the same revision.
        for page, command in zip(players, commands, strict=True):
            page.evaluate("(command) => { window.reply = chase.send(command); }", command)
        assert [page.evaluate("reply") for page in players] == [{}, {}]
        for seat in PLAYERS:
            press(chase, seat)
        for seat in PLAYERS:
            assert shows(screens[seat], chase).page.evaluate("chase.view()") == json.loads(json.dumps(chase.view(seat)))
        expect(plain.root).to_have_attribute(REVISION, str(chase.view()["revision"]))
        expect(plain.root.locator(".pc-link")).to_contain_text("cannot keep a secret")
        assert plain.page.evaluate("chase.view().seat") == "table"

        screens["gm"].rolled_by("software")
        obey(chase, "gm", {"do": "real_dice", "on": False})
        while chase.outcome is None:
            seat = next_seat(chase)
            shows(screens[seat], chase).root.locator("[data-pychase-next]").click()
            press(chase, seat)
        assert {shows(screen, chase).outcome for screen in screens.values()} == {chase.outcome}

        overheard = relay.received["Bo"]
        assert relay.to_drop == []
        assert max(len(json.dumps(text, ensure_ascii=False).encode()) for text in overheard) <= 16_000
        assert '"seat":"table"' in joined(overheard)
        for private in ('"seat":"Ana"', '"seat":"Bo"', '"seat":"gm"', "questions\\", PLANTED, str(SEED)):
            assert private not in joined(overheard)
