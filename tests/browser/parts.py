"""One module of the page by itself, in a blank tab."""

import subprocess

import build


def load(page, module):
    """Its exports become `part`."""
    esbuild = build.WEB / "node_modules" / ".bin" / "esbuild"
    command = [esbuild, module, "--bundle", "--global-name=part"]
    page.add_script_tag(
        content=subprocess.run(command, cwd=build.WEB, capture_output=True, text=True, check=True).stdout
    )
    return page
