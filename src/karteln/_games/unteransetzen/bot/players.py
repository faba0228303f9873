"""The three levels. Each has a choice only between cards, since passing and drawing are always forced."""

from karteln._core.chance import Chance
from karteln._core.moves import Move, lay
from karteln._core.protocol import AnySight
from karteln._games.unteransetzen.bot.bits import BIT, CARD, BitRules, bits_of
from karteln._games.unteransetzen.bot.counting import by_counting
from karteln._games.unteransetzen.bot.playouts import Trials, clearly_better, try_choices
from karteln._games.unteransetzen.bot.tips import merit


def beginner(sight: AnySight, chance: Chance) -> Move:
    """Lays a card of the suit of which it holds most, and never thinks of blocking."""
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    suits = [card.suit for card in sight.hands[sight.seat or 0] if card]
    return max(chance.shuffled(sight.legal_moves), key=lambda move: suits.count(move.cards[0].suit))


def regular(sight: AnySight, chance: Chance) -> Move:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    hand, pack = own_hand(sight), BitRules(sight.rules).pack
    return max(chance.shuffled(sight.legal_moves), key=lambda move: merit(BIT[move.cards[0]], hand, pack))


def expert(sight: AnySight, chance: Chance) -> Move:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    return lay(CARD[best_card(sight, try_choices(sight, chance))])


def best_card(sight: AnySight, trials: Trials) -> int:
    """Counting is seldom wrong, so the play-outs overrule it only by a lead that is more than luck."""
    counted = by_counting(sum(trials), own_hand(sight), BitRules(sight.rules).pack)
    better = [card for card in trials if clearly_better(trials[card], trials[counted])]
    return max(better, key=lambda card: sum(trials[card]), default=counted)


def own_hand(sight: AnySight) -> int:
    return bits_of(sight.hands[sight.seat or 0])
