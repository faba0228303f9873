"""How fast the engine plays random moves through the public interface, dealing included."""

import random
import time
from collections.abc import Iterator

import karteln
from karteln._games import GAMES

RUNS = 3
SECONDS = 1.0


def moves_a_second(name: str) -> float:
    """By CPU time, so that other work on the machine counts for little."""
    chance = random.Random(0)
    deals = moves = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        game = karteln.new_game(name, seed=deals)
        deals += 1
        while game.turn is not None:
            game.play(chance.choice(game.legal_moves()))
            moves += 1
    return moves / spent


def table() -> Iterator[str]:
    yield "| Game | Moves a second |"
    yield "|---|--:|"
    for name in GAMES:
        best = max(moves_a_second(name) for _ in range(RUNS))
        yield f"| {name.capitalize()} | {round(best, -3):,.0f} |"


if __name__ == "__main__":
    for line in table():
        print(line, flush=True)
