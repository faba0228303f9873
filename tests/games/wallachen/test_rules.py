import pytest

import karteln
from tests.deals import legal, play, play_out, refused, set_up

# The Start is S7 and S8.
HANDS = "HA HK H8 H7 EA EK E9 GA G9 G8 | H9 HO EO E8 GK G7 SA SK S10 S9 | HU H10 EU E10 E7 GO GU G10 SO SU"
CLASSROOM = {"doppeln": False, "kontra": False}


def deal(moves="", hands=HANDS, **rules):
    return set_up("wallachen", hands, moves, **(CLASSROOM | rules))


def declared(contract, moves="", hands=HANDS, **rules):
    return deal(f"bid 6, pass, pass, discard S7 S8, announce {contract}, {moves}".rstrip(" "), hands, **rules)


# With Hearts as trumps, A takes six tricks, and two more if he has the top Acorns.
TAKES_SIX = (
    "HA HK HO HU H10 H9 E7 E8 E9 E10 | H8 H7 EU EO EK EA S9 S10 SU SO | G7 G8 G9 G10 GU GO GK GA SK SA"
)
TAKES_EIGHT = (
    "HA HK HO HU H10 H9 EA EK E7 E8 | H8 H7 E9 E10 EU EO S9 S10 SU SO | G7 G8 G9 G10 GU GO GK GA SK SA"
)


def play_from_the_top(game):
    """Everybody plays Hearts first and Acorns last, each suit from the top."""
    while game.turn is not None:
        moves = [move for move in game.legal_moves() if move.cards]
        game.play(max(moves, key=lambda move: ("EGSH".index(move.cards[0].suit), move.cards[0].rank)))
    return game


def test_doubling_shows_three_cards_and_goes_round_once():
    game = deal(doppeln=True)
    assert [set(game.view(seat).hand) for seat in (0, 1)] == [{"HA", "HK", "H8"}, {"H9", "HO", "EO"}]
    assert legal(game) == {"double", "pass"}
    refused(game, "bid 6", "wallachen-doppeln")
    assert play(game, "double, pass").turn == 2
    play(game, "double")
    assert (game.turn, len(game.view(0).hand)) == (0, 10)
    refused(game, "double", "wallachen-auction")


def test_house_rule_no_doppeln():
    refused(deal(), "double", "wallachen-doppeln")


def test_forehand_bids_any_contract_or_passes():
    assert legal(deal()) == {"pass", *(f"bid {contract}" for contract in (6, 7, 8, 9, 10, "bettel", "mord"))}
    refused(deal(), "hold", "wallachen-hold")


def test_a_challenger_must_bid_higher():
    game = deal("bid 10")
    assert legal(game) == {"bid bettel", "bid mord", "pass"}
    assert "stands at ten tricks" in refused(game, "bid 10", "wallachen-auction")
    refused(game, "hold", "wallachen-hold")


def test_the_earlier_seat_may_hold_or_raise_and_the_challenger_speaks_again():
    game = deal("bid 6, bid 9")
    assert (game.turn, legal(game)) == (0, {"hold", "bid 10", "bid bettel", "bid mord", "pass"})
    assert (play(game, "hold").turn, "hold" in legal(game)) == (1, False)
    assert (play(game, "bid 10, bid bettel").turn, legal(game)) == (1, {"bid mord", "pass"})


def test_against_mord_a_challenger_still_passes():
    game = deal("bid mord")
    assert (game.turn, legal(game)) == (1, {"pass"})
    assert (play(game, "pass").turn, legal(game)) == (2, {"pass"})


@pytest.mark.parametrize(
    ("auction", "declarer", "lowest"),
    [
        ("bid 6, pass, pass", 0, "6"),
        ("pass, bid 7, pass", 1, "7"),
        ("pass, pass, bid bettel", 2, "bettel"),
        ("bid 6, bid 7, hold, pass, pass", 0, "7"),
        ("bid 6, bid 7, pass, bid 8, hold, pass", 1, "8"),
        ("bid 6, pass, bid 7, pass", 2, "7"),
        ("pass, pass, pass", 0, "6"),
    ],
)
def test_who_declares_and_the_lowest_announcement(auction, declarer, lowest):
    game = deal(auction)
    assert game.turn == declarer
    play(game, "discard S8 S7")
    assert str(game.legal_moves()[0]) == f"announce {lowest}"
    assert play(game, "announce mord").turn == declarer


