import html
import re

import pytest

from pychase import Chase, Scenario
from pychase.foundry.chat import WORD_JOINER, as_text, news


def lines_of(content):
    paragraphs = re.findall(r'<p class="[^"]*">([^<]*)', content or "")
    return [html.unescape(line).replace(WORD_JOINER, "").strip() for line in paragraphs]


def played(chase, presses=400):
    """Each message, from the start on."""
    told = news(chase, [], None)
    yield told
    for _ in range(presses):
        if chase.view()["outcome"]:
            return
        chase.follow(chase.view()["next"]["questions"])
        told = news(chase, chase.view("table")["summary"], told["posted"])
        yield told


@pytest.mark.parametrize("name", ["zones/gull", "stages/wagon", "track/lair", "city/thief"])
def test_chat_gets_each_line_of_the_tables_log_once(name):
    chase = Chase(Scenario.example(name), seed=2)
    chase.edit("change", "chase", blurb="A planted secret")
    messages = [told["content"] for told in played(chase)]
    assert sorted(line for content in messages for line in lines_of(content)) == sorted(chase.story("table"))
    assert as_text(chase.view("table")["summary"][-1]) in messages[-1]


def test_an_undo_posts_nothing():
    chase = Chase(Scenario.example("zones/gull"), seed=2)
    *_, told = played(chase, 12)
    assert told["posted"]["round"] > 1
    assert news(chase, [], None)["content"] is None
    while chase.view()["controls"]["undo"]:
        chase.undo()
        told = news(chase, [], told["posted"])
        assert told["content"] is None


def test_dice_so_nice_gets_the_faces_that_chat_shows():
    rolls = [told for told in played(Chase(Scenario.example("zones/gull"), seed=2), 12) if told["throws"]]
    assert any(len(told["throws"]) > 1 for told in rolls)
    for told in rolls:
        thrown = [str(die["result"]) for throw in told["throws"] for die in throw["dice"]]
        assert sorted(thrown) == sorted(re.findall(r'face">(\d+)<', told["content"]))


@pytest.mark.parametrize(
    "text", ["<b>'\"", "[[[1d6]]]", "@UUID[Actor.a]{b}", "&Reference[x]", "https://a.test www.a.test"]
)
def test_text_is_neither_html_nor_foundrys_markup(text):
    safe = as_text(text)
    assert not re.search("[<>\"']", safe)
    assert not re.search(r"\[\[|[@&]\w|://|www\.", html.unescape(safe))
    assert html.unescape(safe).replace(WORD_JOINER, "") == text
