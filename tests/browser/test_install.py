"""pip install, then `pychase serve` somewhere else. pip fetches the dependencies, so these tests need an index."""

import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.browser.hosting import ROOT, dist, tour, visitor
from tests.browser.party import Party, invite, link_in
from tests.matrix import usually


def built_wheel(folder):
    return dist("pychase-*.whl")


def git_url(folder):
    """A repository of the files as they now stand, committed or not."""
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false", "--git-dir", folder]
    for step in (["add", "--all"], ["commit", "--quiet", "--no-verify", "--message", "All"]):
        subprocess.run([*git, "--work-tree", ROOT, *step], check=True, cwd=ROOT)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", usually([built_wheel, git_url], built_wheel))
def test_an_installed_copy_serves_the_whole_app_without_node(browser, tmp_path, source, full):
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=programs)]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", source(tmp_path / "repository")], check=True)
    command = [shutil.which("pychase", path=programs), "serve", "--port", "0", "--no-browser"]
    command += ["--share", "--host", "127.0.0.1"] if source is built_wheel else []
    bare = os.environ | {"PATH": str(programs), "PYTHONPATH": ""}
    with subprocess.Popen(command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True) as serving:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", serving.stdout.readline())[0]
            with visitor(browser, address, service_workers="block") as app:
                tour(app.visit(), full)
                if "--share" in command:
                    with Party(browser, address) as party:
                        party.guest(link_in(invite(app)), "table")
        finally:
            serving.terminate()


def test_the_wheel_that_micropip_installs_holds_no_site():
    with zipfile.ZipFile(dist("pychase-*.whl")) as installed:
        (inner,) = [name for name in installed.namelist() if name.endswith(".whl")]
        names = zipfile.ZipFile(installed.open(inner)).namelist()
    assert "pychase/chase.py" in names
    assert [name for name in names if "/site/" in name or name.endswith((".js", ".html", ".wasm"))] == []
