import pytest

import karteln
from tests.deals import legal, play, refused, set_up

# B has the best Heart and C the best Leaf. Nobody has a pair or a run. C takes the last of the TRICKS.
HANDS = "H7 G8 E9 | HK G10 EU | H9 GA EO"
TRICKS = "H7, HK, H9, G10, GA, G8, EO, E9, EU"


def deal(moves="", hands=HANDS, **options):
    return set_up("bieten", hands, moves, **options)


def calls(game, seat=None):
    return {move for move in legal(game, seat) if move[0].islower()}


def names(game):
    return {move.removeprefix("S6=") for move in legal(game) if move.startswith("S6")}


@pytest.mark.parametrize("cards", [3, 4])
def test_hands_come_from_33_cards(cards):
    games = [karteln.new_game("bieten", 5, seed, {"cards": cards}) for seed in range(30)]
    hands = [game.view(seat).hand for game in games for seat in range(5)]
    dealt = {card for hand in hands for card in hand}
    assert {len(hand) for hand in hands} == {cards}
    assert len(dealt) == 33
    assert [card for card in dealt if card.endswith("6")] == ["S6"]


def test_players_follow_suit():
    message = refused(deal("H7"), "G10", "bieten-follow-suit")
    assert message == "You have a Heart, so you must play it: the King of Hearts."


def test_nobody_need_beat_and_no_suit_is_trumps():
    game = deal("H9", "H9 G8 E9 | HK H7 EU | GA SA EO")
    assert {"HK", "H7"} <= legal(game)
    assert play(game, "H7, GA").turn == 0


def test_the_winner_of_a_trick_leads():
    game = deal("H7, HK, H9")
    assert game.turn == 1
    refused(game, "A: G8", "bieten-turn")


@pytest.mark.parametrize(
    ("bidding", "points"),
    [
        ("", (0, 1, 2)),
        ("bid rot, guad, guad", (1, 0, 2)),
        ("bid rot, hold", (0, 2, 2)),
        ("bid rot, guad, hold", (0, 2, 2)),  # the best has it, although he said guad
        ("bid rot, guad, three rot, guad, guad", (0, 0, 4)),
        ("bid rot, guad, three rot, hold", (0, 3, 2)),
        ("bid spiel, guad, guad", (1, 1, 1)),
        ("bid spiel, hold", (0, 1, 3)),
    ],
)
def test_what_a_figure_is_worth(bidding, points):
    assert play(deal(bidding), TRICKS).points == points


def test_answers_go_clockwise_and_pause_the_play():
    game = deal("H7, bid rot")
    assert (game.turn, legal(game)) == (2, {"guad", "hold", "three rot"})
    assert legal(game, 0) == legal(game, 1) == set()
    refused(game, "H9", "bieten-answer")
    refused(game, "three gruen", "bieten-answer")
    refused(game, "A: guad", "bieten-answer")
    assert play(game, "guad").turn == 0
    assert play(game, "guad").turn == 1
    refused(game, "guad", "bieten-answer")


def test_a_figure_is_bid_only_once():
    refused(deal("bid rot, hold, H7"), "bid rot", "bieten-bid")


def test_after_a_three_everybody_answers_again():
    game = deal("bid rot, guad, three rot")
    assert (game.turn, legal(game)) == (0, {"guad", "hold"})
    assert play(game, "guad").turn == 1


def test_a_held_figure_may_be_raised_later_by_anybody_but_its_bidder():
    game = deal("bid rot, guad, hold")
    assert "yourself" in refused(game, "three rot", "bieten-three")
    assert "three rot" in legal(play(game, "H7"))
    assert "three rot" in legal(play(game, "HK"))
    assert "three rot" in legal(deal("bid rot, hold, H7, HK"))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("H7", "Nobody has bid"),
        ("bid rot, guad, guad, H7", "closed"),
        ("bid rot, three rot, hold, H7", "already"),
    ],
)
def test_no_three_on_a_figure_that_is_unbid_closed_or_raised(moves, cause):
    assert cause in refused(deal(moves), "three rot", "bieten-three")


