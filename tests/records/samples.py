"""Clean records, for tests to retype and to damage."""

import pytest

import karteln
from karteln._core.facts import InputError
from karteln._records.move_lines import MoveLineError
from karteln._records.reading import checked_record
from karteln._wording.errors import explain

BIETEN = '''format = 1
game = "bieten"
title = "A Seven wins the Grün"
players = ["Resi", "Jörg", "Vroni"]
hands = ["G7 HK HO", "G10 E9 S6", "EA SA H8"]
scores = [4, -1, 2]
moves = """
Resi: bid gruen  # A  bluff; [True] or FALSE?
Jörg: guad
Vroni: guad
Resi: HK
Jörg: G10
"""

[rules]
target = 15
bid_when = "any-time"

[commentary.en]
title = "Di Grian"
1 = "Bold."
'''

WALLACHEN = '''format = 1
game = "wallachen"
players = ["Resi", "Toni", "Vroni"]
hands = ["EK G9 H8 SA SU G10 HA E8 S7 HU", "EO S10 HO S8 GK E10 SK G7 SO GA", \
"G8 H9 E7 E9 H10 H7 GU GO EA HK"]
moves = """
Resi: bid 6
Toni: bid 7
Resi: hold
Toni: pass
Vroni: pass
Resi: discard E8 S7
Resi: announce 7
"""

[rules]
doppeln = false
'''


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def saved(text):
    return karteln.dumps(karteln.loads(text))


def complaint(given, language="en", read=checked_record):
    with pytest.raises((InputError, MoveLineError)) as refusal:
        read(given)
    return explain(refusal.value, language)
