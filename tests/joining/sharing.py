"""`pychase serve --share` as a process of its own, on loopback unless a namespace says otherwise."""

import contextlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WITH_SITE = """import pathlib, sys
from pychase import cli, server
server.SITES = [pathlib.Path(sys.argv[1])]
sys.exit(cli.main(sys.argv[2:]))"""


class Shared(contextlib.AbstractContextManager):
    def __init__(self, folder, options=("--host", "127.0.0.1")):
        self.command = [sys.executable, "-c", WITH_SITE, folder, "serve", "--share", "--no-browser", *options]
        self.port = 0
        self.start()

    def start(self):
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        self.address, port = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline()).group(0, 1)
        self.port = int(port)

    def stop(self):
        """Returns the rest of what it printed."""
        self.process.kill()
        with self.process:
            return self.process.stdout.read()

    def __exit__(self, *failure):
        if self.process.poll() is None:
            self.stop()
