"""Who has won, once a deal is over."""

from karteln._core.protocol import AnyDeal
from karteln._play.match import Match
from karteln._wording.speaker import Speaker


def reader_has_won(match: Match, deal: AnyDeal) -> bool:
    """An example's win is not the reader's."""
    return _has_played(match) and not set(match.seats).isdisjoint(_winners(match, deal))


def say_ending(match: Match, deal: AnyDeal, speaker: Speaker) -> str:
    """Somebody who plays alone against the computer is spoken to directly."""
    winners, ends_match = _winners(match, deal), bool(match.winners(deal))
    if not winners:
        return speaker.say("play.deal-over")
    alone = len(match.seats) == 1 and _has_played(match)
    case = "yours" if alone and winners == list(match.seats) else "won" if len(winners) == 1 else "shared"
    result = speaker.say(f"play.{'match' if ends_match else 'deal'}-{case}", seats=winners)
    if alone and not ends_match and deal.outcome and (points := deal.outcome.points[match.seats[0]]):
        return f"{result}\n{speaker.say('play.your-points', points=points)}"
    return result


def _has_played(match: Match) -> bool:
    return match.people_have_moved or not match.given


def _winners(match: Match, deal: AnyDeal) -> list[int]:
    """Those of the match, or else those with the most points in this deal."""
    points = deal.outcome.points if deal.outcome else ()
    best = [seat for seat, own in enumerate(points) if own == max(points) > min(points)]
    return match.winners(deal) or best
