"""Set up, build, serve and test pychase. Needs only Python 3.11+ and Node 20.19+."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons must reach this message)
    sys.exit("pychase needs Python 3.11 or later. Get it from https://www.python.org/downloads/.")

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent
PROJECT = ROOT / "pyproject.toml"
WEB = ROOT / "web"
VENV = ROOT / ".venv"
BUILD = ROOT / ".build"
SITE = BUILD / "site"
WHEELS = BUILD / "wheels"
DIST = ROOT / "dist"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
NODE_NEEDED = (20, 19)
MICROPIP = "micropip==0.11.1"
BROWSER_PYTHON = "3.14"
CHROMIUM_SETTING = "PYCHASE_CHROMIUM"
# The headless shell comes first, for it is the lightest.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


def attempt(*command: str | Path, cwd: Path = ROOT) -> bool:
    program = shutil.which(command[0]) or command[0]
    return subprocess.run([program, *command[1:]], cwd=cwd, check=False).returncode == 0


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if not attempt(*command, cwd=cwd):
        sys.exit(f"This command failed: {' '.join(map(str, command))}")


def together(*jobs: Callable[[], None]) -> None:
    """Side by side. The first failure is raised once all have ended."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        for started in [pool.submit(job) for job in jobs]:
            started.result()


def once(stamp: Path, sources: list[Path], doing: str, work: Callable[[], None]) -> None:
    """Do the work unless it was done for this version of the source files, in this folder."""
    digest = hashlib.sha256(b"".join(bytes(source) + source.read_bytes() for source in sources)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"{doing}...", flush=True)
        work()
        stamp.write_text(digest)


def need_node() -> None:
    advice = "pychase needs Node {}.{} or later, with npm, to build its site: https://nodejs.org/.".format(*NODE_NEEDED)
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        sys.exit(f"{'Node' if node is None else 'npm'} was not found on PATH. {advice}")
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    if tuple(int(part) for part in version.lstrip("v").split(".")[:2] if part.isdigit()) < NODE_NEEDED:
        sys.exit(f"Node {version} is too old. {advice}")


def set_up_node() -> None:
    need_node()
    once(
        WEB / "node_modules" / ".stamp",
        [WEB / "package-lock.json"],
        "Installing JavaScript packages",
        lambda: run("npm", "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error", cwd=WEB),
    )


def set_up_python(extras: str) -> None:
    if not shutil.which(BIN / "pip") and not attempt(sys.executable, "-m", "venv", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    once(
        VENV / f"{extras}.stamp",
        [PROJECT],
        "Installing Python packages",
        lambda: run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extras}]"),
    )


def set_up(extras: str) -> None:
    need_node()
    together(set_up_node, partial(set_up_python, extras))


def download_wheels(python: Path) -> None:
    shutil.rmtree(WHEELS, ignore_errors=True)
    listed = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]
    needed = [package for package in listed if "emscripten" not in package]
    pure = ["--python-version", BROWSER_PYTHON, "--platform", "any", "--only-binary", ":all:", "--no-deps"]
    run(python, "-m", "pip", "download", "--quiet", *pure, "--dest", WHEELS, MICROPIP, *needed)


def pack_python(python: Path) -> None:
    run(python, "-m", "hatchling", "build", "--no-hooks", "--target", "wheel", "--directory", WHEELS)
    run(python, "-m", "pychase.bridge.catalogue", BUILD / "catalogue.json")


def build_site(*single_file: Path, python: Path = PYTHON) -> None:
    """The wheel's build hook calls this too, with a Python of its own."""
    once(WHEELS / ".stamp", [PROJECT], "Fetching the browser's wheels", lambda: download_wheels(python))
    package = sorted(path for path in (ROOT / "pychase").rglob("*") if path.is_file() and path.suffix != ".pyc")
    once(WHEELS / ".ours", package, "Packing pychase for the browser", lambda: pack_python(python))
    print("Building the site...", flush=True)
    run("node", WEB / "tools" / "bundle.js", BUILD, SITE, *single_file)


def site_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or any(sign in text for sign in "?# "):
        raise argparse.ArgumentTypeError(f"give the site's folder, such as https://example.org/chase/, not {text!r}")
    return text.removesuffix("/index.html").rstrip("/")


