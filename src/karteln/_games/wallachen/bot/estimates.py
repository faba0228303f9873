"""What a choice is likely to bring, found by solving imagined deals."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from karteln._core.cards import Card
from karteln._core.chance import Chance
from karteln._core.house_rules import Rules
from karteln._games.wallachen.bot.knowledge import Knowledge
from karteln._games.wallachen.bot.plans import Plan
from karteln._games.wallachen.bot.sampling import Guess, guesses
from karteln._games.wallachen.bot.solver import Solver, SolverState, state_of
from karteln._games.wallachen.rules.contracts import Contract

_Choice = TypeVar("_Choice")

NODES = 55_000  # for one decision
MOST_DEALS = 60
EVEN_ODDS = 5  # of ten


def declarers_gain(contract: Contract, tricks: int, rules: Rules) -> int:
    """In stakes from each defender, before any doubling."""
    if contract.has_trumps:
        return tricks if contract.is_made(tricks) else -int(contract)
    value = int(rules[f"{contract}_value"])
    return value if contract.is_made(tricks) else -value


def in_ten(count: int, total: int) -> int:
    return (20 * count + total) // (2 * total)


class Estimate(NamedTuple):
    contract: Contract
    tricks: Sequence[int]  # the declarer's, deal by deal

    def gain(self, rules: Rules) -> int:
        """The declarer's, summed over the deals."""
        return sum(declarers_gain(self.contract, tricks, rules) for tricks in self.tricks)

    @property
    def times_made(self) -> int:
        return sum(map(self.contract.is_made, self.tricks))

    @property
    def made_in_ten(self) -> int:
        return in_ten(self.times_made, len(self.tricks))

    @property
    def usual_tricks(self) -> int:
        return sorted(self.tricks)[len(self.tricks) // 2]


class Trial(NamedTuple, Generic[_Choice]):
    deals: list[Guess]
    estimates: dict[_Choice, Estimate]


class Estimator:
    """One decision's worth of work. It counts nodes and not time, so that it plays alike on every device."""

    def __init__(self, known: Knowledge, chance: Chance, nodes: int = NODES) -> None:
        self.known = known
        self.chance = chance
        self.solver = Solver(known.rules)
        self._nodes = nodes
        self._guesses = guesses(known, chance)

    def compare(
        self, contracts: Mapping[_Choice, Contract], state: Callable[[_Choice, Guess], SolverState]
    ) -> Trial[_Choice]:
        """Try every choice on the same deals."""
        tricks: dict[_Choice, list[int]] = {choice: [] for choice in contracts}
        deals = []
        for guess in self._deals(self._nodes):
            deals.append(guess)
            for choice, results in tricks.items():
                results.append(self.solver.tricks(state(choice, guess)))
        return Trial(deals, {choice: Estimate(contracts[choice], tricks[choice]) for choice in contracts})

    def compare_cards(self, cards: Sequence[Card]) -> Trial[Card]:
        return self.compare(
            dict.fromkeys(cards, self.known.contract),
            lambda card, guess: state_of(self.known.board, guess.hands).after(card),
        )

    def compare_plans(self, plans: Sequence[Plan]) -> Trial[Plan]:
        return self.compare(
            {plan: plan.contract for plan in plans},
            lambda plan, guess: plan.state(self.known.seat, guess.hands),
        )

    def made_in_ten(self) -> int:
        """How often the contract in play is made. It leaves half of the work for choosing a card."""
        positions = (state_of(self.known.board, guess.hands) for guess in self._deals(self._nodes // 2))
        made = [self.solver.is_made(state) for state in positions]
        return in_ten(sum(made), len(made))

    def _deals(self, nodes: int) -> Iterator[Guess]:
        """At least one, and no more once the solver has looked at so many nodes."""
        for guess in islice(self._guesses, MOST_DEALS):
            yield guess
            if self.solver.nodes >= nodes:
                return
