"""build.py on machines that lack things. The programs here are stand-ins."""

import os
import subprocess
import sys
import threading

import pytest

import build


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """An empty PATH, and a way to put programs on it."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(build.CHROMIUM_SETTING, "")

    def install(name, prints=""):
        (tmp_path / name).write_text(f"#!/bin/sh\necho {prints}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return install


def test_a_missing_node_is_explained_before_anything_is_installed(programs):
    done = subprocess.run([sys.executable, "-S", build.__file__, "serve"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Node was not found on PATH. pychase needs Node 20.19 or later")


def test_an_old_node_is_explained(programs):
    programs("node", "v20.18.3")
    programs("npm")
    with pytest.raises(SystemExit, match=r"Node v20\.18\.3 is too old"):
        build.need_node()


def test_chromium_comes_from_the_setting_and_then_from_path(programs, monkeypatch):
    assert programs("google-chrome") == build.find_chromium()
    monkeypatch.setenv(build.CHROMIUM_SETTING, programs("mine"))
    assert build.find_chromium().endswith("mine")
    monkeypatch.setenv(build.CHROMIUM_SETTING, "nothing")
    with pytest.raises(SystemExit, match="not a program"):
        build.find_chromium()


@pytest.mark.parametrize("user", [0, 1000])
def test_when_the_download_fails_root_uses_apt_and_others_are_told_what_to_install(programs, monkeypatch, user):
    def attempt(*command, **_):
        return command[:2] == ("apt-get", "install") and bool(programs(command[-1]))

    programs("apt-get")
    monkeypatch.setattr(build, "attempt", attempt)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    if user:
        with pytest.raises(SystemExit, match="need Chromium or Chrome"):
            build.need_chromium()
    else:
        build.need_chromium()
        assert os.environ[build.CHROMIUM_SETTING].endswith("chromium-headless-shell")


def test_jobs_run_side_by_side_and_one_that_fails_fails_the_build():
    both, ended = threading.Barrier(2, timeout=30), []
    with pytest.raises(SystemExit, match="A check failed"):
        build.together(lambda: ended.append(both.wait()), lambda: (both.wait(), sys.exit("A check failed")))
    assert len(ended) == 1
