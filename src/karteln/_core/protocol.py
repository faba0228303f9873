"""What every game provides, and what all games share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from karteln._core.cards import Card, fanned
from karteln._core.facts import Event, Outcome, Refusal, refuse
from karteln._core.house_rules import HouseRule, NamedSet, Rules
from karteln._core.moves import LAY, Move, parse_move

Board = TypeVar("Board", covariant=True)
Cards = tuple[Card, ...]
Seen = tuple[Card | None, ...]  # None is a card seen from behind

ONLOOKER = -1  # a viewer who sees no hand at all


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first move. Hands are in the order dealt."""

    rules: Rules
    hands: tuple[Cards, ...]
    scores: tuple[int, ...]
    talon: Cards = ()
    stock: int = 0


@dataclass(frozen=True)
class Sight(Generic[Board]):
    """All that one seat may know. With no seat, all hands are open."""

    game: str
    seat: int | None
    rules: Rules
    scores: tuple[int, ...]
    turn: int | None
    hands: tuple[Seen, ...]
    legal_moves: tuple[Move, ...]
    events: tuple[Event, ...]
    outcome: Outcome | None
    board: Board  # what only this game has


class Deal(ABC, Generic[Board]):
    """One deal in play. Legal moves and refusals both come from `_refusal`, so they cannot drift apart."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    usual_players: ClassVar[int]
    house_rules: ClassVar[tuple[HouseRule, ...]]
    named_sets: ClassVar[tuple[NamedSet, ...]]
    calls: ClassVar[tuple[Move, ...]]  # every move that is made without a card

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.seats = range(len(setup.hands))
        self.hands = [fanned(hand) for hand in setup.hands]
        self.mover = 0  # the seat that the deal waits for
        self.events: list[Event] = []
        self.outcome: Outcome | None = None

    @classmethod
    @abstractmethod
    def pack(cls, rules: Rules) -> Cards: ...

    @classmethod
    @abstractmethod
    def hand_sizes(cls, players: int, rules: Rules) -> list[int]: ...

    @classmethod
    def talon_size(cls, players: int, rules: Rules) -> int:
        return 0

    @classmethod
    def has_stock(cls, rules: Rules) -> bool:
        return False

    @classmethod
    def target(cls, rules: Rules) -> int | None:
        """The score that ends a match, where there is one."""
        return None

    @property
    def turn(self) -> int | None:
        return None if self.outcome else self.mover

    @property
    def scores(self) -> tuple[int, ...]:
        """The match's scores: before this deal, and with its points once it is over."""
        if self.outcome is None:
            return self.setup.scores
        return tuple(map(sum, zip(self.setup.scores, self.outcome.points, strict=True)))

    @property
    def match_winner(self) -> int | None:
        """Who has reached the target, in a game that has one."""
        return self.outcome.winner if self.outcome and self.target(self.rules) is not None else None

    def knows(self, move: Move) -> bool:
        """Is this in the game's notation at all?"""
        return move in self.calls or (move.kind == LAY and bool(move.cards) and not move.named)

    def read(self, notation: str) -> Move | None:
        """The move of this game that is written so, whether or not it may be made now."""
        move = parse_move(notation)
        return move if move and self.knows(move) else None

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        return refuse("end", "over") if self.outcome else self._refusal(seat, move)

    def legal_moves(self, seat: int) -> list[Move]:
        if self.outcome:
            return []
        return [move for move in self._candidates(seat) if self._refusal(seat, move) is None]

    @abstractmethod
    def apply(self, seat: int, move: Move) -> None:
        """Make a move that has no refusal, and report what came of it in `events`."""

    def sight(self, viewer: int | None) -> Sight[Board]:
        return Sight(
            game=self.name,
            seat=viewer,
            rules=dict(self.rules),
            scores=self.scores,
            turn=self.turn,
            hands=tuple(seen(self._in_hand(seat), viewer in (None, seat)) for seat in self.seats),
            legal_moves=() if viewer is None or viewer == ONLOOKER else tuple(self.legal_moves(viewer)),
            events=tuple(happened.seen_by(viewer) for happened in self.events),
            outcome=self.outcome,
            board=self._board(viewer),
        )

    @abstractmethod
    def _candidates(self, seat: int) -> Iterable[Move]:
        """Every move of this seat that might be legal. Leaving out hopeless ones only saves time."""

    @abstractmethod
    def _refusal(self, seat: int, move: Move) -> Refusal | None: ...

    @abstractmethod
    def _board(self, viewer: int | None) -> Board: ...

    def _in_hand(self, seat: int) -> Sequence[Card]:
        return self.hands[seat]

    def _report(self, kind: str, seat: int | None = None, /, **facts: object) -> None:
        self.events.append(Event(kind, seat, facts))

    def _others(self, seat: int) -> list[int]:
        """The other seats, clockwise from this one."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)


AnyDeal = Deal[Any]
AnySight = Sight[Any]


def seen(cards: Sequence[Card], face_up: bool) -> Seen:
    return tuple(cards) if face_up else (None,) * len(cards)
