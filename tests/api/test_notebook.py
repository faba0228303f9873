"""The engine among the tools of a notebook: numpy, dictionaries and pickle."""

import pickle

import numpy as np
import pytest

import karteln
from karteln._games import GAMES
from tests.deals import ROOT, play_out


def test_numpys_numbers_and_texts_are_pythons_own():
    rules = {"doppeln": False, "stake": 2, "all_pass": "stock"}
    typed = {np.str_(key): np.array([value])[0] for key, value in rules.items()}
    plain = karteln.new_game("wallachen", ["A", "B", "C"], 7, rules)
    for names in (np.array(["A", "B", "C"]), list(np.array(["A", "B", "C"]))):
        game = karteln.new_game(np.str_("wallachen"), names, np.int64(7), typed)
        assert repr((game.players, game.view(np.int8(0)))) == repr((plain.players, plain.view(0)))
    assert game.legal_moves(np.int64(0)) == plain.legal_moves()
    game.play(np.str_("bid 6"), np.int64(0))
    assert repr(game.view(0).history) == "((0, 'bid 6'),)"
    assert karteln.bot(np.str_("regular"), np.uint32(1)) == karteln.bot("regular", 1)
    assert play_out(game).next_deal(np.int64(2)).view(0) == game.next_deal(2).view(0)
    assert len(karteln.new_game("bieten", np.int64(4), rules=np.str_("Welibieten")).players) == 4


@pytest.mark.parametrize("seat", [np.True_, np.float64(0), np.int64(3), np.arange(2)])
def test_what_is_no_seat_in_python_is_none_in_numpy(seat):
    with pytest.raises(ValueError, match="The seats are 0 to 2"):
        karteln.new_game("bieten").view(seat)


@pytest.mark.parametrize(
    ("name", "rules"), [*((name, None) for name in GAMES), ("bieten", {"weli": "wild", "cards": 4})]
)
def test_numpy_chooses_moves_and_every_position_pickles(name, rules):
    game, chance = karteln.new_game(name, seed=1, rules=rules), np.random.default_rng(1)
    while game.turn is not None:
        moves = game.legal_moves()
        assert set(moves) == {str(move) for move in moves}
        view = game.view(game.turn)
        game, same_view = pickle.loads(pickle.dumps((game, view)))
        assert same_view == view == game.view(game.turn)
        game.play(chance.choice(moves))
    assert karteln.loads(karteln.dumps(game)).points == game.points


def test_a_move_is_found_by_its_notation():
    game = karteln.load(ROOT / "book/positions/wallachen-six.toml")
    for _ in range(30):
        game.undo()
    assert "HA" in game.legal_moves()
    assert "pass" not in game.view(game.turn).legal_moves
    assert karteln.solve(game).get("HA") == 8


def test_a_pickled_bot_plays_on_alike():
    game, bot = karteln.new_game("unteransetzen", seed=1), karteln.bot("beginner")
    twin = pickle.loads(pickle.dumps(bot))
    while game.turn is not None:
        move = bot(game.view(game.turn))
        assert twin(game.view(game.turn)) == move
        game.play(move)
