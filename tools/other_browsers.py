"""Finds Firefox and WebKit for tests/full. As a script, it installs Debian's where they are missing."""

import os
import shutil
import subprocess
from typing import NamedTuple


class Program(NamedTuple):
    setting: str
    """The environment variable that may hold its path."""
    commands: tuple[str, ...]
    package: str

    def find(self) -> str | None:
        candidates = [os.environ[self.setting]] if self.setting in os.environ else self.commands
        return next(filter(None, map(shutil.which, candidates)), None)

    def path(self) -> str:
        if path := self.find():
            return path
        raise SystemExit(f"Install {self.package}, or set {self.setting} to the path of {self.commands[0]}.")


FIREFOX = Program("FIREFOX", ("firefox-esr", "firefox"), "firefox-esr")
WEBKIT_DRIVER = Program("WEBKIT_DRIVER", ("WebKitWebDriver",), "webkit2gtk-driver")
XVFB = Program("XVFB", ("Xvfb",), "xvfb")


def main() -> None:
    programs = (FIREFOX, WEBKIT_DRIVER, XVFB)
    missing = [program.package for program in programs if not program.find()]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-q"])
        subprocess.run(["apt-get", "install", "-qy", "--no-install-recommends", *missing], env=unattended)
    for program in programs:
        print(f"{program.package}: {program.path()}")


if __name__ == "__main__":
    main()
