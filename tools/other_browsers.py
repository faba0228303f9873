"""Finds Firefox, WebKit and their drivers for tests/full. As a script, it installs those that are missing."""

import shutil
import subprocess
from pathlib import Path

from tools.programs import Program, install_from_debian

_FROM_CONDA = Path(__file__).parents[1] / "_build" / "geckodriver"

FIREFOX = Program("FIREFOX", ("firefox-esr", "firefox"), "firefox-esr")
GECKODRIVER = Program("GECKODRIVER", ("geckodriver", str(_FROM_CONDA / "bin/geckodriver")), "geckodriver")
WEBKIT_DRIVER = Program("WEBKIT_DRIVER", ("WebKitWebDriver",), "webkit2gtk-driver")
XVFB = Program("XVFB", ("Xvfb",), "xvfb")


def main() -> None:
    from_debian = (FIREFOX, WEBKIT_DRIVER, XVFB)
    install_from_debian(*from_debian)
    # Debian 12 has no geckodriver.
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not GECKODRIVER.find():
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(
            [conda, "create", "--yes", "--quiet", "--prefix", str(_FROM_CONDA), *channel, "geckodriver"]
        )
    for program in (*from_debian, GECKODRIVER):
        print(f"{program.package}: {program.path()}")


if __name__ == "__main__":
    main()
