"""What each choice is worth, judged by playing sampled deals to the end."""

from karteln._core.chance import Chance
from karteln._core.protocol import AnySight
from karteln._games.unteransetzen.bot.bits import BIT, BitRules
from karteln._games.unteransetzen.bot.counting import by_counting
from karteln._games.unteransetzen.bot.hidden import BitState, Sampler

DEALS = 200

Trials = dict[int, list[int]]  # for each card that may be laid, the points that it won in each sampled deal


def try_choices(sight: AnySight, chance: Chance) -> Trials:
    """Every card is tried in the same deals, so that most of the luck cancels out."""
    rules, sampler = BitRules(sight.rules), Sampler(sight)
    positions = [sampler.sample(chance) for _ in range(DEALS)]
    cards = [BIT[move.cards[0]] for move in sight.legal_moves]
    return {card: [play_out(deal, sight.seat or 0, card, rules) for deal in positions] for card in cards}


def clearly_better(points: list[int], other_points: list[int]) -> bool:
    """Is the lead more than two standard errors?"""
    leads = [one - other for one, other in zip(points, other_points, strict=True)]
    return sum(leads) > 0 and sum(leads) ** 2 > 4 * sum(lead * lead for lead in leads)


def play_out(state: BitState, seat: int, card: int, rules: BitRules) -> int:
    """The seat's points if it lays this card, and from then on everybody chooses by counting."""
    hands, talon, laid = list(state.hands), list(state.talon), state.laid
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
            card = by_counting(card, hands[mover], rules.pack)
        elif talon and not card:
            hands[mover] |= talon.pop(0)
            if rules.drawn_card_playable:
                card = layable(hands[mover], laid)
