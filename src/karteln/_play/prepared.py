"""Every way in which the first game can go, worked out for its page. So it does not wait for the engine."""

from dataclasses import dataclass

from karteln._play.coaching import Hint, hint
from karteln._play.match import Match, open_match
from karteln._play.opponents import bot_turn
from karteln._play.ready import ready_match
from karteln._play.screen import Played, played_as
from karteln._play.tutoring import FIRST
from karteln._wording.speaker import Speaker

# The page puts the name of the child's animal in its place.
STAND_IN = "Zzzzz"


@dataclass(frozen=True)
class PreparedStep:
    played: Played
    onward: dict[str, int]  # the step after each of the reader's moves, and under "" after the computer's
    undone: int | None
    hint: Hint | None


@dataclass(frozen=True)
class PreparedGame:
    stand_in: str
    steps: tuple[PreparedStep, ...]


def prepared_game(game: str, language: str) -> PreparedGame:
    steps: dict[int, PreparedStep] = {}

    def prepare(match: Match, undone: int | None) -> int:
        number, played = len(steps), played_as(match, language)
        offers = played.screen.offers
        advice = hint(match, Speaker.of(match.record, language)) if offers else None
        step = steps[number] = PreparedStep(played, {}, undone, advice)
        for offer in offers:
            after = open_match(played.saved)
            after.move_person(offer.seat, offer.move)
            step.onward[offer.move] = prepare(after, number)
        if played.screen.bots_next:
            match.play(bot_turn(match, match.record.deal()))
            step.onward[""] = prepare(match, undone)
        return number

    prepare(ready_match(game, FIRST, STAND_IN, 0, language), None)
    return PreparedGame(STAND_IN, tuple(steps.values()))
