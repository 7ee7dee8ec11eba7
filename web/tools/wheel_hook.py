"""Puts the built site into the wheel that users install. The browser's own wheel is built with no hooks."""

import runpy
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        build = runpy.run_path(str(Path(self.root, "build.py")))
        build["set_up_node"]()
        build["build_site"](python=Path(sys.executable))
        build_data["force_include"][str(build["SITE"])] = "pychase/site"
