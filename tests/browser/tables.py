"""The fullest tables that the games allow, as records in which every choice is a pause."""

import random

import karteln
from tests.deals import set_up

NAMES = ["Maximilian", "Annemarie", "Korbinian", "Magdalena", "Sebastian", "Rosalie"]


def with_pauses(game, moves):
    chance, pauses = random.Random(1), []
    for step in range(1, moves + 1):
        if game.turn is None:
            break
        legal = game.legal_moves()
        pauses += [step] * (len(legal) > 1)
        game.play(chance.choice(legal))
    game._record.pauses = pauses
    return game._record


def dealt(game, players, moves, **rules):
    return with_pauses(karteln.new_game(game, players=NAMES[:players], rules=rules, seed=3), moves)


def hand_of_twenty():
    """B draws while A lays the Hearts, and may lay a card at last with twenty in hand."""
    game = set_up(
        "unteransetzen",
        "HU H10 H9 H8 H7 HO HK HA EU E10 EO|E9 E8 E7 EK EA G7 G8 G9 G10 GO GK",
        ",draw,".join(["HU", "H10", "H9", "H8", "H7", "HO", "HK", "HA", "EU", "E10"]),
        talon="GA S7 S8 S9 S10 SO SK SA GU SU",
    )
    assert len(game.view(1).hand) == 20
    return game._record


def full_tables():
    return {
        "hand of twenty": hand_of_twenty(),
        **{
            f"unteransetzen for {players}, {pack} cards": dealt("unteransetzen", players, 7, pack=pack)
            for players, pack in [(3, 36), (4, 32), (4, 36), (5, 36), (6, 36)]
        },
        "bieten for 4": dealt("bieten", 4, 12, cards=3),
        "bieten for 5, four cards": dealt("bieten", 5, 40, cards=4),
        "wallachen": dealt("wallachen", 3, 20, doppeln=True, kontra=True, all_pass="stock"),
    }
