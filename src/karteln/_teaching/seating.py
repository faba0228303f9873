"""Seats a class at card tables, round after round. Children are numbered from 1."""

from collections import Counter
from collections.abc import Sequence, Set
from functools import cache
from itertools import chain, combinations, islice
from random import Random

from karteln._core.cards import shuffled

Hand = tuple[int, ...]  # one child, two who share their cards, or none where an adult plays
Group = tuple[Hand, ...]  # who shares a table
Round = tuple[Group, ...]
Shape = tuple[int, ...]  # a table, as the number of children at each hand

ROUNDS = 4
_BEST_TABLE = 4
_ENOUGH_FOR_TWO_TABLES = 6
_TRIES = 40
# Taking turns at sharing a hand comes first, then a new partner, and then new faces.
_SHARES_AGAIN, _SAME_PARTNER = 1000, 30


def table_shapes(children: int, players: Set[int]) -> tuple[Shape, ...]:
    """Tables of four and three, as far as the game allows. `players` is how many hands it can have."""
    if children in players and children < _ENOUGH_FOR_TWO_TABLES:
        return ((1,) * children,)
    if children < min(players):
        return ((1,) * children + (0,) * (min(players) - children),)
    size = max((count for count in players if count <= min(_BEST_TABLE, children)), default=min(players))
    tables = -(-children // size)
    sizes = [len(range(table, children, tables)) for table in range(tables)]
    if not set(sizes) <= players:
        sizes = [size] * (children // size)
        sizes += [count for count in sorted(players) if count <= children % size][-1:]
    # Those who are still left over each join a hand, table by table.
    left_over = children - sum(sizes)
    return tuple(
        tuple(2 if hand * len(sizes) + table < left_over else 1 for hand in range(hands))
        for table, hands in enumerate(sizes)
    )


@cache
def rotation(shapes: tuple[Shape, ...]) -> tuple[Round, ...]:
    """The same on every machine, so that a plan printed today matches the one on tomorrow's screen."""
    random = Random(0)
    attempts = []
    for _ in range(_TRIES):
        history = _History(shapes)
        for _ in range(ROUNDS - 1):
            history.add(history.improved(shuffled(history.children, random.random)))
        attempts.append(history)
        if not any(history.costs):
            break
    return tuple(min(attempts, key=lambda history: history.costs).rounds)


class _History:
    """The rounds so far, and what it would cost to repeat a part of them.

    An order lists the children place by place, from the first hand of the first table.
    """

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.shapes = shapes
        self.table_at = [table for table, shape in enumerate(shapes) for _ in range(sum(shape))]
        self.children = range(1, len(self.table_at) + 1)
        places = iter(range(len(self.table_at)))
        self.places = [[tuple(islice(places, size)) for size in shape] for shape in shapes]
        self.pairs = [list(combinations(chain.from_iterable(hands), 2)) for hands in self.places]
        self.partners = [[hand for hand in hands if len(hand) == 2] for hands in self.places]
        self.met = [[0] * (len(self.children) + 1) for _ in range(len(self.children) + 1)]
        self.shared: Counter[int] = Counter()
        self.partnered: set[frozenset[int]] = set()
        self.rounds: list[Round] = []
        self.costs: list[int] = []
        self.add(self.children)

    def add(self, order: Sequence[int]) -> None:
        self.costs.append(sum(self._cost(order, table) for table in range(len(self.shapes))))
        for first, second in chain.from_iterable(self.pairs):
            self.met[order[first]][order[second]] += 1
            self.met[order[second]][order[first]] += 1
        for first, second in chain.from_iterable(self.partners):
            self.shared.update((order[first], order[second]))
            self.partnered.add(frozenset((order[first], order[second])))
        self.rounds.append(
            tuple(
                tuple(
                    sorted((tuple(sorted(order[place] for place in hand)) for hand in hands), key=_adult_last)
                )
                for hands in self.places
            )
        )

    def improved(self, order: list[int]) -> list[int]:
        """Lets two children change places, for as long as that helps."""
        costs = [self._cost(order, table) for table in range(len(self.shapes))]
        before = None
        while before != sum(costs):
            before = sum(costs)
            for first, second in combinations(range(len(order)), 2):
                tables = {self.table_at[first], self.table_at[second]}
                if now := sum(costs[table] for table in tables):
                    order[first], order[second] = order[second], order[first]
                    after = {table: self._cost(order, table) for table in tables}
                    # A change that is no worse may open the way to a better one.
                    if sum(after.values()) <= now:
                        costs = [after.get(table, cost) for table, cost in enumerate(costs)]
                    else:
                        order[first], order[second] = order[second], order[first]
        return order

    def _cost(self, order: Sequence[int], table: int) -> int:
        cost = sum(self.met[order[first]][order[second]] ** 2 for first, second in self.pairs[table])
        for first, second in self.partners[table]:
            pair = frozenset((order[first], order[second]))
            cost += _SHARES_AGAIN * sum(self.shared[child] for child in pair)
            cost += _SAME_PARTNER * (pair in self.partnered)
        return cost


def _adult_last(hand: Hand) -> tuple[bool, Hand]:
    return not hand, hand
