"""Quick play of the tricks. A card is a number here: its suit in the two lowest bits, its power above."""

from collections.abc import Sequence
from typing import NamedTuple

from karteln._core.cards import WELI, Card, Suit
from karteln._games.bieten.rules.deal import BietenBoard

Code = int
SUIT_BITS = 3
NO_CARD = -1
_SUIT_CODES = {suit: code for code, suit in enumerate(Suit)}


def code_of(card: Card, weli_as: Card | None) -> Code:
    """A wild Weli ranks just below the card that it stands for."""
    if card == WELI and weli_as:
        return (2 * weli_as.rank - 1) * 4 + _SUIT_CODES[weli_as.suit]
    return 2 * card.rank * 4 + _SUIT_CODES[card.suit]


class TrickSoFar(NamedTuple):
    leader: int
    laid: int = 0
    best: Code = NO_CARD
    winner: int = 0

    def after(self, card: Code, players: int) -> "TrickSoFar":
        seat = (self.leader + self.laid) % players
        best, winner = (card, seat) if takes(card, self.best) else (self.best, self.winner)
        if self.laid + 1 == players:
            return TrickSoFar(winner)
        return TrickSoFar(self.leader, self.laid + 1, best, winner)


def trick_on(board: BietenBoard) -> TrickSoFar:
    trick = TrickSoFar(board.trick_winners[-1] if board.trick_winners else 0)
    for seat, _ in board.trick:
        trick = trick.after(code_of(board.played[seat][-1], board.weli_as), len(board.played))
    return trick


def takes(card: Code, best: Code) -> bool:
    return best == NO_CARD or (card > best and not (card ^ best) & SUIT_BITS)


def playable(hand: Sequence[Code], best: Code) -> Sequence[Code]:
    if best == NO_CARD:
        return hand
    return [card for card in hand if not (card ^ best) & SUIT_BITS] or hand


def by_the_book(hand: Sequence[Code], best: Code) -> Code:
    """From a hand sorted from low to high: keep the high cards, and try for the last trick but one."""
    cards = playable(hand, best)
    if len(hand) == 2:
        if best == NO_CARD:
            return cards[-1]
        for card in cards:
            if takes(card, best):
                return card
    return cards[0]


def play_out(hands: list[list[Code]], trick: TrickSoFar, planner: int) -> int:
    """Who takes the last trick. The planner lays the first card that it may; all others go by the book."""
    players = len(hands)
    leader, laid, best, winner = trick
    while True:
        for place in range(leader + laid, leader + players):
            seat = place % players
            hand = hands[seat]
            if len(hand) == 1:
                card = hand.pop()
            else:
                card = playable(hand, best)[0] if seat == planner else by_the_book(hand, best)
                hand.remove(card)
            if takes(card, best):
                best, winner = card, seat
        if not hands[winner]:
            return winner
        leader, laid, best = winner, 0, NO_CARD


def can_force(hands: list[list[Code]], trick: TrickSoFar, hero: int) -> bool:
    """With open cards, can the hero take the last trick whatever the others play?"""
    seat = (trick.leader + trick.laid) % len(hands)
    if not hands[seat]:
        return seat == hero
    outcomes = (forces(card, hands, trick, hero) for card in playable(hands[seat], trick.best))
    return any(outcomes) if seat == hero else all(outcomes)


def forces(card: Code, hands: list[list[Code]], trick: TrickSoFar, hero: int) -> bool:
    """The same, once this card is laid."""
    rest = [[other for other in hand if other != card] for hand in hands]
    return can_force(rest, trick.after(card, len(hands)), hero)