def test_the_declarer_lays_away_any_two_of_twelve():
    game = deal("bid 7, pass, pass")
    assert len(legal(game)) == 66
    refused(game, "HA", "wallachen-start")
    refused(game, "discard HA HA", "wallachen-start")
    refused(game, "discard HA SA", "wallachen-turn")
    play(game, "discard HA S7")
    assert {"S8", "HA", "S7"} & set(game.view(0).hand) == {"S8"}
    refused(game, "HK", "wallachen-announce")
    assert "won the auction with seven tricks" in refused(game, "announce 6", "wallachen-announce")


def test_following_suit():
    game = declared(6, "HA")
    assert legal(game) == {"HO", "H9"}
    assert "the Ober of Hearts or the Nine of Hearts" in refused(game, "SA", "wallachen-follow-suit")


def test_a_refusal_gives_the_duty_to_beat_where_that_narrows_the_cards():
    assert "beat" not in refused(declared(6, "HA"), "SA", "wallachen-follow-suit")
    message = refused(declared(6, "G9"), "SA", "wallachen-follow-suit")
    assert "must follow suit" in message
    assert message.endswith("beat the Nine of Leaves, so you must: play the King of Leaves.")


def test_beating_even_ones_partner():
    game = declared(6, "G9")
    assert "You can beat the Nine of Leaves" in refused(game, "G7", "wallachen-beat")
    assert legal(declared(6, "H7, HO")) == {"HU", "H10"}
    game = declared(6, "H8, H9", HANDS.replace("H8 H7", "H8 H10").replace("HU H10", "HU H7"))
    assert legal(game) == {"HU"}


def test_the_first_card_makes_trumps_and_the_winner_leads():
    game = declared(6, "H7, HO, H10, SA, SU")
    assert legal(game) == {"HA", "HK", "H8"}
    assert "no Bells, so you must play a trump" in refused(game, "E9", "wallachen-trump")
    assert play(game, "H8").turn == 0


# B has no Leaves.
RUFFS = "HA H8 GA GK GO GU G10 G9 E7 E8 | HO H10 H9 EA EK EO EU SA SK SO | HK HU H7 E10 E9 SU S10 S9 G8 G7"


def test_after_a_ruff_any_card_of_the_plain_suit_will_do():
    hands = RUFFS.replace("GA GK", "G7 GK").replace("G8 G7", "G8 GA")
    assert legal(declared(6, "HA, H9, H7, G9, H10", hands)) == {"GA", "G8"}


def test_overtrumping_and_undertrumping():
    hands = (
        "HA H8 GA GK GO GU G10 G9 G8 G7 | HK H10 H9 EA EK EO EU SA SK SO | HO HU H7 E10 E9 E8 E7 SU S10 S9"
    )
    game = declared(6, "HA, H9, HU, GA, H10", hands)
    assert legal(game) == {"HO"}
    assert "overtrump the Ten of Hearts" in refused(game, "H7", "wallachen-beat")
    message = refused(game, "E7", "wallachen-trump")
    assert "must play a trump" in message
    assert message.endswith("overtrump the Ten of Hearts, so you must: play the Ober of Hearts.")
    assert legal(declared(6, "HA, H9, HU, GA, HK", hands)) == {"HO", "H7"}


def test_with_neither_suit_nor_trumps_any_card_goes():
    assert len(legal(declared(6, "HA, H7", TAKES_SIX))) == 10


@pytest.mark.parametrize("contract", ["bettel", "mord"])
def test_bettel_and_mord_keep_the_duty_to_beat(contract):
    assert legal(declared(contract, "G9")) == {"GK"}


def test_bettel_and_mord_have_no_trumps():
    assert len(legal(declared("bettel", "G9, GK, G10, SA, SU"))) == 9
    assert len(legal(declared("mord", "HA, H9, H7, GA", RUFFS))) == 9


def test_house_rule_no_beating_in_bettel():
    assert legal(declared("bettel", "G9", beat_in_bettel=False)) == {"GK", "G7"}
    assert legal(declared("mord", "G9", beat_in_bettel=False)) == {"GK"}


