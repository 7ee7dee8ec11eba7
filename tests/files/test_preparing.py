"""The editor's and the library's side of Python: drafts, parties, pictures, TOML and links."""

import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pychase import Chase, PychaseError, Scenario, examples, forecast
from pychase.bridge import Bridge
from pychase.files.pictures import picture_hash
from pychase.rules import RULE_SETS


def ask(op, bridge=None, **request):
    return json.loads((bridge or Bridge()).handle(json.dumps({"op": op, **request})))


def fresh(rules):
    return ask("setup", draft={"rules": rules})["draft"]


def followed(link):
    return ask("unpack", link=link, held=[], now=0)


def recruited(runners, origin, rules):
    """Into a new chase, whose own quarry gives way."""
    party = {"rules": origin, "runners": runners}
    pursuer, *joined = ask("add_party", party=party, draft=fresh(rules), side="quarry")["runners"]
    assert pursuer == fresh(rules)["runners"][1]
    return joined


def encoded(content):
    return base64.b64encode(content).decode()


def picture(filling=b"gull"):
    """Python checks only how a picture begins."""
    return "data:image/png;base64," + encoded(b"\x89PNG" + filling)


def pictured(data=None):
    draft, data = fresh("zones"), data or picture()
    draft["runners"][0]["picture"] = draft["picture"] = picture_hash(data)
    return draft | {"pictures": {picture_hash(data): data}}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_fresh_draft_plays_and_every_option_has_help_and_an_origin(rules):
    setup = ask("setup", draft={"rules": rules})
    checked = ask("check", draft=setup["draft"])
    assert checked["problems"] == []
    assert [(token["name"], token["free"]) for token in checked["board"]["tokens"] if token["side"] == "quarry"] == [
        ("Quarry", False)
    ]
    (options,) = (field for field in setup["fields"] if field["name"] == "options")
    assert [field["name"] for field in options["fields"] if not (field.get("help") and field.get("origin"))] == []


@pytest.mark.parametrize("name", examples())
def test_an_example_survives_the_editor_toml_and_a_link(name):
    original = Scenario.example(name).to_dict()
    scenario = ask("check", draft=ask("setup", example=name)["draft"])["scenario"]
    assert scenario == original
    assert Scenario.loads(ask("write_scenario", scenario=scenario)["text"]).to_dict() == original
    assert followed(ask("write_link", scenario=scenario)["link"])["entries"][0]["draft"] == original


def test_toml_keeps_an_emptied_default_and_awkward_text():
    draft = fresh("city") | {"title": "A \"b\" \\ ''' [c] # é"}
    draft["options"]["round_limit"] = None
    scenario = Scenario(draft)
    assert Scenario.loads(scenario.dumps()).to_dict() == scenario.to_dict()
    assert "speed" not in scenario.dumps()


def test_every_wrong_value_is_placed_and_then_what_is_wrong_with_the_whole():
    draft = fresh("track")
    draft["runners"][0] |= {"name": " ", "traits": {"Stealth": "high"}}
    draft["options"]["length"] = "1"
    paths = [problem["path"] for problem in ask("check", draft=draft)["problems"]]
    assert paths == [["runners", 0, "name"], ["runners", 0, "traits", "Stealth"], ["options", "length"]]
    draft = fresh("track")
    draft["runners"][0]["square"] = "99"
    (problem,) = ask("check", draft=draft)["problems"]
    assert problem["path"] == ["runners", 0, "square"]
    assert "off the track" in problem["cause"]


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 50) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "side", "crew"]), inner),
    max_leaves=5,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(RULE_SETS)), st.data())
def test_a_damaged_draft_still_opens_in_the_editor(rules, data):
    draft = fresh(rules)
    owner = data.draw(st.sampled_from([draft, draft["options"], draft["runners"][0]]))
    owner[data.draw(st.sampled_from([key for key in owner if key != "rules"]))] = data.draw(JUNK)
    opened = ask("setup", draft=draft)["draft"]
    assert all(isinstance(runner, dict) for runner in opened["runners"])
    checked = ask("check", draft=opened)
    assert bool(checked["problems"]) != ("scenario" in checked)


def test_a_party_takes_its_statistics_only_to_its_own_rules():
    party = [Scenario.example("zones/gull").to_dict()["runners"][0] | {"bonus": 2}]
    assert recruited(party, "zones", "zones") == party
    abroad, *_ = recruited(party, "zones", "city")
    assert (abroad["name"], abroad["player"], abroad["icon"], abroad["bonus"]) == ("Gull", "Ana", "sailboat", 0)


