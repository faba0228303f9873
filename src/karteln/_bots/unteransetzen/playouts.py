"""What each choice is worth, judged by playing sampled deals to the end."""

from karteln._bots.chance import Chance
from karteln._bots.unteransetzen.bits import BIT, BitRules
from karteln._bots.unteransetzen.hidden import Position, Sampler
from karteln._bots.unteransetzen.tips import by_the_tips
from karteln._games.protocol import AnySight


def points_by_choice(sight: AnySight, chance: Chance, deals: int) -> dict[int, int]:
    """The total over so many deals. Every card is tried in the same ones, so that luck cancels out."""
    rules, sampler = BitRules(sight.rules), Sampler(sight)
    points = {BIT[move.cards[0]]: 0 for move in sight.legal_moves}
    for _ in range(deals):
        position = sampler.sample(chance)
        for card in points:
            points[card] += play_out(position, sight.seat or 0, card, rules)
    return points


def play_out(position: Position, seat: int, card: int, rules: BitRules) -> int:
    """The seat's points if it lays this card, and from then on everybody follows the tips."""
    hands, talon, laid = list(position.hands), list(position.talon), position.laid
    layable, players = rules.layable, len(hands)
    rivals = players - 1 - hands.count(0)
    mover = seat
    while True:
        if card:
            hands[mover] ^= card
            laid |= card
            if not hands[mover]:
                if mover == seat:
                    return rivals if rules.plays_on else 1
                rivals -= 1
                if not (rules.plays_on and rivals):
                    return 0
        mover = (mover + 1) % players
        card = layable(hands[mover], laid)
        if card & (card - 1):  # more than one
            card = by_the_tips(card, hands[mover], rules.pack)
        elif talon and not card:
            hands[mover] |= talon.pop(0)
            if rules.drawn_card_playable:
                card = layable(hands[mover], laid)