def test_the_player_to_lay_and_the_latest_to_lay_may_call():
    assert [bool(calls(deal(), seat)) for seat in range(3)] == [True, False, False]
    game = deal("H7")
    assert [bool(calls(game, seat)) for seat in range(3)] == [True, True, False]
    refused(game, "C: bid gruen", "bieten-when")
    play(game, "A: bid rot, guad, guad, A: bid gruen, guad, guad")
    assert game.turn == 1


def test_a_card_stays_the_latest_past_the_end_of_its_trick():
    game = deal("H7, HK, H9")
    assert [bool(calls(game, seat)) for seat in range(3)] == [False, True, True]


def test_calls_need_the_figure_but_it_may_lie_on_the_table():
    assert calls(deal("H7"), 0) == {"bid rot", "bid gruen", "bid spiel"}
    refused(deal(), "bid gleich", "bieten-own")
    game = deal("bid rot", "H7 G8 E9 | SK G10 EU")
    assert legal(game) == {"guad"}
    assert "no Heart" in refused(game, "hold", "bieten-own")
    refused(game, "three rot", "bieten-own")


def test_in_the_last_trick_the_spiel_needs_the_suit_led():
    game = deal("HA, H9, H8, GA, G9, G8", "HA GA E9 | H9 G9 S7 | H8 G8 EU")
    assert "bid spiel" in legal(game, 2)
    play(game, "E9")
    refused(game, "bid spiel", "bieten-own")
    play(game, "A: bid spiel")
    assert legal(game) == {"guad"}
    assert "hold" in legal(play(game, "guad"))


def test_no_call_after_the_last_card():
    game = deal(TRICKS)
    assert [legal(game, seat) for seat in range(3)] == [set()] * 3
    refused(game, "B: bid rot", "bieten-end")


def test_a_closed_figure_counts_towards_gespannt():
    game = deal("bid rot, guad, guad", scores=[9, 0, 0])
    assert calls(game) == set()
    assert "You have 10 points" in refused(game, "bid gruen", "bieten-gespannt")


def test_a_held_figure_does_not_count_towards_gespannt():
    assert "bid gruen" in legal(deal("bid rot, hold", scores=[9, 0, 0]))


@pytest.mark.parametrize(
    ("score", "answers"), [(8, {"guad", "hold", "three rot"}), (9, {"guad", "hold"}), (10, {"guad", "hold"})]
)
def test_a_three_needs_room_for_three_and_a_hold_needs_none(score, answers):
    assert legal(deal("bid rot", scores=[0, score, 0])) == answers


def test_the_order_of_the_count_decides_the_match():
    unbid = deal(TRICKS, scores=[0, 10, 10])
    assert (unbid.winner, unbid.scores) == (1, (0, 11, 12))
    assert play(deal("bid gruen, hold", scores=[0, 10, 10]), TRICKS).winner == 2
    assert play(deal("bid gruen, hold, bid rot, hold", scores=[0, 10, 10]), TRICKS).winner == 2
    assert play(deal("bid rot, hold, bid gruen, hold", scores=[0, 10, 10]), TRICKS).winner == 1
    assert deal(TRICKS).winner is None


def test_a_won_match_has_no_next_deal():
    with pytest.raises(ValueError, match="B has won the match"):
        deal(TRICKS, scores=[0, 10, 0]).next_deal()


def test_house_rule_target():
    assert "bid rot" in legal(deal(scores=[13, 0, 0], target=15))
    assert deal(TRICKS, scores=[0, 14, 0], target=15).winner == 1


def test_house_rule_four_cards_make_four_tricks():
    game = deal("HA, H7, GA, G8, EA, E9", "HA GA EA S7 | H7 G8 E9 S10", cards=4)
    assert game.points is None
    assert play(game, "S7, S10").points == (3, 1)


@pytest.mark.parametrize(("weli", "points"), [("plain", (0, 3)), ("point", (1, 3))])
def test_house_rule_weli_point(weli, points):
    game = deal("S6, S9, HK, H7, G10, G8", "S6 H7 G8 | S9 HK G10", weli=weli)
    assert game.points == points


def test_the_weli_point_is_counted_last():
    assert deal("S6, S9, HK, H7, G10, G8", "S6 H7 G8 | S9 HK G10", weli="point", scores=[10, 8]).winner == 1


