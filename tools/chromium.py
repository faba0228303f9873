"""Finds Chromium for the browser tests. As a script, it installs one where there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright


def find_chromium(playwright: Playwright) -> str | None:
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    candidates = [os.environ.get("CHROMIUM"), *on_path, playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def _install_commands() -> list[list[list[str]]]:
    """The ways to install it, best first. Each is a list of commands."""
    ways = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        ways.insert(0, [["apt-get", "update", "-q"], ["apt-get", "install", "-qy", "chromium"]])
    return ways


def main() -> None:
    with sync_playwright() as playwright:
        for commands in [[], *_install_commands()]:
            if all(subprocess.run(command).returncode == 0 for command in commands) and (
                path := find_chromium(playwright)
            ):
                print(f"Chromium: {path}")
                return
    raise SystemExit("No Chromium could be found or installed. Install one, or set CHROMIUM to its path.")


if __name__ == "__main__":
    main()
