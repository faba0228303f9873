"""The three levels. Each has a choice only between cards, since passing and drawing are always forced."""

from collections.abc import Mapping

from karteln._bots.chance import Chance
from karteln._bots.unteransetzen.bits import BIT, CARD, BitRules, bits_of
from karteln._bots.unteransetzen.playouts import points_by_choice
from karteln._bots.unteransetzen.tips import by_the_tips
from karteln._games.moves import Move, lay
from karteln._games.protocol import AnySight

DEALS = 100
# A smaller lead over the card of the tips is most likely the luck of the samples.
CLEAR_LEAD = 2


def beginner(sight: AnySight, chance: Chance) -> Move:
    """Lays a card of the suit of which it holds most, and never thinks of blocking."""
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    suits = [card.suit for card in sight.hands[sight.seat or 0] if card]
    return max(chance.shuffled(sight.legal_moves), key=lambda move: suits.count(move.cards[0].suit))


def regular(sight: AnySight, chance: Chance) -> Move:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    return lay(CARD[_card_by_the_tips(sight)])


def expert(sight: AnySight, chance: Chance) -> Move:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    return lay(CARD[best_card(sight, points_by_choice(sight, chance, DEALS))])


def best_card(sight: AnySight, points: Mapping[int, int]) -> int:
    usual = _card_by_the_tips(sight)
    best = max(points, key=points.__getitem__)
    return best if points[best] - points[usual] >= CLEAR_LEAD else usual


def own_hand(sight: AnySight) -> int:
    return bits_of(sight.hands[sight.seat or 0])


def _card_by_the_tips(sight: AnySight) -> int:
    choices = sum(BIT[move.cards[0]] for move in sight.legal_moves)
    return by_the_tips(choices, own_hand(sight), BitRules(sight.rules).pack)
