import pytest

from karteln._core.cards import find_card
from karteln._games.bieten.rules.figures import Figure, judge, with_weli_as


def best(figure, hands, weli=None, held=True):
    name = find_card(weli) if weli else None
    dealt = [with_weli_as([find_card(card) for card in hand.split()], name) for hand in hands.split("|")]
    return judge(dealt, Figure(figure), suits_break_ties=held).winner


@pytest.mark.parametrize(
    ("figure", "hands", "winner"),
    [
        ("rot", "HU H10 H9 | HO E7 S7", 1),
        ("rot", "EA GA SA | E7 G7 S7", None),
        ("gruen", "G7 E8 S9 | EA HA SA", 0),
        ("gleich", "EA HA G9 | E7 G7 S7", 1),  # 7-7-7 against A-A
        ("gleich", "EK HK G9 | EO GO S7", 0),
        ("gleich", "E9 G9 E8 G8 | E10 G10 S7 HA", 1),  # two pairs count as the higher one
        ("gleich", "EK GK E7 G7 | E10 G10 S7 HA", 0),
        ("gleich", "E9 G8 H7 | EA GK HO", None),
        ("hanger", "SA SK H8 | E9 E8 E7", 1),  # 9-8-7 against A-K
        ("hanger", "SU S10 H8 | E9 E10 G7", 0),
        ("hanger", "SA S7 H8 | E9 G10 HU", None),  # no run from Sow to Seven, and none across suits
        ("hanger", "S6 S7 H8 | E9 G10 HU", 0),
        ("hanger", "S6 S7 H8 | E8 E7 HU", 1),
    ],
)
def test_the_best_figure(figure, hands, winner):
    assert best(figure, hands) == winner


@pytest.mark.parametrize(
    ("figure", "hands", "winner"),
    [
        ("gleich", "H9 E9 S7 | G9 S9 E7", 1),
        ("hanger", "H9 H8 S7 | G9 G8 E7", 1),
        ("hanger", "E9 E8 S7 | H9 H8 G7", 1),
        ("hanger", "E9 E8 G7 | S9 S8 H7", None),  # the Leaf must be in the figure
        ("hanger", "H9 H8 SA GA | E9 E8 G9 G8", 1),  # of two equal runs, the one that does better
    ],
)
def test_a_tie_goes_by_suit_only_if_held(figure, hands, winner):
    assert best(figure, hands) == winner
    assert best(figure, hands, held=False) is None


@pytest.mark.parametrize("held", [True, False])
@pytest.mark.parametrize(
    ("figure", "hands", "weli", "winner"),
    [
        ("rot", "S6 E7 G8 | HK E9 G10", "HA", 0),
        ("rot", "S6 E7 G8 | HA E9 G10", "HA", 1),
        ("gleich", "GK S6 E7 | EK SK H8", "HK", 1),
        ("hanger", "GK S6 E7 | EK EO H8", "GO", 1),
    ],
)
def test_the_wild_weli_ranks_just_below_the_real_card(figure, hands, weli, winner, held):
    assert best(figure, hands, weli, held) == winner
