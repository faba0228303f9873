import pytest

import karteln
from tests.deals import legal, play, play_out, refused, set_up

ACORNS, LEAVES, HEARTS, BELLS = (
    " ".join(suit + rank for rank in ["7", "8", "9", "10", "U", "O", "K", "A"]) for suit in "EGHS"
)
MIXED = (
    "E7 E8 E9 E10 EO EK EA H10 | GU G7 G8 G9 G10 GO GK HU |HO HK HA H9 H8 H7 EU SU | S7 S8 S9 S10 SO SK SA GA"
)
TWO = "E7 E8 E9 E10 EO EK EA G7 G8 G9 G10 | S7 S8 S9 S10 SO SK SA GO GK GA H7"
TALON = ["HU", "EU", "GU", "SU", "H10", "HO", "H9", "H8", "HK", "HA"]


def mixed(moves="", **rules):
    return set_up("unteransetzen", MIXED, moves, **rules)


def two(talon, moves="", **rules):
    rest = [card for card in TALON if card not in talon.split()]
    return set_up("unteransetzen", TWO, moves, talon=" ".join([talon, *rest]), **rules)


@pytest.mark.parametrize(
    ("players", "pack", "sizes"),
    [
        (2, 32, [11, 11]),
        (2, 36, [12, 12]),
        (3, 32, [11, 11, 10]),
        (4, 32, [8, 8, 8, 8]),
        (5, 32, [7, 7, 6, 6, 6]),
        (6, 32, [6, 6, 5, 5, 5, 5]),
        (5, 36, [8, 7, 7, 7, 7]),
    ],
)
def test_early_seats_get_the_spare_cards(players, pack, sizes):
    game = karteln.new_game("unteransetzen", players, seed=1, rules={"pack": pack})
    assert [len(game.view(seat).hand) for seat in range(players)] == sizes
    assert len(game._record.setup.talon) == pack - sum(sizes)


def test_the_unter_of_hearts_must_open():
    game = mixed()
    assert (game.turn, legal(game)) == (1, {"HU"})
    assert "must open with the Unter of Hearts" in refused(game, "GU", "unteransetzen-opening")
    assert "lay the Unter of Hearts" in refused(game, "pass", "unteransetzen-opening")


def test_turns_go_clockwise_with_ones_own_cards():
    game = mixed("HU")
    assert game.turn == 2
    assert "C’s turn" in refused(game, "A: H10", "unteransetzen-turn")
    assert "do not have the Ten of Hearts" in refused(game, "H10", "unteransetzen-turn")


def test_a_row_grows_outward_without_gaps():
    game = mixed("HU")
    assert legal(game) == {"HO"}
    assert "wait for the Ober of Hearts" in refused(game, "HK", "unteransetzen-fit")
    assert "wait for the Ten of Hearts" in refused(game, "H9", "unteransetzen-fit")
    assert legal(play(game, "HO, pass, H10, GU")) == {"HK", "H9"}


def test_a_card_needs_its_row():
    assert "lay the Unter of Bells" in refused(mixed("HU, HO"), "S10", "unteransetzen-fit")


def test_no_passing_by_choice():
    assert "You can lay the Ober of Hearts" in refused(mixed("HU"), "pass", "unteransetzen-must-lay")


def test_a_new_unter_only_when_stuck_and_then_it_must_come():
    refused(mixed("HU"), "EU", "unteransetzen-new-unter")
    game = mixed("HU, HO, pass, H10")
    assert legal(game) == {"GU"}
    assert "lay the Unter of Leaves" in refused(game, "pass", "unteransetzen-new-unter")


def test_without_a_talon_a_stuck_player_passes():
    game = mixed("HU, HO")
    assert legal(game) == {"pass"}
    refused(game, "draw", "unteransetzen-stuck")


def test_players_draw_for_an_opener_in_the_talon():
    game = two("EU H10 HU")
    assert (game.turn, legal(game)) == (0, {"draw"})
    play(game, "draw, draw")
    refused(game, "EU", "unteransetzen-opening")
    play(game, "draw")
    assert (game.turn, legal(game)) == (0, {"HU"})


def test_a_stuck_player_draws_the_top_card_which_ends_the_turn():
    game = two("HU H10", "draw, HU")
    refused(game, "pass", "unteransetzen-stuck")
    play(game, "draw")
    assert "H10" in game.view(1).hand
    assert game.turn == 0


