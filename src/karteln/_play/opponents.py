"""What the computer's players do next."""

from karteln._bots import choose
from karteln._core.protocol import AnyDeal
from karteln._play.match import Match
from karteln._records.record import Turn


def bot_turn(match: Match, deal: AnyDeal) -> Turn | None:
    """The computer's next move, if it has one. Optional calls come first, or their chance would lapse."""
    bots = [seat for seat in deal.seats if seat not in match.seats]
    for seat in sorted(bots, key=lambda seat: seat == deal.turn):
        if deal.legal_moves(seat) and (move := choose(match.level, deal.sight(seat), match.seed)):
            return Turn(seat, move)
    return None


def interruption_of(match: Match, deal: AnyDeal) -> Turn | None:
    """The call that the computer makes before a person who is on turn can lay a card."""
    return bot_turn(match, deal) if deal.turn in match.seats else None
