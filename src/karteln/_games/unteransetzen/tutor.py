"""The first game. Each rule is told when it is first needed, and a hand points until she has the idea."""

from karteln._core.cards import Rank
from karteln._core.moves import PASS
from karteln._core.protocol import AnySight
from karteln._games.unteransetzen.rules.deal import NEEDS
from karteln._play.tutoring import Guidance, Tutor
from karteln._wording.speaker import Speaker


def guide(sight: AnySight, speaker: Speaker) -> Guidance | None:
    def told(key: str, **facts: object) -> str:
        return speaker.say(f"tutor.{key}", **facts)

    earlier = [move for seat, move in sight.history if seat == sight.seat]
    if not sight.legal_moves:
        return Guidance(told("goal")) if len(earlier) == 1 else None
    move, *others = sight.legal_moves
    if move == PASS:
        return Guidance(told("pass"), move)
    card = move.cards[0]
    if not earlier:
        return Guidance(told("open", card=card), move)
    if len(sight.hands[sight.seat or 0]) == 1:
        return Guidance(told("last"))
    if card.rank == Rank.UNTER:
        return Guidance(told("new-row"), move)
    if others:
        return Guidance(told("choose"))
    if len(earlier) == 1:
        return Guidance(told("fit", card=card, beside=NEEDS[card]), move)
    return Guidance(told("find"))


# She opens, fits a card twice, chooses, starts a row and passes. Whatever she chooses, she wins.
TUTOR = Tutor(1061, guide)
