"""The manual's commands for a clone, run as they are written in a fresh one. They need an index."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from tests.browser.hosting import tour, visitor
from tests.manual import DOCS, PAGES, ROOT, blocks

pytestmark = [pytest.mark.full, pytest.mark.skipif(os.name == "nt", reason="The commands are for a POSIX shell")]

(SERVE, _) = (line.removeprefix("$ ") for line in blocks(ROOT / "README.md", "console")[0].splitlines())
MENTIONED = {line for page in PAGES for line in re.findall(r"`(python3 build\.py .*?)`", page.read_text("utf-8"))}
# The whole suite would run itself, and each benchmark is mentioned by its name.
NOT_RUN = {"python3 build.py test --full", "python3 build.py bench", "python3 build.py bench NAME"}
# It would listen on this machine's own network. in_a_namespace.py runs it in another.
NOT_RUN.add("python3 build.py serve --share")
PRINTS = {"dist": "pychase-.*whl", "bench": r"at most \d", "test": r"\d passed"}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The files as they now stand, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def output_of(commands, clone):
    done = subprocess.run(
        ["sh", "-ec", commands], cwd=clone, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    )
    print(done.stdout)
    assert done.returncode == 0
    return done.stdout


def test_the_readmes_first_command_opens_the_app_and_ctrl_c_stops_it(clone, browser):
    # A stand-in for the user's browser, which only says where it was sent.
    setting = os.environ | {"BROWSER": f"{sys.executable} -c \"print('Opened', '%s', flush=True)\""}
    command = [*SERVE.partition("#")[0].split(), "--port", "0", "--host", "127.0.0.1"]  # off this machine's network
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # Tests that a shell runs in the background ignore Ctrl+C, and the server would inherit that.
    in_front = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=clone, env=setting, **in_front, **pipes) as serving:
        try:
            address = next(line.split()[1] for line in serving.stdout if line.startswith("Opened"))
            with visitor(browser, address, service_workers="block") as app:
                tour(app.visit(), full=True)
        finally:
            os.killpg(serving.pid, signal.SIGINT)
        assert "Traceback" not in serving.stdout.read()


# The ids are cut short, or a command with -k would pick its own test.
@pytest.mark.parametrize("command", sorted(MENTIONED - NOT_RUN), ids=lambda command: "-".join(command.split()[2:4]))
def test_each_use_of_build_py_works(clone, command):
    assert re.search(PRINTS[command.split()[2]], output_of(command, clone))


def test_pip_installs_the_package_and_its_command_from_a_clone(clone):
    (install,) = re.findall(r"`(pip install \.)`", (DOCS / "python.md").read_text("utf-8"))
    commands = f"python3 -m venv ../own; . ../own/bin/activate; {install}; cd ..; pychase examples"
    assert "zones/gull" in output_of(commands, clone)


def test_the_mutation_commands_kill_mutants(clone):
    (commands,) = blocks(DOCS / "architecture.md", "sh")
    results = output_of(f"{commands}.venv/bin/mutmut results --all true", clone)
    assert re.search(r"city\.play\.endings\.\S+: killed", results)


@pytest.mark.skipif(
    not (shutil.which("xvfb-run") and (shutil.which("geckodriver") or shutil.which("WebKitWebDriver"))),
    reason="It needs xvfb-run, and a driver for Firefox or WebKit",
)
def test_the_commands_for_other_browsers_play_in_one(clone):
    _, commands = blocks(DOCS / "hosting.md", "sh")
    assert re.search(r"\d passed", output_of(commands, clone))