@pytest.mark.parametrize(
    ("ties", "bidding", "points"),
    [("suit", "bid gleich, hold", (2, 3)), ("suit", "", (2, 1)), ("nobody", "bid gleich, hold", (2, 1))],
)
def test_house_rule_ties(ties, bidding, points):
    game = deal(bidding, "H9 E9 SA | G9 S9 E7", ties=ties)
    assert play(game, "SA, S9, E9, E7, H9, G9").points == points


def test_house_rule_bid_any_time():
    game = deal(bid_when="any-time")
    assert "bid gruen" in legal(game, 2)
    play(game, "C: bid gruen")
    assert legal(game, 1) == set()


def test_house_rule_overbid_minus_two():
    game = deal("bid rot, guad, guad, bid gruen, guad, guad", scores=[10, 0, 0], overbid="minus-two")
    assert (play(game, TRICKS).points, game.winner) == ((-2, 0, 1), None)


def test_a_fine_does_not_make_room_for_another_bid():
    game = deal("bid rot, hold, bid gruen, hold", scores=[10, 0, 0], overbid="minus-two")
    assert play(game, TRICKS).points[0] == -4


@pytest.mark.parametrize(("answers", "points"), [("guad, guad", (0, 0, 2)), ("hold", (0, 2, 2))])
def test_house_rule_overbid_no_points(answers, points):
    game = deal(f"bid rot, {answers}", scores=[10, 0, 0], overbid="no-points")
    assert play(game, TRICKS).points == points


def test_a_forfeited_figure_does_not_count_towards_gespannt():
    game = deal(
        "bid rot, three rot, guad, guad, H7, bid gruen, guad, guad", scores=[0, 9, 0], overbid="no-points"
    )
    assert play(game, TRICKS.removeprefix("H7,")).points == (0, 1, 1)


WILD = "S6 SK SO | HA G9 E7"


def test_the_wild_weli_is_played_under_a_name():
    game = deal(hands=WILD, weli="wild")
    assert len(names(game)) == 30
    for move in ("S6", "S6=SK", "S6=S6", "S6=H6", "SK=HA"):
        refused(game, move, "bieten-wild-weli")
    refused(deal(hands=WILD), "S6=HA", "bieten-wild-weli")


def test_calls_bind_the_wild_weli():
    game = deal("bid gruen, guad", WILD, weli="wild")
    assert "must be a Leaf" in refused(game, "bid rot", "bieten-wild-weli")
    play(game, "bid gleich, guad")
    assert names(game) == {"GK", "GO"}
    assert "the Ober of Leaves or the King of Leaves" in refused(game, "S6=GA", "bieten-wild-weli")


def test_a_weli_kept_back_on_a_heart_lead_is_no_heart():
    game = deal("HA, SK", "HA G9 E7 | S6 SK SO", weli="wild")
    refused(game, "B: bid rot", "bieten-wild-weli")
    assert {name[0] for name in names(play(game, "E7"))} == {"E", "G", "S"}


def test_a_weli_that_must_be_a_heart_must_follow_hearts():
    game = deal("bid rot, hold, HA", "HA G9 E7 | S6 SK SO", weli="wild")
    assert {move[:4] for move in legal(game) - calls(game)} == {"S6=H"}
    assert "has to follow suit" in refused(game, "SK", "bieten-wild-weli")


def test_a_real_card_of_the_suit_led_makes_the_weli_follow_too():
    game = deal("SA", "SA G9 E7 | S6 SK HO", weli="wild")
    assert {name[0] for name in names(game)} == {"S"}
    assert "the King of Bells, or the Weli as a Bell" in refused(game, "S6=HA", "bieten-follow-suit")


def test_in_a_trick_the_weli_loses_to_the_real_card_only():
    assert deal("S6=HA, HA", WILD, weli="wild").turn == 1
    assert deal("HA, S6=HA", "HA G9 E7 | S6 SK SO", weli="wild").turn == 0
    assert deal("HK, S6=HA", "HK G9 E7 | S6 SK SO", weli="wild").turn == 1


def test_a_wild_weli_that_wins_nothing_costs_a_point():
    hands, tricks = "S6 H7 G8 | EA HK G10", "S6=E10, EA, HK, H7, G10, G8"
    game = deal(tricks, hands, weli="wild")
    assert (game.points, game.scores) == ((-1, 3), (-1, 3))
    assert deal(f"bid spiel, guad, {tricks}", hands, weli="wild").points == (1, 2)
