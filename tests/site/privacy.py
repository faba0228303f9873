import re

from tests.deals import ROOT


def listed_names(language):
    """The names of all that the privacy page says is stored."""
    return set(re.findall(r"`(karteln[^`]*)`", (ROOT / "book" / language / "privacy.md").read_text("utf-8")))


def name_of(key):
    """Without the game, or the address and version, that a key or a cache's name may end in."""
    return re.match(r"[^. ]*(\.[^. ]+)?", key)[0]
