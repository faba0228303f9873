"""Who has won, once a deal is over."""

from karteln._core.protocol import AnyDeal
from karteln._play.match import Match
from karteln._wording.speaker import Speaker


def reader_has_won(match: Match, deal: AnyDeal) -> bool:
    """An example's win is not the reader's."""
    return _has_played(match) and not set(match.seats).isdisjoint(_winners(match, deal))


def say_ending(match: Match, deal: AnyDeal, speaker: Speaker) -> str:
    """Somebody who plays alone against the computer is spoken to directly."""
    winners, ends_match = _winners(match, deal), bool(match.so_far(deal).winners)
    if not winners:
        return speaker.say("play.deal-over")
    alone = len(match.seats) == 1 and _has_played(match)
    partners = [seat for seat in winners if seat not in match.seats]
    if tuple(winners) != deal.side_of(winners[0]):
        case = "shared"
    elif alone and match.seats[0] in winners:
        case = "ours" if partners else "yours"
    else:
        case = "together" if winners[1:] else "won"
    result = speaker.say(f"play.{'match' if ends_match else 'deal'}-{case}", seats=winners, partners=partners)
    if alone and not ends_match and deal.outcome and (points := deal.outcome.points[match.seats[0]]):
        key = "play.points-won" if points > 0 else "play.points-owed"
        return f"{result}\n{speaker.say(key, points=abs(points))}"
    return result


def _has_played(match: Match) -> bool:
    return match.people_have_moved or not match.given


def _winners(match: Match, deal: AnyDeal) -> list[int]:
    """Those of the match, or else those with the most points in this deal."""
    so_far = match.so_far(deal)
    return so_far.winners or so_far.deal_winners
