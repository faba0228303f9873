"""The coach: a hint before a move, and a look back after a deal."""

from dataclasses import dataclass, replace

from karteln._bots import brain_of
from karteln._bots.chance import chance_for
from karteln._coach.live.match import Match
from karteln._coach.live.opponents import interruption_of
from karteln._coach.story import Story, story_of
from karteln._games.facts import InputError
from karteln._games.moves import Move
from karteln._records.record import Commentary
from karteln._records.terms import calls_for
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class Hint:
    text: str
    seat: int
    move: str


def hint(match: Match, speaker: Speaker) -> Hint:
    """From what that player can know, even when the hands are open."""
    deal = match.record.deal()
    seats = [seat for seat in match.acting if deal.legal_moves(seat)]
    if not seats:
        raise InputError("stale-request")
    seat = deal.turn if deal.turn in seats else seats[0]
    sight = deal.sight(seat)
    advice = brain_of(deal.name).advise(sight, chance_for(sight, match.seed))
    if advice.move and advice.move.cards and (interruption := interruption_of(match, deal)):
        return Hint(speaker.say("play.try.listen", seat=interruption.seat), seat, "")
    reason = speaker.say(f"hint.{advice.reason}", **advice.facts)
    return Hint(f"{_suggestion(advice.move, speaker)} {reason}", seat, str(advice.move or ""))


def _suggestion(move: Move | None, speaker: Speaker) -> str:
    if move is None:
        return speaker.say("play.try.nothing")
    if calls := calls_for(speaker.game, move):
        return speaker.say("play.try.call", said=calls[0].said)
    return speaker.say(f"play.try.{'named' if move.named else move.kind}", cards=move.cards, named=move.named)


def look_back(match: Match, speaker: Speaker) -> Story:
    record = match.record
    if record.deal().turn is not None:
        raise InputError("stale-request")
    steps = {}
    for remark in brain_of(record.game.name).review(record, match.seats):
        if remark.step > match.given:
            mover = record.turns[remark.step - 1].seat
            sentences = [speaker.say(f"review.{remark.point}", **{"seat": mover, **remark.facts})]
            if remark.hindsight:
                sentences.append(speaker.say("play.look-back.hindsight", seat=mover))
            steps[remark.step] = " ".join(sentences)
    opening = speaker.say("play.look-back.some" if steps else "play.look-back.none")
    commentary = Commentary(speaker.say("play.look-back.title"), steps={0: opening, **steps})
    story = story_of(replace(record, commentary={speaker.language: commentary}), speaker.language)
    return replace(story, moments=tuple(steps))