def pack_foundry(module: Path, dist: Path, address: str | None) -> None:
    """With the site's address, the site carries the module, so that Foundry can install and update it from there."""
    manifest, packed = module / "module.json", dist / "pychase-foundry.zip"
    if address:
        links = {"manifest": f"{address}/foundry/module.json", "download": f"{address}/foundry/{packed.name}"}
        manifest.write_text(json.dumps(json.loads(manifest.read_text("utf-8")) | links, indent=2), "utf-8")
    shutil.make_archive(str(packed.with_suffix("")), "zip", module)
    if address:
        (dist / "site" / "foundry").mkdir(parents=True)
        for file in (manifest, packed):
            shutil.copy(file, dist / "site" / "foundry")


def build_dist(address: str | None = None) -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    build_site(DIST / "pychase.html")
    shutil.copytree(SITE, DIST / "site")
    pack_foundry(BUILD / "foundry", DIST, address)
    run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", DIST)


def find_chromium() -> str | None:
    if chosen := os.environ.get(CHROMIUM_SETTING):
        return shutil.which(chosen) or sys.exit(f"{CHROMIUM_SETTING} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def need_chromium() -> None:
    """Point the browser tests at a Chromium; with no setting they use Playwright's own."""
    found = find_chromium()
    if found is None:
        print("No Chromium on PATH; fetching one...", flush=True)
        if attempt(PYTHON, "-m", "playwright", "install", "chromium") and playwright_launches():
            return
        if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
            attempt("apt-get", "update", "-qq")
            attempt("apt-get", "install", "-y", "-qq", "chromium-headless-shell")
        found = find_chromium()
    if found is None:
        sys.exit(
            f"The browser tests need Chromium or Chrome. Install one, and put it on PATH or in {CHROMIUM_SETTING}."
        )
    os.environ[CHROMIUM_SETTING] = found


def playwright_launches() -> bool:
    """A downloaded browser may still lack system libraries."""
    script = "from playwright.sync_api import sync_playwright as s; p = s().start(); p.chromium.launch(); p.stop()"
    return attempt(PYTHON, "-c", script)


def lint() -> None:
    print("Linting and type-checking...", flush=True)
    passed = [
        attempt(BIN / "ruff", "check", "."),
        attempt(BIN / "ruff", "format", "--check", "."),
        attempt(BIN / "mypy"),
        attempt(BIN / "lint-imports", "--no-logo"),
        attempt("npm", "run", "--silent", "lint", cwd=WEB),
        attempt("npm", "run", "--silent", "types", cwd=WEB),
    ]
    if not all(passed):
        sys.exit("A check failed; see above.")


def bench(chosen: list[str]) -> None:
    known = sorted(path.stem for path in (ROOT / "tests" / "bench").glob("[!_]*.py"))
    if unknown := [name for name in chosen if name not in known]:
        sys.exit(f"There is no benchmark called {unknown[0]}. Choose from: {', '.join(known)}.")
    need_chromium()
    for name in chosen or known:
        print(f"\n{name}", flush=True)
        run(PYTHON, "-m", f"tests.bench.{name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help="build, serve on 127.0.0.1 and open the browser (options as for `pychase serve`)")
    commands.add_parser("site", help="build the site into .build/site")
    dist = commands.add_parser("dist", help="write the site, single file, Foundry module and wheel into dist")
    dist.add_argument("--address", type=site_address, help="where the site will be, for Foundry to install from")
    commands.add_parser("lint", help="run the linters and type checkers")
    commands.add_parser("test", help="run every check and test (--full adds the slow ones; the rest goes to pytest)")
    commands.add_parser("bench", help="run the benchmarks in tests/bench, or the ones named")
    chosen, rest = parser.parse_known_args()
    set_up("site" if chosen.command in ("serve", "site", "dist") else "site,test")
    stages = {"lint": [lint], "dist": [lambda: build_dist(chosen.address)], "test": [lint, build_dist, need_chromium]}
    together(*stages.get(chosen.command, [build_site]))
    if chosen.command == "serve":
        run(PYTHON, "-m", "pychase", "serve", *rest)
    if chosen.command == "bench":
        bench(rest)
    if chosen.command == "test":
        workers = min(4, (os.cpu_count() or 1) + 1)  # one more than the cores, since browser tests often wait
        run(PYTHON, "-m", "pytest", "--quiet", f"--numprocesses={workers}", "--dist=worksteal", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