def test_kontra_comes_from_a_defender_during_the_first_trick():
    game = declared(6, kontra=True)
    assert "too early" in refused(game, "B: kontra", "wallachen-kontra")
    for card in ("HA", "H9"):
        play(game, card)
        assert ["kontra" in legal(game, seat) for seat in range(3)] == [False, True, True]
    assert "too late" in refused(play(game, "H10"), "B: kontra", "wallachen-kontra")


def test_kontra_pauses_the_play_and_comes_once():
    game = declared(6, "HA, C: kontra", kontra=True)
    assert (game.turn, legal(game), legal(game, 1)) == (0, {"re", "pass"}, set())
    assert play(game, "pass").turn == 1
    assert "only one" in refused(game, "kontra", "wallachen-kontra")


def test_house_rule_no_kontra():
    refused(declared(6, "HA"), "kontra", "wallachen-kontra")


def test_bid_six_took_eight():
    game = play_from_the_top(declared(6, hands=TAKES_EIGHT))
    assert (game.points, game.winner) == ((16, -8, -8), None)


def test_bid_seven_took_six():
    assert play_from_the_top(declared(7, hands=TAKES_SIX)).points == (-14, 7, 7)


@pytest.mark.parametrize(("answer", "points"), [("pass", (48, -24, -24)), ("re", (96, -48, -48))])
def test_bid_six_took_six_with_a_double_and_kontra(answer, points):
    moves = f"pass, double, pass, bid 6, pass, pass, discard S7 S8, announce 6, HA, kontra, {answer}"
    assert play_from_the_top(deal(moves, TAKES_SIX, doppeln=True, kontra=True)).points == points


def test_a_number_contract_is_played_through_although_lost():
    game = play_out(declared(10, "G9"))
    assert (game.points, game.view(0).hand) == ((-20, 10, 10), ())


ALL_LOW = "E7 E8 E9 G7 G8 G9 H7 H8 H9 S9 | E10 EU EO G10 GU GO H10 HU S10 SU | EK EA GK GA HO HK HA SO SK SA"
ALL_HIGH = "EK EA GK GA HO HK HA SO SK SA | E10 EU EO G10 GU GO H10 HU S10 SU | E7 E8 E9 G7 G8 G9 H7 H8 H9 S9"


@pytest.mark.parametrize(
    ("contract", "hands", "rules", "value", "cards_left"),
    [
        ("bettel", ALL_LOW, {}, 12, 0),
        ("bettel", ALL_HIGH, {}, -12, 9),
        ("mord", ALL_HIGH, {}, 18, 0),
        ("mord", ALL_LOW, {}, -18, 9),
        ("bettel", ALL_LOW, {"bettel_value": 20}, 20, 0),
        ("mord", ALL_LOW, {"mord_value": 30, "stake": 5}, -150, 9),
        (10, ALL_LOW, {"stake": 3}, -30, 0),
    ],
)
def test_flat_values_stakes_and_early_endings(contract, hands, rules, value, cards_left):
    game = play_out(declared(contract, hands=hands, **rules))
    assert game.points == (2 * value, -value, -value)
    assert len(game.view(0).hand) == cards_left


def test_house_rule_highest_number():
    refused(deal(highest_number=9), "bid 10", "wallachen-contracts")
    refused(deal("bid 9, pass, pass, discard S7 S8", highest_number=9), "announce 10", "wallachen-contracts")


def test_three_passes_pay_one_stake_each_into_the_stock():
    game = deal("double, double, pass, pass, pass, pass", doppeln=True, all_pass="stock", stake=2, stock=3)
    assert game.points == (-2, -2, -2)
    assert "stock = 9" in karteln.dumps(game.next_deal(seed=1))


def test_a_winning_declarer_takes_the_stock_undoubled():
    game = play_out(declared("mord", "EA, kontra, pass", ALL_HIGH, kontra=True, all_pass="stock", stock=3))
    assert game.points == (75, -36, -36)
    assert "stock = " not in karteln.dumps(game.next_deal(seed=1))


def test_after_a_loss_the_stock_stays():
    game = play_out(declared("mord", hands=ALL_LOW, all_pass="stock", stock=3))
    assert game.points == (-36, 18, 18)
    assert "stock = 3" in karteln.dumps(game.next_deal(seed=1))
