import subprocess
import sys

import pytest

from karteln._games import PACKAGES
from karteln._site.building import editions


@pytest.fixture(params=editions())
def language(request):
    """A test that asks for this runs once for each edition."""
    return request.param


@pytest.fixture
def toy(monkeypatch):
    monkeypatch.setitem(PACKAGES, "toy", "tests.games.toy")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, two folders below what will be the server's root."""
    folder = tmp_path_factory.mktemp("host") / "school" / "karteln"
    subprocess.run([sys.executable, "-m", "karteln", "build", folder], check=True)
    return folder
