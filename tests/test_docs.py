"""The manual's links lead somewhere, and its examples run."""

import doctest
import re
import shlex
from dataclasses import replace

import pytest

from pychase import Chase, Scenario
from pychase.cli import main
from pychase.engine.fields import describe
from pychase.rules import rule_set, zones
from tests.manual import DOCS, PAGES, ROOT, blocks

RULE_NUMBERS = {
    "zones": ("Z", 39),
    "stages": ("T", 37),
    "track": ("K", 32),
    "city": ("C", 21),
    "dash": ("D", 20),
    "points": ("P", 20),
}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [link for link in targets if not link[0].exists() or (link[1] and link[1] not in anchors(link[0]))] == []


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert attempted > failed == 0


def test_the_recap_example_writes_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(*blocks(DOCS / "retelling.md", "python"))
    assert "## How it ended" in (tmp_path / "recap.md").read_text("utf-8")


def test_the_upgrade_example_opens_an_old_save(monkeypatch):
    chase, names = Chase(Scenario.example("zones/riders"), seed=1), {}
    exec(*blocks(DOCS / "saves.md", "python"), {"RuleSet": lambda _, **more: replace(zones.RULES, **more)}, names)
    old = chase.dumps().replace('"bennies"', '"chips"').replace('"rules_version":2', '"rules_version":1')
    monkeypatch.setattr(zones, "RULES", names["RULES"])
    assert Chase.loads(old).view() == chase.view()


def test_the_plug_in_guide_quotes_its_example():
    example = DOCS / "example-plugin"
    source = "".join(path.read_text("utf-8") for path in (example / "pyproject.toml", *example.rglob("*.py")))
    quoted = [block for language in ("python", "toml") for block in blocks(DOCS / "plugins.md", language)]
    assert len(quoted) == 3
    assert [line for block in quoted for line in block.splitlines() if line not in source] == []


def test_the_commands_run():
    lines = [line for page in PAGES for block in blocks(page, "console") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True)[2:] for line in lines if re.match(r"\$ pychase (play|forecast)", line)]
    assert {main(command) for command in commands} == {0}


def test_ci_runs_the_readmes_test_command():
    _, command = blocks(ROOT / "README.md", "console")[0].splitlines()
    assert shlex.split(command, comments=True)[1:] == (ROOT / ".ci" / "run").read_text("utf-8").splitlines()[-1].split()


def test_the_scenarios_play():
    whole = [block for page in PAGES for block in blocks(page, "toml") if re.search("^rules = ", block, re.MULTILINE)]
    chases = [Chase(Scenario.loads(block), seed=1) for block in whole if "plug" not in block]
    for chase in chases:
        chase.autoplay()
    assert {chase.round > 0 for chase in chases} == {True}


@pytest.mark.parametrize("name", RULE_NUMBERS)
def test_every_rule_has_an_origin_and_a_test_and_every_option_is_listed(name):
    letter, count = RULE_NUMBERS[name]
    page = (DOCS / "rules" / f"{name}.md").read_text("utf-8")
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests" / "rules" / name).glob("test_*.py"))
    tests = " ".join(re.findall(r"def (test_\w+)", sources))
    for number in range(1, count + 1):
        assert re.search(rf"^\| {letter}{number} \|.*(Source|Base game|Our ruling)", page, re.MULTILINE), number
        assert f"_{letter.lower()}{number}_" in tests, number
    (options,) = (field for field in describe(rule_set(name).state).fields if field.name == "options")
    assert [field.name for field in options.fields if f"`{field.name}`" not in page] == []