def test_with_the_talon_used_up_a_stuck_player_passes():
    game = two("H8 H10 H9 HO HK EU HA GU SU HU", "draw," * 10 + "HU")
    play(game, "SU, S10")
    assert legal(game) == {"pass"}
    refused(game, "draw", "unteransetzen-stuck")


def test_the_first_player_out_wins():
    game = set_up("unteransetzen", f"{HEARTS} | {ACORNS} | {LEAVES} | {BELLS}")
    assert (game.points, game.winner) == (None, None)
    play_out(game)
    assert (game.points, game.winner, game.turn) == ((1, 0, 0, 0), 0, None)
    assert legal(game) == set()
    refused(game, "pass", "unteransetzen-end")


def test_a_win_leaves_the_talon_lying():
    game = set_up(
        "unteransetzen",
        f"{HEARTS} EU E10 E9 | {LEAVES} SU S10 S9",
        talon="E8 E7 EO EK EA S8 S7 SO SK SA",
    )
    assert play_out(game).winner == 0
    assert len(game._deal.talon) == 10


@pytest.mark.parametrize(
    ("opener", "seat", "moves"), [("leaves", 1, {"GU"}), ("acorns", 2, {"EU"}), ("any", 1, {"GU", "HU"})]
)
def test_house_rule_opener(opener, seat, moves):
    game = mixed(opener=opener)
    assert (game.turn, legal(game)) == (seat, moves)


def test_any_opener_with_all_unters_in_the_talon():
    game = two("H10 SU", "draw, draw", opener="any")
    assert (game.turn, legal(game)) == (1, {"SU"})


def test_house_rule_new_unter_any_time():
    assert legal(mixed(new_unter="any-time")) == {"HU"}
    assert legal(mixed("HU", new_unter="any-time")) == {"HO", "EU", "SU"}


def test_house_rule_adjacent_rows():
    game = mixed("HU", new_unter="any-time", unter_order="adjacent")
    assert legal(game) == {"HO", "SU"}
    assert "wait for the Unter of Leaves" in refused(game, "EU", "unteransetzen-rows")


def test_the_duty_to_open_a_row_says_why_it_names_only_one_of_two_unters():
    hands = (
        "HU HO HK HA H10 H9 H8 H7 GU G7 G8|EU SU E7 E8 E9 E10 EO EK EA G9 G10|GO GK GA S7 S8 S9 S10 SO SK SA"
    )
    message = refused(
        set_up("unteransetzen", hands, "HU", unter_order="adjacent"), "pass", "unteransetzen-new-unter"
    )
    assert message.endswith("has to touch an open one: lay the Unter of Bells.")
    assert "touch" not in refused(set_up("unteransetzen", hands, "HU"), "pass", "unteransetzen-new-unter")


def test_acorns_and_bells_are_not_adjacent():
    game = two("EU SU", "draw, EU, draw, EO", opener="acorns", unter_order="adjacent")
    assert legal(game) == {"draw"}


@pytest.mark.parametrize(
    ("drawn", "seat", "moves"), [("H10", 1, {"H10"}), ("SU", 1, {"SU"}), ("H9", 0, {"draw"})]
)
def test_house_rule_drawn_card_playable(drawn, seat, moves):
    game = two(f"HU {drawn}", "draw, HU, draw", drawn_card="playable")
    assert (game.turn, legal(game)) == (seat, moves)


def test_house_rule_play_on():
    game = play_out(set_up("unteransetzen", f"{ACORNS} | {HEARTS} | {LEAVES} | {BELLS}", finish="play-on"))
    assert (game.points, game.winner) == ((0, 3, 2, 1), 1)


def test_play_on_skips_those_who_are_out():
    game = mixed(finish="play-on")
    while game.turn is not None:
        assert game.view(game.turn).hand
        game.play(game.legal_moves()[0])
    assert sorted(game.points) == [0, 1, 2, 3]


def test_house_rule_pack_of_36_runs_down_to_the_six():
    game = set_up("unteransetzen", f"{HEARTS} H6 | {ACORNS} E6 | {LEAVES} G6 | {BELLS} S6", pack=36)
    for rank in ("U", "10", "9", "8"):
        play(game, ",".join(suit + rank for suit in "HEGS"))
    refused(game, "H6", "unteransetzen-fit")
    assert "H6" in legal(play(game, "H7, E7, G7, S7"))


def test_buurnleggen_speaks_of_french_cards():
    game = karteln.new_game("unteransetzen", seed=1, rules="Buurnleggen")
    assert "lay the Jack of" in refused(game, "pass", "unteransetzen-opening")