@pytest.mark.parametrize("example", ["zones/gull", "stages/wagon"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_party_takes_its_crew_and_their_players_to_any_rules(example, rules):
    def people(runners):
        return [(one["name"], one["player"]) for runner in runners for one in (runner, *runner.get("crew", ()))]

    ship = next(runner for runner in Scenario.example(example).to_dict()["runners"] if runner["crew"])
    ship["side"], ship["crew"][0]["player"] = "quarry", "Zed"
    joined = recruited([ship], example.split("/")[0], rules)
    assert people(joined) == people([ship])
    assert len(joined) == (1 if rules in ("zones", "stages") else 1 + len(ship["crew"]))
    draft = fresh(rules)
    assert ask("check", draft=draft | {"runners": [*joined, draft["runners"][1]]})["problems"] == []


def test_a_new_stages_chase_has_a_limit_and_so_ends():
    scenario = Scenario(fresh("stages"))
    assert scenario.to_dict()["options"]["stage_limit"] == 3
    assert max(forecast(scenario, 50).rounds) == 15


def test_a_party_joins_runners_that_the_gm_has_touched():
    draft, party = fresh("city"), {"rules": "city", "runners": [{"name": "Fox", "side": "quarry"}]}
    draft["runners"][1]["name"] = "Hound"
    runners = ask("add_party", party=party, draft=draft, side="pursuer")["runners"]
    assert [(one["name"], one["side"]) for one in runners[1:]] == [("Hound", "pursuer"), ("Fox", "pursuer")]


def test_a_draft_or_a_party_shows_only_the_pictures_that_it_names():
    draft = pictured() | {"picture": "backdrop", "title": "unused"}
    assert ask("pictures_shown", draft=draft)["shown"] == ["backdrop", picture_hash(picture())]
    assert ask("pictures_shown", draft={"rules": "zones", "runners": draft["runners"][1:]})["shown"] == []


def test_a_picture_is_stored_once_and_is_in_no_state_or_view():
    bridge, data = Bridge(), picture()
    opened = ask("open_file", bridge, name="a", content=encoded(Scenario(pictured()).dumps().encode()))
    stored = opened["autosave"]
    assert json.dumps(opened).count(data) == stored["actions"][0].count(data) == 1
    assert data not in json.dumps(ask("command", bridge, command={"do": "edit", "edit": "reroll"}))

    resumed = Bridge()
    ask("resume", resumed, **stored)
    scene = ask("views", resumed, seats=["table"])["views"]["table"]["scene"]["wide"]
    assert {scene["picture"], *(token["picture"] for token in scene["tokens"])} == {picture_hash(data), None}
    fetched = ask("command", resumed, seat="table", command={"do": "picture", "hash": scene["picture"]})
    assert fetched == {"reply": {"picture": data}}
    assert json.loads(Chase.loads(ask("export", resumed)["save"]).dumps())["pictures"] == pictured()["pictures"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("pictures/gull.png", "expected a PNG, JPEG or WebP"),
        (f"data:image/svg+xml;base64,{encoded(b'<svg/>')}", "expected a PNG, JPEG or WebP"),
        (f"data:image/png;base64,{encoded(b'<svg/>')}", "not the PNG"),
        (picture(b"other"), "kept under its hash"),
        (picture(bytes(800_000)), "over the limit of 1 MB"),
    ],
    ids=["an address", "svg", "disguised", "swapped", "large"],
)
def test_what_is_no_picture_is_refused_in_scenarios_and_saves(data, cause):
    bad = {"pictures": {picture_hash(picture()): data}}
    with pytest.raises(PychaseError, match=cause):
        Scenario(pictured() | bad)
    with pytest.raises(PychaseError, match=cause):
        Chase.loads(json.dumps(json.loads(Chase(Scenario(pictured())).dumps()) | bad))


def test_pictures_must_be_present_and_do_not_count_towards_the_megabyte():
    with pytest.raises(PychaseError, match="not among"):
        Scenario(pictured() | {"pictures": {}})
    with pytest.raises(PychaseError, match="not the hash"):
        Scenario(fresh("zones") | {"picture": "pictures/gull.png"})
    draft, other = pictured(picture(bytes(700_000))), picture(bytes(700_001))
    draft["picture"] = picture_hash(other)
    draft["pictures"][draft["picture"]] = other
    assert Scenario.loads(Scenario(draft).dumps()).to_dict()["pictures"] == draft["pictures"]


def test_a_link_leaves_pictures_out_and_a_bad_one_says_why():
    link = ask("write_link", scenario=pictured())["link"]
    assert followed(link)["entries"][0]["draft"] == Scenario(fresh("zones")).to_dict()
    for bad in (link[:-9], "", "é!"):
        assert "cut short or damaged" in followed(bad)["error"]
    swollen = base64.urlsafe_b64encode(zlib.compress(b"#" * 3_000_000)).decode()
    assert "over the limit of 1 MB" in followed(swollen)["error"]


def test_renaming_a_stored_chase_leaves_the_open_one_alone():
    bridge = Bridge()
    stored = ask("start", bridge, example="zones/gull")["autosave"]
    renamed = ask("shelve", bridge, **stored, title="Friday")
    assert ask("resume", **renamed["autosave"])["view"]["title"] == "Friday"
    assert ask("views", bridge, seats=["gm"])["views"]["gm"]["title"] == "The Gull runs for it"
