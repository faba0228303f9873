"""How much better one player is than another, on the same deals with the seats rotated."""

import argparse
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

import karteln
from karteln._core.moves import Move

Player = Callable[[karteln.View], Move | None]


class Pairing(NamedTuple):
    game: str
    players: int
    one: str  # takes each seat in turn
    others: str
    deals: int


LADDER = [("beginner", "random"), ("regular", "beginner"), ("expert", "regular")]
FIXED_HABITS = [("expert", "always-hold"), ("expert", "always-bid")]
PAIRINGS = [
    *(Pairing("unteransetzen", 4, *pair, 2000) for pair in LADDER),
    *(Pairing("bieten", players, *pair, 2000) for players in (2, 3) for pair in LADDER + FIXED_HABITS),
    *(Pairing("wallachen", 3, *pair, 200 if "expert" in pair else 2000) for pair in LADDER),
]


def make_player(name: str, seed: int) -> Player:
    if name == "random":
        return partial(_at_random, random.Random(seed))
    if name.startswith("always-"):
        return partial(_by_habit, name.removeprefix("always-"), karteln.bot("regular", seed))
    return karteln.bot(name, seed)


def _at_random(chance: random.Random, view: karteln.View) -> Move | None:
    """Every legal move is as likely as every other, and so is letting an optional call go."""
    return chance.choice([*view.legal_moves, *([] if view.turn == view.seat else [None])])


def _by_habit(call: str, regular: Player, view: karteln.View) -> Move | None:
    """Makes this call whenever it may, and is otherwise a regular."""
    return next((move for move in view.legal_moves if str(move).startswith(call)), None) or regular(view)


def play_out(game: karteln.Game, players: Sequence[Player]) -> None:
    """Before each move, the seats that are not on turn get their chance of a call."""
    while (turn := game.turn) is not None:
        for seat in [*range(turn + 1, len(players)), *range(turn + 1)]:
            if game.legal_moves(seat) and (move := players[seat](game.view(seat))):
                game.play(move, seat)
                break
        else:
            raise RuntimeError(f"seat {turn} made no move in\n{karteln.dumps(game)}")


def gap_on_deal(pairing: Pairing, seed: int) -> float:
    """The one's points less the mean of the others', averaged over the seats."""
    gaps = []
    for own in range(pairing.players):
        game = karteln.new_game(pairing.game, pairing.players, seed)
        names = [pairing.one if seat == own else pairing.others for seat in range(pairing.players)]
        play_out(game, [make_player(name, seed * 10 + seat) for seat, name in enumerate(names)])
        points = list(game.points or ())
        gaps.append(points.pop(own) - statistics.fmean(points))
    return statistics.fmean(gaps)


def table(pairings: Sequence[Pairing], first_seed: int = 0, jobs: int | None = None) -> Iterator[str]:
    yield "| Game | Players | One | Against | Deals | Gap in points a deal | 95% interval |"
    yield "|---|--:|---|---|--:|--:|--:|"
    with Pool(jobs) as pool:
        for pairing in pairings:
            gaps = pool.map(partial(gap_on_deal, pairing), range(first_seed, first_seed + pairing.deals))
            mean, margin = statistics.fmean(gaps), 1.96 * statistics.stdev(gaps) / len(gaps) ** 0.5
            cells = [*pairing, f"{mean:+.3f}", f"{mean - margin:+.3f} to {mean + margin:+.3f}"]
            yield f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game")
    parser.add_argument("--one", help="only the pairings of this level")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on seeds from 100000 up")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    chosen = [
        pairing._replace(deals=options.deals or pairing.deals)
        for pairing in PAIRINGS
        if options.game in (None, pairing.game) and options.one in (None, pairing.one)
    ]
    for line in table(chosen, options.first_seed, options.jobs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
