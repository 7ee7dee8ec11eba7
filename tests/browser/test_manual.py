"""The manual's JavaScript and shell commands, run as they are written."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app import PATIENCE_MS
from tests.browser.conftest import SITE
from tests.browser.relay import tabletop
from tests.manual import DOCS, ROOT, blocks

TRANSPORT, STORAGE, FRAME = blocks(DOCS / "embedding.md", "js")
# The script of the first example, a whole page, which test_embedding.py plays.
MOUNT = re.search(r'<script type="module">(.*)</script>', blocks(DOCS / "embedding.md", "html")[0], re.S)[1].strip()
RUN = """async (code) => {
  window.result = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}"""
# What the transport example leaves to its host: two users, and a socket that names each sender.
SOCKETS = """
const users = [{ seat: "gm", at: "one" }, { seat: "Ana", at: "two" }];
const seatOf = (id) => users[id].seat;
const usersAt = (seat) => users.filter((user) => user.seat === seat);
for (const [myId, me] of users.entries()) {
  const [element, everyoneElse] = [document.getElementById(me.at), () => users.filter((user) => user !== me)];
  const socket = {
    send: (message, to) => to.forEach((user) => setTimeout(() => user.listener?.(message, myId))),
    on: (_, listener) => (me.listener = listener),
    off: () => delete me.listener,
  };
  EXAMPLE
}"""


@pytest.fixture
def host(browser):
    """Runs code as a module of a host's page, with the manual's addresses pointed at the built site."""
    with tabletop(browser) as table:
        page, site = table.page().page, table.relay.pychase

        def run(code):
            for address in ('"https://example.org/pychase/', '"/pychase/', '"/vendor/'):
                code = code.replace(address, f'"{site}')
            page.evaluate(RUN, code)
            return page

        page.evaluate("document.body.insertAdjacentHTML('beforeend', '<div id=chase style=height:500px></div>')")
        yield run, page


def test_the_transport_example_carries_a_players_view(host):
    run, page = host
    run(MOUNT.splitlines()[0] + SOCKETS.replace("EXAMPLE", TRANSPORT))
    page.locator('#one [data-pychase-example="zones/gull"]').click()
    expect(page.locator("#two .pc-title")).to_contain_text("You are Ana", timeout=PATIENCE_MS)


def test_the_frame_and_storage_examples_keep_mend_and_erase_a_chase(host):
    run, page = host
    # As in a browser that gives other sites' frames no storage.
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    optional = """
      storage.list = async () => [...kept.keys()].map((id) => ({ id, title: "Kept", standing: "", updated: 1 }));
      storage.remove = async (id) => kept.delete(id);
      storage.earlier = async () => window.earlier;
      const element = document.querySelector("#chase");
    """
    run(STORAGE + optional + FRAME.replace("example:", "storage, example:") + "export { chase, kept };")
    assert page.evaluate("result.chase.ready") == {}
    page.evaluate("() => { const [stored] = result.kept.values(); window.earlier = { ...stored }; stored.head = '{' }")
    frame = page.frame_locator("#chase iframe")
    frame.get_by_label("All chases").click()
    frame.locator("[data-pychase-chase]").click()
    expect(frame.locator(".pc-notices")).to_contain_text("goes on from the one before")
    frame.get_by_label("All chases").click()
    frame.get_by_label("Delete Kept").click()
    frame.get_by_role("button", name="Delete for good").click()
    expect(frame.locator("[data-pychase-chase]")).to_have_count(0)
    expect(frame.locator("[data-pychase-state=ready] .pc-notices")).to_be_empty()
    assert page.evaluate("result.kept.size") == 0


def test_the_shipped_types_fit_the_examples_and_catch_a_mistake(tmp_path):
    for types in SITE.glob("*.d.ts"):
        shutil.copy(types, tmp_path)
    element = 'const element = document.createElement("div");\n'
    programs = {
        "mount": re.sub(r'\("#\w+"\)', r"<HTMLElement>\g<0>!", MOUNT.replace("/pychase/", "./")),
        "frame": element + FRAME.replace("/vendor/", "./"),
        "wrong": element + FRAME.replace("/vendor/", "./") + "chase.view()?.scene.wide.tokens[0].nmae;",
    }
    for name, code in programs.items():
        (tmp_path / f"{name}.ts").write_text(code, "utf-8")
    compiler = ROOT / "web" / "node_modules" / "typescript" / "bin" / "tsc"
    options = ["--strict", "--noEmit", "--target", "es2023", "--module", "preserve"]
    command = ["node", compiler, *options, *(f"{name}.ts" for name in programs)]
    (fault,) = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.splitlines()
    assert fault.startswith("wrong.ts")
    assert "'nmae' does not exist" in fault


@pytest.mark.skipif(os.name == "nt", reason="The commands are for a POSIX shell")
@pytest.mark.full
def test_the_plug_in_guides_commands_build_install_and_play_its_example(tmp_path):
    """In an environment of its own, which borrows this one's packages. pip needs an index."""
    shutil.copytree(DOCS / "example-plugin", tmp_path / "docs" / "example-plugin")
    venv.create(tmp_path / ".venv")
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(
        "\n".join([str(ROOT), *(path for path in sys.path if "site-packages" in path)])
    )
    for program in ("pip", "pychase", "pytest"):
        script = tmp_path / ".venv" / "bin" / program
        script.write_text(f'#!/bin/sh\nexec {script.with_name("python")} -m {program} "$@"\n')
        script.chmod(0o755)
    setting = os.environ | {"PATH": f"{script.parent}{os.pathsep}{os.environ['PATH']}"}
    build, test = blocks(DOCS / "plugins.md", "sh")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(Path(__file__).parents[1], tmp_path / "tests", ignore=shutil.ignore_patterns("node_modules"))
    commands = build + test.replace("path/to/your-plug-in", "docs/example-plugin")
    done = subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=setting, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "The chase is over" in done.stdout
    assert " passed" in done.stdout
