"""How long it takes to value every opening lead of a Wallachen deal."""

import statistics
import time
from collections.abc import Iterator

import karteln

DEALS = 200


def seconds_for_leads(seed: int) -> float:
    """All pass, so forehand plays for six with a hand that nobody chose, and lays away as a regular would."""
    game = karteln.new_game("wallachen", seed=seed, rules="Classroom")
    for _ in game.players:
        game.play("pass")
    game.play(karteln.bot("regular", seed)(game.view(0)) or "")
    game.play("announce 6")
    start = time.perf_counter()
    karteln.solve(game)
    return time.perf_counter() - start


def table() -> Iterator[str]:
    times = [1000 * seconds_for_leads(seed) for seed in range(DEALS)]
    yield "| Deals | Median | p95 | Longest |"
    yield "|--:|--:|--:|--:|"
    p95 = statistics.quantiles(times, n=20)[-1]
    yield f"| {DEALS} | {statistics.median(times):.0f} ms | {p95:.0f} ms | {max(times):.0f} ms |"
